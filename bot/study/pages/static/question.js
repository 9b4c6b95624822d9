/** A position that is put to the viewer: a step of the lesson, a vote or an answer. */

/** @import { Board, Button, Graph } from "./state.js" */
import { BoardView } from "./board.js";
import { byId, html, write } from "./dom.js";
import { Draft } from "./draft.js";
import { listenToPointer } from "./dragging.js";
import { gesturesOn, tellSteps } from "./gestures.js";
import { listenToKeys } from "./keyboard.js";
import { drawButtons, drawPlayers, note } from "./panel.js";
import { say } from "./words.js";

/**
 * @typedef {{label: string, action: string, fields: Record<string, string>}} Form
 *
 * @typedef {object} Question
 * @property {Board} board
 * @property {number} bottom
 * @property {string[]} names
 * @property {string} title
 * @property {string} text
 * @property {string} verdict On the answer before.
 * @property {?Graph} graph
 * @property {{label: string, kind: string}[]} choices The cube actions.
 * @property {?string} answerAt None if it can only be looked at.
 * @property {Form[]} forms Each is a button that leaves the page.
 * @property {string} [followAt] Where to ask whether another question has taken its place.
 *
 * @typedef {Button & {disabled?: boolean, act: () => unknown}} Action
 */

const FOLLOW_EVERY = 3000;

/** @type {Question & {homeLeft: boolean}} */
const first = JSON.parse(byId("first").textContent);
const view = new BoardView();
/** @type {Question} */
let asked;
/** @type {?Draft} */
let draft = null;
let waiting = false;

/** @param {Question} next */
function show(next) {
  asked = next;
  const roll = next.board.dice.map(([, value]) => value);
  draft = next.graph && Draft.of(next.graph, next.board.points, roll);
  // So that a reload comes back to this one.
  if (next.answerAt && !next.followAt) history.replaceState(null, "", next.answerAt);
  draw();
}

/** @param {object} answer */
async function submit(answer) {
  if (waiting || !asked.answerAt) return;
  waiting = true;
  draw();
  const reply = await fetch(asked.answerAt, { method: "POST", body: JSON.stringify(answer) })
    .then((response) => response.json())
    .catch(() => ({ refusal: say("noAnswer") }));
  waiting = false;
  if (!reply.refusal) return show(reply);
  note(reply.refusal);
  draw();
}

async function follow() {
  if (!asked.followAt || waiting || document.hidden) return;
  const next = await fetch(asked.followAt)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  const gist = (/** @type {Question} */ one) => JSON.stringify([one.answerAt, one.board]);
  if (next && !waiting && gist(next) !== gist(asked)) show(next);
}

function confirm() {
  if (draft?.whole) submit({ steps: draft.steps.map(([start, die]) => [start, die]) });
}

/** @param {Form} form */
function leaveBy({ action, fields }) {
  const inputs = Object.entries(fields).map(([name, value]) => html("input", { name, value }));
  const form = html("form", { action, method: "post", hidden: true }, ...inputs);
  document.body.append(form);
  /** @type {HTMLFormElement} */ (form).submit();
}

/** @returns {Action[]} */
function actions() {
  if (draft) {
    return [
      { label: say("undo"), act: gestures.undo, disabled: !draft.before || waiting },
      { label: say("confirm"), style: "primary", act: confirm, disabled: !draft.whole || waiting },
    ];
  }
  return [
    ...asked.choices.map(({ label, kind }) => ({
      label,
      act: () => submit({ kind }),
      disabled: waiting,
    })),
    ...asked.forms.map((form) => ({
      label: form.label,
      style: "primary",
      act: () => leaveBy(form),
    })),
  ];
}

function draw() {
  const { board, bottom, names } = asked;
  drawPlayers({ names, hints: [], bottom }, board, draft?.points ?? board.points);
  view.draw({ board, bottom, homeLeft: first.homeLeft, names, draft });
  write(byId("title"), asked.title);
  write(byId("news"), asked.verdict);
  write(byId("prompt"), asked.text);
  tellSteps(draft);
  drawButtons(byId("buttons"), actions(), (action) => /** @type {Action} */ (action).act());
}

const gestures = {
  ...gesturesOn((gesture, whyNot) => {
    if (!draft || waiting) return null;
    const after = gesture(draft);
    note(after || !whyNot ? "" : say(whyNot(draft)));
    draft = after ?? draft;
    draw();
    return after;
  }),
  touch: () => false,
  roll: () => asked.choices[0]?.kind === "roll" && submit({ kind: "roll" }),
  confirm,
};
listenToPointer(view, gestures);
listenToKeys(view, gestures);
show(first);
setInterval(follow, FOLLOW_EVERY);
