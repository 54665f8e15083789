// Shows the server's messages and sends it lines. No rule of the game lives on the page.

import * as answer from "./answer.js";
import * as buttons from "./buttons.js";
import { setClock } from "./clock.js";
import { byId, element, hasMouse, relabel } from "./dom.js";
import { fit } from "./fit.js";
import * as keys from "./keys.js";
import { connect } from "./link.js";
import * as place from "./place.js";
import * as prompt from "./prompt.js";
import { draw, row } from "./screen.js";
import * as sheet from "./sheet.js";
import * as stage from "./stage.js";
import { guardAgainstDoubleTaps } from "./taps.js";
import * as voice from "./voice.js";

const [screen, speech] = ["screen", "speech"].map(byId);

let view = { keys: [], buttons: [], screen: [] };
let usedKeyboard = false;

const address = () => `/ws?${new URLSearchParams({ locale: navigator.languages, voices: voice.languages() })}`;
const send = connect(address, {
  after: voice.ready,
  onView(next, first) {
    if (!(first && openLink(next))) show(next, first);
  },
});

// A line names its question, so that it can never be taken as the answer to the next one.
const sendLine = (text) => send({ line: text, question: view.question, voices: voice.languages() });

function openLink(current) {
  const request = place.request(current);
  return Boolean(request) && send(request);
}

function show(next, reconnected) {
  const [before, focused] = [view, document.activeElement];
  view = next;
  const moved = view.question !== before.question;
  const differs = (name) => JSON.stringify(view[name]) !== JSON.stringify(before[name]);
  if (moved) dropWhatWasHalfDone(before, reconnected);
  if (differs("buttons")) sheet.close();
  document.documentElement.className = view.reading.join(" ");
  document.body.classList.toggle("in-a-round", Boolean(view.language) && !view.stage);
  document.body.classList.toggle("staged", Boolean(view.stage));
  place.show(view);
  prompt.show(view);
  drawScreen();
  setClock(view.room?.seconds, handInWhatIsSpelled);
  if (!view.news || moved || differs("keys") || differs("buttons")) drawControls();
  refit();
  if (view.say) voice.say(view.say);
  const said = view.error ?? view.speech;
  if (said || moved) speech.replaceChildren(element("span", {}, `${said} ${view.spoken_label}`));
  if (differs("locale")) relabel(view.locale).then(() => buttons.draw(view.buttons, press));
  if (!(view.news && focused.isConnected)) restoreFocus(focused);
}

// What was meant for one word or question must not turn up, or be unmasked, at another.
function dropWhatWasHalfDone(before, reconnected) {
  sheet.close();
  if ((view.news || reconnected) && isTheSameWord(before, view)) return;
  answer.close();
  if (before.secret && reconnected) prompt.dropSecret();
  // Anything else is kept: a quick typist is ahead of the server.
  const aWordEndedOrBegan = before.keys.length || (view.news && view.keys.length);
  if (aWordEndedOrBegan || before.secret || view.secret || prompt.holdsACommand()) prompt.clear();
}

function isTheSameWord(before, after) {
  const wordOf = ({ room, screen: lines }) =>
    room ? `${room.code} ${room.word}` : JSON.stringify(lines.find(([first]) => first?.[0] === "label"));
  return before.keys.length && after.keys.length && wordOf(before) && wordOf(before) === wordOf(after);
}

// As on paper, what is written when time runs out is the answer.
function handInWhatIsSpelled() {
  if (view.spelling && answer.isOpen()) answer.submit();
}

function drawScreen() {
  const context = {
    direction: view.direction ?? "ltr",
    language: view.language,
    clueLanguage: view.clue_language,
    numbered: view.screen.some(([first]) => first?.[0] === "places"),
    buttons: view.buttons,
    choose: sendLine,
    afterCopy: focusField,
  };
  if (view.stage) stage.draw(view, context);
  else drawLines(context);
}

function drawLines(context) {
  stage.clear();
  draw(screen, view.error ? [...view.screen, [["notice", view.error]]] : view.screen, context, view.news);
  screen.dataset.ending = view.ending ?? "";
}

function drawControls() {
  if (view.spelling && !answer.isOpen()) answer.open({ prompt: view.label.trim(), send: sendLine }, view);
  byId("form").hidden = answer.isOpen();
  byId("answering").hidden = byId("edits").hidden = !answer.isOpen();
  byId("buttons").hidden = answer.hidesTheButtons();
  if (answer.isOpen()) keys.drawForTyping(view, answer.type);
  else keys.drawForGuessing(view, sendLine);
  buttons.draw(view.buttons, press);
}

function press({ line, label, more, prompt: asked }) {
  if (!more) return sendLine(line);
  const offerChoices = stage.KINDS[view.stage?.kind]?.choicesFor?.[line];
  if (offerChoices) return offerChoices(label, view, sendLine);
  answer.open({ prompt: asked ?? `${label}:`, send: (text) => sendLine(`${line} ${text}`), mayCancel: true }, view);
  changeState();
  if (!view.keys.length) answer.field.focus(); // There is nothing to tap it in with.
}

function changeState() {
  drawControls();
  refit();
  focusField();
}

function refit() {
  if (answer.isOpen()) answer.fitField();
  fit();
}

function refuse(reason) {
  screen.append(row([["notice", reason]], {}));
  speech.textContent = reason;
  refit();
}

const field = () => (answer.isOpen() ? answer.field : prompt.field());

function focusField() {
  if ((hasMouse || usedKeyboard) && !sheet.title()) field().focus();
}

function restoreFocus(before) {
  const isStillThere = before !== document.body && before.getClientRects().length;
  if (isStillThere && before === document.activeElement) return;
  const same = [...byId("buttons").children].find((each) => each.textContent === before.textContent);
  if (same && !same.disabled && usedKeyboard) same.focus();
  else if (!field().readOnly) focusField();
}

prompt.listen({ send: sendLine, refuse });
answer.listen({ changed: changeState, resized: refit });
guardAgainstDoubleTaps(() => [view.question, answer.isOpen(), sheet.title()].join());

addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  usedKeyboard = true;
  const isText = /^\S$/u.test(key) && !ctrlKey && !metaKey;
  if (!isText || target.matches("input, textarea")) return;
  sheet.close();
  field().focus();
});
addEventListener("pointerdown", () => (usedKeyboard = false));
addEventListener("hashchange", () => openLink(view));
addEventListener("pageshow", () => setTimeout(focusField)); // Back leaves the focus on a link.

// The window, a notice and a typeface that has just loaded each change how much room there is.
addEventListener("resize", refit);
new MutationObserver(refit).observe(byId("link-state"), { childList: true, subtree: true });
document.fonts.addEventListener("loadingdone", refit);

byId("terminal").addEventListener("click", ({ target }) => {
  if (!target.closest("button, a, label") && getSelection().isCollapsed) focusField();
});
