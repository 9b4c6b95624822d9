/** A play in the making. It walks the server's graph, and so needs to know no rules. */

/** @import { Edge, Graph, Step } from "./state.js" */
import { BAR, OFF, side } from "./state.js";

const HOME = 6;

/** @param {Edge | Step} step */
export function endOf([start, die]) {
  return Math.max(start - die, OFF);
}

/** Immutable: each gesture gives the next draft, or null if it cannot be played. */
export class Draft {
  /**
   * @param {Graph} graph
   * @param {number[]} points
   * @param {number[]} dice Those still to play, in the order that taps use them.
   * @param {Edge[]} steps
   * @param {?Draft} before What Undo leads to.
   */
  constructor(graph, points, dice, steps = [], before = null) {
    this.graph = graph;
    this.points = points;
    this.dice = dice;
    this.steps = steps;
    this.before = before;
  }

  /**
   * @param {Graph} graph
   * @param {number[]} points
   * @param {number[]} roll
   */
  static of(graph, points, roll) {
    const [high, low] = [Math.max(...roll), Math.min(...roll)];
    return new Draft(graph, points, high === low ? [low, low, low, low] : [high, low]).#filled();
  }

  get #node() {
    return this.graph[this.steps.at(-1)?.[2] ?? this.graph.length - 1];
  }

  /** The steps that can come next, in the order of the dice. */
  get next() {
    return this.#node[1].toSorted((a, b) => this.dice.indexOf(a[1]) - this.dice.indexOf(b[1]));
  }

  get whole() {
    return this.#node[1].length === 0;
  }

  /** @returns {Draft} */
  get first() {
    return this.before?.first ?? this;
  }

  swapped() {
    return new Draft(this.graph, this.points, this.dice.toReversed(), this.steps, this.before);
  }

  /**
   * A checker takes the first die that it can. A point without one is made.
   * @param {number} point
   */
  tap(point) {
    if (point === OFF) return this.#gesture(this.#bearingOff());
    if (this.points[point] <= 0) return this.#gesture(this.#making(point));
    const step = this.next.find(([start]) => start === point);
    return this.#gesture(step && this.#after(step));
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  drag(start, end) {
    return this.#gesture(this.reach(start).get(end));
  }

  /** @param {Step[]} steps */
  play(steps) {
    /** @type {Draft} */
    let draft = this;
    for (const [start, die] of steps) {
      const step = draft.next.find((edge) => edge[0] === start && edge[1] === die);
      if (!step) return null;
      draft = draft.#after(step);
    }
    return this.#gesture(draft);
  }

  /**
   * A whole play, in place of the steps made so far. It begins with any that are filled in.
   * @param {Step[]} steps
   */
  setOut(steps) {
    const { first } = this;
    return first.whole ? first : first.play(steps.slice(first.steps.length));
  }

  /**
   * Takes back the steps that brought a checker from `start` to `end`, and keeps the others.
   * @param {number} end
   * @param {number} start
   */
  takenBack(end, start) {
    const { first, before } = this;
    const wanted = side(this.points, true);
    wanted[end] -= 1;
    wanted[start] += 1;
    /** @type {(draft: Draft) => boolean} */
    const fits = ({ points }) => `${side(points, true)}` === `${wanted}`;
    if (!before || fits(before)) return before;
    const found = first.#partsOf(this.steps.slice(first.steps.length)).find(fits);
    if (!found || found === first) return found ?? null;
    return new Draft(this.graph, found.points, found.dice, found.steps, first);
  }

  /**
   * @param {Edge[]} steps
   * @returns {Draft[]} With any of those steps played.
   */
  #partsOf(steps) {
    const longer = this.next.flatMap((step) => {
      const at = steps.findIndex(([start, die]) => start === step[0] && die === step[1]);
      return at < 0 ? [] : this.#after(step).#partsOf(steps.toSpliced(at, 1));
    });
    return [this, ...longer];
  }

  /**
   * Where one checker can go, each by the fewest dice. It hits on the way only if it must.
   * @param {number} start
   */
  reach(start) {
    /** @type {Map<number, Draft>} */
    const found = new Map();
    /** @type {[number, Draft][]} */
    const pending = [[start, this]];
    for (const [point, draft] of pending) {
      for (const step of draft.next.filter((edge) => edge[0] === point)) {
        const [end, after] = [endOf(step), draft.#after(step)];
        const rival = found.get(end);
        const quieter =
          rival?.dice.length === after.dice.length && after.points[0] > rival.points[0];
        if (!rival || quieter) found.set(end, after);
        pending.push([end, after]);
      }
    }
    return found;
  }

  /** @param {number} point */
  #making(point) {
    const arrivals = (/** @type {Draft} */ draft) =>
      draft.next.flatMap(([start]) => draft.reach(start).get(point) ?? []);
    const ways = arrivals(this).flatMap(arrivals);
    return ways.sort((a, b) => a.steps.length - b.steps.length)[0];
  }

  /** As many checkers off as can go, by the fewest dice. */
  #bearingOff() {
    const off = (/** @type {Draft} */ draft) => side(draft.points, true)[OFF];
    return this.#waysOff().sort((a, b) => off(b) - off(a) || a.steps.length - b.steps.length)[0];
  }

  /** @returns {Draft[]} Each ends with a checker borne off. */
  #waysOff() {
    const outside = this.points.slice(HOME + 1).reduce((sum, count) => sum + Math.max(count, 0), 0);
    if (outside >= this.dice.length) return [];
    return this.next.flatMap((step) => {
      const after = this.#after(step);
      return [...(endOf(step) === OFF ? [after] : []), ...after.#waysOff()];
    });
  }

  /** @param {Edge} step */
  #after(step) {
    const [points, end] = [[...this.points], endOf(step)];
    points[step[0]] -= 1;
    if (end !== OFF) {
      if (points[end] < 0) points[0] -= 1;
      points[end] = Math.max(points[end], 0) + 1;
    }
    const dice = this.dice.toSpliced(this.dice.indexOf(step[1]), 1);
    return new Draft(this.graph, points, dice, [...this.steps, step]);
  }

  /** @returns {Draft} With the only play that is left, or the only way in from the bar. */
  #filled() {
    const { next } = this;
    const forced = this.#node[0] || (next.length === 1 && next[0][0] === BAR);
    return forced && next.length ? this.#after(next[0]).#filled() : this;
  }

  /** @param {Draft | undefined} after */
  #gesture(after) {
    if (!after) return null;
    const { points, dice, steps } = after.#filled();
    return new Draft(this.graph, points, dice, steps, this);
  }

  /**
   * The name of the sentence that says why a gesture was impossible.
   * @param {number} start
   * @param {number} [end] None for a tap.
   */
  whyNot(start, end) {
    const { points, dice } = this;
    if (this.whole) return this.before ? "whole" : "forced";
    if (points[BAR] > 0 && start !== BAR) return "enterFirst";
    if ((end ?? start) === OFF && points.some((count, point) => count > 0 && point > HOME)) {
      return "notHome";
    }
    if (end === undefined) {
      if (start === OFF) return "noneOff";
      return points[start] > 0 ? "stuck" : points[start] < -1 ? "blocked" : "cannotMake";
    }
    if (end > start) return "backwards";
    if (end !== OFF && points[end] < -1) return "blocked";
    if (dice.includes(start - end)) return "wholeRoll";
    const sums = dice.map((_, last) => dice.slice(0, last + 1).reduce((sum, die) => sum + die));
    return end !== OFF && sums.includes(start - end) ? "noWay" : "outOfReach";
  }
}
