/** A report's page: joins the graph, the board and the verdict on each decision. */

/** @import { Course, Stop } from "./graph.js" */
/** @import { Board, Button, Frame, Graph as Steps } from "./state.js" */
import { BoardView } from "./board.js";
import { byId, set, write } from "./dom.js";
import { Draft } from "./draft.js";
import { listenToPointer } from "./dragging.js";
import { gesturesOn, tellSteps } from "./gestures.js";
import { Graph } from "./graph.js";
import { listenToKeys } from "./keyboard.js";
import { drawButtons, drawPlayers, note } from "./panel.js";
import { linkPosition, Replay } from "./replay.js";
import { say } from "./words.js";

/**
 * @typedef {{label: string, detail: string, board: Board}} Row A play, and the board after it.
 *
 * @typedef {object} Findings
 * @property {string} look
 * @property {string[]} verdict
 * @property {Row[]} plays
 * @property {string[]} why
 * @property {string} [aside]
 *
 * @typedef {object} Asked
 * @property {number} [number] None in a game where the player had no decision.
 * @property {?Steps} graph
 * @property {{label: string, kind: string}[]} choices The cube actions.
 * @property {boolean} complete Whether the engine has nothing to add.
 * @property {Decision} [cube] The right no double that began this turn.
 *
 * @typedef {Frame & Asked & Findings} Decision
 * @typedef {Button & {disabled?: boolean, act: () => unknown}} Action
 */

/** Whoever steps on sooner has no use for the engine, whose answers are limited. */
const DWELL = 500;

const { path } = document.body.dataset;
/** @type {Course & {seat: number, names: string[], homeLeft: boolean, signedIn: boolean}} */
const report = JSON.parse(byId("report").textContent);
const sides = [...byId("whose").querySelectorAll("button")];
let seat = report.seat;
/** @type {Decision} */
let decision;
/** Whether each decision is put as a question. */
let trying = false;
/** @type {?Draft} */
let draft = null;
/** @type {?Findings} On the viewer's own try. */
let answer = null;
/** @type {?Row} The play that the board shows. */
let picked = null;
let [waiting, refused, timer] = [false, false, 0];

const view = new BoardView();
const graph = new Graph(report, visit);
const replay = new Replay(`${path}/${seat}`, () => {
  seat = Number(replay.path.at(-1));
  show(/** @type {Decision} */ (replay.frame));
});

/** @param {{seat: number, game: number, step: number}} stop */
function go(stop) {
  return replay.go(`${path}/${stop.seat}`, stop.game, stop.step);
}

/**
 * From above the board, which on a small screen is out of view then.
 * @param {{seat: number, game: number, step: number}} stop
 */
async function visit(stop) {
  await go(stop);
  for (const id of ["judgement", "stage"]) byId(id).scrollIntoView({ block: "nearest" });
}

function stopShown() {
  const [game, step] = replay.place;
  return report.stops.find(
    (stop) => stop.seat === seat && stop.game === game && stop.step === step,
  );
}

/** @param {Decision} next */
function show(next) {
  decision = next;
  [answer, picked, waiting, refused] = [null, null, false, false];
  const roll = next.board.dice.map(([, value]) => value);
  draft = trying && next.graph ? Draft.of(next.graph, next.board.points, roll) : null;
  clearTimeout(timer);
  if (report.signedIn && !trying && next.complete === false) timer = setTimeout(lookAgain, DWELL);
  draw();
}

/**
 * @param {Decision} asked
 * @param {object} [attempt]
 * @returns {Promise<Findings | {refusal: string}>}
 */
async function askEngine({ number }, attempt) {
  const request = { method: "POST", body: attempt && JSON.stringify(attempt) };
  return await fetch(`${path}/decisions/${number}`, request)
    .then((response) => response.json())
    .catch(() => ({ refusal: say("noAnswer") }));
}

async function lookAgain() {
  const asked = decision;
  const found = await askEngine(asked);
  const refusal = "refusal" in found ? found.refusal : "";
  Object.assign(asked, { aside: refusal }, refusal ? {} : { ...found, complete: true });
  if (asked !== decision || trying) return;
  refused = Boolean(refusal);
  picked = asked.plays.find(({ board }) => `${board.points}` === `${picked?.board.points}`) ?? null;
  draw();
}

