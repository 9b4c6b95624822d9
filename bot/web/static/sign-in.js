/** Trades the token in the address's fragment for a cookie. No server's log sees a fragment. */

import { byId } from "./dom.js";

async function signIn() {
  const token = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  // Kept alive, so that it counts even if the player goes straight on to a board.
  const request = { method: "POST", body: new URLSearchParams({ token }), keepalive: true };
  const response = await fetch(document.body.dataset.action ?? "", request).catch(() => null);
  if (response?.ok) return location.replace(document.body.dataset.next ?? "");
  byId("waiting").hidden = true;
  byId(response?.status === 401 ? "refused" : "failed").hidden = false;
}

addEventListener("hashchange", signIn);
signIn();
