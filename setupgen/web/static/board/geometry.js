/** The little geometry that drawing and pointing need. Every verdict comes from the server. */

/** @import {Point, Pose, Rings} from "../types.js" */

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance([x, y], [u, v]) {
  return Math.hypot(u - x, v - y);
}

/**
 * @param {Point} a
 * @param {Point} b
 * @returns {Point}
 */
export function between([x, y], [u, v], share = 0.5) {
  return [x + (u - x) * share, y + (v - y) * share];
}

/**
 * Return where a point of an item, given about its centre, is on the table.
 * @param {Pose} pose
 * @param {Point} point
 * @returns {Point}
 */
export function placed({ at, angle }, [x, y]) {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [at[0] + x * cos - y * sin, at[1] + x * sin + y * cos];
}

/**
 * The reverse of `placed`.
 * @param {Pose} pose
 * @param {Point} point
 */
export function relativeTo({ at, angle }, [x, y]) {
  return placed({ at: [0, 0], angle: -angle }, [x - at[0], y - at[1]]);
}

/**
 * Return how far a point is from a shape, which is 0 inside it.
 * @param {Rings} rings
 * @param {Point} point
 */
export function distanceTo(rings, [x, y]) {
  let [isInside, least] = [false, Number.POSITIVE_INFINITY];
  for (const ring of rings) {
    ring.forEach((start, index) => {
      const end = ring[(index + 1) % ring.length];
      const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
      if (start[1] > y !== end[1] > y && x < start[0] + ((y - start[1]) * dx) / dy) {
        isInside = !isInside;
      }
      const along = ((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy || 1);
      least = Math.min(least, distance([x, y], between(start, end, clamped(along, 0, 1))));
    });
  }
  return isInside ? 0 : least;
}

/**
 * Return how far a shape reaches from its centre, across and up.
 * @param {Rings} rings
 * @returns {Point}
 */
export function reachOf(rings) {
  /** @param {number} axis */
  const farthest = (axis) =>
    rings.flat().reduce((most, it) => Math.max(most, Math.abs(it[axis])), 0);
  return [farthest(0), farthest(1)];
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamped(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {Rings} rings */
export function pathOf(rings) {
  return rings.map((ring) => `M${ring.join("L")}Z`).join("");
}
