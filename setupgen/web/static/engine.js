/** Asking the engine for a proposal, and answering it. */

import { call } from "./api.js";
import { complain, select, state, update } from "./state.js";
import { ask, change } from "./table.js";
import { say } from "./words.js";

/** A phone on plain HTTP has no `crypto.randomUUID`. */
export function uniqueName() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @param {string} job */
export async function propose(job) {
  const search = { job, name: uniqueName() };
  select(null);
  update({ search, proposal: null, notes: null });
  const answer = await ask("ask", { job, search: search.name, noTokens: !state.withTokens });
  if (state.search !== search) return;
  update({ search: null });
  if (!answer) return;
  if (answer.proposal.changes) update({ proposal: { ...answer.proposal, job }, camera: null });
  else {
    const texts = [say("There is nothing to change."), ...answer.notes];
    update({ notes: { texts, failed: false } });
  }
}

export async function accept() {
  const { key, seen } = state.proposal ?? {};
  await change("accept", { key, seen });
  update({ proposal: null });
}

/** Stop the search, or drop its proposal. */
export function decline() {
  if (state.search) {
    call("cancel", { search: state.search.name }).catch((error) => complain(error.message));
  }
  update({ search: null, proposal: null, notes: null });
}
