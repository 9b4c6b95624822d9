/** Turns a finger or a mouse on the board into taps and drags. */

/** @import { BoardView } from "./board.js" */
import { byId } from "./dom.js";
import { OFF, side } from "./state.js";

/**
 * @typedef {object} Gestures
 * @property {() => boolean} touch The player is at the board, so it must show the present.
 *   Tells whether it was behind.
 * @property {(point: number) => void} tap
 * @property {(start: number, end: number | undefined) => void} drag
 * @property {() => void} swap
 * @property {() => void} roll
 * @property {() => void} confirm
 * @property {(point: number) => number} [lifts] Where either side's checkers can be dragged:
 *   1 if it would be the bottom side's, -1 if the other's, and 0 if there is none.
 */

/** In pixels: how far a pointer goes before a checker follows it, and before it is no tap. */
const [SLOP, STRAY] = [6, 18];
/** In milliseconds. */
export const DOUBLE_TAP = 300;

/**
 * @param {BoardView} view
 * @param {Gestures} gestures
 */
export function listenToPointer(view, gestures) {
  const board = view.element;
  /** @type {?{down: PointerEvent, point: number, carried: boolean, strayed: boolean}} */
  let held = null;
  /** @param {PointerEvent} event */
  const pointOf = (event) => {
    const { x, y } = view.spotOf(event);
    return view.geometry.pointAt(x, y);
  };
  /** @param {Event} event */
  const zoneOf = (event) => view.zones.indexOf(/** @type {SVGElement} */ (event.target));
  /** When a pointer last made a tap, which the browser follows with a click. */
  let tapped = Number.NEGATIVE_INFINITY;
  /** When a tap on the dice last rolled or confirmed. */
  let decided = Number.NEGATIVE_INFINITY;
  /** Whether the last touch only brought the board up to the present. */
  let hurried = false;
  /** @param {number} point */
  const holdsOwn = (point) => {
    const draft = view.scene?.draft;
    if (!draft) return false;
    // Of those in the tray, only this play's can come back.
    const fixed = point === OFF ? side(draft.first.points, true)[OFF] : 0;
    return side(draft.points, true)[point] > fixed;
  };
  const lifts = gestures.lifts ?? ((point) => Number(holdsOwn(point)));

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    hurried = gestures.touch();
    const point = zoneOf(event);
    if (point < 0) return;
    held = { down: event, point, carried: false, strayed: false };
    board.setPointerCapture(event.pointerId);
    view.light(point);
  });

  board.addEventListener("pointermove", (event) => {
    if (!held) {
      if (event.pointerType === "mouse") view.light(zoneOf(event));
      return;
    }
    const { down, point } = held;
    if (event.pointerId !== down.pointerId) return;
    const away = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    held.carried ||= away > SLOP && Boolean(lifts(point));
    held.strayed ||= away > STRAY;
    if (!held.carried) return;
    const spot = view.spotOf(event);
    view.carry(point, spot, lifts(point) > 0);
    view.light(point, view.geometry.pointAt(spot.x, spot.y));
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== held?.down.pointerId) return;
    const { down, point, carried, strayed } = held;
    const end = event.type === "pointerup" ? pointOf(event) : undefined;
    held = null;
    tapped = event.timeStamp;
    // A finger that slips has tapped. A checker that is put back after a thought has not.
    const slipped = end === point && event.timeStamp - down.timeStamp < 250;
    if (!strayed && (carried ? slipped : event.type === "pointerup")) gestures.tap(point);
    else gestures.drag(point, carried && end !== point ? end : undefined);
  };
  // Or Chrome takes a quick drag for a fling, and the tap on Confirm after it for stopping that.
  board.addEventListener(
    "touchmove",
    (event) => (view.scene?.draft || view.scene?.editing) && event.preventDefault(),
    { passive: false },
  );
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);
  board.addEventListener("pointerleave", () => held || view.light(undefined));

  // A screen reader or a voice command clicks with no pointer.
  board.addEventListener("click", (event) => {
    if (zoneOf(event) < 0 || event.timeStamp - tapped < 500) return;
    gestures.touch();
    gestures.tap(zoneOf(event));
  });

  // The cube's cover listens too, or a browser would pass a finger's tap to the nearest point.
  for (const cover of byId("covers").children) {
    cover.addEventListener("click", ({ timeStamp }) => {
      const draft = view.scene?.draft;
      if (cover.id === "cube-cover" || hurried || timeStamp - decided < DOUBLE_TAP) return;
      if (draft && cover.id !== "swap") return;
      if (draft && !draft.whole) return gestures.swap();
      decided = timeStamp;
      if (draft) gestures.confirm();
      else gestures.roll();
    });
  }
}
