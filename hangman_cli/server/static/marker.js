// Moves a menu's marker with the arrow keys.

const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

const current = () => document.querySelector(".choice.marked");

export const markedKey = () => current()?.value ?? "";

// False if the key is no arrow, or there is no menu.
export function move(key) {
  const items = [...document.querySelectorAll(".choice")];
  if (!(key in STEPS && current())) return false;
  const next = items[(items.indexOf(current()) + STEPS[key] + items.length) % items.length];
  current().classList.remove("marked");
  next.classList.add("marked");
  next.scrollIntoView({ block: "nearest" });
  return true;
}
