/** The whole page. */

import { board } from "./board/board.js";
import { stillWhileDragging } from "./board/dragging.js";
import { actionButton, button } from "./controls.js";
import { dialog } from "./dialogs.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { notes, verdict } from "./messages.js";
import { check } from "./panels/check.js";
import { file } from "./panels/file.js";
import { inspector } from "./panels/inspector.js";
import { photo } from "./panels/photo.js";
import { pieces } from "./panels/pieces.js";
import { play } from "./panels/play.js";
import { suggest, waiting } from "./panels/suggest.js";
import { isWaiting, shownView, state } from "./state.js";
import { openTab } from "./table.js";
import { say } from "./words.js";

const TABS = [
  { id: "pieces", label: () => say("Pieces"), panel: pieces },
  { id: "check", label: () => say("Check"), panel: check },
  { id: "suggest", label: () => say("Suggest"), panel: suggest },
  { id: "play", label: () => say("Play"), panel: play },
  { id: "photo", label: () => say("Photo"), panel: photo },
  { id: "file", label: () => say("File"), panel: file },
];

function header() {
  const { title, file, unsaved, scenario } = state.view;
  const facts = [unsaved && say("Not saved"), file, title !== scenario.name && scenario.name];
  const [first, ...others] = facts.filter(Boolean);
  const more = h("span.more", others.map((it) => ` · ${it}`).join(""));
  return h(
    "header",
    h("div", h("h1", title), h("small", first, more)),
    actionButton("undo", "icon"),
    actionButton("redo", "icon"),
    actionButton("save", "words", { class: unsaved ? "main" : null }),
    actionButton("help", "icon"),
  );
}

const tabsAndPanel = stillWhileDragging(() => {
  const tabs = TABS.map(({ id, label }) =>
    button([icon(id), h("span", label())], () => openTab(id), {
      "aria-current": id === state.tab,
      disabled: isWaiting(),
    }),
  );
  const { id, label, panel } = TABS.find((it) => it.id === state.tab) ?? TABS[0];
  // A new key scrolls the panel back to its top, where the next step is.
  const { turn, verdict } = state.view;
  const step = id === "play" && [turn.toss, turn.group, turn.inHand, verdict.legal];
  const frame = {
    key: isWaiting() || `${id} ${step}`,
    class: `panel ${id}-panel`,
    role: "group",
    "aria-label": label(),
  };
  return [h("nav", tabs), h("div", { ...frame, tabindex: 0 }, (isWaiting() ? waiting : panel)())];
});

function side() {
  return h(
    "div",
    { class: `side ${state.inspecting ? "inspecting" : ""}` },
    tabsAndPanel(),
    inspector(),
    !state.dialog && !state.marking && notes(),
  );
}

export function page() {
  if (!state.view) {
    const why = h("p", { role: "alert" }, state.cutOff ?? state.notes?.texts.join(" "));
    return h("main.shut", h("h1", "setupgen"), why);
  }
  const colours = Object.entries(shownView().art.colours);
  return h(
    "div.page",
    { style: colours.map(([name, colour]) => `--${name}: ${colour}`).join(";") },
    header(),
    h("main", verdict(), board(), side()),
    dialog(),
  );
}
