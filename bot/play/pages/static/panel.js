/** All that stands beside the board: players, story, buttons, questions and notes. */

/** @import { Board, Button, Question, State } from "./state.js" */
import { byId, html, set, unbroken, write } from "./dom.js";
import { pips, side } from "./state.js";
import { say } from "./words.js";

const STORY_KEPT = 200;
const dialog = /** @type {HTMLDialogElement} */ (byId("question"));
let noteTimer = 0;

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/**
 * @param {Pick<State, "names" | "hints" | "bottom">} state
 * @param {Board} board
 * @param {number[]} points
 */
export function drawPlayers({ names, hints, bottom }, board, points) {
  for (const seat of [0, 1]) {
    const place = seat === bottom ? "near" : "far";
    set(byId(place), { class: `player seat-${seat}${board.turn === seat ? " on-turn" : ""}` });
    write(byId(`${place}-name`), names[seat]);
    const race = say("pips", { pips: pips(side(points, seat === bottom)) });
    write(byId(`${place}-pips`), hints[seat] ? `${race} · ${hints[seat]}` : race);
    write(byId(`${place}-score`), `${board.score[seat]}`);
  }
  const { cube } = board;
  const owner = cube?.owner ?? null;
  const sentence = !cube
    ? "noCube"
    : cube.offered
      ? "cubeOffered"
      : owner === null
        ? "cubeCentred"
        : "cubeOwned";
  set(byId("cube"), {
    "aria-label": say(sentence, { value: cube?.value ?? 1, name: names[owner ?? 0] }),
  });
}

/** @param {string[]} lines */
export function tell(lines) {
  const story = byId("story");
  story.append(...lines.map((line) => html("p", {}, ...unbroken(line))));
  while (story.childElementCount > STORY_KEPT) story.firstElementChild?.remove();
}

/**
 * Buttons are reused by their place from the end, so the focus stays from Roll to Confirm.
 * @param {HTMLElement} row
 * @param {(Button & {disabled?: boolean})[]} buttons
 * @param {(button: Button, byPointer: boolean) => void} press
 */
export function drawButtons(row, buttons, press) {
  const focused = row.contains(document.activeElement);
  while (row.childElementCount > buttons.length) row.firstElementChild?.remove();
  while (row.childElementCount < buttons.length) row.prepend(html("button", { type: "button" }));
  for (const [index, button] of buttons.entries()) {
    const element = /** @type {HTMLElement} */ (row.children[index]);
    set(element, { class: button.style, "aria-disabled": button.disabled || undefined });
    write(element, button.label + (button.detail ?? ""));
    if (button.detail) element.replaceChildren(button.label, html("small", {}, button.detail));
    element.onclick = (event) => button.disabled || press(button, event.detail > 0);
  }
  if (focused && !row.contains(document.activeElement)) row.focus();
  else if (document.activeElement === row)
    /** @type {?HTMLElement} */ (row.lastElementChild)?.focus();
}

/**
 * @param {Question} question
 * @param {(button: Button) => void} press
 */
export function ask({ text, buttons }, press) {
  write(byId("question-text"), text);
  byId("answers").replaceChildren();
  drawButtons(byId("answers"), buttons, (button) => {
    dialog.close();
    press(button);
  });
  dialog.showModal();
}

export function dropQuestion() {
  dialog.close();
}

/** @param {string} text A short reason, which fades. */
export function note(text) {
  if (text || byId("note").textContent) byId("note").textContent = text;
  clearTimeout(noteTimer);
  if (text) noteTimer = setTimeout(() => note(""), 2000 + 45 * text.length);
}
