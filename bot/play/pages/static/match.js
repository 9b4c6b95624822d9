/** A match's page: joins the connection, the board and the panel. */

/** @import { News } from "./connection.js" */
/** @import { Board, Button, Frame, Message, State } from "./state.js" */
import { Film } from "./animation.js";
import { BoardView } from "./board.js";
import { runClocks } from "./clocks.js";
import { Connection } from "./connection.js";
import { byId, set, write } from "./dom.js";
import { Draft } from "./draft.js";
import { DOUBLE_TAP, listenToPointer } from "./dragging.js";
import { gesturesOn, tellSteps } from "./gestures.js";
import { listenToKeys } from "./keyboard.js";
import { ask, drawButtons, drawPlayers, dropQuestion, note, tell } from "./panel.js";
import { Replay } from "./replay.js";
import { sound } from "./sound.js";
import { say } from "./words.js";

const { path = "", root, release } = document.body.dataset;
/** @type {State} */
let state;
/** @type {?Draft} */
let draft = null;
/** @type {?Message} The action that has yet to be answered. */
let pending = null;
let connected = false;
/** The second half of a double tap must not fall on the button that comes next. */
let justTapped = false;
/** Whether another match waits for the player. */
let othersWait = false;
/** What the player is told of the line that they have stored, if any. */
let stored = "";

/** Where the story stands beside the board. Below it, a slip of the thumb would open it. */
const beside = matchMedia("(min-aspect-ratio: 6 / 5)");
const view = new BoardView();
const film = new Film(showFrame, draw);
const replay = new Replay(path, draw);
const connection = new Connection(`${path}/socket`, receive, (now) => {
  connected = now;
  if (now) write(byId("offline"), "");
  else if (!byId("offline").textContent) write(byId("offline"), say("offline"));
});

/** @param {News} news */
function receive(news) {
  if (news.release && news.release !== release) return location.reload();
  if (news.turnedAway) return write(byId("offline"), news.turnedAway);
  const unanswered = pending;
  if (news.answer) pending = null;
  if (news.waiting !== undefined) othersWait = news.waiting;
  if (news.stored !== undefined) stored = news.stored;
  if (news.clock) runClocks(news.clock, state.bottom);
  // The server knows whether the line has outlived that change.
  if (news.frames && state?.ahead) connection.send({ do: "line", version: state.version });
  else if (news.state) advance(news.state, news.frames);
  else if (!film.running) draw();
  // The server refuses it if the match has moved on, so it never counts twice.
  if (news.release && unanswered) connection.send(unanswered);
  if (news.refusal) note(news.refusal);
  if (news.ask) ask(news.ask, press);
}

/**
 * @param {State} next
 * @param {Frame[]} [frames] None after a break, when the page starts afresh.
 */
function advance(next, frames) {
  const [before, made] = [state, draft?.points.join()];
  state = next;
  if (next.mine) stored = "";
  // Whoever was here when the rematch was agreed goes straight to it.
  if (before && !before.rematch && next.rematch && !replay.frame)
    return location.assign(next.rematch);
  if (before?.version !== next.version || before.seat !== next.seat) {
    const { graph, board } = next;
    const roll = board.dice.map(([, value]) => value);
    // A turn begun ahead that has just come true goes on as it was.
    const same =
      before?.ahead &&
      `${before.board.points}${before.board.dice}` === `${board.points}${board.dice}`;
    if (!(same && graph && draft)) draft = graph && Draft.of(graph, board.points, roll);
    pending = null;
    dropQuestion();
    if (replay.frame && !before.games) replay.close();
    if (!frames) {
      byId("story").replaceChildren();
      tell(next.story);
    }
  }
  set(document.documentElement, {
    "data-theme": next.theme,
    "data-ahead": next.ahead || undefined,
  });
  document.title = say(next.mine ? "titleMine" : "title", {
    first: next.names[0],
    second: next.names[1],
  });
  write(byId("title"), next.title);
  write(byId("terms"), next.terms);
  runClocks(next.clock, next.bottom);
  byId("resign").hidden = !next.resign;
  set(byId("discord"), { href: next.discord });
  // The player has seen their own steps already.
  const all = frames ?? [];
  const own = all.findIndex(({ kind, board }) => kind === "step" && board.points.join() === made);
  for (const frame of all.slice(0, Math.max(own, 0))) tell(frame.lines);
  film.add(all.slice(Math.max(own, 0)));
  // The answer tells of other matches and of the stored line.
  const waits = before?.mine !== next.mine || before.verdict !== next.verdict || stored;
  if (next.seat !== null && (!frames || (next.mine ? next.unshown : waits))) connection.pulse();
}

/**
 * @param {Board} board
 * @param {?Draft} shown
 */
function drawBoard(board, shown, mayRoll = false) {
  const { bottom, homeLeft, names } = state;
  drawPlayers(state, board, shown?.points ?? board.points);
  if (view.draw({ board, bottom, homeLeft, names, draft: shown, mayRoll })) sound("step");
}

/**
 * @param {Frame} frame
 * @param {boolean} seen
 */
function showFrame({ board, kind, lines }, seen) {
  tell(lines);
  if (!seen) return;
  const present = kind === "roll" && JSON.stringify(board) === JSON.stringify(state.board);
  drawBoard(board, present ? draft : null);
  write(byId("verdict"), kind === "result" ? (lines.at(-1) ?? "") : "");
  if (kind === "result") write(byId("prompt"), ""); // It asked about the game that has ended.
  if (!present) drawRows([]);
  if (kind === "roll") view.throwDice();
  if (kind !== "step") sound(kind);
}

