/** The board by keyboard. It is one stop for Tab, and its keys work only while it has the focus. */

/** @import { BoardView } from "./board.js" */
/** @import { Gestures } from "./dragging.js" */
import { byId, set } from "./dom.js";
import { BAR, OFF } from "./state.js";

/**
 * @typedef {object} Keys
 * @property {(point: number, die: number) => void} playDie
 * @property {() => void} undo
 */

const TOP = [13, 14, 15, 16, 17, 18, BAR, 19, 20, 21, 22, 23, 24];
const BOTTOM = [12, 11, 10, 9, 8, 7, BAR, 6, 5, 4, 3, 2, 1, OFF];

/**
 * @param {BoardView} view
 * @param {Gestures & Keys} gestures
 */
export function listenToKeys(view, gestures) {
  let [point, row] = [13, TOP];
  set(view.zones[point], { tabindex: 0 });

  view.element.addEventListener("focusin", (event) => {
    const focused = view.zones.indexOf(/** @type {SVGElement} */ (event.target));
    if (focused < 0) return;
    set(view.zones[point], { tabindex: -1 });
    point = focused;
    set(view.zones[point], { tabindex: 0 });
    if (point !== BAR) row = point > 12 ? TOP : BOTTOM;
    if (view.zones[point].matches(":focus-visible")) view.light(point);
  });

  /** @param {number} by */
  const along = (by) =>
    view.zones[row[row.indexOf(point) + (view.scene?.homeLeft ? -by : by)]]?.focus();
  /** @param {number[]} other */
  const across = (other) =>
    view.zones[other[Math.min(row.indexOf(point), other.length - 1)]].focus();
  const nextMovable = () => {
    const starts = view.scene?.draft?.next.map(([start]) => start).sort((a, b) => b - a) ?? [];
    view.zones[starts.find((start) => start < point) ?? starts[0]]?.focus();
  };

  view.element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const press = event.target === byId("swap") ? gestures.swap : () => gestures.tap(point);
    /** @type {Record<string, () => void>} */
    const keys = {
      arrowleft: () => along(-1),
      arrowright: () => along(1),
      arrowup: () => across(TOP),
      arrowdown: () => across(BOTTOM),
      enter: press,
      " ": press,
      n: nextMovable,
      s: gestures.swap,
      u: gestures.undo,
      backspace: gestures.undo,
      c: gestures.confirm,
      r: gestures.roll,
    };
    const key = event.key.toLowerCase();
    const act = /^[1-6]$/.test(key) ? () => gestures.playDie(point, Number(key)) : keys[key];
    if (!act) return;
    event.preventDefault();
    gestures.touch();
    act();
  });
}
