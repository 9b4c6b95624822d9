/** Shows what has happened one frame after another, and then the present. */

/** @import { Frame } from "./state.js" */
import { stillness } from "./dom.js";

const HOLD = { roll: 620, step: 300, cube: 700, result: 2600 };
const LONGEST_QUEUE = 40;

export class Film {
  /** @type {Frame[]} */
  #queue = [];
  #timer = 0;

  /**
   * @param {(frame: Frame, seen: boolean) => void} show Also given those that are skipped.
   * @param {() => void} end
   */
  constructor(show, end) {
    this.show = show;
    this.end = end;
  }

  get running() {
    return this.#timer !== 0;
  }

  /** @param {Frame[]} frames */
  add(frames) {
    this.#queue.push(...frames);
    if (document.hidden || this.#queue.length > LONGEST_QUEUE) this.skip();
    else if (!this.running) this.#next();
  }

  skip() {
    for (const frame of this.#queue.splice(0)) this.show(frame, false);
    this.#next();
  }

  #next() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (let frame = this.#queue.shift(); frame; frame = this.#queue.shift()) {
      // A game's last position is held even so, or the next game would hide how it ended.
      const held = this.#queue.length > 0 && (!stillness.matches || frame.kind === "result");
      this.show(frame, held || this.#queue.length === 0);
      if (held) {
        this.#timer = setTimeout(() => this.#next(), HOLD[frame.kind]);
        return;
      }
    }
    this.end();
  }
}
