/** Straightening a photo: the projective map between a square and the table's four corners. */

/** @import {Point} from "../types.js" */

/**
 * Put corners in clockwise order on the picture, so that the last side is the left one and the
 * third is the nearest. Return null if they are not the corners of a convex figure.
 * @param {Point[]} corners
 * @returns {Point[] | null}
 */
export function inOrder(corners) {
  const [x, y] = [0, 1].map((axis) => corners.reduce((sum, it) => sum + it[axis], 0) / 4);
  const bearing = (/** @type {Point} */ it) => Math.atan2(it[1] - y, it[0] - x);
  const ring = [...corners].sort((a, b) => bearing(a) - bearing(b));
  const orders = ring.map((_, start) => [...ring.slice(start), ...ring.slice(0, start)]);
  const isConvex = orders.every(
    ([a, b, c]) => (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) > 1,
  );
  return isConvex ? orders.sort((a, b) => b[2][1] + b[3][1] - a[2][1] - a[3][1])[0] : null;
}

/**
 * Return the map that takes 0 0, 1 0, 1 1 and 0 1 to four corners.
 * @param {Point[]} corners
 * @returns {(u: number, v: number) => Point}
 */
function fromUnitSquare([origin, across, far, down]) {
  // Each point is a weighted mean of three corners. The weights a and b make 1 1 the fourth.
  const [p, q, r] = [across, down, origin].map(([x, y]) => [x - far[0], y - far[1]]);
  const area = p[0] * q[1] - p[1] * q[0];
  const [a, b] = [(r[0] * q[1] - r[1] * q[0]) / area, (p[0] * r[1] - p[1] * r[0]) / area];
  return (u, v) => {
    const [ofAcross, ofDown, ofOrigin] = [a * u, b * v, 1 - u - v];
    const weight = ofAcross + ofDown + ofOrigin;
    return [
      (ofAcross * across[0] + ofDown * down[0] + ofOrigin * origin[0]) / weight,
      (ofAcross * across[1] + ofDown * down[1] + ofOrigin * origin[1]) / weight,
    ];
  };
}

/**
 * Fill a square picture from what lies between four corners, by bilinear interpolation.
 * @param {ImageData} source
 * @param {Point[]} corners
 * @param {number} side
 */
export function rectified({ data, width, height }, corners, side) {
  const [square, toSource] = [new ImageData(side, side), fromUnitSquare(corners)];
  const pixels = square.data.fill(255);
  for (let index = 0; index < side * side; index++) {
    const point = toSource(((index % side) + 0.5) / side, (Math.floor(index / side) + 0.5) / side);
    const x = Math.min(Math.max(point[0] - 0.5, 0), width - 1.001);
    const y = Math.min(Math.max(point[1] - 0.5, 0), height - 1.001);
    const right = x % 1;
    const low = y % 1;
    const first = 4 * (Math.floor(y) * width + Math.floor(x));
    for (let channel = 0; channel < 3; channel++) {
      const above = first + channel;
      const below = above + 4 * width;
      pixels[4 * index + channel] =
        (data[above] * (1 - right) + data[above + 4] * right) * (1 - low) +
        (data[below] * (1 - right) + data[below + 4] * right) * low;
    }
  }
  return square;
}
