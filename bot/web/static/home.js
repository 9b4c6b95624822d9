/** Keeps the list of matches fresh while it is in view. */

import { byId } from "./dom.js";

async function refresh() {
  if (document.hidden) return;
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("matches");
  if (fresh && !fresh.isEqualNode(byId("matches"))) byId("matches").replaceWith(fresh);
}

setInterval(refresh, 15_000);
document.addEventListener("visibilitychange", refresh);
