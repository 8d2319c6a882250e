/** What must be answered before anything else. */

import { ACTIONS, keyName } from "./actions.js";
import { bullets, button, committing, fileButton, hint, menu, row, textField } from "./controls.js";
import { h } from "./dom.js";
import { add } from "./editing.js";
import { save, upload } from "./files.js";
import { icon } from "./icons.js";
import { notes } from "./messages.js";
import { cornerMarker } from "./photo/corners.js";
import { stopMarking } from "./photo/photo.js";
import { state, update } from "./state.js";
import { change } from "./table.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */

function close() {
  update({ dialog: null });
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Child[]} content
 */
function modal(name, title, content, onclose = close) {
  const mounted = (/** @type {HTMLDialogElement} */ element) => element.showModal();
  /** @param {Event & {currentTarget: Element}} event */
  const onclick = (event) => event.currentTarget.closest("dialog")?.close();
  const closing = { class: "shows-icon", "aria-label": say("Close"), onclick };
  return h(
    "dialog",
    { key: name, class: `${name}-dialog`, "aria-label": title, mounted, onclose },
    h("div", { class: "heading" }, h("h2", {}, title), h("button", closing, icon("close"))),
    notes(),
    content,
  );
}

function help() {
  const keys = Object.values(ACTIONS).map(({ label, keys }) =>
    h("div", {}, h("dt", {}, label()), h("dd", {}, h("kbd", {}, keyName(keys[0])))),
  );
  return modal("help", say("Help"), [
    bullets([
      say("Drag a piece to move it, and its round handle to turn it."),
      say("Drag the ground to pan. Pinch, or use the wheel, to zoom."),
      say("Click or tap again to select what lies beneath."),
      say("With Shift, an arrow key moves four times as far."),
    ]),
    h("dl", { class: "keys", tabindex: 0 }, keys),
  ]);
}

/** @param {string} shape */
function newPiece(shape) {
  const shapes = [
    { id: "rect", name: say("Rectangle") },
    { id: "circle", name: say("Circle") },
    { id: "oval", name: say("Oval") },
    { id: "l_shape", name: say("L shape") },
    { id: "u_shape", name: say("U shape") },
  ];
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const form = new FormData(event.target);
    const details = ["name", "kind", "height"].map((key) => [key, String(form.get(key)).trim()]);
    const size = shape === "circle" ? form.get("size") : form.getAll("size");
    const piece = { ...Object.fromEntries(details.filter(([, value]) => value)), [shape]: size };
    if (await add({ piece })) close();
  };
  /** @param {string} label */
  const size = (label) => textField(label, { name: "size", inputmode: "decimal", required: true });
  const kinds = [{ id: "", name: say("Other") }, ...state.setting.kinds];
  const onchange = committing((id) => update({ dialog: { name: "piece", shape: id } }));
  return modal("piece", say("Make a piece"), [
    h(
      "form",
      { onsubmit },
      textField(say("Name"), { name: "name", autofocus: true }),
      row(
        menu(say("Kind"), kinds, { name: "kind" }),
        menu(say("Shape"), shapes, { value: shape, onchange }),
      ),
      row(
        size(shape === "circle" ? say("Diameter") : say("Width")),
        shape !== "circle" && size(say("Depth")),
        shape.endsWith("_shape") && size(say("Thickness")),
        textField(say("Height"), { name: "height", inputmode: "decimal" }),
      ),
      hint(
        say("Lengths are in {units}. The height may be left out.", { units: state.view.unitName }),
      ),
      row(h("button", { class: "main" }, say("Put it on the table"))),
    ),
  ]);
}

/** @param {string} message */
function changedOnDisk(message) {
  const reload = () => {
    close();
    change("reload");
  };
  return modal("changed", say("Which table do you want to keep?"), [
    h("p", {}, message),
    row(
      button(say("Both: save mine as a new file"), () => save({ asCopy: true }), { class: "main" }),
      button(say("Mine: overwrite the file"), () => save({ overwrite: true })),
      button(say("The file’s: load it"), reload),
    ),
  ]);
}

export function dialog() {
  const { dialog, marking } = state;
  if (marking) {
    return modal("corners", say("Mark the four corners"), [cornerMarker(marking)], stopMarking);
  }
  switch (dialog?.name) {
    case "help":
      return help();
    case "piece":
      return newPiece(dialog.shape);
    case "changed":
      return changedOnDisk(dialog.message);
    case "wanted": {
      const { message, ...purpose } = dialog.wanted;
      return modal("wanted", say("One more file"), [
        h("p", {}, message),
        row(fileButton(say("Choose the file"), (file) => upload(file, purpose))),
      ]);
    }
    default:
      return null;
  }
}
