/** Scenarios, files, downloads, the language and the phone. */

import { button, checkbox, committing, fileButton, hint, menu, row, section } from "../controls.js";
import { h } from "../dom.js";
import { download, upload } from "../files.js";
import { state, update } from "../state.js";
import { change, pick } from "../table.js";
import { say } from "../words.js";

/** @import {Choice} from "../types.js" */

/**
 * @param {string} label
 * @param {Choice[]} choices
 * @param {(id: unknown) => unknown} open
 */
function opener(label, choices, open) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    open(new FormData(event.target).get("id"));
  };
  const fields = [menu(label, choices, { name: "id" }), h("button", say("Open"))];
  return choices.length > 0 && h("form.row.joined", { onsubmit }, fields);
}

function opening() {
  const { setting, view } = state;
  const { builtin, name } = view.scenario;
  const scenarios = builtin ? setting.scenarios : [{ id: "", name }, ...setting.scenarios];
  const games = view.games.filter((it) => it.id !== view.file);
  return section(
    say("The table"),
    opener(say("Unsaved work on other tables"), view.drafts, (id) => change("draft", { id })),
    opener(say("The event’s other tables"), games, (id) => change("game", { id })),
    menu(say("Scenario"), scenarios, {
      key: scenarios.length,
      value: builtin ?? "",
      onchange: committing((id) => change("scenario", { name: id })),
    }),
    opener(say("Standard table"), setting.layouts, (layout) => change("fresh", { layout })),
    row(
      fileButton(say("Open a table’s file"), (file) => upload(file, { kind: "layout" })),
      fileButton(say("Open a scenario’s file"), (file) => upload(file, { kind: "scenario" })),
      button(say("New empty table"), () => change("fresh")),
      view.unsaved && button(say("Discard my changes"), () => change("reload", { discard: true })),
    ),
    hint(say("Undo brings back the table that was there.")),
  );
}

function downloads() {
  const { printing, downloading } = state;
  /** @param {Partial<typeof printing>} choice */
  const choose = (choice) => update({ printing: { ...printing, ...choice } });
  /** @type {(name: string, ending: string) => ReturnType<typeof button>} */
  const offer = (name, ending) =>
    button(name, () => downloading || download(ending), { "aria-disabled": downloading });
  const papers = ["A4", "Letter", "A3"].map((name) => ({ id: name.toLowerCase(), name }));
  return section(
    say("Download"),
    row(
      ["PDF", "PNG", "SVG", "YAML"].map((name) => offer(name, `.${name.toLowerCase()}`)),
      offer(say("Guide for a phone"), ".html"),
    ),
    downloading && h("progress", { "aria-label": say("Download") }),
    menu(say("Paper"), papers, {
      value: printing.paper,
      onchange: committing((paper) => choose({ paper })),
    }),
    checkbox(say("Black and white"), printing.ink, (ink) => choose({ ink })),
    checkbox(say("No measurements"), printing.forPlayers, (forPlayers) => choose({ forPlayers })),
  );
}

function wording() {
  const { setting, view } = state;
  return row(
    menu(say("Language"), setting.languages, {
      value: setting.lang,
      onchange: committing((lang) => pick({ lang })),
    }),
    menu(say("Units"), setting.units, {
      value: view.units,
      onchange: committing((id) => pick({ units: id })),
    }),
  );
}

function phone() {
  const { phones } = state.setting;
  const title = say("On a phone");
  if (!phones.length) {
    return section(title, hint(say("Start with “setupgen edit --phone” to get a code to scan.")));
  }
  const { address, code } = phones[state.network];
  const next = () => update({ network: (state.network + 1) % phones.length });
  return section(
    title,
    h("img.code", { src: code, alt: say("The QR code of the address below") }),
    h("p.address", address),
    hint(say("Scan it with a phone on the same Wi-Fi. Whoever has it can change this table.")),
    phones.length > 1 && row(button(say("Try another network"), next)),
  );
}

export function file() {
  return [opening(), downloads(), section(say("Language and units"), wording()), phone()];
}
