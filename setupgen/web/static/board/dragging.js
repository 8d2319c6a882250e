/** An item in the hand. It follows at once, and the verdict follows as fast as the server can. */

import { call } from "../api.js";
import { memoized } from "../dom.js";
import { shadeRoom } from "../editing.js";
import { select, state, update } from "../state.js";
import { change } from "../table.js";

/** @import {Item, Pose} from "../types.js" */

/** Counts the times that an item was picked up or let go, so that a late answer is dropped. */
let grip = 0;
let isAsking = false;

/**
 * @param {Item} item
 * @param {{shaded: boolean}} options
 */
export function pickUp({ id, at, angle, marks }, { shaded }) {
  const own = ++grip;
  select(id, state.inspecting || state.tab === "pieces");
  const trial = { at, angle, marks, verdict: state.view.verdict };
  update({ drag: { id, at, angle }, trial, room: null });
  if (shaded) shadeRoom(id, () => grip === own);
}

/** @param {Pose} pose */
export function carry(pose) {
  if (!state.drag) return;
  update({ drag: { ...state.drag, ...pose } });
  if (!isAsking) keepJudging();
}

/** One question is out at a time, and the next is about wherever the item has got to. */
async function keepJudging() {
  isAsking = true;
  for (let asked = null; state.drag && state.drag !== asked; ) {
    const own = grip;
    asked = state.drag;
    const trial = await call("trial", asked).catch(() => null);
    if (trial && grip === own) update({ trial });
  }
  isAsking = false;
}

export async function drop() {
  const own = ++grip;
  if (state.drag) await change("change", { how: "move", ...state.drag });
  if (grip === own) letGo();
}

export function letGo() {
  grip += 1;
  update({ drag: null, trial: null, room: null });
}

/**
 * For a part of the page that does not follow the hand, and need not be described in every frame.
 * @template Result
 * @param {() => Result} describe
 * @returns {() => Result}
 */
export function stillWhileDragging(describe) {
  const kept = memoized(/** @type {(...given: unknown[]) => Result} */ (describe));
  return () => {
    const { drag, view, room, camera, boardSize } = state;
    return drag ? kept(grip, view, room, camera, boardSize) : describe();
  };
}
