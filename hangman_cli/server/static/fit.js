// Makes a round fit the window: first the keys are sized, and the screen gets what is left.

import { byId } from "./dom.js";
import * as stage from "./stage.js";

const FINGER = 44; // In pixels, like the sizes of keys.
const KEY_SIZES = [52, 48, FINGER, 40, 36, 32];

// From the roomiest to the tightest. Each size is a multiple of the usual text's.
const STEPS = [
  { picture: 1.15, word: 1.7, text: 1 },
  { picture: 1, word: 1.7, text: 1 },
  { picture: 0.85, word: 1.7, text: 1 },
  { picture: 0.7, word: 1.7, text: 1 },
  { picture: 0.7, word: 1.3, text: 1 },
  { picture: 0.55, word: 1.3, text: 1 },
  { picture: 0.55, word: 1.3, text: 1, beside: true },
  { picture: 0.5, word: 1.2, text: 0.9, beside: true },
  { picture: 0.45, word: 1.1, text: 0.8, beside: true },
  { picture: 0.35, word: 1, text: 0.6, beside: true },
];
const OUTSIDE_A_ROUND = { picture: 1, word: 1.7, text: 1 };
const WHEN_SCROLLING = { picture: 0.7, word: 1.3, text: 1 };

const [screen, keys] = ["screen", "keys"].map(byId);

export function fit() {
  keys.hidden = false;
  if (document.body.classList.contains("staged")) {
    sizeKeys();
    return stage.fit();
  }
  if (!document.body.classList.contains("in-a-round")) return apply(OUTSIDE_A_ROUND);
  sizeKeys();
  // Keys that can no longer be pressed make way before the words shrink.
  const isSpent = keys.classList.contains("spent");
  if (STEPS.filter((step) => !isSpent || step.text === 1).some(fits)) return;
  keys.hidden = isSpent;
  if (isSpent && STEPS.some(fits)) return;
  // Help or a table of scores can be longer than any phone.
  apply(WHEN_SCROLLING);
  // It is scrolled to the news, unless the player needs the word to answer it.
  const news = screen.querySelector('[data-role="lives"] ~ [data-role="blank"]');
  screen.scrollTop = news && byId("answering").hidden ? news.offsetTop : 0;
}

function sizeKeys() {
  const room = document.body.clientHeight - Number(getComputedStyle(keys).getPropertyValue("--besides"));
  const count = keys.children.length;
  const rowsAt = (size) => Math.ceil(count / Math.floor(keys.clientWidth / size));
  // Keys larger than a finger needs are not worth a smaller picture.
  const roomAt = (size) => (size > FINGER ? room / 2 : room);
  const size = KEY_SIZES.find((each) => rowsAt(each) * each <= roomAt(each)) ?? Math.min(...KEY_SIZES);
  keys.style.setProperty("--size", `${size}px`);
  keys.style.setProperty("--columns", Math.ceil(count / rowsAt(size)) || 1);
}

function fits(step) {
  apply(step);
  return screen.scrollHeight <= screen.clientHeight;
}

function apply({ picture, word, text, beside = false }) {
  screen.style.setProperty("--picture", `${picture}rem`);
  screen.style.setProperty("--word", word);
  screen.style.setProperty("--text", text);
  screen.classList.toggle("beside", beside);
  const taken = beside ? screen.querySelector(".picture")?.offsetWidth ?? 0 : 0;
  screen.style.setProperty("--width", `${screen.clientWidth - taken}px`);
}
