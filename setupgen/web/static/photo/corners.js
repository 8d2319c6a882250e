/** Marking the table's corners: roughly on the photo, then finely under a magnifier. */

import { distance } from "../board/geometry.js";
import { FINGER } from "../board/items.js";
import { ontouchmove } from "../board/pointers.js";
import { button, row } from "../controls.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { markCorner, straighten } from "./photo.js";

/** @import {Marking} from "../state.js" */
/** @import {Point} from "../types.js" */

/** The share of the photo's longer side that the magnifier shows. */
const MAGNIFIED = 1 / 24;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {{corner: number, from: Point, pixel: Point, scale: number} | null} */
let hold = null;

/**
 * @param {PointerEvent} event
 * @param {number} corner
 * @param {Point} from
 * @param {number} scale Pixels of the screen for one of the photo.
 */
function grab(event, corner, from, scale) {
  /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  hold = { corner, from, pixel: [event.clientX, event.clientY], scale };
  markCorner(corner, from);
}

const holding = {
  ontouchmove,
  /** @param {PointerEvent} event */
  onpointermove: ({ clientX, clientY, isPrimary }) => {
    if (!hold || !isPrimary) return;
    const { corner, from, pixel, scale } = hold;
    const [dx, dy] = [(clientX - pixel[0]) / scale, (clientY - pixel[1]) / scale];
    markCorner(corner, [from[0] + dx, from[1] + dy]);
  },
  onlostpointercapture: () => {
    hold = null;
  },
};

/** @param {PointerEvent} event */
function screenMatrix(event) {
  return /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM() ?? new DOMMatrix();
}

/**
 * A press takes hold of the mark that it is on. Elsewhere it makes the next, or moves the nearest.
 * @param {Marking} marking
 */
function wholePhoto({ image, corners, current }) {
  /** @param {PointerEvent} event */
  const onpointerdown = (event) => {
    const matrix = screenMatrix(event);
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix.inverse());
    const away = corners.map((it) => distance(it, [x, y]) * matrix.a);
    const nearest = away.indexOf(Math.min(...away));
    if (away[nearest] <= FINGER) grab(event, nearest, corners[nearest], matrix.a);
    else grab(event, corners.length < 4 ? corners.length : nearest, [x, y], matrix.a);
  };
  const marks = corners.map((at, corner) =>
    h(
      "g",
      { class: corner === current ? "corner current" : "corner" },
      h("path.halo", { d: `M${at}h0` }),
      h("path", { d: `M${at}h0` }),
    ),
  );
  const { src: href, width, height } = image;
  const viewBox = `0 0 ${width} ${height}`;
  const props = { class: "whole", viewBox, role: "img", "aria-label": say("Photo"), onpointerdown };
  return h("svg", { ...props, ...holding }, h("image", { href, width, height }), marks);
}

/**
 * Dragging slides the enlarged photo under the cross.
 * @param {Marking} marking
 */
function magnifier({ image: { src: href, width, height }, corners, current }) {
  const side = Math.max(width, height) * MAGNIFIED;
  const [x, y] = corners[current] ?? [width / 2, height / 2];
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key, shiftKey }) => {
    const [way, step] = [ARROWS[key], shiftKey ? side / 2 : side / 60];
    if (way) markCorner(current, [x + way[0] * step, y + way[1] * step]);
  };
  const cross = `M${x - side} ${y}h${2 * side}M${x} ${y - side}v${2 * side}`;
  return h(
    "svg.magnifier",
    {
      viewBox: `${x - side / 2} ${y - side / 2} ${side} ${side}`,
      role: "application",
      tabindex: 0,
      "aria-label": say("The magnifier. The arrow keys move the corner, and farther with Shift."),
      onpointerdown: (/** @type {PointerEvent} */ event) =>
        grab(event, current, [x, y], -screenMatrix(event).a),
      onkeydown,
      ...holding,
    },
    h("image", { href, width, height }),
    h("path.halo", { d: cross }),
    h("path", { d: cross }),
  );
}

/** @param {Marking} marking */
export function cornerMarker(marking) {
  const { image, corners, current } = marking;
  const starts = [
    [0.2, 0.8],
    [0.8, 0.8],
    [0.8, 0.2],
    [0.2, 0.2],
  ];
  const choices = starts.map(([across, down], corner) =>
    button(
      corner + 1,
      () => markCorner(corner, corners[corner] ?? [across * image.width, down * image.height]),
      {
        "aria-label": say("Corner {n}", { n: corner + 1 }),
        "aria-pressed": corner === current && corner < corners.length,
        disabled: corner > corners.length,
      },
    ),
  );
  return h(
    "div.marking",
    wholePhoto(marking),
    h(
      "div.fine",
      magnifier(marking),
      h(
        "p",
        say(
          "Click or tap each corner of the playing surface. Then slide the magnifier until the cross is right on it.",
        ),
      ),
      row(choices),
      row(button(say("Straighten"), straighten, { class: "main", disabled: corners.length < 4 })),
    ),
  );
}
