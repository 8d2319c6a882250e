/** What is wrong, what is still to do, and the rules. */

import { reveal } from "../board/camera.js";
import { bullets, button, hint, row, section } from "../controls.js";
import { h } from "../dom.js";
import { propose } from "../engine.js";
import { select, state, update } from "../state.js";
import { change } from "../table.js";
import { say } from "../words.js";

/** @import {Finding} from "../types.js" */

/** @param {Finding} finding */
function choose(finding) {
  const wasChosen = finding === state.chosenFinding;
  const item = state.view.items.find((it) => finding.items.includes(it.id));
  const point = finding.span?.[0] ?? item?.at;
  select(null);
  update({ chosenFinding: wasChosen ? null : finding });
  if (point) reveal(point);
  else update({ camera: null });
}

/** @param {Finding[]} findings */
export function findingList(findings) {
  const buttons = findings.map((it) =>
    button(it.message, () => choose(it), {
      class: it.level,
      "aria-pressed": it === state.chosenFinding,
    }),
  );
  return h("div.findings", buttons);
}

/** When it is not the last item that is to blame, it is the last change. */
export function takeBack() {
  const { verdict, canUndo } = state.view;
  const id = verdict.takeBack;
  if (id) return button(say("Take it back"), () => change("change", { how: "remove", id }));
  return button(say("Undo the last change"), () => change("undo"), { disabled: !canUndo });
}

/** The rules' way out, when the tokens no longer fit. */
export function noRoom() {
  const { verdict, items } = state.view;
  if (verdict.tokensFit === null || verdict.tokensFit === "yes") return null;
  const warning = items.some((item) => item.group === "tokens")
    ? say("These tokens leave no room for the rest.")
    : say("This scenery leaves no room for all the tokens.");
  return h(
    "div.warning",
    h("p", verdict.tokensFit === "no" ? warning : say("No room was found for all the tokens.")),
    row(
      takeBack(),
      button(say("Change the scenery"), () => propose("room"), { class: "main" }),
    ),
  );
}

export function check() {
  const { verdict, scenario } = state.view;
  return [
    section(
      verdict.words,
      noRoom(),
      findingList(verdict.findings),
      verdict.unlisted > 0 && hint(say("And {n} more.", { n: verdict.unlisted })),
      verdict.findings.length > 0 && hint(say("Choose one to see it on the table.")),
      !verdict.legal && row(button(say("Fix the faults"), () => propose("fix"))),
    ),
    verdict.toDo.length > 0 && section(say("Still to do"), bullets(verdict.toDo)),
    section(say("Set-up rules"), bullets(scenario.rules)),
  ];
}
