/** What is drawn over the table in pixels, so that it reads the same at any zoom. */

import { h } from "../dom.js";
import { ICONS } from "../icons.js";
import { shownVerdict, shownView, state } from "../state.js";
import { pixelsPerInch, toPixel } from "./camera.js";
import { between, clamped, distance, pathOf, placed } from "./geometry.js";
import { enlargement, handleOf, outlineOf } from "./items.js";

/** @import {Props} from "../dom.js" */
/** @import {Finding, Item, Point, Rings} from "../types.js" */

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
ruler.font = 'bold 12px "Source Sans Pro", sans-serif';

/** @typedef {"piece" | "distance" | "length"} BadgeKind */

/** @param {string} text */
export function textWidth(text) {
  return ruler.measureText(text).width;
}

/**
 * Return half a badge's width and height. Every badge is smaller while the table is.
 * @param {string} text
 * @param {BadgeKind} kind
 * @returns {Point}
 */
export function badgeReach(text, kind, hasLock = false) {
  const scale = clamped(pixelsPerInch() / 10, kind === "piece" ? 0.8 : 0.92, 1);
  return [(scale * (textWidth(text) + 7 + (hasLock ? 12 : 0))) / 2, scale * 7.5];
}

/**
 * A number stays on the screen.
 * @param {string} text
 * @param {Point} pixel
 * @param {BadgeKind} kind
 */
export function badge(text, pixel, kind, hasLock = false) {
  const reach = badgeReach(text, kind, hasLock);
  const scale = reach[1] / 7.5;
  const width = (2 * reach[0]) / scale;
  const margins = kind === "piece" ? [-Infinity, -Infinity] : [width / 2, 8];
  const at = pixel.map((it, axis) =>
    clamped(it, margins[axis], state.boardSize[axis] - margins[axis]),
  );
  return h(
    "g",
    { class: `badge ${kind}`, transform: `translate(${at}) scale(${scale})` },
    h("rect", { x: -width / 2, y: -7.5, width, height: 15, rx: 3 }),
    h("text", { x: hasLock ? -6 : 0, y: 4 }, text),
    hasLock && padlock([width / 2 - 9, 0]),
  );
}

/** @param {Point} pixel */
export function padlock([x, y]) {
  const transform = `translate(${x - 6} ${y - 6}) scale(.5)`;
  return h("path.padlock", { d: ICONS.lock, transform });
}

/**
 * @param {Rings} rings On the table.
 * @param {Props} props
 */
export function shape(rings, props) {
  return h("path", { d: pathOf(rings.map((ring) => ring.map(toPixel))), ...props });
}

/**
 * @param {Item} item
 * @param {string} kind
 */
function outline(item, kind, rings = outlineOf(item)) {
  const times = enlargement(item);
  const ground = rings.map((ring) => ring.map(([x, y]) => placed(item, [x * times, y * times])));
  return shape(ground, { class: kind });
}

/**
 * Return the place for a line's number: on the line, and a share of the way along what is on the screen.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
function numberPlace(from, to, share) {
  const [width, height] = state.boardSize;
  /** @type {Point} */
  const end = [clamped(to[0], 0, width), clamped(to[1], 0, height)];
  return between(from, end, Math.max(share, 20 / (distance(from, end) || 1)));
}

/** @param {Item} item */
export function selection(item) {
  const [handle, [x, y]] = [handleOf(item), toPixel(item.at)];
  const lines = item.marks.map(({ span, text, exact }, index) => {
    const [from, to] = span.map(toPixel);
    const places = (index < 2 ? [0.5, 0.9] : [0.25, 0.7]).map((it) => numberPlace(from, to, it));
    const place = places.find((it) => !handle || distance(it, handle[1]) > 30) ?? places[0];
    const diamond = `M${from}m0-5l5 5l-5 5l-5-5z`;
    return h(
      "g.tape",
      h("path.line", { d: `M${from}L${to}` }),
      index < 2
        ? h("circle.point", { cx: from[0], cy: from[1], r: 3 })
        : h("path.point", { d: diamond }),
      badge(exact ? text : `≈ ${text}`, place, "distance"),
    );
  });
  return h(
    "g",
    outline(item, "selected"),
    state.room && h("path.centre", { d: `M${x - 7} ${y}h14M${x} ${y - 7}v14` }),
    h("g", lines),
    handle &&
      h(
        "g.handle",
        h("path.line", { d: `M${handle[0]}L${handle[1]}` }),
        h("circle.knob", { cx: handle[1][0], cy: handle[1][1], r: 10 }),
        h("path.selected", {
          d: ICONS.left,
          transform: `translate(${handle[1]}) scale(.55) translate(-12 -12)`,
        }),
      ),
  );
}

/**
 * A gap is drawn with a bar at each end, and its length stands to one side.
 * @param {[Point, Point]} span
 * @param {string | null} length
 */
function gap(span, length) {
  const [from, to] = span.map(toPixel);
  const long = distance(from, to);
  const [dx, dy] = long > 0.5 ? [(to[1] - from[1]) / long, (from[0] - to[0]) / long] : [0, -1];
  const bars = [from, to].map(([x, y]) => `M${x - 5 * dx} ${y - 5 * dy}l${10 * dx} ${10 * dy}`);
  const [x, y] = between(from, to);
  const isShown = x > 0 && y > 0 && x < state.boardSize[0] && y < state.boardSize[1];
  return h(
    "g.gap",
    h("path.gap-line", { d: `M${from}L${to}${bars.join("")}` }),
    length && isShown && badge(length, [x + dx * (12 + length.length * 3), y + dy * 16], "length"),
  );
}

/** @param {Item[]} items */
export function findings(items) {
  const chosen = state.chosenFinding;
  const doubts = state.tab === "photo" && !state.drag ? (state.doubts ?? []) : [];
  const held = items.find((item) => item.id === state.drag?.id);
  /** @param {Finding} it */
  const matters = (it) => !held || [held.id, ...held.riders].some((id) => it.items.includes(id));
  const { findings, openGround } = shownVerdict();
  const faults = [...findings, ...openGround].filter((it) => it.level === "error" && matters(it));
  /** @param {Finding} finding */
  const drawn = (finding) =>
    h(
      "g",
      { class: `finding ${finding.level} ${finding === chosen ? "chosen" : ""}` },
      finding.region && shape(finding.region, { class: "region" }),
      items.filter((it) => finding.items.includes(it.id)).map((it) => outline(it, "culprit")),
      finding.span && gap(finding.span, finding.gap),
    );
  return h("g", (chosen ? [chosen] : [...doubts, ...faults]).map(drawn));
}

/** Each moved item's old outline, and an arrow to where it would stand. */
export function proposedMoves() {
  const { proposal, view } = state;
  const moves = (proposal?.moves ?? []).map((id) => {
    const [old, now] = [view, shownView()].map((it) => it.items.find((item) => item.id === id));
    if (!old || !now) return null;
    const [from, to] = [toPixel(old.at), toPixel(now.at)];
    const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    const arrow = `M${-distance(from, to)} 0H0M-7-4L0 0L-7 4`;
    return h(
      "g.move",
      outline({ ...old, picture: now.picture }, "before", view.art.outlines[old.picture]),
      outline(now, "selected"),
      h("path.arrow", { d: arrow, transform: `translate(${to}) rotate(${degrees})` }),
    );
  });
  return h("g", moves);
}
