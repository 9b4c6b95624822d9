/** A report's graph of the winning chance. It is a slider whose stops are the decisions. */

import { byId, set, svg } from "./dom.js";
import { say } from "./words.js";

/**
 * @typedef {object} Stop
 * @property {number} seat
 * @property {number} game
 * @property {number} step Among that seat's decisions in that game.
 * @property {number} point Its place on the line.
 * @property {string} chance
 * @property {string} [look] Only a mistake has one: how bad it is.
 *
 * @typedef {{chances: number[], starts: number[], stops: Stop[]}} Course
 */

const MARGIN = 8;
/** A tap as near as this to a mistake's dot means that mistake. */
const FINGER = 16;
/** @type {Record<string, number>} */
const RADII = { doubtful: 2, bad: 3, blunder: 4.5 };

export class Graph {
  #element = byId("graph");
  /** @type {Stop | undefined} */
  #at;
  #seat = 0;

  /**
   * @param {Course} course
   * @param {(stop: Stop) => void} go
   */
  constructor(course, go) {
    this.course = course;
    new ResizeObserver(() => this.#draw()).observe(this.#element);
    this.#element.addEventListener("click", (event) => {
      const stop = this.#nearest(event);
      if (stop) go(stop);
    });
    this.#element.addEventListener("keydown", (event) => {
      const own = this.#own;
      const index = this.#at ? own.indexOf(this.#at) : -1;
      /** @type {Record<string, Stop | undefined>} */
      const keys = {
        ArrowLeft: own[index - 1],
        ArrowDown: own[index - 1],
        ArrowRight: own[index + 1],
        ArrowUp: own[index + 1],
        PageUp: this.nextMistake,
        PageDown: own.findLast((stop, at) => stop.look && at < index),
        Home: own[0],
        End: own.at(-1),
      };
      if (!(event.key in keys) || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      const stop = keys[event.key];
      if (stop) go(stop);
    });
  }

  get #own() {
    return this.course.stops.filter(({ seat }) => seat === this.#seat);
  }

  /** After the last comes the first. */
  get nextMistake() {
    const own = this.#own;
    const index = this.#at ? own.indexOf(this.#at) : -1;
    return [...own.slice(index + 1), ...own.slice(0, Math.max(index, 0))].find(({ look }) => look);
  }

  /**
   * @param {number} seat
   * @param {Stop | undefined} stop
   */
  mark(seat, stop) {
    if (seat === this.#seat && stop === this.#at) return;
    [this.#seat, this.#at] = [seat, stop];
    this.#draw();
  }

  /** @param {number} point */
  #spot(point) {
    const { clientWidth, clientHeight } = this.#element;
    const { chances } = this.course;
    return {
      x: MARGIN + ((clientWidth - 2 * MARGIN) * point) / Math.max(chances.length - 1, 1),
      y: MARGIN + (clientHeight - 2 * MARGIN) * (1 - chances[point]),
    };
  }

  /** @param {MouseEvent} event */
  #nearest({ clientX, clientY }) {
    const box = this.#element.getBoundingClientRect();
    /** @type {(stop: Stop, upright: number) => number} */
    const away = (stop, upright) => {
      const { x, y } = this.#spot(stop.point);
      return Math.hypot(clientX - box.x - x, upright * (clientY - box.y - y));
    };
    const dots = this.course.stops.filter((stop) => stop.look && away(stop, 1) <= FINGER);
    const [stops, upright] = dots.length ? [dots, 1] : [this.#own, 0];
    return stops.toSorted((a, b) => away(a, upright) - away(b, upright))[0];
  }

  /** @param {Stop} stop */
  #label({ point, chance }) {
    const { x } = this.#spot(point);
    const after = x < this.#element.clientWidth / 2;
    const y = this.course.chances[point] > 0.6 ? this.#element.clientHeight - 18 : 16;
    const place = { x: x + (after ? 5 : -5), y, "text-anchor": after ? "start" : "end" };
    return svg("text", { ...place, class: "chance" }, chance);
  }

  #draw() {
    const { chances, starts, stops } = this.course;
    const { clientWidth: width, clientHeight: height } = this.#element;
    const [at, own] = [this.#at, this.#own];
    const line = chances.map((_, point) => this.#spot(point)).map(({ x, y }) => `${x},${y}`);
    const half = height / 2;
    let lettered = Number.NEGATIVE_INFINITY;
    const games = starts.flatMap((start, index) => {
      const { x } = this.#spot(start);
      const rule = svg("path", { d: `M${x} 0V${height}`, class: "rule" });
      if (x - lettered < 20) return rule;
      lettered = x;
      return [rule, svg("text", { x: x + 3, y: height - 4 }, `${index + 1}`)];
    });
    const dots = stops.flatMap(({ seat, point, look }) => {
      const { x: cx, y: cy } = this.#spot(point);
      const whose = `seat-${seat}${seat === this.#seat ? " own" : ""}`;
      return look ? svg("circle", { cx, cy, r: RADII[look], class: whose }) : [];
    });
    const area = `${MARGIN},${half} ${line.join(" ")} ${width - MARGIN},${half}`;
    this.#element.replaceChildren(
      svg(
        "svg",
        { width, height, "aria-hidden": true },
        svg("polygon", { points: area }),
        svg("path", { d: `M0 ${half}H${width}`, class: "rule" }),
        ...games,
        svg("polyline", { points: line.join(" ") }),
        at ? svg("path", { d: `M${this.#spot(at.point).x} 0V${height}`, class: "cursor" }) : "",
        ...dots,
        at ? this.#label(at) : "",
      ),
    );
    set(this.#element, {
      "aria-valuemax": Math.max(own.length - 1, 0),
      "aria-valuenow": at ? own.indexOf(at) : 0,
      "aria-valuetext": at && say("stop", { game: at.game, step: at.step + 1, chance: at.chance }),
    });
  }
}
