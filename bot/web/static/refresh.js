/** Keeps a list of matches fresh while it is in view. */

import { byId } from "./dom.js";

async function refresh() {
  if (document.hidden) return;
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [fresh, shown] = [page.getElementById("matches"), byId("matches")];
  if (!fresh || fresh.isEqualNode(shown)) return;
  const focused = document.activeElement?.id;
  const scrolled = [...shown.querySelectorAll(".bracket")].map((one) => one.scrollLeft);
  shown.replaceWith(fresh);
  for (const [index, one] of fresh.querySelectorAll(".bracket").entries()) {
    one.scrollLeft = scrolled[index] ?? 0;
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

setInterval(refresh, 1000 * Number(byId("matches").dataset.every ?? 15));
document.addEventListener("visibilitychange", refresh);
