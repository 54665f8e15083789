"""Turns keys into an answer: by editing a line, by moving a marker, or by one quick key."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.text import MAX_LINE
from hangman_cli.game.view.menu import BACK_KEY
from hangman_cli.game.view.styled import Line, Span
from hangman_cli.terminal.editor import LineEditor
from hangman_cli.terminal.keys import END_OF_A_CELL, END_OF_A_ROW, END_OF_INPUT, ENTER, Press

HABIT_SECONDS = 0.6  # An Enter this soon after a quick key is a habit, and answers nothing.
PAGE = 10  # rows
_SCROLLING = {"up": -1, "down": 1, "page up": -PAGE, "page down": PAGE}


class Prompt(NamedTuple):
    """What a terminal needs to know of a question."""

    label: str
    limit: int = MAX_LINE
    commands: Sequence[str] = ()  # For Tab to complete.
    secret: bool = False
    marked: str = ""  # The key that Enter picks, if a menu is being asked about.
    search: bool = False  # Letters begin a search of that menu.
    quick: bool = False  # One key answers it.
    is_a_row: bool = False  # A pasted line break ends it.


class Answering:
    def __init__(self) -> None:
        self.prompt = Prompt("")
        self.editor = LineEditor(MAX_LINE)
        self.marked = ""
        self.scrolled = 0  # By how many rows the player has moved a screen that is too long.
        self.is_skipping = False  # An animation is running, which a lone key only ends.
        self._menu: list[list[str]] = []  # Its keys, row by row.
        self._quick_at = 0.0

    def begin(self, prompt: Prompt, lines: Sequence[Line]) -> None:
        self.prompt, self.marked, self.scrolled = prompt, prompt.marked, 0
        self.editor.limit = prompt.limit
        rows = ([key_of(span) for span in line if span.role == "choice"] for line in lines)
        self._menu = list(filter(None, rows)) if prompt.marked else []

    def press(self, key: Press) -> str | None:
        """The answer, if this key completes one. EOFError if there will be no more."""
        editor, is_empty = self.editor, not self.editor.text
        if key.name == END_OF_INPUT and is_empty:
            raise EOFError
        if key.name == ENTER:
            is_a_habit = time.monotonic() - self._quick_at < HABIT_SECONDS
            if is_empty and (is_a_habit or (self.is_skipping and key.is_alone)):
                return None
            return editor.take() or self.marked
        if self.prompt.is_a_row and key.name == END_OF_A_ROW:
            return editor.take().strip() or None
        if self.prompt.is_a_row and key.name in (END_OF_A_CELL, "tab"):
            editor.insert(" | ")
            return None
        if key.name == "escape" and any(BACK_KEY in row for row in self._menu):
            editor.take()
            return BACK_KEY
        if key.text:
            editor.insert(key.text)
            return self._quickly() if key.is_alone and self.prompt.quick else None
        if key.name == "tab":
            editor.complete(self.prompt.commands)
        elif self._menu and is_empty and key.name in ("up", "down", "left", "right"):
            self._move_the_marker(key.name)
        elif key.name in _SCROLLING:
            self.scrolled += _SCROLLING[key.name]
        else:
            editor.edit("delete" if key.name == END_OF_INPUT else key.name)
        return None

    def _quickly(self) -> str | None:
        """Sends the line at once if it is one letter, or can mean only one item of the menu."""
        typed = self.editor.text.lower()
        if self._menu:
            matches = [key for row in self._menu for key in row if key.startswith(typed)]
            is_whole = matches == [typed] and (typed.isdigit() or not self.prompt.search)
        else:
            is_whole = len(self.editor.text) == 1 and typed != "/"
        if not is_whole:
            return None
        self._quick_at, line = time.monotonic(), self.editor.take()
        return None if self.is_skipping else line

    def _move_the_marker(self, direction: str) -> None:
        keys = [key for row in self._menu for key in row]
        step = -1 if direction in ("up", "left") else 1
        if direction in ("left", "right"):
            self.marked = keys[(keys.index(self.marked) + step) % len(keys)]
            return
        place = next(n for n, row in enumerate(self._menu) if self.marked in row)
        row, column = (
            self._menu[(place + step) % len(self._menu)],
            self._menu[place].index(self.marked),
        )
        self.marked = row[min(column, len(row) - 1)]


def key_of(choice: Span) -> str:
    return choice.text.partition(" ")[0]
