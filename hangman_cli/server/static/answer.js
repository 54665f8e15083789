// The state in which a whole answer is put together: for Solve, for any other button that needs
// more, or for a question that asks for a spelling.

import { byId, hasKeyboard, langOf } from "./dom.js";
import { joined, parted } from "./hangul.js";

export const field = byId("answer");

let task = null; // While the state lasts: { prompt, send, mayCancel, draft }.
let onChange;

export const isOpen = () => Boolean(task);
export const hidesTheButtons = () => Boolean(task?.mayCancel);

// `changed` is called when the player has left the state, and `resized` when the field has grown or shrunk.
export function listen({ changed, resized }) {
  onChange = { changed, resized };
}

export function open(newTask, view) {
  task = newTask;
  byId("answer-prompt").textContent = task.prompt;
  byId("cancel").hidden = !task.mayCancel;
  Object.assign(field, { value: "", lang: langOf(view.language), dir: view.direction ?? "auto" });
  field.value = recall();
  // Where there are keys on the page, a tap on the field must not bring up the device's too.
  field.inputMode = view.keys.length && !hasKeyboard() ? "none" : "text";
}

export function close() {
  task = null;
  field.value = "";
}

export function type(key) {
  write(joined(parted(field.value) + key));
}

// Tall enough to show all of the answer.
export function fitField() {
  field.style.height = "0";
  field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
}

function write(text) {
  field.value = text;
  afterTyping();
}

// What is typed for a word outlives a reload. `draft` names that word.
function recall() {
  const [name, text] = JSON.parse(history.state?.draft ?? "[]");
  return task.draft && name === task.draft ? text : "";
}

function remember(text) {
  if (task?.draft) history.replaceState({ draft: JSON.stringify([task.draft, text]) }, "");
}

function afterTyping() {
  remember(field.value);
  task?.onType?.(field.value);
  const before = field.style.height;
  fitField();
  if (field.style.height !== before) onChange.resized();
}

function leave() {
  close();
  onChange.changed();
}

export function submit() {
  const text = field.value.replace(/\s+/g, " ").trim();
  if (!(text && task.send(text))) return;
  remember("");
  leave();
}

byId("space").addEventListener("click", () => type(" "));
byId("rub-out").addEventListener("click", () => write(joined([...parted(field.value)].slice(0, -1).join(""))));
byId("cancel").addEventListener("click", leave);
byId("send").addEventListener("click", submit);
field.addEventListener("input", afterTyping);

// An input method has its own use for Enter and Escape. Safari tells so only by this key code.
const isComposing = (event) => event.isComposing || event.keyCode === 229;

field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || isComposing(event)) return;
  event.preventDefault();
  submit();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && task?.mayCancel && !isComposing(event)) leave();
});
