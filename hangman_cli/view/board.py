"""The board, for the eye and for the ear."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.view.styled import BLANK, Line, Span, line, plain, say


class Board(NamedTuple):
    facts: Sequence[str]  # For the heading: the player, the mode, the streak.
    picture: list[Line]
    cells: Sequence[str | None]  # None is a blank.
    lives: int
    guessed: Sequence[tuple[str, bool]]  # Each letter, and whether it was a hit.
    clue: str = ""
    banner: Sequence[Line] = ()
    numbered: bool = False  # Show each cell's position under it.


def heading(facts: Sequence[str]) -> Line:
    return line(Span("heading", "HANGMAN"), Span("dim", "   " + " | ".join(facts)))


def drawn(board: Board, message: list[Line]) -> list[Line]:
    gap = "  " if board.numbered and len(board.cells) > 9 else " "
    guessed = (Span("hit" if hit else "miss", f" {letter}") for letter, hit in board.guessed)
    missed = " ".join(letter for letter, hit in board.guessed if not hit)
    lines = [
        heading(board.facts),
        *board.banner,
        BLANK,
        *board.picture,
        BLANK,
        line("Word: ", Span("strong", gap.join(cell or "_" for cell in board.cells))),
    ]
    if board.numbered:
        places = (f"{n:<{len(gap) + 1}}" for n in range(1, len(board.cells) + 1))
        lines += say("      " + "".join(places).rstrip(), "dim")
    lines += [
        line("Lives: ", Span("miss" if board.lives <= 1 else "strong", str(board.lives))),
        line("Guessed:", *guessed),
    ]
    if missed:
        lines.append(line(Span("aside", f"Missed: {missed}")))
    if board.clue:
        lines += say(f"Clue: {board.clue}")
    return [*lines, BLANK, *message]


def spoken(board: Board, message: list[Line]) -> list[Line]:
    """One line a turn: what happened, then how things stand."""
    cells = ", ".join("space" if cell == " " else cell or "blank" for cell in board.cells)
    guessed = ", ".join(letter for letter, _ in board.guessed) or "nothing yet"
    state = f"Word: {cells}. Lives: {board.lives}. Guessed: {guessed}."
    if board.clue:
        state += f" Clue: {board.clue}"
    if len(message) == 1:
        return say(f"{plain(message[0])} {state}")
    return [*say(state), *message]


def command_bar(commands: Sequence[tuple[str, bool]]) -> Line:
    """Brackets mark a disabled command where there is no colour to dim it."""
    spans: list[Span | str] = []
    for name, enabled in commands:
        spans += [Span("command", name) if enabled else Span("disabled", f"({name})"), " "]
    return line(*spans[:-1])
