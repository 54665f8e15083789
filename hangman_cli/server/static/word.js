// Draws the board's word from its spans, in which a space stands between any two letters.

import { element, langOf, last } from "./dom.js";

export const WORD = ["article", "word", "unfound", "gap"];

const LONGEST_ROW = 36; // In characters. A longer word is wrapped, not made smaller still.

// Each word of a phrase is a box, so that a line breaks only between words.
export function phrase(spans, { direction, language, numbered }) {
  const hasBlanks = numbered || spans.some(([role, text]) => role === "word" && text.includes("_"));
  const words = [[]];
  for (const [role, text] of spans) {
    if (role === "gap") {
      words.push([]);
    } else if (role === "article") {
      last(words).push(element("span", { className: role }, text.trim()));
      words.push([]);
    } else {
      const shown = hasBlanks ? withBlanks(text, last(words).length === 0) : closedUp(role, text);
      last(words).push(element("span", { className: role }, shown));
    }
  }
  const boxes = words.map((parts) => element("span", { className: "whole" }, ...parts));
  const made = element("span", { className: numbered ? "" : "phrase", dir: direction, lang: langOf(language) });
  for (const box of boxes) made.append(box === boxes[0] ? "" : hasBlanks ? "   " : " ", box);
  const longest = Math.max(...boxes.map((box) => box.textContent.length));
  made.style.setProperty("--length", Math.min(longest, LONGEST_ROW));
  return made;
}

function withBlanks(text, beginsAWord) {
  // A vowel sign needs something to hang on, or the font lends it a second blank.
  const shown = text.replace(/_(?=\p{M}|ำ|ຳ)/gu, "◌");
  return beginsAWord ? shown.trimStart() : shown;
}

// A finished word is read as a word. The brackets round a missed letter are for a shell.
function closedUp(role, text) {
  const letters = text.trim().split(" ");
  return letters.map((letter) => (role === "unfound" ? letter.slice(1, -1) : letter)).join("");
}
