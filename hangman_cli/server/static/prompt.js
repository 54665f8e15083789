// The prompt and its fields: a line, a secret, or a list that may come from a file.

import { byId, hasKeyboard, labels } from "./dom.js";
import { tell } from "./link.js";
import { markedKey } from "./marker.js";

export const MAX_MESSAGE_BYTES = 64 * 1024;

const [form, label, box, line, lines, upload, peek] =
  ["form", "prompt", "line-box", "line", "lines", "upload", "peek"].map(byId);

let view = {};
let actions;

export const field = () => (lines.hidden ? line : lines);
export const holdsACommand = () => /^[/／]/.test(line.value);

// `send` is false if the line could not go. `refuse` shows a reason.
export function listen({ send, refuse }) {
  actions = { send, refuse };
}

export function show(next) {
  if (next.question !== view.question) {
    mask(Boolean(next.secret));
    if (!next.multiline) lines.value = ""; // While the question stands, a list stays to be mended.
  }
  view = next;
  // A finger gets a field only when text is wanted. So does a projector, until a command is typed.
  const isTyped = hasKeyboard() && !(view.stage && view.only_commands && !line.value);
  const hasField = isTyped || view.wants_text;
  document.body.classList.toggle("typing", hasKeyboard());
  label.textContent = (isTyped ? view.label : view.bare_label).trim();
  label.htmlFor = view.multiline ? lines.id : line.id;
  label.hidden = !(hasField || view.needs_saying);
  form.classList.toggle("multiline", view.multiline);
  form.classList.toggle("idle", label.hidden);
  byId("entry").hidden = !hasField;
  box.hidden = view.multiline;
  lines.hidden = upload.hidden = !view.multiline;
  peek.hidden = !view.secret;
  line.inputMode = view.in_digits ? "numeric" : "text";
  // A search comes before the list that it narrows.
  const [screen, asking] = ["screen", "asking"].map(byId);
  const isFirst = asking.nextElementSibling === screen;
  if (view.search && !isFirst) screen.before(asking);
  if (!view.search && isFirst) screen.after(asking);
}

// Shows the field even on a projector, for a command that is about to be typed.
export function reveal() {
  byId("entry").hidden = label.hidden = false;
  form.classList.remove("idle");
}

export function clear() {
  line.value = "";
  drawDots();
}

// The rest of the secret may be on its way from the keyboard, so for a moment nothing is taken.
export function dropSecret() {
  if (!line.value) return;
  tell(labels.secret_cleared);
  line.blur();
  line.readOnly = true;
  setTimeout(() => (line.readOnly = false), 2000);
}

// A password field would turn input methods off, and be offered to a password manager.
// So a secret is typed into an ordinary field that cannot be seen, over a dot for each character.
function mask(masked) {
  box.classList.toggle("masked", masked);
  peek.dataset.label = masked ? "show" : "hide";
  peek.textContent = labels[peek.dataset.label];
  drawDots();
}

function drawDots() {
  box.classList.toggle("empty", !line.value);
  box.style.setProperty("--typed", [...line.value].reduce((sum, each) => sum + (each > "\u1100" ? 2 : 1), 0));
  byId("dots").textContent = box.classList.contains("masked") ? "•".repeat([...line.value].length) : "";
}

function submit() {
  const typed = field();
  if (new Blob([JSON.stringify(typed.value)]).size > MAX_MESSAGE_BYTES - 100) actions.refuse(labels.too_long);
  else if (actions.send(typed.value || (view.marked && markedKey())) && typed === line) clear();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});

peek.addEventListener("click", () => {
  mask(!box.classList.contains("masked"));
  line.focus();
});

// With quick keys a typed letter is a guess. Pasted text, and a command, wait for Enter.
function typed({ inputType, isComposing, type }) {
  drawDots();
  const isKey = (inputType === "insertText" && !isComposing) || type === "compositionend";
  if (view.quick && isKey && /^\p{L}\p{M}*$/u.test(line.value)) submit();
}
line.addEventListener("input", typed);
line.addEventListener("compositionend", typed);

upload.addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const sent = fetch(`/lists?locale=${view.locale}&name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
  const response = await sent.catch(() => new Response(labels.too_long, { status: 413 }));
  target.value = "";
  if (!response.ok) return actions.refuse(await response.text());
  lines.value = await response.text();
  submit();
});
