/** Steps through the games of a match. */

/** @import { Frame } from "./state.js" */
import { byId, html, set, unbroken } from "./dom.js";
import { note } from "./panel.js";
import { say } from "./words.js";

const game = /** @type {HTMLSelectElement} */ (byId("replay-game"));
const slider = /** @type {HTMLInputElement} */ (byId("replay-turn"));

/**
 * Points the links below the stepper to a position, or hides them.
 * @param {string} [id]
 */
export function linkPosition(id) {
  byId("position-links").hidden = !id;
  for (const link of byId("position-links").querySelectorAll("a")) {
    link.href = link.href.replace(/\/position\/[^#]*#/, `/position/${id}#`);
  }
}

export class Replay {
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Map<string, Frame[]>} By address. */
  #fetched = new Map();
  /** @type {?Frame[]} */
  #listed = null;
  #game = 1;
  #asked = 0;

  /**
   * @param {string} path
   * @param {() => void} changed
   */
  constructor(path, changed) {
    this.path = path;
    this.changed = () => {
      linkPosition(this.frame?.position);
      changed();
    };
    game.onchange = () => this.go(this.path, game.selectedIndex + 1, 0);
    slider.oninput = this.changed;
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
    this.#fetched.clear();
    await this.go(this.path, 1, 0);
    byId("replay-on").focus();
  }

  /**
   * Opens the latest game afresh, at a line of the story.
   * @param {number} games
   * @param {string} line
   * @param {number} later How often the story has that line again below.
   */
  async openAt(games, line, later) {
    this.list(games);
    this.#fetched.clear();
    await this.go(this.path, games, Number.POSITIVE_INFINITY);
    const steps = [...this.#frames.keys()].filter((at) => this.#frames[at].lines.includes(line));
    this.#show(steps.at(-1 - later) ?? slider.valueAsNumber);
  }

  /**
   * Shows the game's moves as buttons, with the one on the board marked.
   * @param {HTMLElement} list
   */
  drawMoves(list) {
    list.hidden = !this.frame;
    if (this.#listed !== this.#frames) {
      this.#listed = this.#frames;
      const buttons = this.#frames.map(({ lines }, at) => {
        const button = html("button", { type: "button" }, ...unbroken(lines.join(" ")));
        button.onclick = () => this.#show(at);
        return html("li", {}, button);
      });
      list.replaceChildren(...buttons);
    }
    for (const [at, button] of [...list.querySelectorAll("button")].entries()) {
      const shown = at === slider.valueAsNumber;
      set(button, { "aria-current": shown ? "step" : undefined, tabindex: shown ? 0 : -1 });
      if (shown) button.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {number} step */
  #show(step) {
    slider.valueAsNumber = step;
    this.changed();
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
      this.#show(slider.valueAsNumber + by);
    } else if (game.options[this.#game - 1 + by]) {
      this.go(this.path, this.#game + by, by < 0 ? Number.POSITIVE_INFINITY : 0);
    }
  }
}
