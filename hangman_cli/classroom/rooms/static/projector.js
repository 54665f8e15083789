// The parts of a live room's stage.

import { button, byId, element, labels } from "./dom.js";
import * as sheet from "./sheet.js";
import { KINDS } from "./stage.js";

const COUNT_FROM = 3;
const BEAT = 700; // In milliseconds, like the next.
const LAST_WORD_STAYS = 5000;

KINDS.projector = { parts: projector, phaseOf, intercept, choicesFor: { "/kick": offerRemovals, "/unkick": offerReturns } };

let lastPhase = "";
let hurry = null; // While a pause lasts, this ends it.

// Does something after a pause, or sooner if a key is pressed or the screen is tapped.
function after(milliseconds, action) {
  const timer = setTimeout(() => hurry(), milliseconds);
  hurry = () => {
    clearTimeout(timer);
    hurry = null;
    action();
  };
}

for (const name of ["keydown", "pointerdown"]) {
  addEventListener(name, () => {
    hurry?.();
    for (const step of document.querySelectorAll(".step")) step.getAnimations().forEach((each) => each.finish());
  }, true);
}

// The class sees the last word before the podium.
function phaseOf({ phase }, { redraw }) {
  if (phase === "over" && lastPhase === "playing") after(LAST_WORD_STAYS, redraw);
  lastPhase = phase;
  return phase === "over" && hurry ? "between" : phase;
}

// Counts down before the first word. The clock starts only when the count is over.
function intercept(line, { stage, buttons }, send) {
  const mayStart = buttons.some((each) => each.line === "/start" && each.enabled);
  if (stage.phase !== "waiting" || !mayStart || !["", "/start"].includes(line)) return false;
  if (byId("countdown")) return true;
  const count = byId("terminal").appendChild(element("div", { id: "countdown" }, COUNT_FROM));
  const beats = setInterval(() => (count.textContent = Math.max(1, count.textContent - 1)), BEAT);
  after(COUNT_FROM * BEAT, () => {
    clearInterval(beats);
    count.remove();
    send("/start");
  });
  return true;
}

function projector(stage, lines, { choose }) {
  const { phase, invitation, seconds, total, counts, players, leaders } = stage;
  if (phase === "over") {
    return {
      facts: [stage.over, (box) => box.replaceChildren(stage.over)],
      side: [leaders, (box) => box.replaceChildren(podium(leaders.slice(0, 3)))],
    };
  }
  const parts = {
    facts: lines(stage.facts),
    code: [invitation, (box) => box.replaceChildren(link(invitation), element("span", { className: "large" }, invitation.code))],
    counts: [[total, counts], (box) => box.replaceChildren(element("span", {}, total), ...counts.map(count))],
  };
  if (phase === "waiting") parts.qr = [invitation, (box) => box.replaceChildren(qr(invitation))];
  else parts.word = lines(stage.word);
  if (phase === "playing" && seconds !== null) parts.side = [seconds, (box) => box.replaceChildren(element("span", { className: "clock" }, seconds))];
  if (phase === "between") parts.side = [leaders, (box) => box.replaceChildren(ranking(leaders))];
  if (players) parts.players = [players, (box) => drawPlayers(box, players, choose)];
  else if (phase === "playing") parts.players = [leaders, (box) => box.replaceChildren(ranking(leaders))];
  document.body.classList.toggle("crowd", !players);
  return parts;
}

// For a room that is too large for every name to be on the screen.
function offerRemovals(title, { room }, choose) {
  const names = room.players.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  const choices = element("div", { className: "names" }, ...names.map((name) => button(name, "", () => askToRemove(name, choose))));
  sheet.open(title, choices, button(labels.cancel, "way-out", sheet.close));
}

function offerReturns(title, { room }, choose) {
  const letBack = (name) => {
    sheet.close();
    choose(`/unkick ${name}`);
  };
  const choices = element("div", { className: "names" }, ...room.removed.map((name) => button(name, "", () => letBack(name))));
  sheet.open(title, choices, button(labels.cancel, "way-out", sheet.close));
}

function askToRemove(name, choose) {
  const remove = button(labels.remove, "grave", () => {
    sheet.close();
    choose(`/kick ${name}`);
  });
  const question = element("p", { className: "strong" }, labels.really_remove, element("bdi", {}, name));
  sheet.open(labels.really_remove, question, remove, button(labels.cancel, "way-out", sheet.close));
}

// A name's button lasts from one piece of news to the next, or a tap on it could be lost.
function drawPlayers(box, players, choose) {
  const old = new Map([...box.children].map((node) => [node.value, node]));
  const tiles = players.map(([name, doing]) => {
    const tile = old.get(name) ?? button(element("bdi", {}, name), "tile", () => askToRemove(name, choose));
    tile.value = name;
    tile.dataset.doing = doing;
    return tile;
  });
  for (const node of [...box.children]) if (!tiles.includes(node)) node.remove();
  tiles.forEach((tile, place) => {
    if (box.children[place] !== tile) box.insertBefore(tile, box.children[place] ?? null);
  });
}

function count([doing, text]) {
  const made = element("span", {}, text);
  made.dataset.doing = doing;
  return made;
}

const link = (invitation) => element("span", { className: "code" }, invitation.link);
const qr = ({ code }) => element("img", { className: "qr", alt: labels.qr, src: `/qr/${code}` });
const figure = (number) => element("span", { className: "figure" }, number);

function ranking(leaders) {
  const cells = leaders.flatMap(({ place, name, points }) => [figure(`${place}.`), element("bdi", {}, name), figure(points)]);
  return element("div", { className: "ranking" }, ...cells);
}

function podium(leaders) {
  const steps = leaders.map(({ place, name, points }) => {
    const block = element("span", { className: "block" }, element("b", {}, place), figure(points));
    const step = element("div", { className: "step" }, element("bdi", {}, name), block);
    step.dataset.place = place;
    step.style.setProperty("--place", place);
    return step;
  });
  return element("div", { className: "podium" }, ...steps);
}