/** @param {object} attempt */
async function submit(attempt) {
  if (waiting || answer) return;
  const asked = decision;
  waiting = true;
  draw();
  const found = await askEngine(asked, attempt);
  if (asked !== decision || !waiting) return;
  waiting = false;
  if ("refusal" in found) note(found.refusal);
  else [answer, picked, draft] = [found, found.plays[0] ?? null, null];
  draw();
  if (answer) byId("judgement").scrollIntoView({ block: "nearest" });
}

function confirm() {
  if (draft?.whole) submit({ steps: draft.steps.map(([start, die]) => [start, die]) });
}

/** @param {boolean} now */
function setTrying(now) {
  if (now && !report.signedIn) return note(say("signIn"));
  trying = now;
  show(decision);
  if (now) byId("stage").scrollIntoView({ block: "nearest" });
}

function draw() {
  const { names, homeLeft } = report;
  const board = picked?.board ?? decision.board;
  drawPlayers({ names, hints: [], bottom: seat }, board, draft?.points ?? board.points);
  view.draw({ board, bottom: seat, homeLeft, names, draft });
  view.element.classList.toggle("still", !draft);
  graph.mark(seat, stopShown());
  for (const [index, side] of sides.entries()) set(side, { "aria-pressed": index === seat });
  write(byId("prompt"), decision.lines.join("\n"));
  tellSteps(draft);
  linkPosition(trying && !answer ? undefined : decision.position);
  drawButtons(byId("buttons"), actions(), (action) => /** @type {Action} */ (action).act());
  drawFindings(trying ? answer : decision);
}

/** @returns {Action[]} */
function actions() {
  if (decision.number === undefined) return [];
  const back = { label: say("back"), act: () => setTrying(false) };
  if (draft) {
    return [
      back,
      { label: say("undo"), act: gestures.undo, disabled: !draft.before || waiting },
      { label: say("confirm"), style: "primary", act: confirm, disabled: !draft.whole || waiting },
    ];
  }
  if (trying && !answer) {
    const choose = (/** @type {string} */ kind) => () => submit({ kind });
    const choices = decision.choices.map(({ label, kind }) => ({ label, act: choose(kind) }));
    return [back, ...choices.map((choice) => ({ ...choice, disabled: waiting }))];
  }
  const [mistake, { cube }] = [graph.nextMistake, decision];
  const turn = /** @type {Decision} */ (replay.frame);
  return [
    ...(trying ? [back] : []),
    ...(cube && !trying ? [{ label: say("cube"), act: () => show(cube) }] : []),
    ...(turn !== decision && !trying ? [{ label: say("back"), act: () => show(turn) }] : []),
    { label: say("nextMistake"), act: () => mistake && go(mistake), disabled: !mistake },
    { label: say("tryAgain"), style: "primary", act: () => setTrying(true) },
  ];
}

/** @param {?Findings} findings */
function drawFindings(findings) {
  const { verdict = [], plays = [], why = [], look, aside = "" } = findings ?? {};
  set(byId("judgement"), { class: look });
  write(byId("judgement"), verdict.join("\n"));
  write(byId("why"), why.join("\n"));
  write(byId("aside"), report.signedIn ? aside : say("signIn"));
  /** @type {Action[]} */
  const rows = plays.map((row) => ({
    label: row.label,
    detail: row.detail,
    act() {
      picked = picked === row ? null : row;
      draw();
      byId("room").scrollIntoView({ block: "nearest" });
    },
  }));
  if (refused) rows.push({ label: say("bestPlays"), act: lookAgain });
  drawButtons(byId("plays"), rows, (row) => /** @type {Action} */ (row).act());
  for (const [index, button] of [...byId("plays").children].entries()) {
    set(button, { "aria-pressed": plays[index] && plays[index] === picked });
  }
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
  roll: () => trying && decision.choices[0]?.kind === "roll" && submit({ kind: "roll" }),
  confirm,
};
listenToPointer(view, gestures);
listenToKeys(view, gestures);

for (const [other, button] of sides.entries()) {
  button.onclick = () => {
    const [shown, [game]] = [stopShown(), replay.place];
    const from = shown ? report.stops.indexOf(shown) : 0;
    const near =
      report.stops.find((stop, at) => stop.seat === other && stop.game >= game && at >= from) ??
      report.stops.findLast((stop) => stop.seat === other);
    if (other !== seat) visit(near ?? { seat: other, game: 1, step: 0 });
  };
}

replay.list(report.starts.length);
const own = report.stops.filter((stop) => stop.seat === seat);
go(own.find(({ look }) => look) ?? own[0] ?? { seat, game: 1, step: 0 });
