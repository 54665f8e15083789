"""Writes styled lines: redrawn in colour on a terminal, a plain transcript in a pipe."""

import os
import sys
from collections.abc import Sequence
from typing import TextIO

from hangman_cli.terminal import layout
from hangman_cli.view.styled import Line, Role, plain
from hangman_cli.view.width import width


class Transcript:
    """Appends lines, without escape codes."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self._waiting: list[Line] = []

    def add(self, lines: Sequence[Line], fresh: bool = False) -> None:
        self._waiting += lines

    def flush(self, prompt: str = "") -> None:
        """Writes what was added, leaving room for ``prompt``."""
        lines, self._waiting = self._waiting, []
        self.stream.write(self._render(lines, prompt))
        self.stream.flush()

    def _render(self, lines: list[Line], prompt: str) -> str:
        return "".join(f"{plain(line)}\n" for line in lines)


class Window(Transcript):
    """Redraws in place, and fits what it shows to the window."""

    def __init__(self, stream: TextIO, colour: bool) -> None:
        import colorama

        super().__init__(stream)
        colorama.just_fix_windows_console()
        fore, style = colorama.Fore, colorama.Style
        self._fresh = False
        self._clear = colorama.Cursor.POS(1, 1) + colorama.ansi.clear_screen(0)
        # The first clearing scrolls the shell's own text away; later ones paint over ours.
        self._make_room = True
        self._reset = style.RESET_ALL
        # No yellow, white, blue or black: each is unreadable on some common background.
        colours: dict[Role, str] = {
            "strong": style.BRIGHT,
            "heading": style.BRIGHT,
            "dim": style.DIM,
            "aside": style.DIM,
            "disabled": style.DIM,
            "hit": fore.GREEN + style.BRIGHT,
            "miss": fore.RED,
            "notice": fore.MAGENTA,
            "banner": fore.MAGENTA,
            "win-banner": fore.GREEN,
            "loss-banner": fore.RED,
            "code": style.BRIGHT,
        }
        self._colours = colours if colour else {}

    def add(self, lines: Sequence[Line], fresh: bool = False) -> None:
        if fresh:
            self._waiting, self._fresh = [], True
        super().add(lines)

    def _render(self, lines: list[Line], prompt: str) -> str:

        size = os.get_terminal_size(self.stream.fileno())
        columns, rows = size.columns or 80, size.lines or 24
        if not self._fresh:
            return self._paint([row for line in lines for row in layout.wrap(line, columns)])
        start = "\n" * (rows - 1) * self._make_room + self._clear
        self._fresh = self._make_room = False
        return start + self._paint(layout.fit(lines, columns, rows - 1 - width(prompt) // columns))

    def _paint(self, lines: list[Line]) -> str:
        colours, reset = self._colours, self._reset
        return "".join(
            "".join(
                colours[role] + text + reset if role in colours else text for role, text in line
            )
            + "\n"
            for line in lines
        )


def open_screen(colour: bool, plain_text: bool) -> Transcript:
    if plain_text or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return Transcript(sys.stdout)
    return Window(sys.stdout, colour and not os.environ.get("NO_COLOR"))
