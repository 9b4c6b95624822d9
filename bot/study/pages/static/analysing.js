/** Starts a match's analysis, and follows it until its report is there. */

import { byId, write } from "./dom.js";

const { path } = document.body.dataset;
const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
const start = document.getElementById("analyse");
let timer = 0;

/** @param {string} method */
async function ask(method) {
  const response = await fetch(`${path}/progress`, { method }).catch(() => null);
  /** @type {?{ready?: true, share?: number, text?: string, refusal?: string}} */
  const news = await response?.json().catch(() => null);
  if (news?.ready) return location.reload();
  write(byId("refusal"), news?.refusal ?? "");
  if (news?.text) {
    write(byId("status"), news.text);
    bar.hidden = news.share === undefined;
    bar.value = news.share ?? 0;
    if (start) start.hidden = !bar.hidden;
  }
  clearTimeout(timer);
  // Someone else may ask for it, and the bot does so itself when it is idle.
  timer = setTimeout(poll, bar.hidden ? 5000 : 1000);
}

function poll() {
  if (!document.hidden) ask("GET");
}

start?.addEventListener("click", () => ask("POST"));
document.addEventListener("visibilitychange", poll);
poll();
