/**
 * What the server sends. The page is a function of the latest `State` and the play in the making.
 *
 * @typedef {object} Board All that the table shows at one moment.
 * @property {number[]} points From the bottom seat's side, whose checkers are positive. 25 is its
 *   bar, and 0 the other's.
 * @property {[seat: number, value: number][]} dice
 * @property {?number} turn The seat that must act.
 * @property {?{value: number, owner: ?number, offered: boolean}} cube
 * @property {?{seat: number, dice: number[], steps: number[][]}} last The turn before. Each step
 *   is a start and an end, by its own player's numbers.
 * @property {number[]} score
 *
 * @typedef {object} Frame One moment on the way to a state.
 * @property {Board} board
 * @property {"roll" | "step" | "cube" | "result"} kind
 * @property {string[]} lines What it adds to the story.
 * @property {string} [position] In a replay, the ID of the decision that it tells of.
 *
 * @typedef {[start: number, die: number, next: number]} Edge
 * @typedef {[forced: boolean, edges: Edge[]][]} Graph A play begins at the last node.
 * @typedef {[start: number, die: number]} Step
 * @typedef {{do: string} & Record<string, unknown>} Message
 *
 * @typedef {object} Button It sends, asks, sets out a play or leads to a page.
 * @property {string} label
 * @property {string} [style]
 * @property {string} [detail]
 * @property {Message} [send]
 * @property {Question} [ask]
 * @property {Step[]} [steps]
 * @property {string} [href]
 *
 * @typedef {{text: string, buttons: Button[]}} Question
 *
 * @typedef {object} Clock In seconds, as they stood when the state was sent.
 * @property {?number} seat
 * @property {boolean} running
 * @property {number} delay Before it starts to run.
 * @property {number} turn
 * @property {number[]} banks
 *
 * @typedef {object} State
 * @property {number} version
 * @property {boolean} ahead It shows the viewer's line, and not the match as it stands.
 * @property {?number} seat The viewer's, unless they only watch.
 * @property {number} bottom
 * @property {string} theme
 * @property {boolean} homeLeft
 * @property {string} title
 * @property {string} terms
 * @property {string[]} names
 * @property {string[]} hints How many each has had, in words, if any.
 * @property {Board} board
 * @property {?Graph} graph Only for the player who is to move.
 * @property {?Clock} clock
 * @property {boolean} mine Whether the match waits for the viewer.
 * @property {boolean} unshown Whether the clock waits for word that the turn has been seen.
 * @property {string[]} news What the player must not miss.
 * @property {string} prompt
 * @property {?string} verdict
 * @property {Button[]} buttons
 * @property {?Question} resign
 * @property {?string} rematch Its page, once it has begun.
 * @property {string} discord The match's place there.
 * @property {string[]} story
 * @property {number} games How many there were, once the match is over.
 * @property {number} game The number of the latest.
 */

export const BAR = 25;
export const OFF = 0;
export const CHECKERS = 15;

/**
 * A side's checkers by its own numbers, with those borne off at `OFF`.
 * @param {number[]} points
 * @param {boolean} bottom
 */
export function side(points, bottom) {
  const counts = points.map((_, point) =>
    point === OFF ? 0 : Math.max(0, bottom ? points[point] : -points[BAR - point]),
  );
  counts[OFF] = CHECKERS - counts.reduce((sum, count) => sum + count);
  return counts;
}

/** @param {number[]} counts */
export function pips(counts) {
  return counts.reduce((sum, count, point) => sum + count * point, 0);
}
