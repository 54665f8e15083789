// Keeps the address bar and the game in step: a link opens a room, a challenge or teams, and a
// room shows its own link.

import { byId } from "./dom.js";
import { MAX_MESSAGE_BYTES } from "./prompt.js";

let awaited = null; // What the address asked for, until the server has opened or refused it.

// The message that opens what the address names, unless that is already showing.
export function request(view) {
  const [, page, code] = location.pathname.split("/");
  const challenge = location.hash.slice(1, MAX_MESSAGE_BYTES / 2).replace(/%(20|0A|0D)/gi, "");
  if (page === "teams") awaited = challenge ? { teams: { challenge } } : null;
  else if (challenge) awaited = { challenge };
  else awaited = page && view.room?.code !== code ? { [page]: decodeURIComponent(code) } : null;
  return awaited;
}

export function forget(view) {
  awaited = null;
  show(view);
}

export function show(view) {
  const { room } = view;
  if (room || view.keys.length || view.error || view.marked) awaited = null;
  const isOver = room?.phase === "over";
  const code = room?.code ?? view.entering;
  const address = code ? `/join/${code}` : "/";
  if (!awaited && location.pathname + location.hash !== address) history.replaceState(history.state, "", address);
  document.body.classList.toggle("in-a-room", Boolean((room && !isOver) || awaited));
  const hasTitle = view.parts?.some(({ kind }) => kind === "banner");
  document.body.classList.toggle("at-the-front", Boolean(hasTitle || isOver));
}

byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  const code = event.target.querySelector("input").value.normalize("NFKC").trim();
  location.assign(`/join/${encodeURIComponent(code)}`);
});
