/** Draws the dice and the cube. */

/** @import { Board } from "./state.js" */
/** @import { Geometry } from "./geometry.js" */
import { stillness, svg } from "./dom.js";
import { centre } from "./geometry.js";
import { BAR } from "./state.js";

/** Each face's pips, as places in a grid of three by three. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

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
 * @param {Geometry} geometry
 * @param {boolean} near
 * @param {Die[]} dice
 */
export function drawDice(geometry, near, dice) {
  const box = diceBox(geometry, near, dice.length);
  return dice.map(({ seat, value, look = "" }, index) => {
    const x = box.x + (index + 0.5) * (box.width / dice.length);
    const pips = FACES[value].map((place) =>
      svg("circle", { cx: ((place % 3) - 1) * 25, cy: (Math.floor(place / 3) - 1) * 25, r: 9.5 }),
    );
    const face = svg(
      "g",
      { class: `die seat-${seat} ${look}` },
      svg("use", { href: "#die" }),
      ...pips,
    );
    const transform = `translate(${x} ${geometry.middle}) scale(${box.height / 100})`;
    return svg("g", { transform }, face);
  });
}

/** @param {Element} layer */
export function tumble(layer) {
  if (stillness.matches) return;
  for (const [index, die] of layer.querySelectorAll(".die:not(.past)").entries()) {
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
 */
export function placeCube(element, geometry, { cube, turn }, bottom) {
  element.setAttribute("class", cube ? `cube${cube.offered ? " offered" : ""}` : "cube absent");
  if (!cube) return;
  const end = cube.owner === null ? 0 : cube.owner === bottom ? 1 : -1;
  const x = centre(cube.offered ? geometry.half(turn === bottom) : geometry.zone(BAR));
  const y = geometry.middle + (cube.offered ? 0 : end * (geometry.depth / 2 - 52));
  const scale = cube.offered ? geometry.dieSize / 85 : 0.88;
  element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  element.children[1].textContent = `${cube.value}`;
}
