/** Keeps a list of matches fresh while it is in view. */

import { byId } from "./dom.js";

/** How much of the round before stays in view, to show that there is one. */
const PEEK = 32;

/** Where each bracket was scrolled to for its current round, by its id. */
const opened = new Map();

/**
 * Shows each bracket's current round, unless the reader has scrolled it elsewhere.
 * @param {Map<string, number>} scrolled Where they stood before, by their ids.
 */
function placeBrackets(scrolled) {
  for (const bracket of document.querySelectorAll(".bracket")) {
    const round = bracket.querySelector("[aria-current]") ?? bracket;
    const away = round.getBoundingClientRect().left - bracket.getBoundingClientRect().left;
    const left = scrolled.get(bracket.id);
    if (left === undefined || left === opened.get(bracket.id)) {
      bracket.scrollLeft += away - PEEK;
      opened.set(bracket.id, bracket.scrollLeft);
    } else {
      bracket.scrollLeft = left;
    }
  }
}

async function refresh() {
  if (document.hidden) return;
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [fresh, shown] = [page.getElementById("matches"), byId("matches")];
  if (!fresh || fresh.isEqualNode(shown)) return;
  const focused = document.activeElement?.id;
  const brackets = [...shown.querySelectorAll(".bracket")];
  const scrolled = new Map(brackets.map((one) => [one.id, one.scrollLeft]));
  shown.replaceWith(fresh);
  placeBrackets(scrolled);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

placeBrackets(new Map());
setInterval(refresh, 1000 * Number(byId("matches").dataset.every ?? 15));
document.addEventListener("visibilitychange", refresh);
