// Lays a screen out from the server's parts. Each kind of part has one function here.

import { button, byId, element, labels } from "./dom.js";
import { drawLines, row } from "./lines.js";
import * as voice from "./voice.js";
import { word } from "./word.js";

const KINDS = { banner, card, clue, figures, headline, lines, lives, menu, news, picture, word };

// A part that has not changed stays, and so does any focus, selection or motion in it.
export function draw(box, parts, context) {
  const old = new Map([...box.children].map((node) => [node.source, node]));
  const nodes = parts.filter(({ kind }) => kind in KINDS).map((part) => {
    const source = JSON.stringify([part, context.version]);
    const node = old.get(source) ?? Object.assign(made(part, context), { source });
    old.delete(source);
    return node;
  });
  for (const node of [...box.children]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, place) => {
    if (box.children[place] !== node) box.insertBefore(node, box.children[place] ?? null);
  });
}

// The heading stands in the page's own top bar.
export function drawHeading(parts) {
  const { left = "", right = "", progress = [] } = parts.find(({ kind }) => kind === "heading") ?? {};
  byId("facts").textContent = left;
  byId("standing").textContent = right;
  const [[number, size] = []] = progress;
  Object.assign(byId("progress"), { hidden: !(size > 1), max: size ?? 1, value: number ?? 0 });
}

export const notice = (text) => ({ kind: "lines", lines: [[["notice", text]]] });

function made(part, context) {
  const node = KINDS[part.kind](part, context);
  node.dataset.part = part.kind;
  return node;
}

const within = (parts, context) => parts.map((part) => made(part, context));

function lines(part, context) {
  return element("div", {}, ...drawLines(part.lines, context));
}

function headline(part, context) {
  return element("h2", {}, ...drawLines(part.lines, context));
}

function news(part, context) {
  return element("div", {}, ...within(part.parts, context));
}

function art(part, className) {
  const node = element("div", { className }, ...part.lines.map((line) => row(line, {})));
  node.setAttribute("aria-hidden", "true");
  return node;
}

function banner(part) {
  return art(part, "title");
}

function picture(part) {
  return art(part, "picture");
}

function lives({ lives: left, hearts, label, missed }, context) {
  const shown = element("span", { className: "hearts" },
    element("span", { className: "miss" }, "♥\uFE0E".repeat(left)),
    element("span", { className: "dim" }, "♡".repeat(hearts - left)));
  shown.setAttribute("aria-hidden", "true");
  const said = element("span", { className: "for-ears" }, label);
  return element("div", { className: "lives" }, said, shown, ...drawLines(missed, context));
}

function clue({ lines: shown, text, language }, context) {
  const node = element("div", {}, ...drawLines(shown, { ...context, clueLanguage: language }));
  if (!voice.speaks(language)) return node;
  const hear = button("", "aloud", () => voice.say({ text: text.replace(/_+/g, "…"), language }));
  hear.setAttribute("aria-label", labels.read_aloud);
  node.append(hear);
  return node;
}

function figures(part) {
  return element("div", {}, ...part.figures.map(([value, label, tone]) =>
    element("span", {}, element("b", { className: tone }, value), " ", element("small", {}, label), " ")));
}

function card({ parts, trail }, context) {
  const squares = element("div", { className: "trail" }, ...[...trail].map((mark) =>
    element("span", { className: mark === "+" ? "hit" : "miss" }, mark === "+" ? "✓" : "×")));
  squares.setAttribute("aria-hidden", "true");
  return element("section", {}, ...within(parts, context), ...(trail ? [squares] : []));
}

function menu({ items, marked, columns }, context) {
  const nodes = items.flatMap(([key, label, note, group], place) => {
    const item = button(element("span", { className: "key" }, key), "choice", () => context.choose(key));
    item.append(" ", element("bdi", { className: "what" }, label));
    if (note) item.append(" ", element("bdi", { className: "about" }, note));
    item.value = key;
    item.classList.toggle("marked", key === marked);
    const beginsAGroup = group && group !== items[place - 1]?.[3];
    return beginsAGroup ? [element("h2", {}, group), item] : [item];
  });
  return element("div", { className: columns > 1 ? "columns" : "" }, ...nodes);
}
