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
/** @import {Dialog} from "./state.js" */
/** @import {Details, Item} from "./types.js" */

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
    h("div.heading", h("h2", title), h("button", closing, icon("close"))),
    notes(),
    content,
  );
}

function help() {
  const keys = Object.values(ACTIONS).map(({ label, keys }) =>
    h("div", h("dt", label()), h("dd", h("kbd", keyName(keys[0])))),
  );
  return modal("help", say("Help"), [
    bullets([
      say("Drag a piece to move it, and its round handle to turn it."),
      say("Drag the ground to pan. Pinch, or use the wheel, to zoom."),
      say("Click or tap again to select what lies beneath."),
      say("With Shift, an arrow key moves four times as far."),
    ]),
    h("dl.keys", { tabindex: 0 }, keys),
  ]);
}

/**
 * Only what was changed is sent, so a length that the form rounds stays as it is.
 * @param {FormData} form
 * @param {string} shape
 * @param {Details} was
 */
function changedDetails(form, shape, was) {
  const keys = /** @type {const} */ (["name", "kind", "size", "height"]);
  const details = keys.map((key) => /** @type {const} */ ([key, String(form.get(key)).trim()]));
  const sides = form.getAll("side");
  const isSame = shape === was.shape && sides.join() === was.sides.join();
  return {
    ...Object.fromEntries(details.filter(([key, value]) => value !== was[key])),
    ...(isSame ? {} : { [shape]: shape === "circle" ? sides[0] : sides }),
  };
}

/**
 * @param {string} shape
 * @param {Item} [item] The piece to change, if it is not a new one.
 */
function pieceForm(shape, item) {
  const was = item?.details ?? { name: "", kind: "", size: "", height: "", shape: "", sides: [] };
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
    const piece = changedDetails(new FormData(event.target), shape, was);
    const id = item?.id;
    if (await (id ? change("change", { id, how: "describe", piece }) : add({ piece }))) close();
  };
  const number = { inputmode: "decimal" };
  /** @type {(label: string, index: number) => Child} */
  const side = (label, index) =>
    textField(label, { name: "side", value: was.sides[index], required: true, ...number });
  const kinds = [{ id: "", name: say("Other") }, ...state.setting.kinds];
  if (!kinds.some((it) => it.id === was.kind)) kinds.push({ id: was.kind, name: was.kind });
  const onchange = committing((id) => update({ dialog: { name: "piece", shape: id, item } }));
  return modal("piece", item?.name ?? say("Make a piece"), [
    h(
      "form",
      { onsubmit },
      textField(say("Name"), { name: "name", value: was.name, autofocus: true }),
      row(
        menu(say("Kind"), kinds, { name: "kind", value: was.kind }),
        shape && menu(say("Shape"), shapes, { value: shape, onchange }),
      ),
      row(
        shape && side(shape === "circle" ? say("Diameter") : say("Width"), 0),
        shape && shape !== "circle" && side(say("Depth"), 1),
        shape.endsWith("_shape") && side(say("Thickness"), 2),
      ),
      row(
        textField(say("Height"), { name: "height", value: was.height, ...number }),
        textField(say("Size (0 to 10)"), { name: "size", value: was.size, ...number }),
      ),
      hint(
        say("Lengths are in {units}. The height and the size may be left out.", {
          units: state.view.unitName,
        }),
      ),
      row(h("button.main", item ? say("Change it") : say("Put it on the table"))),
    ),
  ]);
}

/** @param {Dialog & {name: "sheets"}} dialog */
function sheetChoice({ sheets, file, purpose }) {
  /** @type {(label: string, picked: string[]) => Child} */
  const choice = (label, picked) =>
    button(label, () => upload(file, { ...purpose, sheets: picked.join() }));
  return modal("sheets", say("Which sheet has your scenery?"), [
    row(
      sheets.map((it) => choice(it, [it])),
      choice(say("All of them"), sheets),
    ),
  ]);
}

/** @param {Dialog & {name: "changed"}} dialog */
function changedOnDisk({ message, seen }) {
  const reload = () => {
    close();
    change("reload", { seen });
  };
  return modal("changed", say("Which table do you want to keep?"), [
    h("p", message),
    row(
      button(say("Both: save mine as a new file"), () => save({ asCopy: true, seen }), {
        class: "main",
      }),
      button(say("Mine: overwrite the file"), () => save({ overwrite: true, seen })),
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
      return pieceForm(dialog.shape, dialog.item);
    case "sheets":
      return sheetChoice(dialog);
    case "changed":
      return changedOnDisk(dialog);
    case "wanted": {
      const { message, ...purpose } = dialog.wanted;
      return modal("wanted", say("One more file"), [
        h("p", message),
        row(fileButton(say("Choose the file"), (file) => upload(file, purpose))),
      ]);
    }
    default:
      return null;
  }
}
