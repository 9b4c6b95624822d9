/** The position editor: joins the board, the form and the address. The server knows the rules. */

/** @import { Board, Button } from "./state.js" */
import { BoardView } from "./board.js";
import { colourOn, dragged, tapped, withCount } from "./checker-edits.js";
import { byId, html, set, write } from "./dom.js";
import { listenToPointer } from "./dragging.js";
import { listenToKeys } from "./keyboard.js";
import { drawPlayers, note } from "./panel.js";
import { fillIn, form, idOf, startingPoints } from "./setting.js";
import { addressOf, fetched, forget, refuse, uses } from "./uses.js";
import { say } from "./words.js";

/**
 * @typedef {object} Described What the server makes of an ID.
 * @property {string} id
 * @property {string} path
 * @property {Board} board
 * @property {string} task
 * @property {string} whyNot Empty if the position is possible.
 * @property {string[]} ids As other programs write it.
 * @property {Button[]} sides
 */

/** A run of taps shares one request. */
const PAUSE = 150;

/** @type {Described & {homeLeft: boolean, names: string[], unreadable: string, levels: Button[]}} */
const first = JSON.parse(byId("first").textContent);
const brushes = [...byId("brush").querySelectorAll("input")];
const pasted = /** @type {HTMLInputElement} */ (byId("pasted"));
const view = new BoardView();
/** @type {Described} */
let described = first;
let points = fillIn(first.id);
let start = startingPoints();
/** The ID after each change, the present one last. */
const changes = [idOf(points)];
let timer = 0;

const present = () => changes[changes.length - 1];
const brush = () => Number(brushes.find(({ checked }) => checked)?.value);

function draw() {
  const { names, homeLeft } = first;
  const board = { ...described.board, points };
  drawPlayers({ names, hints: [], bottom: 0 }, board, points);
  view.draw({ board, bottom: 0, homeLeft, names, draft: null, editing: true });
  write(byId("prompt"), described.whyNot || described.task);
  set(byId("prompt"), { class: described.whyNot ? "news" : undefined });
  set(byId("undo"), { "aria-disabled": changes.length < 2 || undefined });
  const ids = described.ids.map((id) => html("code", {}, id));
  if (byId("ids").textContent !== described.ids.join("")) byId("ids").replaceChildren(...ids);
}

async function describe() {
  const id = present();
  const reply = await fetched(addressOf("read", { id }));
  if (id !== present()) return;
  described = reply.refusal ? { ...described, whyNot: reply.refusal, ids: [] } : reply;
  history.replaceState(null, "", reply.path ?? `${document.body.dataset.root}/position/${id}`);
  draw();
}

function changed() {
  start = startingPoints();
  forget();
  write(byId("unreadable"), "");
  clearTimeout(timer);
  timer = setTimeout(describe, PAUSE);
  draw();
}

/** @param {?number[]} next None if a side would have too many checkers. */
function change(next) {
  note(next ? "" : say("allPlaced"));
  points = next ?? points;
  const id = idOf(points);
  if (id === present()) return draw();
  changes.push(id);
  changed();
}

/**
 * @param {?number[]} next
 * @param {number} point Is read out, as a screen reader may not notice its new name.
 */
function changeAt(next, point) {
  change(next);
  write(byId("steps"), view.zones[point].ariaLabel ?? "");
}

function undo() {
  if (changes.length < 2) return;
  changes.pop();
  points = fillIn(present());
  idOf(points);
  changed();
}

const nothing = () => false;
/** @type {Parameters<typeof listenToKeys>[1]} */
const gestures = {
  lifts: (point) => colourOn(points, point, brush()),
  tap: (point) => changeAt(tapped(points, point, brush()), point),
  drag(from, to) {
    const colour = colourOn(points, from, brush());
    if (to === undefined || !colour) draw();
    else changeAt(dragged(points, from, to, colour), to);
  },
  playDie(point, count) {
    const colour = brush() || colourOn(points, point, 1) || 1;
    changeAt(withCount(points, point, colour, count), point);
  },
  swap() {
    const next = brushes[(brushes.findIndex(({ checked }) => checked) + 1) % brushes.length];
    next.checked = true;
    write(byId("steps"), next.parentElement?.textContent ?? "");
  },
  undo,
  touch: nothing,
  roll: nothing,
  confirm: nothing,
};
listenToPointer(view, gestures);
listenToKeys(view, gestures);

byId("undo").onclick = undo;
byId("clear").onclick = () => change(points.map(() => 0));
byId("start").onclick = () => change(startingPoints());
form.onsubmit = (event) => event.preventDefault();
// Checkers that stand as one variant begins are set up for the next.
form.oninput = () => change(`${points}` === `${start}` ? startingPoints() : points);

byId("paste").onsubmit = async (event) => {
  event.preventDefault();
  const reply = await fetched(addressOf("read", { id: pasted.value }));
  if (reply.refusal) return write(byId("unreadable"), reply.refusal);
  pasted.value = "";
  write(byId("unreadable"), "");
  described = reply;
  change(fillIn(reply.id));
  byId("stage").scrollIntoView({ block: "nearest" });
};

for (const [name, use] of Object.entries(uses)) {
  byId(name).onclick = async () => {
    await describe();
    if (described.whyNot) refuse(described.whyNot);
    else use({ id: present(), sides: described.sides, levels: first.levels });
  };
}

draw();
if (first.unreadable) {
  write(byId("prompt"), first.unreadable);
  set(byId("prompt"), { class: "news" });
}
// A link from a replay or a report names what to do.
const wanted = location.hash.slice(1);
if (Object.hasOwn(uses, wanted) && !first.unreadable && !byId("uses").hidden) byId(wanted).click();
