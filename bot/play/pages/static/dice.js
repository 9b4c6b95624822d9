/** Draws the dice and the cube. */

/** @import { Board } from "./state.js" */
/** @import { Box, Geometry } from "./geometry.js" */
import { set, stillness, svg, write } from "./dom.js";
import { centre } from "./geometry.js";
import { BAR } from "./state.js";

/** Each face's pips, as places in a grid of three by three, and then as a path of dots. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]].map(
  (places) =>
    places.map((at) => `M${(at % 3) * 25 - 25} ${Math.floor(at / 3) * 25 - 25}h0`).join(""),
);

/** @typedef {{seat: number, value: number, look?: string}} Die */

/**
 * The box of a row of dice, in the middle of one half.
 * @param {Geometry} geometry
 * @param {boolean} near Whether they are the bottom seat's.
 * @param {number} count
 */
export function diceBox(geometry, near, count) {
  const height = Math.min(geometry.dieSize, (5.6 * geometry.pitch) / count / 1.2);
  const width = height * 1.2 * count;
  const x = centre(geometry.half(near)) - width / 2;
  return { x, y: geometry.middle - height / 2, width, height };
}

/**
 * Those that are there are kept, so that they go on tumbling.
 * @param {Element} layer
 * @param {Geometry} geometry
 * @param {boolean} near
 * @param {Die[]} dice
 */
export function drawDice(layer, geometry, near, dice) {
  const box = diceBox(geometry, near, dice.length);
  while (layer.childElementCount > dice.length) layer.lastElementChild?.remove();
  while (layer.childElementCount < dice.length) {
    layer.append(svg("g", {}, svg("g", {}, svg("use", { href: "#die" }), svg("path"))));
  }
  for (const [index, { seat, value, look = "" }] of dice.entries()) {
    const x = box.x + (index + 0.5) * (box.width / dice.length);
    const transform = `translate(${x} ${geometry.middle}) scale(${box.height / 100})`;
    const [face] = set(layer.children[index], { transform }).children;
    set(face, { class: `die seat-${seat} ${look}` });
    set(face.children[1], { d: FACES[value] });
  }
}

/** @param {Element} layer */
export function tumble(layer) {
  if (stillness.matches) return;
  for (const [index, die] of layer.querySelectorAll(".die").entries()) {
    const thrown = `translate(${90 - 40 * index}px, 60px) rotate(${index % 2 ? 200 : -160}deg) scale(.4)`;
    const keys = { transform: [thrown, "none"], opacity: [0, 1, 1] };
    die.animate(keys, { duration: 380, easing: "cubic-bezier(.2, .8, .3, 1.08)" });
  }
}

/**
 * The cube rests on the bar, at its owner's end. An offered one lies before whoever must answer.
 * @param {SVGElement} element
 * @param {Geometry} geometry
 * @param {Board} board
 * @param {number} bottom
 * @returns {Box} What it covers.
 */
export function placeCube(element, geometry, { cube, turn }, bottom) {
  set(element, { class: cube ? `cube${cube.offered ? " offered" : ""}` : "cube absent" });
  if (!cube) return { x: 0, y: 0, width: 0, height: 0 };
  const end = cube.owner === null ? 0 : cube.owner === bottom ? 1 : -1;
  const x = centre(cube.offered ? geometry.half(turn === bottom) : geometry.zone(BAR));
  const y = geometry.middle + (cube.offered ? 0 : end * (geometry.depth / 2 - 52));
  const scale = cube.offered ? geometry.dieSize / 85 : 0.88;
  element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  write(element.children[1], `${cube.value}`);
  const size = 118 * scale;
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}
