// Makes a screen fit the window: the keys are sized first, and the picture gets what is left.

import { byId, hasKeyboard } from "./dom.js";
import * as stage from "./stage.js";

const FINGER = 44; // In pixels, like the sizes of keys.
const KEY_SIZES = [76, 64, 52, 48, FINGER, 40, 36, 32];
const LARGEST_FOR_A_MOUSE = 52;
const PICTURE = { rows: 11.5, columns: 17.5, largest: 30 }; // Its size in ems, and the largest em.

// From the roomiest to the tightest. `least` is the smallest em that the picture may have.
const STEPS = [
  { word: 1, text: 1, least: 11 },
  { word: 0.8, text: 1, least: 8 },
  { word: 0.65, text: 1, least: 6 },
  { word: 0.55, text: 0.9, least: 4.5 },
  { word: 0.5, text: 0.9, least: 4.5, beside: true },
  { word: 0.4, text: 0.8, least: 4.5, beside: true },
  { word: 0.3, text: 0.7, least: 4.5, beside: true },
];
const WHEN_SCROLLING = { word: 0.65, text: 1, least: 6 };

const [terminal, screen, keys] = ["terminal", "screen", "keys"].map(byId);

// The foot of the screen fades while there is more below it.
function markTheFoot() {
  screen.classList.toggle("goes-on", screen.scrollTop + screen.clientHeight < screen.scrollHeight - 4);
}
screen.addEventListener("scroll", markTheFoot);

export function fit() {
  sizeEverything();
  markTheFoot();
}

function sizeEverything() {
  sizeKeys();
  if (document.body.classList.contains("staged")) return stage.fit();
  screen.classList.remove("cramped");
  if (!screen.querySelector(".picture")) {
    apply(STEPS[0], 0);
    screen.classList.toggle("cramped", overflows()); // The title makes way for a menu.
    return;
  }
  // An ending with a table under it is for reading, so it scrolls and does not shrink.
  if (STEPS.filter((step) => step.text === 1 || !screen.querySelector("table")).some(fits)) return;
  apply(WHEN_SCROLLING, WHEN_SCROLLING.least);
  // It is scrolled to the news, unless the player needs the word to answer it.
  const told = screen.querySelector('[data-part="news"], [data-part="card"] + *');
  const wanted = byId("answering").hidden ? told : screen.querySelector(".phrase");
  screen.scrollTop = wanted?.offsetTop ?? 0;
}

function sizeKeys() {
  const room = document.body.clientHeight - Number(getComputedStyle(keys).getPropertyValue("--besides"));
  const count = keys.children.length;
  const rowsAt = (size) => Math.ceil(count / Math.floor(keys.clientWidth / size));
  // Keys larger than a finger needs are not worth a smaller picture.
  const roomAt = (size) => (size > FINGER ? room / 2 : room);
  const sizes = KEY_SIZES.filter((size) => !hasKeyboard() || size <= LARGEST_FOR_A_MOUSE);
  const size = sizes.find((each) => rowsAt(each) * each <= roomAt(each)) ?? Math.min(...sizes);
  keys.style.setProperty("--size", `${size}px`);
  keys.style.setProperty("--columns", Math.ceil(count / rowsAt(size)) || 1);
}

const overflows = () => screen.scrollHeight > screen.clientHeight;

function fits(step) {
  if (step.beside) {
    apply(step, step.least);
    return !overflows();
  }
  apply(step, 0);
  const spare = terminal.clientHeight - screen.scrollHeight - byId("asking").offsetHeight - 4;
  const em = Math.floor(2 * Math.min(spare / PICTURE.rows, screen.clientWidth / PICTURE.columns, PICTURE.largest)) / 2;
  apply(step, Math.max(0, em));
  return em >= step.least && !overflows();
}

function apply({ word, text, beside = false }, em) {
  screen.style.setProperty("--picture", `${em}px`);
  screen.style.setProperty("--word", word);
  screen.style.setProperty("--scale", text);
  screen.classList.toggle("beside", beside);
  screen.style.setProperty("--width", `${screen.clientWidth - (beside ? em * PICTURE.columns : 0)}px`);
}
