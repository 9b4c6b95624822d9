/** Draws what never moves: the frame, the felt, the points and their numbers. */

/** @import { Box, Geometry } from "./geometry.js" */
import { svg } from "./dom.js";
import { centre } from "./geometry.js";
import { BAR } from "./state.js";

/**
 * @param {Element} layer
 * @param {Geometry} geometry
 */
export function drawTable(layer, geometry) {
  const { width, height } = geometry;
  const whole = { width, height, rx: geometry.upright ? 22 : 30 };
  const halves = [geometry.half(false), geometry.half(true)];
  const trays = [geometry.tray(false), geometry.tray(true)];
  const points = Array.from({ length: 24 }, (_, index) => index + 1);
  const bar = geometry.zone(BAR);
  layer.replaceChildren(
    svg("rect", { ...whole, class: "frame" }),
    svg("rect", { ...whole, class: "grain" }),
    svg("rect", { ...whole, class: "sheen" }),
    svg("rect", { x: centre(bar) - 1.5, width: 3, height, class: "seam" }),
    ...halves.map((box) => svg("rect", { ...box, class: "felt" })),
    ...points.map((point) => triangle(geometry, point)),
    ...halves.map((box) => svg("rect", { ...box, class: "vignette" })),
    ...trays.map((box) => svg("rect", { ...box, rx: 8, class: "tray" })),
    ...[...halves, ...trays].flatMap(recess),
    ...points.map((point) => number(geometry, point)),
  );
}

/**
 * @param {Geometry} geometry
 * @param {number} point
 */
export function outline(geometry, point) {
  const { x, width } = geometry.zone(point);
  const base = point > 12 ? geometry.top : geometry.top + geometry.depth;
  const tip = (point > 12 ? 1 : -1) * (geometry.length - 22);
  return `M${x + 3} ${base}l${width / 2 - 3} ${tip}l${width / 2 - 3} ${-tip}z`;
}

/**
 * @param {Geometry} geometry
 * @param {number} point
 */
function triangle(geometry, point) {
  return svg("path", { d: outline(geometry, point), class: point % 2 ? "odd" : "even" });
}

/**
 * @param {Geometry} geometry
 * @param {number} point
 */
function number(geometry, point) {
  const y = point > 12 ? geometry.top - 25 : geometry.top + geometry.depth + 27;
  const size = geometry.upright ? 38 : 29;
  const place = { x: centre(geometry.zone(point)), y, "font-size": size };
  return svg("text", { ...place, class: "number" }, `${point}`);
}

/** @param {Box} box */
function recess(box) {
  return [
    svg("rect", { ...box, height: 22, class: "overhang" }),
    svg("rect", { ...box, rx: 4, class: "lip" }),
  ];
}
