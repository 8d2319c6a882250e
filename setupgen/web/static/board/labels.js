/** Each item's label, on it or beside it, and clear of the markers and the other labels. */

import { h } from "../dom.js";
import { shownView, state } from "../state.js";
import { badge, badgeReach, padlock, textWidth } from "./annotations.js";
import { pixelsPerInch, toPixel, toTable } from "./camera.js";
import { distanceTo, placed, reachOf, relativeTo } from "./geometry.js";
import { enlargement, outlineOf } from "./items.js";

/** @import {Item, Point} from "../types.js" */
/** @typedef {{at: Point, reach: Point}} Box In pixels: its middle, and half its size. */

/** In pixels, from its centre: a label would hide a piece this small. */
const SMALL_PIECE = 13;
/** Above comes first, as a label to the side of an objective would hide the midline. */
const WAYS = [-90, 90, 0, 180, -40, -140, 40, 140];

/** @param {Item[]} items */
export function labels(items) {
  const markers = items.filter((it) => it.group !== "scenery");
  const pieces = items.filter((it) => it.group === "scenery");
  const selected = pieces.filter((it) => it.id === state.selected && (state.room || !it.turns));
  /** @type {Box[]} */
  const taken = [...markers, ...selected].map((it) => {
    const radius = it.group === "scenery" ? 6 : Math.max(...pixelReach(it));
    return { at: toPixel(it.at), reach: [radius, radius] };
  });
  const drawn = [...markers, ...pieces].map((item) => {
    const { label, group, locked } = item;
    const lock = locked ? 6 : 0;
    /** @type {Point} */
    const reach =
      group === "scenery" ? badgeReach(label, "piece", locked) : [textWidth(label) / 2 + lock, 6];
    const box = clearest(spots(item, reach), reach, taken);
    taken.push(box);
    if (group === "scenery") return badge(label, box.at, "piece", locked);
    const [[x, y], fill] = [box.at, shownView().art.players[item.owner ?? ""]];
    return h(
      "g",
      h("text", { class: `marker ${group}`, x: x - lock, y: y + 4, fill }, label),
      locked && padlock([x + reach[0] - lock, y]),
    );
  });
  return h("g.labels", drawn);
}

/** @param {Item} item */
function pixelReach(item) {
  return reachOf(outlineOf(item)).map((it) => it * enlargement(item) * pixelsPerInch());
}

/**
 * Yield the pixels where a label may stand, the best first.
 * @param {Item} item
 * @param {Point} reach
 * @returns {Generator<Point>}
 */
function* spots(item, reach) {
  const [across, up] = pixelReach(item);
  const isPiece = item.group === "scenery";
  const at = toPixel(isPiece ? placed(item, shownView().art.middles[item.picture]) : item.at);
  /** @param {Point} pixel */
  const away = (pixel) =>
    distanceTo(outlineOf(item), relativeTo(item, toTable(pixel))) * pixelsPerInch();
  if (isPiece && across * up >= SMALL_PIECE ** 2) {
    yield at;
    for (const length of [6, 12, 18, 24]) {
      yield* WAYS.map((angle) => placed({ at, angle }, [length, 0])).filter((it) => !away(it));
    }
  }
  for (const further of [0.5, 7]) {
    for (const angle of WAYS) {
      const way = placed({ at: [0, 0], angle }, [1, 0]);
      let edge = isPiece ? 0 : Math.max(across, up);
      while (isPiece && !away(placed({ at, angle }, [edge, 0]))) edge += 1 + edge / 50;
      const clear = Math.min(...reach.map((it, axis) => it / Math.abs(way[axis])));
      yield placed({ at, angle }, [edge + clear + further, 0]);
    }
  }
}

/**
 * Return the box at the first spot that is free, or else at the one that hides least.
 * @param {Iterable<Point>} spots
 * @param {Point} reach
 * @param {Box[]} taken
 * @returns {Box}
 */
function clearest(spots, reach, taken) {
  const tried = [];
  for (const at of spots) {
    let hidden = 0;
    for (const box of taken) {
      const across = reach[0] + box.reach[0] - Math.abs(at[0] - box.at[0]);
      const down = reach[1] + box.reach[1] - Math.abs(at[1] - box.at[1]);
      if (across > 0 && down > 0) hidden += across * down;
    }
    tried.push({ at, reach, hidden });
    if (!hidden) break;
  }
  return tried.reduce((best, it) => (it.hidden < best.hidden ? it : best));
}
