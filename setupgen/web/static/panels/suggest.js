/** The engine's jobs, its proposals, and how fair the table is. */

import { bullets, button, checkbox, hint, row, section } from "../controls.js";
import { h } from "../dom.js";
import { accept, decline, propose } from "../engine.js";
import { state, update } from "../state.js";
import { followUp } from "../table.js";
import { say } from "../words.js";

/** @import {Fairness} from "../types.js" */

/** @param {HTMLElement} element */
function focus(element) {
  element.focus();
}

/** @param {HTMLElement} element */
function bringIntoView(element) {
  element.closest("section")?.scrollIntoView();
}

/** This takes the place of every tab, until the search or its proposal is answered. */
export function waiting() {
  const { proposal } = state;
  if (!proposal) {
    const cancel = button(say("Cancel"), decline, { key: "cancel", mounted: focus });
    return [
      section(say("Searching…"), h("progress", { "aria-label": say("Searching…") }), row(cancel)),
    ];
  }
  const mayDiffer = proposal.job === "generate" || proposal.job === "fill";
  return [
    section(
      say("The proposal"),
      row(
        button(say("Accept"), accept, { class: "main", mounted: focus }),
        mayDiffer && button(say("Another"), () => propose(proposal.job)),
        button(say("Discard"), decline),
      ),
      bullets(proposal.steps),
    ),
  ];
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} about
 */
function job(name, label, about) {
  const content = [h("strong", label), h("small", about)];
  return button(content, () => propose(name));
}

/** @param {Fairness} fairness */
function figures({ verdict, rows: [head, ...rows], remarks, layers }) {
  const headings = head.cells.map((it) => (it ? h("th", { scope: "col" }, it) : h("td")));
  const lines = rows.map(({ cells: [name, ...cells], meaning }) =>
    h(
      "tr",
      h("th", { scope: "row" }, name, h("small", meaning)),
      cells.map((it) => h("td", it)),
    ),
  );
  const shown = layers.at(state.layer);
  const overlays = layers.map(({ title }, layer) =>
    button(title, () => update({ layer }), { "aria-pressed": layer === state.layer }),
  );
  return h(
    "div.fairness",
    { "aria-busy": !verdict, mounted: bringIntoView },
    h("p", verdict || say("Measuring…")),
    h("div.chips", overlays),
    hint(shown?.caption ?? ""),
    lines.length > 0 && h("table", h("tbody", h("tr", headings), lines)),
    remarks.map(hint),
  );
}

/** @param {boolean} wantsFairness */
function showFairness(wantsFairness) {
  update({ wantsFairness, fairness: null, layer: 0 });
  followUp();
}

export function suggest() {
  const { withTokens, wantsFairness, fairness, view } = state;
  return [
    section(
      say("Ask for a proposal"),
      h(
        "div.jobs",
        job("generate", say("Generate a table"), say("All new, from the tray.")),
        job(
          "fill",
          say("Fill the rest"),
          say("Around what is locked, or else around all that stands."),
        ),
        job("fix", say("Fix the faults"), say("With few and short moves.")),
        job("balance", say("Balance the table"), say("Legal, and fair to both sides.")),
      ),
      view.tokens.length > 0 &&
        checkbox(say("Generate the tokens too"), withTokens, (it) => update({ withTokens: it })),
    ),
    section(
      say("How fair is this table?"),
      checkbox(say("Show fairness and sight"), wantsFairness, showFairness),
      wantsFairness && (fairness ? figures(fairness) : hint(say("Measuring…"))),
    ),
  ];
}
