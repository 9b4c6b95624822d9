/** The thirty checkers. Given a position, each slides from where it was. */

/** @import { Geometry } from "./geometry.js" */
import { set, stillness, svg, write } from "./dom.js";
import { BAR, CHECKERS, OFF, side } from "./state.js";

/** @typedef {{element: SVGElement, x: number, y: number}} Checker */

const SLIDE = { duration: 240, easing: "cubic-bezier(.2, .7, .3, 1)" };

/** @param {{x: number, y: number}} spot */
const at = ({ x, y }) => `translate(${x}px, ${y}px)`;

export class Checkers {
  /** @param {Element} layer */
  constructor(layer) {
    this.layer = layer;
    /** @type {Checker[][][]} The bottom side's and then the other's, by their own numbers. */
    this.stacks = [0, 1].map(() => {
      const stacks = Array.from({ length: BAR + 1 }, () => /** @type {Checker[]} */ ([]));
      stacks[OFF] = Array.from({ length: CHECKERS }, () => {
        const parts = [svg("use", { href: "#checker" }), svg("rect"), svg("text")];
        return { element: layer.appendChild(svg("g", {}, ...parts)), x: 0, y: 0 };
      });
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
      moved = this.#restack(stacks, side(points, index === 0)) || moved;
      for (const [point, stack] of stacks.entries()) {
        for (const [height, checker] of stack.entries()) {
          const [, slab, label] = checker.element.children;
          const crowded = stack.length > (point === BAR ? 2 : 5) && point !== OFF;
          write(label, crowded && height === stack.length - 1 ? `${stack.length}` : "");
          const seat = index === 0 ? bottom : 1 - bottom;
          set(checker.element, { class: `checker seat-${seat}${point === OFF ? " off" : ""}` });
          if (point === OFF) {
            const [width, depth] = geometry.upright ? [34, 54] : [86, 26];
            set(slab, { x: -width / 2, y: -depth / 2, width, height: depth, rx: 7 });
          }
          this.#put(checker, geometry.spot(index === 0, point, height, stack.length), slide);
        }
      }
    }
    return moved;
  }

  /**
   * The bottom side's top checker on that point follows the pointer.
   * @param {number} point
   * @param {{x: number, y: number}} spot
   */
  carry(point, spot) {
    const checker = this.stacks[0][point].at(-1);
    if (!checker) return;
    if (!checker.element.classList.contains("carried")) {
      checker.element.classList.add("carried");
      this.layer.append(checker.element);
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
        this.layer.append(checker.element);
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
