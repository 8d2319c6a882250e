/** A photo, from its file to the backdrop. Nothing here talks to the server about the picture. */

import { clamped } from "../board/geometry.js";
import { complain, state, update } from "../state.js";
import { recalled, remember } from "../storage.js";
import { followUp, keepPhoto, tableOf } from "../table.js";
import { say } from "../words.js";
import { inOrder, rectified } from "./homography.js";

/** @import {Point} from "../types.js" */

/** In pixels. A phone refuses a canvas much larger than the first. */
const LONGEST_SOURCE = 3200;
const BACKDROP_SIDE = 1600;

/** @type {{picture: string, corners: Point[]} | null} The photo before it was straightened. */
let original = recalled("original");

export function canAdjust() {
  return Boolean(original);
}

export async function adjustCorners() {
  if (!original) return;
  const image = Object.assign(new Image(), { src: original.picture });
  await image.decode();
  update({ marking: { image, corners: original.corners, current: 0 }, notes: null });
}

/** @param {File} file */
export async function openPhoto(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    update({ marking: { image, corners: [], current: 0 }, notes: null });
  } catch {
    URL.revokeObjectURL(image.src);
    complain(
      say("This browser cannot show {file}. Use a JPEG or a PNG, such as a screenshot of it.", {
        file: file.name,
      }),
    );
  }
}

/**
 * @param {number} current
 * @param {Point} point
 */
export function markCorner(current, [x, y]) {
  if (!state.marking) return;
  const { image } = state.marking;
  const corners = [...state.marking.corners];
  corners[current] = [clamped(x, 0, image.width), clamped(y, 0, image.height)];
  update({ marking: { image, corners, current }, notes: null });
}

export function stopMarking() {
  if (state.marking) URL.revokeObjectURL(state.marking.image.src);
  update({ marking: null, notes: null });
}

/**
 * @param {number} width
 * @param {number} height
 */
function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export function straighten() {
  const { image, corners = [] } = state.marking ?? {};
  const ordered = inOrder(corners);
  if (!image || !ordered) {
    complain(say("These four points cannot be a table’s corners. Move one of them."));
    return;
  }
  const shrink = Math.min(1, LONGEST_SOURCE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((it) => Math.round(it * shrink));
  const source = blankCanvas(width, height);
  const backdrop = blankCanvas(BACKDROP_SIDE, BACKDROP_SIDE);
  source.drawImage(image, 0, 0, width, height);
  /** @type {Point[]} */
  const shrunk = ordered.map(([x, y]) => [x * shrink, y * shrink]);
  const pixels = source.getImageData(0, 0, width, height);
  backdrop.putImageData(rectified(pixels, shrunk, BACKDROP_SIDE), 0, 0);
  stopMarking();
  const picture = backdrop.canvas.toDataURL("image/jpeg", 0.85);
  remember("original", null);
  keepPhoto({ picture, turns: state.photo?.turns ?? 0, table: tableOf(state.view) });
  original = { picture: source.canvas.toDataURL("image/jpeg", 0.8), corners: shrunk };
  remember("original", original);
  followUp();
}
