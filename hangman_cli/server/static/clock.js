// Counts a room's seconds down between messages, and signals the last of them.

import { byId, labels } from "./dom.js";

const LAST_SECONDS = 10;

let deadline = null;
let hasWarned = false;
let lastChance;

// `atTheLastSecond` may be called more than once.
export function setClock(seconds, atTheLastSecond) {
  lastChance = atTheLastSecond;
  deadline = seconds == null ? null : performance.now() + 1000 * seconds;
  tick();
}

function tick() {
  const left = deadline && Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const isNearlyUp = left !== null && left <= LAST_SECONDS;
  if (isNearlyUp && !hasWarned) byId("speech").append(` ${labels.nearly_up}`);
  hasWarned = isNearlyUp;
  if (left !== null && left <= 1) lastChance();
  const clock = document.querySelector("#screen .clock");
  if (!clock || left === null) return;
  clock.textContent = left;
  clock.classList.toggle("nearly-up", isNearlyUp);
  clock.dataset.warning = labels.nearly_up;
}

setInterval(tick, 250);
