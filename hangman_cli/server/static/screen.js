// Turns the server's lines of [role, text] into elements.

import { button, element, hasMouse, labels, langOf, last } from "./dom.js";
import { WORD, phrase } from "./word.js";

const PICTURES = ["art", "banner", "win-banner", "loss-banner"];
const CELLS = ["head", "cell", "own", "usage"];
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

// With `keep`, what has not changed stays, and so does any focus or selection in it.
export function draw(screen, lines, context, keep) {
  const old = new Map(keep ? [...screen.children].map((node) => [node.source, node]) : []);
  const nodes = blocks(lines.filter((line) => isForThisPage(line, context))).map((block) => {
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

const roleOf = (line) => line[0]?.[0];
const kind = (line) => [CELLS, PICTURES].find((roles) => roles.includes(roleOf(line)));
const commandIn = (text) => text.trim().split(" ")[0];
const buttonFor = (text, { buttons }) => buttons.find((each) => each.line === commandIn(text));

// Help explains only what can be done here: with no mouse, that is what has a button.
function isForThisPage(line, context) {
  if (roleOf(line) !== "usage") return true;
  return buttonFor(line[0][1], context)?.on_a_page ?? hasMouse;
}

// The rows of a table or of a picture go together.
function blocks(lines) {
  const found = [];
  for (const line of lines) {
    const block = last(found);
    if (block && kind(line) && kind(line) === kind(block[0]) && roleOf(line) !== "head") block.push(line);
    else found.push([line]);
  }
  return found;
}

function made(block, context) {
  if (kind(block[0]) === CELLS) return element("table", {}, ...block.map((cells) => tableRow(cells, context)));
  if (kind(block[0]) !== PICTURES) return row(block[0], context);
  const picture = element("span", { className: "picture" }, ...block.map((line) => row(line, context)));
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

function tableRow(cells, context) {
  return element("tr", {}, ...cells.map(([role, text]) => {
    const className = /^\s*\d+\s*$/.test(text) ? `${role} figure` : role;
    const content = role === "usage" ? mention(text.trim(), context) : element("bdi", {}, text.trim());
    return element(role === "head" ? "th" : "td", { className }, content, " ");
  }));
}

export function row(spans, context) {
  const letters = spans.filter(([role]) => WORD.includes(role));
  const others = spans.filter(([role]) => !WORD.includes(role)).flatMap((each) => span(each, context));
  const line = element("span", {}, ...others, ...(letters.length ? [phrase(letters, context)] : []), "\n");
  // Whatever is set apart inside a sentence takes the sentence's tone.
  const [tone] = spans.find(([role]) => role !== "quoted" && role !== "mention") ?? [];
  for (const part of line.querySelectorAll(".quoted")) part.classList.add(tone ?? "text");
  // A run of spaces lines something up, as in a calendar, which needs a fixed-width typeface.
  const isPadded = spans.some(([role, text]) => (WORD.includes(role) ? context.numbered : text.includes("  ")));
  line.classList.toggle("padded", isPadded && !["heading", "choice"].includes(roleOf(spans)));
  line.dataset.role = roleOf(spans) ?? "blank";
  return line;
}

function span([role, text], context) {
  switch (role) {
    case "choice":
      return button(text, role, () => context.choose(text.split(" ")[0]));
    case "qr":
      return element("img", { className: role, alt: labels.qr, src: `/qr/${last(text.split("/"))}` });
    case "private":
      return button(labels.open_results, role, () => window.open(text, "_blank", "noopener"));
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

// With no mouse, a command goes by the label of its button.
function mention(text, context) {
  const label = buttonFor(text, context)?.label ?? labels[commandIn(text)];
  return element("span", { className: "mention" }, hasMouse ? text : label ?? text);
}

function code(text, { afterCopy }) {
  const leadsOn = text === `${location.origin}/desk` || text.startsWith(`${location.origin}/class/`);
  if (leadsOn) return element("a", { className: "way-on", href: text }, text);
  const isOurs = text.startsWith(`${location.origin}/results/`);
  const made = element(isOurs ? "a" : "span", { className: "code" }, text);
  if (isOurs) {
    Object.assign(made, { href: text, target: "_blank" });
    made.style.maxWidth = `min(100%, ${text.lastIndexOf("/") + 4}ch)`; // A class may be watching.
  }
  if (!navigator.clipboard) return made;
  const copy = button(labels.copy, "copy", async () => {
    afterCopy();
    await navigator.clipboard.writeText(text);
    copy.textContent = labels.copied;
  });
  return [made, copy];
}
