"""Draws on the terminal's alternate screen, which leaves the shell's own text as it was."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import zip_longest

import colorama
from colorama import Cursor
from colorama.ansi import clear_line

from hangman_cli.game.view.styled import Line, line, plain, width
from hangman_cli.terminal import frame, keys
from hangman_cli.terminal.answering import Answering
from hangman_cli.terminal.editor import common_start
from hangman_cli.terminal.paint import Painter

_ALTERNATE, _USUAL = "\x1b[?1049h", "\x1b[?1049l"
_HIDE_THE_CURSOR, _SHOW_THE_CURSOR = "\x1b[?25l", "\x1b[?25h"
_CLEAR_THE_REST = clear_line(0)


class Window:
    def __init__(self, colour: bool) -> None:
        # On an old Windows console this replaces sys.stdout, so it must come first.
        colorama.just_fix_windows_console()
        self.painter = Painter(colour)
        self.keys = keys.KeyReader()
        self.answering = Answering()
        self._is_alternate = False
        self._frame: frame.Frame | None = None
        self._echoed = ""  # What follows an inline prompt.

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            with self.keys.taken(self.leave) if keys.AVAILABLE else nullcontext():
                yield
        finally:
            self.leave()

    def leave(self) -> None:
        """Goes back to the shell's own screen, until the next ``draw``."""
        if self._is_alternate:
            self._is_alternate = False
            keys.send(_SHOW_THE_CURSOR + _USUAL)

    @property
    def size(self) -> tuple[int, int]:
        size = os.get_terminal_size(sys.stdout.fileno())
        return size.columns or 80, size.lines or 24

    def draw(self, lines: Sequence[Line]) -> None:
        """Replaces the whole window with these lines and the prompt."""
        answering, columns = self.answering, self.size[0]
        made = frame.compose(
            lines, answering.prompt.label, self.size, answering.marked, answering.scrolled
        )
        self._frame, answering.scrolled = made, made.scrolled
        text = ("" if self._is_alternate else _ALTERNATE) + _HIDE_THE_CURSOR + Cursor.POS(1, 1)
        for row, below in zip_longest(made.rows, made.rows[1:]):
            is_full = width(plain(row)) >= columns
            text += self.painter.paint(row) + ("" if is_full else _CLEAR_THE_REST)
            # A long code runs on by itself, so that it can be copied as one line.
            runs_on = is_full and below and row[-1].role == below[-1].role == "code"
            text += "" if below is None or runs_on else "\n"
        self._is_alternate = True
        self.write(text + self._prompt_row() + _SHOW_THE_CURSOR)

    def draw_what_is_typed(self) -> None:
        self.write(self._prompt_row())

    def print(self, lines: Sequence[Line]) -> None:
        """Adds lines to the shell's own screen."""
        self.leave()
        self.write("".join(f"{self.painter.paint(each)}\n" for each in lines))

    def echo(self, is_new: bool = False) -> None:
        """Shows what is typed after a prompt that was printed, and rewrites as little as it can."""
        if is_new:
            self._echoed = ""
            self.write(self.answering.prompt.label)
        typed = "" if self.answering.prompt.secret else self.answering.editor.text
        same = len(common_start([typed, self._echoed]))
        self.write("\b \b" * width(self._echoed[same:]) + typed[same:])
        self._echoed = typed

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()

    def _prompt_row(self) -> str:
        """A line that outgrows its row moves left, and then shows only its part by the cursor."""
        assert self._frame
        editor, label = self.answering.editor, self._frame.label
        before, after = editor.before, editor.after
        if self.answering.prompt.secret:
            before, after = "", ""
        room = max(1, self.size[0] - 1 - width(label))
        before, after = before[-room:], after[:room]
        while width(before) > room:
            before = before[1:]
        while width(before + after) > room:
            after = after[:-1]
        indent = " " * min(self._frame.prompt_indent, room - width(before + after))
        start = Cursor.POS(1, self._frame.prompt_row + 1)
        text = self.painter.paint(line(indent, label, before, after))
        return start + _CLEAR_THE_REST + text + (Cursor.BACK(width(after)) if after else "")
