/** Which part of the table shows. A `pixel` is a point on the board, from its top left corner. */

import { shownView, state, update } from "../state.js";
import { clamped } from "./geometry.js";

/** @import {Point} from "../types.js" */

/** Round the table, for its numbers and its sides' names. It is in the pictures' units. */
const MARGIN = 10;
const MOST_PIXELS_PER_INCH = 120;

function wholeTableScale() {
  const { scenario, art } = shownView();
  const [width, height] = state.boardSize;
  const margins = (2 * MARGIN) / art.scale;
  return Math.min(width / (scenario.width + margins), height / (scenario.depth + margins)) || 1;
}

export function pixelsPerInch() {
  return wholeTableScale() * (state.camera?.zoom ?? 1);
}

/** @returns {Point} */
export function lookedAt() {
  const { width, depth } = shownView().scenario;
  return state.camera?.centre ?? [width / 2, depth / 2];
}

/**
 * @param {Point} point
 * @returns {Point}
 */
export function toPixel([x, y]) {
  const [centre, scale, [width, height]] = [lookedAt(), pixelsPerInch(), state.boardSize];
  return [width / 2 + (x - centre[0]) * scale, height / 2 - (y - centre[1]) * scale];
}

/**
 * @param {Point} pixel
 * @returns {Point}
 */
export function toTable([x, y]) {
  const [centre, scale, [width, height]] = [lookedAt(), pixelsPerInch(), state.boardSize];
  return [centre[0] + (x - width / 2) / scale, centre[1] - (y - height / 2) / scale];
}

/**
 * Zoom by a factor, and bring a point of the table under a pixel.
 * @param {Point} point
 * @param {Point} pixel
 * @param {number} factor
 */
export function aim(point, [x, y], factor = 1) {
  const [whole, [width, height], { scenario }] = [wholeTableScale(), state.boardSize, shownView()];
  const most = Math.max(2, MOST_PIXELS_PER_INCH / whole);
  const zoom = clamped((state.camera?.zoom ?? 1) * factor, 1, most);
  /** @type {Point} */
  const centre = [
    clamped(point[0] - (x - width / 2) / (whole * zoom), 0, scenario.width),
    clamped(point[1] + (y - height / 2) / (whole * zoom), 0, scenario.depth),
  ];
  update({ camera: factor < 1 && zoom === 1 ? null : { centre, zoom } });
}

/** @returns {Point} */
function middle() {
  return [state.boardSize[0] / 2, state.boardSize[1] / 2];
}

/** @param {number} factor */
export function zoomBy(factor) {
  aim(lookedAt(), middle(), factor);
}

/**
 * Bring a point on to the screen, if it is off it.
 * @param {Point} point
 */
export function reveal(point) {
  const isHidden = toPixel(point).some((it, axis) => it < 16 || it > state.boardSize[axis] - 16);
  if (state.camera && isHidden) aim(point, middle());
}
