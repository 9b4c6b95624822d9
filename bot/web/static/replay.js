/** Steps through the games of a finished match. */

/** @import { Frame } from "./state.js" */
import { byId, html, write } from "./dom.js";
import { note } from "./panel.js";
import { say } from "./words.js";

const game = /** @type {HTMLSelectElement} */ (byId("replay-game"));
const slider = /** @type {HTMLInputElement} */ (byId("replay-turn"));

export class Replay {
  /** @type {Frame[]} */
  #frames = [];

  /**
   * @param {string} path
   * @param {() => void} changed
   */
  constructor(path, changed) {
    this.path = path;
    this.changed = changed;
    game.onchange = () => this.#load(false);
    slider.oninput = () => this.#show();
    byId("replay-back").onclick = () => this.#step(-1);
    byId("replay-on").onclick = () => this.#step(1);
    byId("replay-close").onclick = () => {
      this.#frames = [];
      this.#show();
    };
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

  /** @param {number} games */
  async open(games) {
    const numbers = Array.from({ length: games }, (_, index) => index + 1);
    game.replaceChildren(...numbers.map((number) => html("option", {}, say("game", { number }))));
    await this.#load(false);
    byId("replay-on").focus();
  }

  /** @param {number} by */
  #step(by) {
    if (this.#frames[slider.valueAsNumber + by]) {
      slider.valueAsNumber += by;
      this.#show();
    } else if (game.options[game.selectedIndex + by]) {
      game.selectedIndex += by;
      this.#load(by < 0);
    }
  }

  /** @param {boolean} atEnd */
  async #load(atEnd) {
    const index = game.selectedIndex;
    const response = await fetch(`${this.path}/games/${index + 1}`).catch(() => null);
    if (!response?.ok) return note(say("noReplay"));
    const frames = await response.json();
    if (index !== game.selectedIndex) return;
    this.#frames = frames;
    slider.max = `${frames.length - 1}`;
    slider.value = atEnd ? slider.max : "0";
    this.#show();
  }

  #show() {
    byId("replay").hidden = !this.frame;
    byId("buttons").hidden = Boolean(this.frame);
    this.changed();
    if (this.frame) write(byId("prompt"), this.frame.lines.join(" "));
  }
}
