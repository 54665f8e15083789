// The parts of the teams' stage.

import { element } from "./dom.js";
import { KINDS } from "./stage.js";

KINDS.teams = { parts: teams };

function teams(stage, lines) {
  const parts = {
    scores: [stage.teams, (box) => box.replaceChildren(...stage.teams.map(card))],
    picture: lines(stage.picture),
    word: lines(stage.word),
    facts: lines(stage.facts),
  };
  return stage.phase === "over" ? { ...parts, ending: lines(stage.ending) } : parts;
}

function card({ name, points, has_the_turn, has_won, colour }) {
  const made = element("div", { className: "team" }, element("bdi", {}, name), " ", element("b", {}, points));
  made.classList.toggle("winner", has_won);
  made.dataset.colour = colour;
  made.setAttribute("aria-current", has_the_turn);
  return made;
}
