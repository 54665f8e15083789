"""Writes what is shown: redrawn in colour on a terminal, a plain transcript in a pipe."""

import os
import sys
from collections.abc import Sequence
from typing import TextIO

import colorama

from hangman_cli.game.controller.dialogue import Show
from hangman_cli.game.view.context import RenderContext, Shown
from hangman_cli.game.view.styled import Line, plain, width
from hangman_cli.terminal import keys, layout

FRAMES, FRAME_SECONDS = 8, 0.09


class Screen:
    """Appends lines, without escape codes."""

    redraws = False

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self._waiting: list[Shown] = []

    def add(self, show: Show, context: RenderContext) -> None:
        self._waiting += show.values

    def flush(self, context: RenderContext, prompt: str = "") -> None:
        """Writes what was added, leaving room for ``prompt``."""
        values, self._waiting = self._waiting, []
        self.write("".join(f"{plain(line)}\n" for line in context.lines(values)))

    def write(self, text: str) -> None:
        self.stream.write(text)
        self.stream.flush()


class Window(Screen):
    """Redraws in place, and fits what it shows to the window."""

    redraws = True

    def __init__(self, colour: bool) -> None:

        # On an old Windows console this replaces sys.stdout, so it must come first.
        colorama.just_fix_windows_console()
        super().__init__(sys.stdout)
        fore, style = colorama.Fore, colorama.Style
        self._fresh = self._animated = False
        self._clear = colorama.Cursor.POS(1, 1) + colorama.ansi.clear_screen(0)
        # The first clearing scrolls the shell's own text away; later ones paint over ours.
        self._make_room = True
        self._reset = style.RESET_ALL
        # No yellow, white, blue or black: each is unreadable on some common background.
        roles = {
            style.BRIGHT: "strong heading word own code large clock mention",
            style.DIM: "dim aside disabled head places",
            fore.GREEN + style.BRIGHT: "hit",
            fore.CYAN + colorama.Back.CYAN: "ink",
            fore.GREEN: "win-banner",
            colorama.Back.BLACK + fore.LIGHTWHITE_EX: "qr",  # Light on dark, whatever the theme.
            fore.RED: "miss unfound loss-banner",
            fore.MAGENTA: "notice banner",
        }
        self._colours = {role: code for code in roles for role in roles[code].split() if colour}

    def add(self, show: Show, context: RenderContext) -> None:
        if show.fresh and not context.spoken:  # Redrawing would make a screen reader start over.
            self._waiting, self._fresh, self._animated = [], True, show.animated
        super().add(show, context)

    def flush(self, context: RenderContext, prompt: str = "") -> None:
        if context.spoken:
            return super().flush(context, prompt)
        values, self._waiting = self._waiting, []
        columns, rows = self.size(prompt)
        context = context.sized(columns)
        if not self._fresh:
            lines = context.lines(values)
            return self.write(
                self._paint([row for each in lines for row in layout.wrap(each, columns)])
            )
        # Blank lines are the first to go, so they do not count against the large picture.
        if layout.height([*filter(None, context.lines(values))], columns) > rows:
            context = context.sized(columns, large=False)
        if self._animated and context.large:
            self._animate(values, context, prompt)
        self._fresh = self._animated = False
        return self.redraw(context.lines(values), prompt)

    def size(self, prompt: str = "") -> tuple[int, int]:
        """The columns, and the rows above the prompt."""
        size = os.get_terminal_size(self.stream.fileno())
        columns = size.columns or 80
        return columns, (size.lines or 24) - 1 - width(prompt) // columns

    def redraw(self, lines: Sequence[Line], prompt: str) -> None:
        columns, rows = self.size(prompt)
        start = "\n" * rows + self._clear if self._make_room else self._clear
        self._make_room = False
        self.write(start + self._paint(layout.fit(lines, columns, rows)))

    def _animate(self, values: Sequence[Shown], context: RenderContext, prompt: str) -> None:
        if keys.AVAILABLE and sys.stdin.isatty():
            with keys.raw():
                for frame in range(FRAMES):
                    self.redraw(context.sized(context.columns, frame=frame).lines(values), prompt)
                    if keys.pressed(FRAME_SECONDS):
                        break

    def _paint(self, lines: list[Line]) -> str:
        colours, reset = self._colours, self._reset
        return "".join(
            "".join(
                colours[role] + text + reset if role in colours else text for role, text in line
            )
            + "\n"
            for line in lines
        )


def open_screen(colour: bool) -> Screen:
    if not is_a_terminal():
        return Screen(sys.stdout)
    return Window(colour and not os.environ.get("NO_COLOR"))


def is_a_terminal() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
