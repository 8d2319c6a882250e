/** Playing the set-up out, turn by turn. */

import { bullets, button, hint, row, section } from "../controls.js";
import { h } from "../dom.js";
import { add } from "../editing.js";
import { propose } from "../engine.js";
import { state } from "../state.js";
import { change } from "../table.js";
import { say } from "../words.js";
import { findingList, noRoom } from "./check.js";
import { tray } from "./pieces.js";

/** @param {string} toss */
function tossButtons(toss) {
  return row(
    button(say("Toss for us"), () => change("toss", { toss }), { class: "main" }),
    state.view.scenario.players.map(({ id, name }) =>
      button(say("{player} won", { player: name }), () => change("toss", { toss, winner: id })),
    ),
  );
}

/** Play cannot go on from a table that breaks a rule. */
function faults() {
  const { verdict, canUndo } = state.view;
  if (verdict.legal) return null;
  return h(
    "div",
    { class: "warning" },
    row(
      button(say("Take it back"), () => change("undo"), { class: "main", disabled: !canUndo }),
      button(say("Fix the faults"), () => propose("fix")),
    ),
    findingList(verdict.findings.filter((it) => it.level === "error")),
  );
}

export function play() {
  const { view } = state;
  const { turn } = view;
  const has = (/** @type {string} */ group) => view.items.some((it) => it.group === group);
  const warning = noRoom() ?? faults();
  const isTokensTurn = turn.group === "tokens" && !warning;
  return [
    warning,
    section(
      turn.words,
      turn.toss && tossButtons(turn.toss),
      bullets(turn.details),
      isTokensTurn && hint(say("Click or tap where it goes. It may go anywhere in the yellow.")),
      isTokensTurn &&
        row(button(say("Put it down, then move it"), () => add({ player: turn.player }))),
      turn.group === "scenery" &&
        hint(say("Pick one, and drag it into place. Then it is the next turn.")),
      turn.mayAddScenery && tray(view),
    ),
    (has("scenery") || has("tokens")) &&
      section(
        say("Start again"),
        row(
          has("tokens") && button(say("Take the tokens off"), () => change("take-tokens-off")),
          button(say("Empty the table"), () => change("fresh")),
        ),
      ),
  ];
}
