// Turns the server's lines of [role, text] into elements.

import { button, element, hasKeyboard, labels, langOf, last } from "./dom.js";
import { buttonsFor } from "./sharing.js";

const CELLS = ["head", "cell", "own", "usage"];
const ALIGNED = ["aligned"];
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

export function drawLines(lines, context) {
  return blocks(lines.filter((line) => isForThisPage(line, context))).map((block) => made(block, context));
}

const roleOf = (line) => line[0]?.[0];
const kind = (line) => [CELLS, ALIGNED].find((roles) => roles.includes(roleOf(line)));
const commandIn = (text) => text.trim().split(" ")[0];
const buttonFor = (text, { buttons }) => buttons.find((each) => each.line === commandIn(text));

// Help explains only what can be done here: with no keyboard, that is what has a button.
function isForThisPage(line, context) {
  if (roleOf(line) !== "usage") return true;
  return buttonFor(line[0][1], context)?.on_a_page ?? hasKeyboard();
}

// The rows of a table or of a chart go together.
function blocks(lines) {
  const found = [];
  for (const line of lines) {
    const block = last(found);
    if (block && kind(line) && kind(line) === kind(block[0]) && (roleOf(line) !== "head" || line.length === 1)) block.push(line);
    else found.push([line]);
  }
  return found;
}

function made(block, context) {
  if (kind(block[0]) === CELLS) return element("table", {}, ...block.map((cells) => tableRow(cells, context)));
  if (kind(block[0]) !== ALIGNED) return row(block[0], context);
  return element("div", { className: "block-of-lines" }, ...block.map((line) => row(line, context)));
}

function tableRow(cells, context) {
  return element("tr", {}, ...cells.map(([role, text]) => {
    const className = /^\s*\d+\s*$/.test(text) ? `${role} figure` : role;
    const content = role === "usage" ? mention(text.trim(), context) : element("bdi", {}, text.trim());
    return element(role === "head" && text.trim() ? "th" : "td", { className, colSpan: cells.length === 1 ? 2 : 1 }, content, " ");
  }));
}

export function row(spans, context) {
  const line = element("span", { className: "line" }, ...spans.flatMap((each) => span(each, context)), "\n");
  // Whatever is set apart inside a sentence takes the sentence's tone.
  const [tone] = spans.find(([role]) => role !== "quoted" && role !== "mention") ?? [];
  for (const part of line.querySelectorAll(".quoted")) part.classList.add(tone ?? "text");
  return line;
}

function span([role, text], context) {
  switch (role) {
    case "qr":
      return element("img", { className: role, alt: labels.qr, src: `/qr/${last(text.split("/"))}` });
    case "private":
      return button(labels.open_private, role, () => window.open(text, "_blank", "noopener"));
    case "code":
      return code(text, context);
    case "mention":
      return mention(text, context);
    case "clue":
      return element("bdi", { className: role, dir: directionOf(text), lang: langOf(context.clueLanguage) }, text);
    case "quoted":
      return element("bdi", { className: role, dir: directionOf(text), lang: rightToLeftLang(context) }, text);
    default:
      return element("span", { className: role }, text);
  }
}

// By most of its letters. A browser goes by the first, which may be a Latin abbreviation.
function directionOf(text) {
  const letters = text.match(/\p{L}/gu) ?? [];
  const rightToLeft = letters.filter((letter) => RIGHT_TO_LEFT.test(letter));
  return 2 * rightToLeft.length > letters.length ? "rtl" : "ltr";
}

const rightToLeftLang = ({ direction, language }) => (direction === "rtl" ? langOf(language) : "");

// With no keyboard, a command goes by the label of its button.
function mention(text, context) {
  const label = buttonFor(text, context)?.label ?? labels[commandIn(text)];
  return element("span", { className: "mention" }, hasKeyboard() ? text : label ?? text);
}

function code(text, { afterCopy }) {
  const leadsOn = text.startsWith(`${location.origin}/desk`) || text.startsWith(`${location.origin}/class/`);
  if (leadsOn) return element("a", { className: "way-on", href: text }, text);
  return [element("span", { className: "code" }, text), ...buttonsFor(text, afterCopy)];
}
