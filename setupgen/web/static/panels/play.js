/** Playing the set-up out, turn by turn. */

import { bullets, button, hint, row, section } from "../controls.js";
import { h } from "../dom.js";
import { add } from "../editing.js";
import { propose } from "../engine.js";
import { select, state } from "../state.js";
import { change } from "../table.js";
import { say } from "../words.js";
import { findingList, noRoom, takeBack } from "./check.js";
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

async function endTurn() {
  if (await change("end-turn")) select(null);
}

/** Play cannot go on from a table that breaks a rule. */
function faults() {
  const { verdict } = state.view;
  if (verdict.legal) return null;
  return h(
    "div.warning",
    row(
      takeBack(),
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
      turn.inHand && !warning && row(button(say("Done"), endTurn, { class: "main" }), takeBack()),
      turn.inHand && hint(say("Drag it into place, and turn it by its handle.")),
      turn.group === "scenery" && !warning && tray(view),
      bullets(turn.details),
      isTokensTurn && hint(say("Click or tap where it goes. It may go anywhere in the yellow.")),
      isTokensTurn &&
        row(button(say("Put it down, then move it"), () => add({ player: turn.player }))),
      turn.mayAddScenery && turn.group !== "scenery" && !warning && tray(view),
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
