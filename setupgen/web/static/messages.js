/** The verdict above the table, and the notes on the last thing that was done. */

import { button } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { isTracing, shownVerdict, state, update } from "./state.js";
import { openTab } from "./table.js";
import { say } from "./words.js";

/** Return the one thing that is most worth reading under the verdict. */
function detail() {
  const { findings, toDo } = shownVerdict();
  const faults = findings.filter((it) => it.level === "error");
  const fault = faults.find((it) => it.items.includes(state.selected ?? "")) ?? faults[0];
  const doubts = state.photo && state.doubts?.length;
  if (state.proposal) return say("This is a proposal. The table changes only if you accept it.");
  if (state.chosenFinding || fault) return (state.chosenFinding ?? fault).message;
  if (state.room?.length && !isTracing()) return say("Keep its centre in the yellow.");
  if (doubts) return say("From a photo. Gaps that need the tape: {n}.", { n: doubts });
  if (state.tab === "play") return state.view.turn.words;
  return toDo[0] ?? "";
}

export function verdict() {
  const { legal, complete, awaitsFit, words } = shownVerdict();
  if (state.cutOff) {
    const why = h("span.why", state.cutOff);
    return h("div", { key: "cut off", class: "verdict cut-off", role: "alert" }, why);
  }
  const level = legal ? (complete && !awaitsFit ? "legal" : "pending") : "fault";
  const more = detail();
  const content = [icon(level), h("span", h("strong", words), more && h("small", more))];
  return h(
    "div",
    { class: `verdict ${level}`, role: "status", "aria-busy": Boolean(state.drag) },
    button(content, () => openTab("check")),
  );
}

export function notes() {
  const { texts = [], failed = false } = state.notes ?? {};
  const dismiss = { class: "shows-icon", "aria-label": say("Dismiss") };
  const lines = texts.map((text) => h("p", text));
  const close = button(icon("close"), () => update({ notes: null }), dismiss);
  const frame = { class: `notes ${failed ? "failed" : ""}`, "aria-live": "polite" };
  return h("div", frame, lines.length > 0 && [h("div", { tabindex: 0 }, lines), close]);
}
