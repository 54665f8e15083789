// Making and finding elements, and the page's own labels.

export const labels = JSON.parse(document.documentElement.dataset.labels);

// Without a keyboard nobody types commands, and focusing a field covers the page with keys.
const hasMouse = matchMedia("(pointer: fine)").matches;
let hasTyped = false; // A tablet may have a keyboard and no mouse.
export const hasKeyboard = () => hasMouse || hasTyped;
export const noteTyping = () => (hasTyped = true);

export const filled = (label, fields) => label.replace(/\{(\w+)\}/g, (_, name) => fields[name]);

export const byId = (id) => document.getElementById(id);

export const last = (list) => list[list.length - 1];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children); // Strings become text nodes, never markup.
  return made;
}

export function button(label, className, onclick) {
  return element("button", { type: "button", className, onclick }, label);
}

// HTML says "unknown" with an empty lang, where the server says "und".
export const langOf = (code = "und") => (code.startsWith("und") ? "" : code);

export async function relabel(locale) {
  const page = document.documentElement;
  if (page.lang === locale) return;
  page.lang = locale;
  Object.assign(labels, await (await fetch(`/labels/${locale}`)).json());
  for (const node of document.querySelectorAll("[data-label]")) node.textContent = labels[node.dataset.label];
  for (const node of document.querySelectorAll("[data-aria]")) node.setAttribute("aria-label", labels[node.dataset.aria]);
  for (const node of document.querySelectorAll("[placeholder]")) node.placeholder = labels[node.dataset.aria];
}
