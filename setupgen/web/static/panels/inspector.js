/** The selected item: its tape distances, which can be typed over, and what can be done to it. */

import { isMovable, shownItems } from "../board/items.js";
import { actionButton, button, committing, hint, menu, textField } from "../controls.js";
import { h, revert } from "../dom.js";
import { changeSelected } from "../editing.js";
import { state } from "../state.js";
import { say } from "../words.js";

/** @import {Item} from "../types.js" */

/** @type {(keyof typeof import("../actions.js").ACTIONS)[]} */
const TOOLS = ["left", "right", "mirror", "details", "lock", "copy", "remove"];

/**
 * Enter goes back to the table, which also puts a phone's keyboard away.
 * @param {KeyboardEvent & {target: HTMLInputElement}} event
 */
function onkeydown({ key, target }) {
  if (key === "Escape") revert(target);
  if (key === "Enter" || key === "Escape") document.getElementById("table")?.focus();
}

/**
 * @param {Item} item
 * @param {string} label
 * @param {string} value
 * @param {(typed: string) => unknown} use
 */
function typedOver(item, label, value, use) {
  return textField(label, {
    value,
    inputmode: "decimal",
    readonly: !isMovable(item),
    onfocus: (/** @type {{target: HTMLInputElement}} */ event) => event.target.select(),
    onkeydown,
    onchange: committing(use),
  });
}

/** @param {Item} item */
function fields(item) {
  const distances = item.marks.map(({ edge, text, exact }, mark) => {
    const point = item.marks.length < 3 ? "" : mark < 2 ? "● " : "◆ ";
    const label = `${point}${edge}${exact ? "" : " ≈"}`;
    return typedOver(item, label, text, (typed) => changeSelected("distance", { mark, typed }));
  });
  const edges = item.marks.map(({ edge }, mark) =>
    button([edge, " ⇄"], () => changeSelected("edge", { mark }), {
      "aria-label": say("Measure distance {n} from the opposite edge", { n: mark + 1 }),
    }),
  );
  const degrees = Number(item.angle.toFixed(1)).toLocaleString(state.setting.lang);
  const { players, hasOwners } = state.view.scenario;
  const typed = h(
    "div.fields",
    { key: item.id },
    distances[0],
    distances[1],
    distances[2],
    item.turns &&
      typedOver(item, say("Angle (°)"), degrees, (typed) => changeSelected("angle", { typed })),
  );
  const chosen = h(
    "div.fields.edges",
    edges,
    hasOwners &&
      menu(say("Player"), [{ id: "", name: say("Nobody") }, ...players], {
        value: item.owner ?? "",
        onchange: committing((player) => changeSelected("give", { player })),
      }),
  );
  return [typed, item.group !== "objectives" && chosen];
}

export function inspector() {
  const item = shownItems().find((it) => it.id === state.selected);
  if (!item) return null;
  const tools = TOOLS.map((name) => actionButton(name, "both"));
  return h(
    "section.inspector",
    { "aria-label": say("The selected item") },
    h(
      "div.heading",
      h("h2", item.name, " ", h("small", item.about)),
      actionButton("close", "icon"),
    ),
    item.group === "objectives" ? hint(say("The scenario places this.")) : h("div.tools", tools),
    fields(item),
    hint(say("Distances from the table’s edges, in {units}.", { units: state.view.unitName })),
  );
}
