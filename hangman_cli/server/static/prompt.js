// The prompt and its fields: a line, a secret, or a list that may come from a file.

import { byId, labels, hasMouse } from "./dom.js";
import { tell } from "./link.js";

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
  // Without a mouse, the buttons are the only way to say yes or no, or to go on.
  const byButtons = view.by_buttons && !hasMouse;
  label.textContent = (byButtons ? view.bare_label : view.label).trim();
  label.htmlFor = view.multiline ? lines.id : line.id;
  byId("entry").hidden = byButtons;
  box.hidden = view.multiline;
  lines.hidden = upload.hidden = !view.multiline;
  peek.hidden = !view.secret;
  // A search comes before the list that it narrows.
  const [screen, asking] = ["screen", "asking"].map(byId);
  const isFirst = asking.nextElementSibling === screen;
  if (view.search && !isFirst) screen.before(asking);
  if (!view.search && isFirst) screen.after(asking);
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
  byId("dots").textContent = box.classList.contains("masked") ? "•".repeat([...line.value].length) : "";
}

function submit() {
  const typed = field();
  if (new Blob([JSON.stringify(typed.value)]).size > MAX_MESSAGE_BYTES - 100) actions.refuse(labels.too_long);
  else if (actions.send(typed.value) && typed === line) clear();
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