function draw() {
  const { frame } = replay;
  set(document.body, { "data-version": state.version, "data-seat": state.seat ?? "none" });
  if (frame) drawBoard(frame.board, null);
  else drawBoard(state.board, draft, mayRoll());
  byId("story").hidden = Boolean(frame);
  replay.drawMoves(byId("moves"));
  write(byId("verdict"), frame ? "" : (state.verdict ?? ""));
  const lined = !state.ahead && state.buttons.some(({ send }) => send?.do === "ahead");
  write(byId("news"), [...state.news, lined ? stored : ""].join("\n").trim());
  const prompt = byId("prompt");
  write(prompt, frame ? frame.lines.join(" ") : state.prompt);
  byId("replay").hidden = !frame;
  byId("buttons").hidden = Boolean(frame);
  set(prompt, { tabindex: prompt.textContent.length > 80 ? 0 : undefined }); // It may scroll.
  tellSteps(draft);
  byId("typed").hidden = state.seat === null || state.verdict !== null;
  drawRows(buttons());
}

/**
 * A button that cannot be undone, and comes straight after Confirm, stands aside from its place.
 * @param {Button[]} all
 */
function drawRows(all) {
  const aside = all.filter(({ style }) => style === "aside");
  if (!aside.length && byId("beside").contains(document.activeElement)) byId("buttons").focus();
  drawButtons(byId("beside"), aside, press);
  drawButtons(
    byId("buttons"),
    all.filter((button) => !aside.includes(button)),
    press,
  );
}

function mayRoll() {
  return state.buttons.some((button) => button.send?.do === "roll");
}

function buttons() {
  /** @type {Button[]} */
  const given = [
    ...(othersWait && !state.mine ? [{ label: say("next"), href: `${root}/next` }] : []),
    ...(state.games ? [{ label: say("replay"), style: "replay" }] : []),
    ...(state.games ? [{ label: say("analysis"), href: `${path}/report` }] : []),
    ...state.buttons,
  ];
  const row = given.map((button) => ({ ...button, disabled: justTapped || pending !== null }));
  if (!draft) return row;
  const [undoable, whole] = [draft.before && !pending, draft.whole && !pending];
  return [
    ...row,
    { label: say("undo"), style: "undo", disabled: !undoable },
    { label: say("confirm"), style: "primary", send: move(draft), disabled: !whole },
  ];
}

/** @param {Draft} whole */
function move({ steps }) {
  return { do: "move", steps: steps.map(([start, die]) => [start, die]) };
}

/** @param {Button} button */
function press(button, byPointer = false) {
  if (byPointer && button.send) {
    justTapped = true;
    setTimeout(() => {
      justTapped = false;
      if (!film.running) draw();
    }, DOUBLE_TAP);
  }
  if (button.send) send(button.send);
  else if (button.ask) ask(button.ask, press);
  else if (button.steps) change((now) => now.setOut(button.steps ?? []));
  else if (button.href) location.assign(button.href);
  else if (button.style === "undo") gestures.undo();
  else if (button.style === "replay") replay.open(state.games);
}

/**
 * Without a connection it is kept, and sent later if the match has not moved on.
 * @param {Message} message
 */
function send(message) {
  if (pending) return;
  pending = { ...message, version: state.version, ahead: state.ahead };
  note("");
  if (connected) connection.send(pending);
  draw();
}

/** @type {import("./gestures.js").Change} */
function change(gesture, whyNot) {
  if (!state || pending) return null;
  const after = draft && gesture(draft);
  if (after) note("");
  else if (whyNot && state.verdict === null) note(draft ? say(whyNot(draft)) : state.prompt);
  draft = after ?? draft;
  draw();
  return after;
}

function confirm() {
  if (draft?.whole) send(move(draft));
}

/** @type {Parameters<typeof listenToKeys>[1]} */
const gestures = {
  ...gesturesOn(change),
  touch() {
    // A look back at a match in play ends as the player turns to the board.
    if (replay.frame && !state.games) {
      replay.close();
      return true;
    }
    const behind = film.running;
    if (behind) film.skip();
    return behind;
  },
  roll: () => mayRoll() && send({ do: "roll" }),
  confirm,
};
listenToPointer(view, gestures);
listenToKeys(view, gestures);

/** @param {?Element} line Of the story. */
function lookBack(line) {
  if (!line || state.ahead || film.running) return;
  const alike = [...byId("story").children].filter((one) => one.textContent === line.textContent);
  replay.openAt(state.game, line.textContent, alike.length - 1 - alike.indexOf(line));
}

byId("story").addEventListener("click", ({ target }) => {
  if (beside.matches) lookBack(/** @type {Element} */ (target).closest("p"));
});
byId("story-box").addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target === byId("story-box")) lookBack(byId("story").lastElementChild);
});
byId("replay-close").addEventListener("click", () => replay.close());
byId("resign").addEventListener("click", () => state.resign && ask(state.resign, press));

byId("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  const input = /** @type {HTMLInputElement} */ (byId("typed-play"));
  gestures.touch();
  if (input.value.trim()) send({ do: "type", text: input.value });
  else if (draft) confirm();
  else gestures.roll();
  input.value = "";
});
