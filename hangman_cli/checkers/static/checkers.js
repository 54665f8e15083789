// Shows the server's table and asks it for moves. The rules are all in Python.

import { element, filled, labels } from "./dom.js";
import { makeDraggable } from "./drag.js";
import { connect } from "./link.js";

const OFF_THE_DARK_SQUARES = 0;
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const [board, status, message, arrow, speech] =
  ["board", "status", "message", "arrow", "speech"].map((id) => document.getElementById(id));
const commands = [...document.querySelectorAll("[data-command]")];

let view = null;
let squares = []; // In reading order; each has a number, a row, a column and a button.
let lifted = null; // The number of the square whose piece is in hand.
let waiting = false;

const send = connect(() => `/checkers/ws?locale=${document.documentElement.lang}`, {
  onView(next) {
    drag.cancel();
    if (!view) buildBoard(next.places);
    view = next;
    waiting = false;
    lifted = null;
    message.textContent = view.error ?? view.notice;
    const route = view.arrow.join(", ");
    speech.textContent = route && filled(view.undone ? labels.taken_back : labels.moved, { route });
    show();
  },
  onClose() {
    waiting = true;
    drag.cancel();
    for (const button of commands) button.disabled = true;
    if (view) lift(null);
  },
});

function request(body) {
  waiting = send(body);
  if (!waiting) lift(null);
}

function buildBoard(places) {
  // Turned round, so that black, who moves first, plays up the page.
  squares = places.map(([row, column], index) => {
    const button = element("button", { type: "button", className: "square", tabIndex: -1 });
    button.dataset.square = index + 1;
    button.style.gridArea = `${8 - row} / ${8 - column}`;
    return { number: index + 1, row: 7 - row, column: 7 - column, button };
  }).reverse();
  board.append(...squares.map(({ button }) => button));
  numbered(11).button.tabIndex = 0;
}

const numbered = (number) => squares.find((square) => square.number === number);
const holding = (node) => squares.find(({ button }) => button.contains(node));

function show() {
  for (const { number, button } of squares) {
    const piece = view.pieces[number];
    button.replaceChildren(...(piece ? [disc(piece, number)] : []));
  }
  status.textContent = view.status;
  status.className = view.winner ? `${view.winner} over` : view.turn;
  arrow.setAttribute("points", view.arrow.map(numbered).map(centre).join(" "));
  arrow.classList.toggle("undone", view.undone);
  for (const button of commands) button.disabled = !view.commands[button.dataset.command];
  lift(null);
}

const centre = ({ row, column }) => `${column + 0.5},${row + 0.5}`;

function disc({ side, king }, number) {
  const made = element("span", { className: `piece ${side}` });
  made.classList.toggle("king", king);
  made.classList.toggle("liftable", view.liftable.includes(number));
  made.classList.toggle("must", view.must_capture.includes(number));
  return made;
}

// Marks the piece in hand and where it may go. With null, puts any piece back.
function lift(from) {
  lifted = from;
  for (const { number, button } of squares) {
    const piece = view.pieces[number];
    const target = view.hops.some(([start, end]) => start === from && end === number);
    const content = labels[piece ? `${piece.side} ${piece.king ? "king" : "piece"}` : "empty"];
    const must = view.must_capture.includes(number) ? `, ${labels.must_capture}` : "";
    const note = number === from ? `, ${labels.picked_up}` : target ? `, ${labels.target}` : must;
    button.classList.toggle("target", target);
    button.setAttribute("aria-label", `${number}, ${content}${note}`);
    button.firstChild?.classList.toggle("lifted", number === from);
    button.firstChild?.style.removeProperty("transform");
  }
}

function drop(to) {
  if (to === lifted) lift(null);
  else request({ from: lifted, to });
}

function mayLift(number) {
  const liftable = view.liftable.includes(number);
  if (liftable) message.textContent = "";
  else if (view.winner) message.textContent = labels.over;
  else if (view.pieces[number].side === view.turn) message.textContent = labels.jump_again;
  else message.textContent = labels[`${view.turn}'s turn`];
  return liftable;
}

const drag = makeDraggable(board, {
  mayLift: (piece) => !waiting && mayLift(holding(piece).number),
  onLift: (piece) => lift(holding(piece).number),
  onDrop(point) {
    if (!point) return lift(null);
    const under = squares.find(({ button }) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return left <= point.x && point.x < right && top <= point.y && point.y < bottom;
    });
    drop(under?.number ?? OFF_THE_DARK_SQUARES);
  },
});

// A click with no pointer behind it is Enter, Space or a screen reader. A pointer lifts by dragging.
board.addEventListener("click", (event) => {
  const square = holding(event.target);
  if (!square || waiting || (event.detail && view.pieces[square.number])) return;
  if (view.pieces[square.number] && square.number !== lifted) {
    if (!mayLift(square.number)) return;
    lift(square.number);
    const targets = view.hops.filter(([start]) => start === lifted).map(([, end]) => end);
    speech.textContent = filled(labels.can_go, { square: lifted, targets: targets.join(", ") || labels.nowhere });
  } else if (lifted) {
    drop(square.number);
  }
});

board.addEventListener("keydown", (event) => {
  const from = holding(event.target);
  if (!from || !(event.key in STEPS)) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  // Up and down zigzag, since the dark squares of one column are two rows apart.
  const column = across ? from.column + 2 * across : from.column ^ 1;
  squares.find((to) => to.row === from.row + down && to.column === column)?.button.focus();
});

board.addEventListener("focusin", ({ target }) => {
  for (const { button } of squares) button.tabIndex = button === target ? 0 : -1;
});

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !view || waiting) return;
  drag.cancel();
  lift(null);
});

for (const button of commands) {
  button.addEventListener("click", () => request({ command: button.dataset.command }));
}
