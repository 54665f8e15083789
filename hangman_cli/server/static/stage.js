// A screen for a whole room. Its parts stand in the areas that stage.css gives them, and each is
// made smaller until it fits its area, so nothing ever scrolls.

import { button, byId, element, labels } from "./dom.js";
import { draw as drawParts, notice } from "./parts.js";
import * as sheet from "./sheet.js";

export const KINDS = {}; // Each feature that has a stage adds its own.
const SMALLEST = 0.1; // Of the size that the stylesheet gives an area.
const LEGIBLE = 18 / 720; // The smallest text for the back of a room, as a share of the height.
const TIGHT = 0.6; // An area that must go below this gives up its margins too.
const HALVINGS = 7;
const FOR_THE_SHEET = ["usage", "private"]; // Help and links need more room than a notice has.

const screen = byId("screen");
const areas = new Map();

// A kind of stage gives each of its areas' values, and a function that fills a box with them.
export function draw(view, context) {
  const { stage } = view;
  const lines = (value) => [value, (box) => drawParts(box, value, context)];
  const isLong = stage.reply.some((part) => part.lines?.some(([first]) => FOR_THE_SHEET.includes(first?.[0])));
  const refusal = view.error ? [notice(view.error)] : [];
  const kind = KINDS[stage.kind];
  const phase = kind.phaseOf?.(stage, context) ?? stage.phase;
  const parts = {
    title: [stage.title, (box) => box.replaceChildren(stage.title)],
    tools: [labels.full_screen, (box) => box.replaceChildren(...fullScreenButtons())],
    ...kind.parts({ ...stage, phase }, lines, context),
    notes: lines([...(stage.notices ?? []), ...(isLong ? [] : stage.reply), ...refusal]),
  };
  if (screen.dataset.stage !== `${stage.kind} ${phase}`) clear();
  screen.dataset.stage = `${stage.kind} ${phase}`;
  for (const name of areas.keys()) if (!(name in parts)) areas.delete(name);
  for (const node of [...screen.children]) if (![...areas.values()].includes(node)) node.remove();
  for (const [name, [value, fill]] of Object.entries(parts)) {
    const area = areas.get(name) ?? add(name);
    const source = JSON.stringify(value);
    if (area.source !== source) fill(area.firstChild);
    area.source = source;
  }
  if (isLong && !view.news) {
    const box = element("div", { className: "reply" });
    drawParts(box, stage.reply, context);
    sheet.open(labels.commands, box, button(labels.close, "way-out", sheet.close));
  }
}

export function clear() {
  for (const area of areas.values()) area.remove();
  screen.dataset.stage = "";
  areas.clear();
}

export function fit() {
  for (const area of areas.values()) {
    const state = [area.source, area.clientWidth, area.clientHeight, document.fonts.status, document.documentElement.className].join();
    if (area.fitted !== state) shrinkToFit(area);
    area.fitted = state;
  }
}

function add(name) {
  const area = element("div", { className: "area", id: `stage-${name}` }, element("div"));
  area.style.gridArea = name;
  areas.set(name, screen.appendChild(area));
  return area;
}

function shrinkToFit(area) {
  const box = area.firstChild;
  const fitsAt = (scale) => {
    box.style.fontSize = `${scale}em`;
    return box.offsetHeight <= area.clientHeight && box.scrollWidth <= area.clientWidth;
  };
  area.style.setProperty("--width", `${area.clientWidth}px`);
  area.classList.remove("tight");
  if (fitsAt(1)) return;
  const least = innerWidth > innerHeight ? LEGIBLE * innerHeight / parseFloat(getComputedStyle(area).fontSize) : SMALLEST;
  area.classList.toggle("tight", !fitsAt(TIGHT));
  let [fits, overflows] = [Math.min(1, least), 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (fits + overflows) / 2;
    if (fitsAt(middle)) fits = middle;
    else overflows = middle;
  }
  fitsAt(fits);
}

// Safari before 16.4 has only the prefixed forms, and an iPhone has neither.
function fullScreenButtons() {
  const page = document.documentElement;
  const enter = page.requestFullscreen ?? page.webkitRequestFullscreen;
  const leave = document.exitFullscreen ?? document.webkitExitFullscreen;
  const toggle = () => (document.fullscreenElement ?? document.webkitFullscreenElement ? leave.call(document) : enter.call(page));
  return enter ? [button(labels.full_screen, "", toggle)] : [];
}
