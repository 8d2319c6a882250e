/** The table on the screen, from the same pictures as the printed map. */

import { actionButton, button } from "../controls.js";
import { h, memoized } from "../dom.js";
import { propose } from "../engine.js";
import { isTracing, isWaiting, shownView, state, update } from "../state.js";
import { openTab } from "../table.js";
import { say } from "../words.js";
import { findings, proposedMoves, selection, shape } from "./annotations.js";
import { pixelsPerInch, toPixel } from "./camera.js";
import { stillWhileDragging } from "./dragging.js";
import { enlargement, isCarried, isMovable, shownItems } from "./items.js";
import { labels } from "./labels.js";
import { pointerHandlers } from "./pointers.js";

/** @import {Props} from "../dom.js" */
/** @import {Art, Item} from "../types.js" */

const definitions = memoized((/** @type {Art} */ art) =>
  h(
    "defs",
    h("g", { markup: art.patterns }),
    art.items.map((markup, picture) => h("g", { id: `picture-${picture}`, markup })),
  ),
);

/**
 * @param {Item} item
 * @param {Props} props
 */
function picture(item, props) {
  const scale = (pixelsPerInch() / shownView().art.scale) * enlargement(item);
  return h("use", {
    href: `#picture-${item.picture}`,
    ...props,
    transform: `translate(${toPixel(item.at)}) rotate(${-item.angle}) scale(${scale})`,
  });
}

function photo() {
  if (!state.photo) return null;
  const { scenario, art } = shownView();
  const size = `scale(${scenario.width * art.scale} ${scenario.depth * art.scale})`;
  const transform = `${size} rotate(${90 * state.photo.turns} .5 .5)`;
  return h("image", { href: state.photo.picture, width: 1, height: 1, transform });
}

/** @param {Element} element */
function watchSize(element) {
  new ResizeObserver(([{ contentRect }]) => {
    update({ boardSize: [contentRect.width, contentRect.height] });
  }).observe(element);
}

/** @param {Item[]} items */
function piecesAndMarkers(items) {
  return [true, false].map((are) => items.filter((item) => (item.group === "scenery") === are));
}

const table = stillWhileDragging(() => {
  const isTokensTurn = state.tab === "play" && state.view.turn.group === "tokens" && !isWaiting();
  const shaded = state.drag ? state.room : (state.room ?? (isTokensTurn ? state.nextToken : null));
  const room = !isTracing() && shaded;
  const { scenario, art, items } = shownView();
  const [pieces, markers] = piecesAndMarkers(items);
  const transform = `translate(${toPixel([0, scenario.depth])}) scale(${pixelsPerInch() / art.scale})`;
  const layer = !state.proposal && state.fairness?.layers.at(state.layer);
  /** @param {Item} item */
  const target = (item) => {
    const looks = [item.group, isMovable(item) && "movable", isCarried(item) && "left-behind"];
    return picture(item, { class: looks.filter(Boolean).join(" "), "data-id": item.id });
  };
  return h(
    "svg",
    {
      id: "table",
      role: "application",
      tabindex: 0,
      "aria-label": say("The table. N selects an item, and the arrow keys move it."),
      ...pointerHandlers,
    },
    definitions(art),
    h("g.ground", { transform, markup: art.ground }),
    h("g", { transform }, photo()),
    h("g.layer", { transform, markup: layer ? layer.picture : "" }),
    h("g.targets", pieces.map(target)),
    h("g.borders", { transform, markup: art.borders }),
    room && room.length > 0 && shape(room, { class: "room" }),
    h("g.targets", markers.map(target)),
    labels(items.filter((item) => !isCarried(item))),
  );
});

/** All that changes in a drag has a picture of its own, so the table is not painted again. */
function overlay() {
  const items = shownItems();
  const carried = items.filter(isCarried);
  const selected = items.find((item) => item.id === state.selected);
  return h(
    "svg.overlay",
    { "aria-hidden": true },
    h(
      "g",
      piecesAndMarkers(carried)
        .flat()
        .map((it) => picture(it, { class: it.group })),
    ),
    labels(carried),
    proposedMoves(),
    selected && selection(selected),
    findings(items),
  );
}

function welcome() {
  const isEmpty = state.view.items.every((item) => item.group === "objectives");
  if (!isEmpty || state.tab !== "pieces" || state.photo || isWaiting()) return null;
  return h(
    "div.welcome",
    h("p", say("Pick a piece from the tray, or:")),
    button(say("Generate a table"), () => propose("generate"), { class: "main" }),
    button(say("Open a table or a scenario"), () => openTab("file")),
  );
}

export function board() {
  return h(
    "div",
    { class: `board ${state.photo ? "over-photo" : ""}`, mounted: watchSize },
    table(),
    overlay(),
    welcome(),
    h(
      "div",
      { class: `zoom ${state.camera ? "moved" : ""}` },
      actionButton("closer", "icon"),
      actionButton("farther", "icon"),
      actionButton("whole", "icon"),
    ),
  );
}
