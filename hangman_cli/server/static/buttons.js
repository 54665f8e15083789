// The server's buttons. Pinned commands keep their places in a row, and the others are under More.
// The answers stand below them, with Menu before the main one.

import { button, byId, element, labels } from "./dom.js";
import * as sheet from "./sheet.js";

// `press` is given the description of a button, once any question about it has been answered.
export function draw(described, press) {
  const offered = described.filter((each) => each.on_a_page);
  const answers = offered.filter((each) => !each.line.startsWith("/"));
  const menu = offered.filter((each) => each.line === "/menu" && answers.length);
  const commands = offered.filter((each) => !answers.includes(each) && !menu.includes(each));
  const others = commands.filter((each) => !each.pinned && each.enabled);
  const make = (each) => command(each, press);
  const row = commands.filter((each) => each.pinned).map(make);
  if (others.length === 1) row.push(make(others[0]));
  if (others.length > 1) row.push(more(others, press));
  const below = [...menu, ...answers.slice(1), ...answers.slice(0, 1)].map(make);
  below[below.length - 1]?.classList.add("main");
  byId("answers").replaceChildren(...below);
  byId("buttons").replaceChildren(...row);
}

function command(described, press) {
  const made = button(described.label, "", () => (described.confirm ? askFirst(described, press) : choose(described, press)));
  return Object.assign(made, { disabled: !described.enabled, title: described.help, value: described.line });
}

function choose(described, press) {
  sheet.close();
  press(described);
}

const cancel = () => button(labels.cancel, "way-out", sheet.close);

function more(commands, press) {
  const made = button(labels.more, "more", () => {
    const rows = commands.map((each) => element("p", {}, command(each, press), element("span", { className: "dim" }, each.help)));
    sheet.open(labels.commands, ...rows, cancel());
  });
  made.setAttribute("aria-haspopup", "dialog");
  return made;
}

function askFirst(described, press) {
  const question = element("p", { className: "strong" }, described.confirm);
  sheet.open(described.confirm, question, button(described.label, "grave", () => choose(described, press)), cancel());
}
