// The on-screen letters.

import { button, byId, labels, langOf } from "./dom.js";

const keys = byId("keys");

// Each guesses its letter.
export function drawForGuessing(view, guess) {
  draw(view, view.keys.map(([letter, state]) => Object.assign(key(letter, state, guess), { disabled: Boolean(state) })));
}

// Each types its letter, tried or not, and the signs that are never guessed join them.
export function drawForTyping(view, type) {
  const signs = view.keys.length ? view.signs ?? [] : [];
  draw(view, [
    ...view.keys.map(([letter, state]) => key(letter, state, type)),
    ...signs.map((sign) => key(sign, "", type)),
  ]);
}

function draw(view, made) {
  Object.assign(keys, { dir: view.direction ?? "ltr", lang: langOf(view.language) });
  keys.replaceChildren(...made);
}

function key(letter, state, press) {
  const face = /^\p{M}/u.test(letter) ? `◌${letter}` : letter;
  const made = button(face, state, () => press(letter));
  made.value = letter;
  if (state) made.setAttribute("aria-label", `${letter}, ${labels[state]}`);
  return made;
}
