/** All that this screen shows. The table itself lives on the server. */

/** @import {Fairness, Finding, Item, Point, Pose, Proposal, Rings} from "./types.js" */
/** @import {Setting, Trial, Verdict, View, Wanted} from "./types.js" */

/**
 * @typedef {{name: "help"}
 *   | {name: "piece", shape: string, item?: Item}
 *   | {name: "changed", message: string, seen: number}
 *   | {name: "sheets", sheets: string[], file: File, purpose: {kind: string, for?: string}}
 *   | {name: "wanted", wanted: Wanted}} Dialog
 */
/** @typedef {{image: HTMLImageElement, corners: Point[], current: number}} Marking */
/** @typedef {{texts: string[], failed: boolean, isRefusal?: boolean}} Notes */

const initial = {
  tab: "pieces",
  selected: /** @type {string | null} */ (null),
  inspecting: false, // On a small screen, the selected item takes the tab's place.
  drag: /** @type {(Pose & {id: string}) | null} */ (null),
  trial: /** @type {Trial | null} */ (null), // The verdict on the latest place of the drag.
  room: /** @type {Rings | null} */ (null), // Where the moving item's centre may stand.
  nextToken: /** @type {Rings} */ ([]),
  chosenFinding: /** @type {Finding | null} */ (null),
  notes: /** @type {Notes | null} */ (null),
  cutOff: /** @type {string | null} */ (null), // Why the server cannot be reached.
  dialog: /** @type {Dialog | null} */ (null),
  search: /** @type {{job: string, name: string} | null} */ (null),
  proposal: /** @type {(Proposal & {job: string}) | null} */ (null),
  withTokens: true,
  wantsFairness: false,
  fairness: /** @type {Fairness | null} */ (null),
  layer: 0, // Which of the overlays shows, while fairness does.
  marking: /** @type {Marking | null} */ (null),
  photo: /** @type {{picture: string, turns: number, table: string} | null} */ (null),
  doubts: /** @type {Finding[] | null} */ (null), // The gaps that a photo cannot settle.
  printing: { paper: "a4", ink: false, forPlayers: false },
  downloading: false,
  network: 0, // Which of the computer's addresses the QR code is for.
  camera: /** @type {{centre: Point, zoom: number} | null} */ (null), // None shows the whole table.
  boardSize: /** @type {Point} */ ([360, 288]),
};

/** @typedef {typeof initial & {setting: Setting, view: View}} State */

/** It has no `setting` and no `view` until the server first answers. */
export const state = /** @type {State} */ (initial);

let draw = () => {};
let isDue = false;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (!isDue) requestAnimationFrame(drawNow);
  isDue = true;
}

export function drawNow() {
  if (!isDue) return;
  isDue = false;
  draw();
}

/** @returns {Item | undefined} */
export function selectedItem() {
  return state.view.items.find((item) => item.id === state.selected);
}

/**
 * @param {string | null} id
 * @param {boolean} inspecting
 */
export function select(id, inspecting = true) {
  const room = id === state.selected ? state.room : null;
  update({ selected: id, inspecting: inspecting && id !== null, room, chosenFinding: null });
}

/** @param {Dialog} dialog */
export function openDialog(dialog) {
  update({ dialog, notes: null });
}

/** The table waits for the engine, or for an answer to its proposal. */
export function isWaiting() {
  return Boolean(state.search || state.proposal);
}

/** A real table is being copied, so nothing may hint at where a piece ought to be. */
export function isTracing() {
  return Boolean(state.photo) && state.tab !== "play";
}

/** @returns {View} */
export function shownView() {
  return state.proposal?.view ?? state.view;
}

/** @returns {Verdict} */
export function shownVerdict() {
  return state.trial?.verdict ?? shownView().verdict;
}

/**
 * @param {string} message
 * @returns {null}
 */
export function complain(message) {
  update({ notes: { texts: message.split("\n"), failed: true } });
  return null;
}
