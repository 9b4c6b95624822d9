/** Trades the token in the address's fragment for a cookie. No server's log sees a fragment. */

import { byId } from "./dom.js";

/** @param {Record<string, string>} form */
async function signIn(form) {
  // Kept alive, so that it counts even if the player goes straight on to a board.
  const request = { method: "POST", body: new URLSearchParams(form), keepalive: true };
  const response = await fetch(document.body.dataset.action ?? "", request).catch(() => null);
  if (response?.ok) return location.replace(document.body.dataset.next ?? "");
  const asks = response?.status === 409;
  const shown = asks ? "question" : response?.status === 401 ? "refused" : "failed";
  if (asks) byId("question").textContent = await response.text();
  for (const id of ["waiting", "question", "refused", "failed"]) byId(id).hidden = id !== shown;
  byId("choice").hidden = !asks;
  byId("switch").onclick = () => signIn({ ...form, switch: "yes" });
}

function takeLink() {
  const token = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  signIn({ token });
}

addEventListener("hashchange", takeLink);
takeLink();
