/** The one table of actions. It feeds the buttons, the keys and the help. */

import { zoomBy } from "./board/camera.js";
import { cancelGesture } from "./board/pointers.js";
import { changeSelected, goOnWith, shadeRoom } from "./editing.js";
import { decline, uniqueName } from "./engine.js";
import { save } from "./files.js";
import { drawNow, isWaiting, openDialog, select, selectedItem, state, update } from "./state.js";
import { change } from "./table.js";
import { say } from "./words.js";

/** @import {Item, Point} from "./types.js" */

/**
 * @typedef {object} Action
 * @property {() => string} label
 * @property {string[]} keys The first is the one that the help gives.
 * @property {(event?: KeyboardEvent) => unknown} run
 * @property {() => boolean} [isPossible]
 */

const TURN = 15;
const LONG_NUDGE = 4;

/** The repeats of a key that is held down are one gesture, and are undone together. */
let gesture = "";

/** @param {KeyboardEvent} [event] */
function gestureOf(event) {
  if (!event?.repeat) gesture = uniqueName();
  return gesture;
}

/** @param {(item: Item) => boolean} test */
function whenSelected(test) {
  return () => {
    const item = selectedItem();
    return Boolean(item && item.group !== "objectives" && !isWaiting() && test(item));
  };
}

/**
 * @param {() => string} label
 * @param {string} key
 * @param {Point} way
 * @returns {Action}
 */
function nudging(label, key, way) {
  /** @param {KeyboardEvent} [event] */
  const run = async (event) => {
    const steps = way.map((it) => it * (event?.shiftKey ? LONG_NUDGE : 1));
    const { selected: id, room } = state;
    const answer = await changeSelected("nudge", { steps, gesture: gestureOf(event) });
    const isWanted = () => state.selected === id && state.view === answer?.view;
    if (room && isWanted()) update({ room });
    else if (id && answer) await shadeRoom(id, isWanted);
  };
  return { label, keys: [key, `Shift+${key}`], run, isPossible: whenSelected(() => true) };
}

/**
 * @param {() => string} label
 * @param {string[]} keys
 * @param {{how: string, degrees?: number}} what
 * @param {(item: Item) => boolean} suits
 * @returns {Action}
 */
function changing(label, keys, { how, degrees }, suits = () => true) {
  /** @param {KeyboardEvent} [event] */
  const run = (event) => changeSelected(how, degrees ? { degrees, gesture: gestureOf(event) } : {});
  return { label, keys, run, isPossible: whenSelected(suits) };
}

/** @param {Item} item */
const turns = (item) => item.turns;
/** @param {Item} item */
const flips = (item) => item.group === "scenery" && item.turns;

/** @param {number} step */
function selectNeighbour(step) {
  const ids = state.view.items.filter((it) => it.group !== "objectives").map((it) => it.id);
  const index = ids.indexOf(state.selected ?? "");
  const id = ids.at((index < 0 ? Math.min(step, 0) : index + step) % ids.length);
  if (id) goOnWith(id, true);
}

/** @satisfies {Record<string, Action>} */
export const ACTIONS = {
  next: {
    label: () => say("Select the next item"),
    keys: ["N"],
    run: () => selectNeighbour(1),
    isPossible: () => !isWaiting(),
  },
  previous: {
    label: () => say("Select the one before"),
    keys: ["Shift+N"],
    run: () => selectNeighbour(-1),
    isPossible: () => !isWaiting(),
  },
  west: nudging(() => say("Move west"), "ArrowLeft", [-1, 0]),
  east: nudging(() => say("Move east"), "ArrowRight", [1, 0]),
  north: nudging(() => say("Move north"), "ArrowUp", [0, 1]),
  south: nudging(() => say("Move south"), "ArrowDown", [0, -1]),
  left: changing(() => say("Turn left"), ["R"], { how: "turn", degrees: TURN }, turns),
  right: changing(() => say("Turn right"), ["Shift+R"], { how: "turn", degrees: -TURN }, turns),
  mirror: changing(() => say("Mirror"), ["M"], { how: "mirror" }, flips),
  lock: changing(() => (selectedItem()?.locked ? say("Unlock") : say("Lock")), ["L"], {
    how: "lock",
  }),
  details: {
    label: () => say("Details"),
    keys: ["D"],
    run: () => {
      const item = selectedItem();
      if (item) openDialog({ name: "piece", shape: item.details.shape, item });
    },
    isPossible: whenSelected((item) => item.group === "scenery"),
  },
  copy: changing(() => say("Copy"), ["C"], { how: "copy" }),
  remove: changing(() => say("Remove"), ["Delete", "Backspace"], { how: "remove" }),
  close: {
    label: () => say("Deselect"),
    keys: ["Escape"],
    run: () => (isWaiting() ? decline() : select(null)),
  },
  undo: {
    label: () => say("Undo"),
    keys: ["Ctrl+Z"],
    run: () => change("undo"),
    isPossible: () => state.view.canUndo && !isWaiting(),
  },
  redo: {
    label: () => say("Redo"),
    keys: ["Ctrl+Y", "Ctrl+Shift+Z"],
    run: () => change("redo"),
    isPossible: () => state.view.canRedo && !isWaiting(),
  },
  save: {
    label: () => say("Save"),
    keys: ["Ctrl+S"],
    run: () => save(),
    isPossible: () => !isWaiting(),
  },
  closer: { label: () => say("Zoom in"), keys: ["+", "="], run: () => zoomBy(1.5) },
  farther: { label: () => say("Zoom out"), keys: ["-"], run: () => zoomBy(1 / 1.5) },
  whole: {
    label: () => say("Show the whole table"),
    keys: ["0"],
    run: () => update({ camera: null }),
  },
  help: { label: () => say("Help"), keys: ["?"], run: () => update({ dialog: { name: "help" } }) },
};

/**
 * Shift is part of a sign or a digit on some keyboards, so it counts only with other keys.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key.length === 1 ? key.toUpperCase() : key;
  const shift = shiftKey && /^[A-Z]/.test(name) ? "Shift+" : "";
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shift}${name}`;
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (!state.view || !event.key || event.altKey || state.dialog || state.marking) return;
  const key = keyOf(event);
  if (key === "Escape" && state.drag) {
    cancelGesture();
    return;
  }
  const firstField = document.querySelector(".inspector input");
  if (key === "Tab" && event.target === document.getElementById("table") && firstField) {
    event.preventDefault();
    update({ inspecting: true });
    drawNow();
    /** @type {HTMLElement} */ (firstField).focus();
  }
  const field = /** @type {Element} */ (event.target).closest("input[type=text], select");
  if (field?.matches("select") ? !key.startsWith("Ctrl+") : field && key !== "Ctrl+S") return;
  /** @type {Action | undefined} */
  const action = Object.values(ACTIONS).find((it) => it.keys.includes(key));
  if (!action) return;
  if (field instanceof HTMLInputElement) field.blur();
  const isPossible = !state.drag && (action.isPossible?.() ?? true);
  if (isPossible || key.startsWith("Ctrl+")) event.preventDefault();
  if (isPossible) action.run(event);
}

/** @param {string} key */
export function keyName(key) {
  /** @type {Record<string, string>} */
  const names = {
    Shift: say("Shift"),
    Delete: say("Del"),
    Escape: say("Esc"),
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
  };
  return key.replace(/\w+/g, (word) => names[word] ?? word);
}
