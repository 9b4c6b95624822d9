/** Where everything lies on a board of a given shape. A checker is 100 wide. */

import { BAR, OFF } from "./state.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const RAIL = 50;
const BAR_WIDTH = 104;
const TRAY = 96;
const LOWEST = 1130;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
const within = (value, least, most) => Math.round(Math.min(most, Math.max(least, value)));

export class Geometry {
  /**
   * Points grow wider or longer to fill the room. Upright, the trays lie along the two ends.
   * @param {number} aspect The room's width over its height.
   * @param {boolean} homeLeft
   */
  constructor(aspect, homeLeft) {
    this.homeLeft = homeLeft;
    this.upright = aspect < 1.05;
    this.edge = this.upright ? 14 : 32;
    this.top = RAIL + (this.upright ? 76 : 0);
    const beside = BAR_WIDTH + 2 * this.edge + (this.upright ? 0 : TRAY + this.edge);
    const roomy = (aspect * (LOWEST + 2 * this.top) - beside) / 12;
    this.pitch = within(roomy, 103, 130);
    this.width = 12 * this.pitch + beside;
    this.depth = within(this.width / aspect - 2 * this.top, LOWEST, this.upright ? 1800 : 1400);
    this.height = this.depth + 2 * this.top;
    this.middle = this.height / 2;
    /** How far a stack may reach. */
    this.length = Math.min(this.depth / 2 - 62, 700);
    this.dieSize = within(this.depth / 11.5, 100, 150);
  }

  /**
   * @param {number} x As it would be with the home board on the right.
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @returns {Box}
   */
  #box(x, y, width, height) {
    return { x: this.homeLeft ? this.width - x - width : x, y, width, height };
  }

  /** @param {boolean} home */
  half(home) {
    const width = 6 * this.pitch;
    return this.#box(this.edge + (home ? width + BAR_WIDTH : 0), this.top, width, this.depth);
  }

  /** @param {boolean} bottom */
  tray(bottom) {
    if (this.upright) {
      const x = this.edge + 6 * this.pitch + BAR_WIDTH;
      return this.#box(x, bottom ? this.height - 76 : 14, 6 * this.pitch, 62);
    }
    const y = bottom ? this.top + this.depth - 470 : this.top;
    return this.#box(this.width - this.edge - TRAY, y, TRAY, 470);
  }

  /**
   * What answers to a touch, by the bottom seat's numbers.
   * @param {number} point
   */
  zone(point) {
    const { edge, pitch, top, depth, middle } = this;
    if (point === BAR) return this.#box(edge + 6 * pitch, top, BAR_WIDTH, depth);
    if (point === OFF) {
      const width = this.upright ? 6 * pitch + edge : TRAY + 2 * edge;
      const y = this.upright ? top + depth + RAIL / 2 : middle;
      return this.#box(this.width - width, y, width, this.height - y);
    }
    const column = point > 12 ? point - 13 : 12 - point;
    const x = edge + column * pitch + (column > 5 ? BAR_WIDTH : 0);
    const height = depth / 2 + RAIL / 2;
    return this.#box(x, point > 12 ? middle - height : middle, pitch, height);
  }

  /** The part of the bar where the bottom seat's checkers wait. The cube never rests there. */
  get entrance() {
    const bar = this.zone(BAR);
    return { ...bar, y: bar.y + BAR_WIDTH, height: this.depth / 2 - 1.5 * BAR_WIDTH };
  }

  /**
   * The centre of a checker.
   * @param {boolean} bottom Whose it is.
   * @param {number} point By its own side's numbers.
   * @param {number} index Its place in the stack.
   * @param {number} count The size of the stack.
   */
  spot(bottom, point, index, count) {
    if (point === OFF) {
      const tray = this.tray(bottom);
      const along = (this.upright ? 39 : 30) * (index + 0.5) + 6 + 4 * Math.floor(index / 5);
      if (!this.upright)
        return { x: centre(tray), y: tray.y + (bottom ? tray.height - along : along) };
      return { x: tray.x + (this.homeLeft ? along : tray.width - along), y: tray.y + 31 };
    }
    const room = point === BAR ? this.depth / 2 - 350 : this.length - 100;
    const along = index * Math.min(100, room / Math.max(1, count - 1));
    if (point === BAR) {
      // Each waits on the side of the board where it must enter.
      return { x: centre(this.zone(BAR)), y: this.middle + (bottom ? -1 : 1) * (140 + along) };
    }
    const seen = bottom ? point : BAR - point;
    const y = seen > 12 ? this.top + 52 + along : this.top + this.depth - 52 - along;
    return { x: centre(this.zone(seen)), y };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number | undefined}
   */
  pointAt(x, y) {
    for (let point = BAR; point >= OFF; point--) {
      const box = this.zone(point);
      if (x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height)
        return point;
    }
    // A checker that is carried off the board past its home is borne off.
    const home = this.half(true);
    const past = this.homeLeft ? x < home.x : x > home.x + home.width;
    return past || (y > this.top + this.depth && Math.abs(x - centre(home)) < home.width / 2)
      ? OFF
      : undefined;
  }
}

/** @param {Box} box */
export function centre(box) {
  return box.x + box.width / 2;
}
