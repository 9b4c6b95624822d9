/** Steps through the games of a finished match. */

/** @import { Frame } from "./state.js" */
import { byId, html } from "./dom.js";
import { note } from "./panel.js";
import { say } from "./words.js";

const game = /** @type {HTMLSelectElement} */ (byId("replay-game"));
const slider = /** @type {HTMLInputElement} */ (byId("replay-turn"));

export class Replay {
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Map<string, Frame[]>} By address. */
  #fetched = new Map();
  #game = 1;
  #asked = 0;

  /**
   * @param {string} path
   * @param {() => void} changed
   */
  constructor(path, changed) {
    this.path = path;
    this.changed = changed;
    game.onchange = () => this.go(this.path, game.selectedIndex + 1, 0);
    slider.oninput = changed;
    byId("replay-back").onclick = () => this.#step(-1);
    byId("replay-on").onclick = () => this.#step(1);
    document.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken = /** @type {Element} */ (event.target).closest("input, select, #board");
      if (by && this.frame && !taken) this.#step(by);
    });
  }

  /** @returns {Frame | undefined} */
  get frame() {
    return this.#frames[slider.valueAsNumber];
  }

  /** The game, from 1, and the frame in it. */
  get place() {
    return [this.#game, slider.valueAsNumber];
  }

  /** @param {number} games */
  list(games) {
    const numbers = Array.from({ length: games }, (_, index) => index + 1);
    game.replaceChildren(...numbers.map((number) => html("option", {}, say("game", { number }))));
  }

  /** @param {number} games */
  async open(games) {
    this.list(games);
    await this.go(this.path, 1, 0);
    byId("replay-on").focus();
  }

  close() {
    this.#frames = [];
    this.changed();
  }

  /**
   * @param {string} path
   * @param {number} number Of the game.
   * @param {number} step Beyond the game's last frame is its last.
   */
  async go(path, number, step) {
    const [address, asked] = [`${path}/games/${number}`, ++this.#asked];
    const frames =
      this.#fetched.get(address) ??
      (await fetch(address)
        .then((response) => (response.ok ? response.json() : null))
        .catch(() => null));
    if (frames) this.#fetched.set(address, frames);
    if (asked !== this.#asked) return;
    game.selectedIndex = (frames ? number : this.#game) - 1;
    if (!frames) return note(say("noReplay"));
    [this.path, this.#game, this.#frames] = [path, number, frames];
    slider.max = `${frames.length - 1}`;
    slider.valueAsNumber = Math.min(step, frames.length - 1);
    this.changed();
  }

  /** @param {number} by */
  #step(by) {
    if (this.#frames[slider.valueAsNumber + by]) {
      slider.valueAsNumber += by;
      this.changed();
    } else if (game.options[this.#game - 1 + by]) {
      this.go(this.path, this.#game + by, by < 0 ? Number.POSITIVE_INFINITY : 0);
    }
  }
}
