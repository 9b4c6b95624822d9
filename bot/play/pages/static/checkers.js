/** The thirty checkers. Given a position, each slides from where it was. */

/** @import { Geometry } from "./geometry.js" */
import { html, set, stillness, write } from "./dom.js";
import { BAR, CHECKERS, OFF, side } from "./state.js";

/** @typedef {{element: HTMLElement, x: number, y: number}} Checker */

const SLIDE = { duration: 240, easing: "cubic-bezier(.2, .7, .3, 1)" };

/**
 * They are boxes and not SVG, so that moving one needs no layout. A box is 100 of the board's units.
 * @param {{x: number, y: number}} spot
 */
const at = ({ x, y }) => `translate(${x - 50}%, ${y - 50}%)`;

export class Checkers {
  #topmost = 0;
  /** @type {?Checker[]} The stack of the one that follows the pointer. */
  #carriedFrom = null;

  /** @param {Element} layer */
  constructor(layer) {
    /** @type {Checker[][][]} The bottom side's and then the other's, by their own numbers. */
    this.stacks = [0, 1].map(() => {
      const stacks = Array.from({ length: BAR + 1 }, () => /** @type {Checker[]} */ ([]));
      stacks[OFF] = Array.from({ length: CHECKERS }, () => ({
        element: layer.appendChild(html("div")),
        x: 0,
        y: 0,
      }));
      return stacks;
    });
  }

  /**
   * @param {Geometry} geometry
   * @param {number[]} points
   * @param {number} bottom
   * @param {boolean} slide
   * @returns {boolean} Whether any changed its point.
   */
  place(geometry, points, bottom, slide) {
    let moved = false;
    for (const [index, stacks] of this.stacks.entries()) {
      const sizes = stacks.map((stack) => stack.length);
      moved = this.#restack(stacks, side(points, index === 0)) || moved;
      for (const [point, stack] of stacks.entries()) {
        if (slide && stack.length === sizes[point] && stack !== this.#carriedFrom) continue;
        const crowded = stack.length > (point === BAR ? 2 : 5) && point !== OFF;
        const seat = index === 0 ? bottom : 1 - bottom;
        const off = point === OFF ? ` off ${geometry.upright ? "standing" : "lying"}` : "";
        for (const [height, checker] of stack.entries()) {
          write(checker.element, crowded && height === stack.length - 1 ? `${stack.length}` : "");
          set(checker.element, { class: `checker seat-${seat}${off}` });
          this.#put(checker, geometry.spot(index === 0, point, height, stack.length), slide);
        }
      }
    }
    this.#carriedFrom = null;
    return moved;
  }

  /**
   * A side's top checker on that point follows the pointer.
   * @param {number} index 0 for the bottom side.
   * @param {number} point By its own numbers.
   * @param {{x: number, y: number}} spot
   */
  carry(index, point, spot) {
    const stack = this.stacks[index][point];
    const checker = stack.at(-1);
    if (!checker) return;
    if (stack !== this.#carriedFrom) {
      this.#carriedFrom = stack;
      checker.element.classList.add("carried");
      checker.element.style.zIndex = `${++this.#topmost}`;
    }
    this.#put(checker, spot, false);
  }

  /**
   * @param {Checker[][]} stacks
   * @param {number[]} counts
   */
  #restack(stacks, counts) {
    const lifted = stacks.flatMap((stack, point) => stack.splice(counts[point]).reverse());
    const moved = lifted.length > 0;
    for (const [point, stack] of stacks.entries()) {
      for (const checker of lifted.splice(0, counts[point] - stack.length)) {
        stack.push(checker);
        checker.element.style.zIndex = `${++this.#topmost}`;
      }
    }
    return moved;
  }

  /**
   * @param {Checker} checker
   * @param {{x: number, y: number}} spot
   * @param {boolean} slide
   */
  #put(checker, spot, slide) {
    if (checker.x === spot.x && checker.y === spot.y) return;
    const transform = [at(checker), at(spot)];
    Object.assign(checker, spot);
    checker.element.style.transform = at(spot);
    if (slide && !stillness.matches) checker.element.animate({ transform }, SLIDE);
  }
}
