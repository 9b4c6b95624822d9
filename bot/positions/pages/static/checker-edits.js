/**
 * Putting checkers on the board by hand. `points` are from White's side, as a `Board` has them.
 * A colour is 1 for White and -1 for Black. An edit that cannot be made gives null.
 */

import { BAR, OFF, side } from "./state.js";

/**
 * @param {number} point As White counts.
 * @param {number} colour
 */
const indexOf = (point, colour) => (point === BAR && colour < 0 ? 0 : point);

/**
 * @param {number[]} points
 * @param {number} point
 * @param {number} colour
 */
export function countOn(points, point, colour) {
  if (point === OFF) return side(points, colour > 0)[OFF];
  return Math.max(0, points[indexOf(point, colour)] * colour);
}

/**
 * The colour of a checker that can be lifted there, or 0. The bar and the tray hold both.
 * @param {number[]} points
 * @param {number} point
 * @param {number} preferred
 */
export function colourOn(points, point, preferred) {
  return [preferred, 1, -1].find((colour) => colour && countOn(points, point, colour)) ?? 0;
}

/**
 * Any of the other colour leave the point.
 * @param {number[]} points
 * @param {number} point
 * @param {number} colour
 * @param {number} count
 */
export function withCount(points, point, colour, count) {
  if (point === OFF) return points;
  const after = points.with(indexOf(point, colour), count * colour || 0);
  return side(after, colour > 0)[OFF] < 0 ? null : after;
}

/**
 * @param {number[]} points
 * @param {number} point
 * @param {number} brush The colour to add, or 0 to take one away.
 */
export function tapped(points, point, brush) {
  const there = colourOn(points, point, brush);
  const takes = !brush || (there === -brush && point !== BAR);
  const colour = takes ? there : brush;
  if (!colour) return points;
  return withCount(points, point, colour, countOn(points, point, colour) + (takes ? -1 : 1));
}

/**
 * A checker that is dropped on the other colour's point takes its place.
 * @param {number[]} points
 * @param {number} start
 * @param {number} end
 * @param {number} colour
 */
export function dragged(points, start, end, colour) {
  const lifted = withCount(points, start, colour, countOn(points, start, colour) - 1) ?? points;
  return withCount(lifted, end, colour, countOn(lifted, end, colour) + 1);
}
