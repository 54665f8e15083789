"""How a shell shows a room: redrawn on a terminal, or as a transcript."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from math import ceil

import segno

from hangman_cli.classroom.rooms.shell.remote import Message
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import MAX_LINE, printable
from hangman_cli.game.view import styled
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.styled import Line, Span, aligned, pad, plain, rows, width
from hangman_cli.terminal import layout
from hangman_cli.terminal.answering import Prompt
from hangman_cli.terminal.window import Window

LOST = Sentence("Connection lost. Reconnecting…")

NARROWEST_TILE = 7  # columns
LAST_SECONDS = 10
# A character holds two modules of a QR code: whether the upper is dark, and whether the lower is.
_BLOCKS = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}


class Plain:
    """For a pipe or a screen reader: only what is new, a line at a time."""

    def __init__(self, spoken: bool, locale: str) -> None:
        self.is_a_person = sys.stdin.isatty()
        self._spoken = spoken
        self._lost = context_for(Medium.SCREEN, locale).text(LOST)
        self._lines: asyncio.Queue[str] = asyncio.Queue(1)
        self._reading = False
        self._skips_a_pause = False

    def show(self, view: Message) -> None:
        text, prompt = ("speech", "spoken_label") if self._spoken else ("text", "prompt")
        self._skips_a_pause = _is_a_pause(view) and not self.is_a_person
        if view[text] or not view.get("news"):
            print(printable(str(view.get("error", ""))) or view[text], flush=True)
            if not self._skips_a_pause:
                print(view[prompt], flush=True)

    def tell_lost(self) -> None:
        print(self._lost, file=sys.stderr)

    async def line(self) -> str:
        if self._skips_a_pause:
            return ""
        if not self._reading:
            self._reading = True
            threading.Thread(
                target=self._read, args=[asyncio.get_running_loop()], daemon=True
            ).start()
        if not (line := await self._lines.get()):
            raise EOFError
        return line.rstrip("\r\n")

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        # Unbuffered: a thread that holds the lock of a buffer would stop Python from exiting.
        with open(os.dup(0), "rb", buffering=0) as stream:
            while True:
                line = stream.readline(MAX_LINE * 4).decode(sys.stdin.encoding, "replace")
                try:
                    asyncio.run_coroutine_threadsafe(self._lines.put(line), loop).result()
                except (RuntimeError, CancelledError):  # The game has ended.
                    return
                if not line:
                    return


class Live:
    """News redraws the screen, and what is half typed is drawn again under it."""

    is_a_person = True

    def __init__(self, window: Window, quick_keys: bool, locale: str) -> None:
        self._window = window
        self._quick_keys = quick_keys
        self._lost = context_for(Medium.SCREEN, locale).text(LOST)
        self._nearly_up = context_for(Medium.SCREEN, locale).text(Sentence("Time is nearly up"))
        self._view: Message = {}
        self._shown_at = 0.0
        self._notice = ""
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._connected = True

    @contextmanager
    def open(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        with self._window.opened():
            for source in self._window.keys.sources:
                loop.add_reader(source, self._on_keys)
            ticking = loop.create_task(self._tick())
            try:
                yield
            finally:
                ticking.cancel()
                for source in self._window.keys.sources:
                    loop.remove_reader(source)

    def show(self, view: Message) -> None:
        answering = self._window.answering
        if not self._connected or _word_in_play(view) != _word_in_play(self._view):
            answering.editor.take()  # It was meant for a word that may have gone.
        is_new = view.get("question") != self._view.get("question") or not view.get("news")
        self._view, self._shown_at, self._connected = view, time.monotonic(), True
        self._notice = printable(str(view.get("error", "")))
        if is_new:
            answering.begin(self._prompt(), self._as_lines())
        self._draw()

    def tell_lost(self) -> None:
        self._notice, self._connected = self._lost, False
        self._draw()

    async def line(self) -> str:
        if (line := await self._lines.get()) is None:
            raise EOFError
        return line

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(1)
            if self._seconds() is not None:
                self._draw()

    def _seconds(self) -> int | None:
        seconds = self._view.get("room", {}).get("seconds")
        return (
            max(0, round(seconds - time.monotonic() + self._shown_at))
            if type(seconds) is int
            else None
        )

    def _clock(self, as_sent: str) -> Span:
        if (seconds := self._seconds()) is None:
            return Span("clock", as_sent)
        if seconds <= LAST_SECONDS:
            return Span("miss", f"{seconds}  {self._nearly_up}")
        return Span("clock", str(seconds))

    def _on_keys(self) -> None:
        for key in self._window.keys.read(0):
            try:
                if (line := self._window.answering.press(key)) is not None:
                    self._lines.put_nowait(line)
            except EOFError:
                self._lines.put_nowait(None)
        self._draw()

    def _prompt(self) -> Prompt:
        view = self._view
        is_a_guess = bool(view.get("keys")) and not view.get("spelling")
        takes_one_key = is_a_guess or any(it.get("line") == "yes" for it in view["buttons"])
        return Prompt(
            view["label"],
            commands=self._commands(),
            secret=bool(view.get("secret")),
            quick=self._quick_keys and takes_one_key,
        )

    def _commands(self, only_main: bool = False) -> list[str]:
        wanted = (it for it in self._view["buttons"] if it.get("main") or not only_main)
        names = (printable(str(button.get("line"))) for button in wanted)
        return [name for name in names if name.startswith("/")]

    def _as_lines(self) -> list[Line]:
        lines = [
            tuple(self._clock(text) if role == "clock" else Span(role, text) for role, text in line)
            for line in self._view["screen"]
        ]
        if self._notice:
            lines += rows(self._notice, "notice")
        return lines + rows("   ".join(self._commands(only_main=True)), "command")

    def _draw(self) -> None:
        if self._view:
            columns, height = self._window.size
            self._window.draw(_laid_out(self._as_lines(), columns, height - 1))


def _is_a_pause(view: Message) -> bool:
    """Is Enter the only answer?"""
    return bool(view.get("by_buttons")) and any(it.get("line") == "" for it in view["buttons"])


def _word_in_play(view: Message) -> object:
    """Its number in the room; or None while there is nothing to guess."""
    return view.get("room", {}).get("word") if view.get("keys") else None


def _laid_out(lines: Sequence[Line], columns: int, room: int) -> list[Line]:
    """Draws the QR code and the players' tiles, as far as there is room for them."""
    others = [line for line in lines if line and line[0].role not in ("qr", "tile")]
    spare, found = room - layout.height(others, columns), list[Line]()
    for line in lines:
        role = line[0].role if line else ""
        if role == "qr":
            code = _qr(plain(line))
            found += code if len(code) <= spare and width(plain(code[0])) <= columns else []
        else:
            found += _tiles(line, columns, spare) if role == "tile" else [line]
    return found


def _qr(link: str) -> list[Line]:
    modules = [list(row) for row in segno.make_qr(link[:500], error="L").matrix_iter(border=1)]
    pairs = zip(modules[::2], [*modules[1::2], [0] * len(modules)], strict=False)
    halves = (zip(upper, lower, strict=True) for upper, lower in pairs)
    return [(Span("qr", "".join(_BLOCKS[bool(a), bool(b)] for a, b in row)),) for row in halves]


def _tiles(players: Line, columns: int, room: int) -> list[Line]:
    """Sets the players out in a grid, and cuts their names if the rows would not fit."""
    tiles = [span.text for span in players]
    across = max(1, columns // (max(map(width, tiles)) + 2), ceil(len(tiles) / max(1, room)))
    step = columns // across
    if step < NARROWEST_TILE:
        return []
    cells = [pad(_cut(tile, step - 1), step) for tile in tiles]
    starts = range(0, len(cells), across)
    return aligned(styled.line("".join(cells[start : start + across]).rstrip()) for start in starts)


def _cut(text: str, columns: int) -> str:
    text = text[: 4 * columns]
    while width(text) > columns:
        text = text[:-1]
    return text
