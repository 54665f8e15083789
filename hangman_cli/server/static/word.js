// Draws the board's word: a slot for each letter, so that every blank can be counted.

import { element, langOf, last } from "./dom.js";

const LONGEST_ROW = 20; // In slots. A longer word is wrapped, not made smaller still.
// In other scripts letters join or stack, so a finished word is written as a word.
const WRITTEN_APART = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\P{L}]*$/u;

export function word({ cells, article, numbered, direction, language }) {
  const text = cells.map(([, glyph]) => glyph).join("");
  const isClosedUp = !text.includes("_") && !WRITTEN_APART.test(text);
  const words = [[]];
  cells.forEach(([role, glyph], place) => {
    if (role === "gap") words.push([]);
    else last(words).push(isClosedUp ? element("span", { className: role }, glyph) : letter(role, glyph, numbered && place + 1));
  });
  // Each word of a phrase is a box, so that a line breaks only between words.
  const boxes = words.map((parts) => element("span", { className: "whole" }, ...parts.flatMap((part) => (isClosedUp ? [part] : [part, " "]))));
  if (article) boxes.unshift(element("span", { className: "article" }, article));
  const made = element("div", { className: "phrase", dir: direction, lang: langOf(language) }, ...boxes.flatMap((box) => [box, "  "]));
  made.classList.toggle("closed-up", isClosedUp);
  const slots = (box) => box.querySelectorAll(".slot").length || 0.7 * box.textContent.length;
  made.style.setProperty("--length", Math.min(Math.max(...boxes.map(slots)), LONGEST_ROW));
  return made;
}

// A Korean syllable or an Indian cluster holds several blanks, and each gets a slot.
function letter(role, glyph, number) {
  const pieces = glyph.match(/_[\p{M}ำຳ]*|[^_]+/gu);
  const made = element("span", { className: `letter ${role}` }, ...pieces.map(slot));
  made.classList.toggle("several", pieces.length > 1);
  if (number) made.dataset.place = number;
  return made;
}

function slot(piece) {
  const kind = piece === "_" ? "blank" : /[\p{L}\p{M}_]/u.test(piece) ? "" : "sign";
  // A vowel sign needs something to hang on.
  const shown = piece.replace(/^(?:_(?=.)|(?=\p{M}))/u, "◌");
  return element("span", { className: `slot ${kind}` }, shown);
}
