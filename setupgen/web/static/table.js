/** Keeping this screen in step with the table on the server. */

import { call, Failure, picked } from "./api.js";
import { complain, openDialog, state, update } from "./state.js";
import { remember } from "./storage.js";
import { say } from "./words.js";

/** @import {View} from "./types.js" */

const LOOK_EVERY = 1000;

/** @type {Promise<unknown>} */
let changes = Promise.resolve();
let changesUnderWay = 0;

export async function start() {
  try {
    let answer = await call("start");
    const isFirst = !state.view;
    if (isFirst && adopt(answer)) answer = await call("start");
    const { view, notes, ...setting } = answer;
    if (isFirst && picked.tab) update({ tab: picked.tab });
    update({ setting, cutOff: null, notes: isFirst ? noted(notes) : null });
    show(view);
  } catch (error) {
    report(error);
  }
}

/**
 * Take what was last picked on any screen, unless this screen or the command has said otherwise.
 * @param {Record<"preferences" | "given", Record<string, string | null>>} setting
 * @returns {boolean} Whether anything was taken.
 */
function adopt({ preferences, given }) {
  const taken = Object.entries(preferences).filter(([key]) => !picked[key] && !given[key]);
  remember("picked", Object.assign(picked, Object.fromEntries(taken)));
  return taken.length > 0;
}

/** @param {{lang?: string, units?: string, tab?: string}} choice */
function prefer(choice) {
  remember("picked", Object.assign(picked, choice));
  return call("prefer", { picked: choice }).catch(() => null);
}

/** @param {{lang?: string, units?: string}} choice */
export async function pick(choice) {
  await prefer(choice);
  return start();
}

/** @param {string} tab */
export function openTab(tab) {
  update({ tab, inspecting: false, chosenFinding: null, notes: null });
  prefer({ tab });
}

/**
 * Ask for a change, after those before it. Return the answer, or null if it was not made.
 * @param {string} name
 * @param {object} values
 * @param {Blob} [file]
 * @returns {Promise<any>}
 */
export function change(name, values = {}, file = undefined) {
  changesUnderWay += 1;
  const made = changes.then(async () => {
    try {
      const answer = await call(name, values, file);
      // The refusal of a change outlasts a save.
      const refusal = name === "save" && state.notes?.isRefusal ? state.notes : null;
      const notes = refusal && { ...refusal, texts: [refusal.texts[0], ...answer.notes] };
      update({ notes: notes ?? noted(answer.notes), cutOff: null });
      if (answer.view) show(answer.view);
      return answer;
    } catch (error) {
      if (error instanceof Failure && error.kind === "overtaken") await look();
      if (state.cutOff || (error instanceof Failure && error.kind === "cut off")) {
        complain(say("That was not done."));
      }
      report(error);
      if (name === "change" && state.notes) state.notes.isRefusal = true;
      return null;
    } finally {
      changesUnderWay -= 1;
    }
  });
  changes = made;
  return made;
}

/**
 * Ask a long question, once the changes that are under way have been made.
 * @param {string} name
 * @param {object} values
 * @returns {Promise<any>}
 */
export async function ask(name, values = {}) {
  await changes;
  try {
    const answer = await call(name, values);
    if (answer.notes.length) update({ notes: noted(answer.notes) });
    return answer;
  } catch (error) {
    return report(error);
  }
}

/** @param {string[]} texts */
function noted(texts) {
  return texts.length ? { texts, failed: false } : null;
}

/**
 * @param {unknown} error
 * @returns {null}
 */
function report(error) {
  if (!(error instanceof Failure)) throw error;
  const { kind, message } = error;
  if (kind === "cut off") update({ cutOff: message });
  else if (kind === "changed") openDialog({ name: kind, message, seen: state.view.version });
  else if (kind !== "cancelled") complain(message);
  return null;
}

/** @param {View} view */
function show(view) {
  if (state.view && view.version < state.view.version) return;
  const { width, depth } = state.view?.scenario ?? view.scenario;
  if (width !== view.scenario.width || depth !== view.scenario.depth) update({ camera: null });
  if (!view.items.some((item) => item.id === state.selected)) {
    update({ selected: null, inspecting: false });
  }
  const dialog = state.dialog;
  if (dialog?.name === "changed" && dialog.seen !== view.version) update({ dialog: null });
  if (state.photo && state.photo.table !== tableOf(view)) keepPhoto(null);
  update({ view, nextToken: [], chosenFinding: null, room: null });
  followUp();
}

/**
 * A photo is of one table. Saving it under a new name does not make it another.
 * @param {View} view
 */
export function tableOf({ document, scenario }) {
  return [document, scenario.width, scenario.depth].join();
}

/**
 * It lasts through a reload, and goes when the browser's tab is closed.
 * @param {typeof state.photo} photo
 */
export function keepPhoto(photo) {
  update({ photo });
  remember("photo", photo);
  if (!photo) remember("original", null);
}

/** Ask for what takes longer to work out. An answer that is older than the table is dropped. */
export function followUp() {
  const view = state.view;
  /** @type {(name: string, use: (answer: any) => void) => Promise<void>} */
  const about = async (name, use) => {
    const answer = await ask(name, { seen: view.version });
    if (answer && state.view === view) use(answer);
  };
  if (view.verdict.awaitsFit) {
    about("settle", ({ verdict, nextToken }) => {
      view.verdict = verdict;
      update({ nextToken });
    });
  }
  update({ doubts: null, fairness: state.fairness && { ...state.fairness, verdict: "" } });
  if (state.photo) about("doubts", ({ doubts }) => update({ doubts }));
  if (state.wantsFairness) about("fairness", (fairness) => update({ fairness }));
}

/** An item in the hand stays as it was picked up, so that a clash is told and not hidden. */
async function look() {
  try {
    const { view, notes } = await call("look");
    const wasCutOff = Boolean(state.cutOff);
    if (wasCutOff) update({ cutOff: null });
    if (view && view.version > state.view.version && (!state.drag || changesUnderWay)) {
      show(view);
      return notes.length ? notes : [say("Another screen changed the table.")];
    }
    if (wasCutOff) followUp();
  } catch (error) {
    report(error);
  }
  return [];
}

/** Follow the other screens, and notice when the server goes or comes back. */
export async function keepLooking() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
    if (document.hidden || state.drag || changesUnderWay) continue;
    if (!state.view) await start();
    else {
      const news = await look();
      if (news.length && !changesUnderWay) update({ notes: noted(news) });
    }
  }
}
