// Turns the server's lines of [role, text] into elements.

import { button, element, labels } from "./link.js";

const PICTURES = ["art", "banner", "win-banner", "loss-banner"];
const CELLS = ["head", "cell", "own"];
const WORD = ["word", "unfound", "gap"];

// With `keep`, what has not changed stays, and so does any focus or selection in it.
export function draw(screen, lines, context, keep) {
  const old = new Map(keep ? [...screen.children].map((node) => [node.source, node]) : []);
  const nodes = blocks(lines).map((block) => {
    const source = JSON.stringify(block);
    const node = old.get(source) ?? Object.assign(made(block, context), { source });
    old.delete(source);
    return node;
  });
  for (const node of [...screen.children]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, place) => {
    if (screen.children[place] !== node) screen.insertBefore(node, screen.children[place] ?? null);
  });
}

const kind = (line) => [CELLS, PICTURES].find((roles) => roles.includes(line[0]?.[0]));

// The rows of a table or of a picture go together.
function blocks(lines) {
  const found = [];
  for (const line of lines) {
    const last = found.at(-1);
    if (last && kind(line) && kind(line) === kind(last[0]) && line[0][0] !== "head") last.push(line);
    else found.push([line]);
  }
  return found;
}

function made(block, context) {
  if (kind(block[0]) === CELLS) return element("table", {}, ...block.map(tableRow));
  if (kind(block[0]) !== PICTURES) return row(block[0], context);
  const picture = element("span", { className: "picture" }, ...block.map((line) => row(line, context)));
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

function tableRow(cells) {
  return element("tr", {}, ...cells.map(([role, text]) => {
    const className = /^\s*\d+\s*$/.test(text) ? `${role} figure` : role;
    return element(role === "head" ? "th" : "td", { className }, element("bdi", {}, text.trim()), " ");
  }));
}

export function row(spans, context) {
  const letters = spans.filter(([role]) => WORD.includes(role));
  const others = spans.filter(([role]) => !WORD.includes(role)).flatMap((each) => span(each, context));
  const line = element("span", {}, ...others, ...(letters.length ? [phrase(letters, context)] : []), "\n");
  if (spans.length) line.dataset.role = spans[0][0];
  return line;
}

// Each word of a phrase is a box, so that a line breaks only between words.
function phrase(spans, { direction, numbered }) {
  const words = [[]];
  for (const [role, text] of spans) {
    // A vowel sign needs something to hang on, or the font lends it a second blank.
    const shown = text.replace(/_(?=\p{M}|ำ|ຳ)/gu, "◌");
    if (role === "gap") words.push([]);
    else words.at(-1).push(element("span", { className: role }, words.at(-1).length ? shown : shown.trimStart()));
  }
  const boxes = words.flatMap((parts, place) => [place ? "   " : "", element("span", { className: "whole" }, ...parts)]);
  const longest = Math.max(...words.map((parts) => parts.reduce((sum, part) => sum + part.textContent.length, 0)));
  const made = element("span", { className: numbered ? "" : "phrase", dir: direction }, ...boxes);
  made.style.setProperty("--length", Math.min(longest, 36));
  return made;
}

function span([role, text], { choose, afterCopy }) {
  if (role === "choice") return button(text, role, () => choose(text.split(" ")[0]));
  if (role === "qr") return element("img", { className: role, alt: labels.qr, src: `/qr/${text.split("/").at(-1)}` });
  if (role === "tile") return tile(text.split("\n"));
  const isOurs = role === "code" && text.startsWith(`${location.origin}/results/`);
  const made = element(isOurs ? "a" : "span", { className: role }, text);
  if (isOurs) {
    Object.assign(made, { href: text, target: "_blank" });
    made.style.maxWidth = `min(100%, ${text.lastIndexOf("/") + 4}ch)`; // A class may be watching.
  }
  if (role !== "code" || !navigator.clipboard) return made;
  const copy = button(labels.copy, "copy", async () => {
    afterCopy();
    await navigator.clipboard.writeText(text);
    copy.textContent = labels.copied;
  });
  return [made, copy];
}

function tile([name, ...rest]) {
  const picture = element("span", { className: "art" }, rest.slice(0, -1).join("\n"));
  picture.setAttribute("aria-hidden", "true");
  return element("span", { className: "tile" }, element("bdi", {}, name), picture, element("span", { className: "hit" }, rest.at(-1)));
}
