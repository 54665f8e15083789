// Shows the server's messages and sends it lines. No rule of the game lives on the page.

import * as answer from "./answer.js";
import * as buttons from "./buttons.js";
import { setClock } from "./clock.js";
import { button, byId, element, hasKeyboard, labels, noteTyping, relabel } from "./dom.js";
import { fit } from "./fit.js";
import * as keys from "./keys.js";
import { connect } from "./link.js";
import * as marker from "./marker.js";
import * as parts from "./parts.js";
import * as place from "./place.js";
import * as prompt from "./prompt.js";
import { share } from "./sharing.js";
import * as sheet from "./sheet.js";
import * as spelling from "./spelling.js";
import * as stage from "./stage.js";
import { guardAgainstDoubleTaps } from "./taps.js";
import * as voice from "./voice.js";

const [screen, speech] = ["screen", "speech"].map(byId);

let view = { keys: [], buttons: [], parts: [] };
let usedKeyboard = false;
let version = 0; // Goes up when parts that have not changed must be drawn anew.
let lastLine = "";
let goingOn; // The timer of a screen that goes on by itself.

function address() {
  const query = new URLSearchParams({ locale: navigator.languages, zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  if (!voice.mightSpeak()) query.set("voices", "");
  if (!hasKeyboard()) query.set("touch", "1");
  return `/ws?${query}`;
}

const send = connect(address, {
  onView(next, first) {
    if (!(first && openLink(next))) show(next, first);
  },
});

// A line names its question, so that it can never be taken as the answer to the next one.
function sendLine(text) {
  lastLine = text;
  return send({ line: text, question: view.question });
}

// A stage may have something to show first, such as a countdown.
function enter(text) {
  return stage.KINDS[view.stage?.kind]?.intercept?.(text, view, sendLine) || sendLine(text);
}

function openLink(current) {
  const request = place.request(current);
  if (request?.move) setTimeout(offerMove, 0, request);
  return Boolean(request) && !request.move && send(request);
}

// A mail scanner opens a link and runs its scripts, but presses no button.
function offerMove(request) {
  const cancel = button(labels.cancel, "way-out", () => {
    sheet.close();
    place.forget(view);
  });
  sheet.open(labels.move_here, button(labels.move_here, "main", () => send(request)), cancel);
}

function show(next, reconnected) {
  const [before, focused] = [view, document.activeElement];
  view = next;
  const moved = view.question !== before.question;
  const differs = (name) => JSON.stringify(view[name]) !== JSON.stringify(before[name]);
  if (moved) dropWhatWasHalfDone(before, reconnected);
  if (differs("buttons")) sheet.close();
  if (differs("reading") || differs("buttons") || differs("locale")) version++;
  document.documentElement.className = view.reading.join(" ");
  document.body.classList.toggle("with-keys", view.keys.length > 0);
  document.body.classList.toggle("staged", Boolean(view.stage));
  place.show(view);
  prompt.show(view);
  drawScreen();
  if (moved && !view.language) screen.scrollTop = 0;
  setClock(view.room?.seconds, handInWhatIsSpelled);
  spelling.follow(view, reconnected, send);
  if (!view.news || moved || differs("keys") || differs("buttons")) drawControls();
  refit();
  act();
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
  const wordOf = ({ room, parts: shown }) =>
    room ? `${room.code} ${room.word}` : JSON.stringify(shown?.find(({ kind }) => kind === "word"));
  return before.keys.length && after.keys.length && wordOf(before) && wordOf(before) === wordOf(after);
}

// What a message asks of the device, besides being shown.
function act() {
  const { question, say, seconds, news } = view;
  clearTimeout(goingOn);
  if (seconds) goingOn = setTimeout(sendLine, 1000 * seconds, "");
  if (say) voice.say(say).then((spoke) => spoke || !say.is_needed || send({ unheard: true, question }));
  if (lastLine === "/share" && !news) {
    const text = [...screen.querySelectorAll(".code")].map((node) => node.textContent).join("\n");
    if (text) share(text);
  }
  if (!news) lastLine = "";
}

// As on paper, what is written when time runs out is the answer.
function handInWhatIsSpelled() {
  if (view.spelling && answer.isOpen()) answer.submit();
}

function drawScreen(refusal = view.error) {
  const { direction, language } = view;
  const context = { direction, language, version, buttons: view.buttons, choose: sendLine, afterCopy: focusField, redraw };
  screen.dataset.ending = view.ending;
  parts.drawHeading(view.parts ?? []);
  if (view.stage) return stage.draw({ ...view, error: refusal }, context);
  stage.clear();
  parts.draw(screen, refusal ? [...view.parts, parts.notice(refusal)] : view.parts, context);
}

function redraw() {
  version++;
  drawScreen();
  refit();
}

function drawControls() {
  if (view.spelling && !answer.isOpen()) answer.open(spelling.task(view, send), view);
  byId("form").hidden = answer.isOpen();
  byId("answering").hidden = byId("edits").hidden = !answer.isOpen();
  document.body.classList.toggle("answering", answer.isOpen());
  byId("buttons").hidden = answer.hidesTheButtons();
  if (answer.isOpen()) keys.drawForTyping(view, answer.type);
  else keys.drawForGuessing(view, sendLine);
  buttons.draw(view.buttons, press);
}

function press({ line, label, more, prompt: asked }) {
  const offerChoices = stage.KINDS[view.stage?.kind]?.choicesFor?.[line];
  if (offerChoices) return offerChoices(label, view, sendLine);
  if (!more) return enter(line);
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
  drawScreen(reason);
  speech.textContent = reason;
  refit();
}

const field = () => (answer.isOpen() ? answer.field : prompt.field());

function focusField() {
  if (hasKeyboard() && !sheet.title()) field().focus();
}

function restoreFocus(before) {
  const isStillThere = before !== document.body && before.getClientRects().length;
  if (isStillThere && before === document.activeElement) return;
  const same = [...byId("buttons").children].find((each) => each.textContent === before.textContent);
  if (same && !same.disabled && usedKeyboard) same.focus();
  else if (!field().readOnly) focusField();
}

prompt.listen({ send: enter, refuse });
answer.listen({ changed: changeState, resized: refit });
guardAgainstDoubleTaps(() => [view.question, answer.isOpen(), sheet.title()].join());

addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, target } = event;
  const isInAField = target.matches("input, textarea");
  usedKeyboard = true;
  if (!isInAField && !hasKeyboard()) useTheKeyboard();
  if (view.marked && !field().value && !sheet.title() && marker.move(key)) return event.preventDefault();
  if (isInAField || ctrlKey || metaKey) return;
  if (key === "Enter" && view.stage && !target.matches("button, a")) enter("");
  if (!/^\S$/u.test(key)) return;
  sheet.close();
  prompt.reveal();
  field().focus();
});
addEventListener("pointerdown", () => (usedKeyboard = false));
voice.whenVoicesChange(() => view.question && redraw());

function useTheKeyboard() {
  noteTyping();
  if (!view.question) return;
  prompt.show(view);
  redraw();
}

addEventListener("hashchange", () => openLink(view));
addEventListener("pageshow", () => setTimeout(focusField)); // Back leaves the focus on a link.

// The window, a notice and a typeface that has just loaded each change how much room there is.
addEventListener("resize", refit);
new MutationObserver(refit).observe(byId("link-state"), { childList: true, subtree: true });
document.fonts.addEventListener("loadingdone", refit);

byId("terminal").addEventListener("click", ({ target }) => {
  if (!target.closest("button, a, label") && getSelection().isCollapsed) focusField();
});
