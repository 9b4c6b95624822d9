/** What each gesture on the board does to the play in the making. */

/** @import { Draft } from "./draft.js" */
import { byId, write } from "./dom.js";
import { endOf } from "./draft.js";
import { say, spokenPoint } from "./words.js";

/**
 * @callback Change
 * @param {(draft: Draft) => ?Draft} gesture
 * @param {(draft: Draft) => string} [whyNot]
 * @returns {?Draft}
 */

/** @param {Change} change */
export function gesturesOn(change) {
  return {
    /** @param {number} point */
    tap: (point) =>
      change(
        (now) => now.tap(point),
        (now) => now.whyNot(point),
      ),
    /**
     * @param {number} start
     * @param {number | undefined} end
     */
    drag(start, end) {
      if (end === undefined) return change(() => null);
      return change(
        (now) => now.drag(start, end) ?? now.takenBack(start, end),
        (now) => now.whyNot(start, end),
      );
    },
    /**
     * @param {number} point
     * @param {number} die
     */
    playDie: (point, die) =>
      change(
        (now) => now.play([[point, die]]),
        (now) => now.whyNot(point, endOf([point, die])),
      ),
    swap: () => change((now) => now.swapped()),
    undo: () => change(({ before }) => before),
  };
}

/**
 * For a screen reader.
 * @param {?Draft} draft
 */
export function tellSteps(draft) {
  const steps = draft?.steps
    .map((step) => `${spokenPoint(step[0])}/${spokenPoint(endOf(step))}`)
    .join(" ");
  write(byId("steps"), steps ? say(draft?.whole ? "stepsWhole" : "steps", { steps }) : "");
}
