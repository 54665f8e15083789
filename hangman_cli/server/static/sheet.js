// A panel over the foot of the page: the rest of the commands, or a question to answer first.

import { byId } from "./dom.js";

const backdrop = byId("backdrop");
const sheet = byId("sheet");

let opener = null;

export const title = () => (backdrop.hidden ? "" : sheet.getAttribute("aria-label"));

// The last child is the way out, and takes the focus.
export function open(name, ...children) {
  if (backdrop.hidden) opener = document.activeElement;
  sheet.setAttribute("aria-label", name);
  sheet.replaceChildren(...children);
  backdrop.hidden = false;
  sheet.lastChild.focus();
}

export function close() {
  if (backdrop.hidden) return;
  backdrop.hidden = true;
  sheet.replaceChildren();
  opener?.focus();
}

backdrop.addEventListener("click", ({ target }) => {
  if (target === backdrop) close();
});

addEventListener("keydown", (event) => {
  if (backdrop.hidden) return;
  if (event.key === "Escape") close();
  if (event.key !== "Tab") return;
  // The focus goes round the sheet, and never behind it.
  event.preventDefault();
  const stops = [...sheet.querySelectorAll("button:enabled")];
  const next = stops.indexOf(document.activeElement) + (event.shiftKey ? -1 : 1);
  stops[(next + stops.length) % stops.length].focus();
});
