/** What can be done with the editor's position, and what comes of it. */

/** @import { Button } from "./state.js" */
import { byId, html, set, unbroken, write } from "./dom.js";
import { ask } from "./panel.js";
import { say } from "./words.js";

/**
 * @typedef {object} Outcome Any part may be missing.
 * @property {string} [refusal]
 * @property {string[][]} [findings] Paragraphs of lines.
 * @property {{label: string, href: string}} [link]
 * @property {string} [goTo]
 * @property {number} [share] Of a rollout that is still under way.
 * @property {string} [progress]
 *
 * @typedef {object} Subject
 * @property {string} id
 * @property {Button[]} sides
 * @property {Button[]} levels
 */

/** @type {?WebSocket} */
let rollout = null;
/** Counts the requests, so that a late answer is not shown beside another position. */
let asked = 0;

/**
 * @param {string} action
 * @param {Record<string, string>} values
 */
export function addressOf(action, values) {
  return `${document.body.dataset.root}/positions/${action}?${new URLSearchParams(values)}`;
}

/**
 * @param {string} address
 * @param {RequestInit} [request]
 */
export function fetched(address, request) {
  return fetch(address, request)
    .then((response) => response.json())
    .catch(() => ({ refusal: say("noAnswer") }));
}

/** @param {Outcome} outcome */
function show({ refusal, findings = [], link, share, progress = "" }) {
  const running = share !== undefined;
  const parts = findings.map((lines) =>
    html("p", {}, ...lines.map((line) => html("span", {}, ...unbroken(`${line} `)))),
  );
  if (refusal) parts.push(html("p", { class: "news" }, refusal));
  if (link) parts.push(html("a", { href: link.href, rel: "noreferrer" }, link.label));
  // A screen reader is told only the end.
  byId("so-far").replaceChildren(...(running ? parts : []));
  byId("found").replaceChildren(...(running ? [] : parts));
  if (!running && document.activeElement === byId("stop")) byId("deeper").focus();
  byId("rolling").hidden = !running;
  write(byId("progress"), progress);
  set(byId("share"), { value: share || undefined });
}

function reveal() {
  byId("outcome").scrollIntoView({ block: "nearest" });
}

/** @param {string} refusal */
export function refuse(refusal) {
  show({ refusal });
  reveal();
}

/** Ends whatever is under way, and clears what was found. */
export function forget() {
  asked++;
  rollout?.close();
  rollout = null;
  set(byId("uses"), { "aria-busy": undefined });
  show({});
}

/**
 * @param {string} action
 * @param {Record<string, string>} values
 */
async function post(action, values) {
  if (byId("uses").ariaBusy) return;
  forget();
  const mine = asked;
  set(byId("uses"), { "aria-busy": true });
  /** @type {Outcome} */
  const outcome = await fetched(addressOf(action, values), { method: "POST" });
  if (outcome.goTo) location.assign(outcome.goTo);
  if (mine !== asked) return;
  forget();
  show(outcome);
  reveal();
}

/** @param {Subject} subject */
function deeper({ id }) {
  if (rollout) return;
  forget();
  const address = addressOf("deeper/socket", { id });
  const socket = new WebSocket(new URL(address, location.href.replace(/^http/, "ws")));
  /** @param {Outcome} outcome */
  const hear = (outcome) => {
    if (socket !== rollout) return;
    show(outcome);
    if (outcome.share !== undefined) return;
    rollout = null;
    reveal();
  };
  rollout = socket;
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = () => hear({ refusal: say("noAnswer") });
  byId("stop").onclick = () => (socket.readyState ? socket.send("stop") : forget());
  hear({ share: 0 });
  reveal();
}

/** @param {Subject} subject */
function askChannel({ id }) {
  const yes = { label: say("askChannel"), style: "primary" };
  ask({ text: say("reallyAsk"), buttons: [{ label: say("cancel") }, yes] }, (button) => {
    if (button === yes) post("ask", { id });
  });
}

/** @param {Subject} subject */
function play({ id, sides, levels }) {
  ask({ text: say("whichSide"), buttons: sides }, (side) =>
    ask({ text: say("whichLevel"), buttons: levels }, (level) =>
      post("play", { id, side: `${side.send?.side}`, level: `${level.send?.level}` }),
    ),
  );
}

/** @type {Record<string, (subject: Subject) => unknown>} By the ID of its button. */
export const uses = { analyse: ({ id }) => post("analyse", { id }), deeper, ask: askChannel, play };
