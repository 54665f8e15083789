// Shows the server's screen and sends it lines. No rule of the game lives here.

import { connect, element } from "./link.js";

const PICTURES = ["art", "banner", "win-banner", "loss-banner"];
const MAX_MESSAGE_BYTES = 64 * 1024;

const [screen, form, prompt, line, lines, keys, buttons, speech] =
  ["screen", "form", "prompt", "line", "lines", "keys", "buttons", "speech"]
    .map((id) => document.getElementById(id));
// On a phone, focusing the field would cover the page with a keyboard.
const hasPointer = matchMedia("(pointer: fine)").matches;
const field = () => (lines.hidden ? line : lines);

const send = connect("/ws", {
  onView(view, first) {
    if (first && openChallenge()) return;
    // Once the challenge has begun, or been refused, a reload should not start it again.
    if (location.hash && (view.keys.length || view.error)) history.replaceState(null, "", "/");
    show(view);
  },
});

function openChallenge() {
  const code = location.hash.slice(1, MAX_MESSAGE_BYTES / 2).replace(/%(20|0A|0D)/gi, "");
  return Boolean(code) && send({ challenge: code });
}

function show(view) {
  const focused = document.activeElement;
  const rows = view.error ? [...view.screen, [["notice", view.error]]] : view.screen;
  screen.replaceChildren(...rows.map(row));
  keys.replaceChildren(...view.keys.map(key));
  buttons.replaceChildren(...view.buttons.map(command));
  prompt.textContent = view.prompt.trim();
  const type = view.secret ? "password" : "text";
  if (line.type === "password" && !view.secret) line.value = "";
  line.type = type;
  line.hidden = view.multiline;
  lines.hidden = !view.multiline;
  prompt.htmlFor = field().id;
  speech.replaceChildren(element("span", {}, `${view.error ?? view.speech} ${view.prompt}`));
  restoreFocus(focused);
}

function restoreFocus(before) {
  if (before.isConnected && before !== document.body && !before.hidden) return;
  const same = [...buttons.children].find((button) => button.textContent === before.textContent);
  if (same && !same.disabled && usedKeyboard) same.focus();
  else if (hasPointer || usedKeyboard) field().focus();
}

function row(spans) {
  const made = element("span", {}, ...spans.flatMap(span), "\n");
  if (PICTURES.includes(spans[0]?.[0])) made.setAttribute("aria-hidden", "true");
  return made;
}

function span([role, text]) {
  if (role === "choice") return button(text, role, () => send({ line: text.split(" ")[0] }));
  const made = element("span", { className: role }, text);
  if (role !== "code" || !navigator.clipboard) return made;
  const copy = button("Copy", "copy", async () => {
    await navigator.clipboard.writeText(text);
    copy.textContent = "Copied";
  });
  return [made, copy];
}

function key([letter, state]) {
  const made = button(letter, state, () => send({ line: letter }));
  made.disabled = Boolean(state);
  if (state) made.setAttribute("aria-label", `${letter}, ${state}`);
  return made;
}

function command({ line: text, help, enabled, more }) {
  const made = button(text.replace("/", ""), "", () => {
    if (!more) return send({ line: text });
    line.value = `${text} `;
    line.focus();
  });
  return Object.assign(made, { disabled: !enabled, title: help });
}

function button(label, className, onclick) {
  return element("button", { type: "button", className, onclick }, label);
}

let usedKeyboard = false;
addEventListener("keydown", () => (usedKeyboard = true));
addEventListener("pointerdown", () => (usedKeyboard = false));
addEventListener("hashchange", openChallenge);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = field();
  const message = { line: typed.value };
  if (new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES) {
    const refusal = "That is too long to send.";
    screen.append(row([["notice", refusal]]));
    speech.textContent = refusal;
  } else if (send(message) && typed === line) {
    line.value = ""; // A pasted list stays, in case it needs mending.
  }
});

document.getElementById("terminal").addEventListener("click", ({ target }) => {
  if (!target.closest("button") && getSelection().isCollapsed) field().focus();
});
