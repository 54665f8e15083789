"""A shell's two ways to show and to ask: a transcript for a pipe, and a window for a person."""

import getpass
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TextIO

from hangman_cli.game.controller.dialogue import Show
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Medium, RenderContext, Shown
from hangman_cli.game.view.screenful import Screenful
from hangman_cli.game.view.styled import Line, plain
from hangman_cli.terminal import keys, layout
from hangman_cli.terminal.answering import Prompt
from hangman_cli.terminal.window import Window

FRAMES, FRAME_SECONDS = 8, 0.09


class Transcript:
    """Appends lines, without escape codes, and reads whole lines."""

    medium = Medium.TRANSCRIPT

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._unseen: list[Shown] = []

    def opened(self) -> AbstractContextManager[None]:
        return nullcontext()

    def add(self, show: Show) -> None:
        self._unseen += show.values

    def ask(self, question: Question, context: RenderContext, quick_keys: bool) -> str:
        """One line; EOFError at the end of input."""
        self._unseen.append(question)
        self.finish(context)
        return _read_a_line(question, question.worded(context), self._stream)

    def finish(self, context: RenderContext, keepsakes: Sequence[Shown] = ()) -> None:
        """Writes what has not been seen. A transcript has the keepsakes in it already."""
        values, self._unseen = self._unseen, []
        self._stream.write("".join(f"{plain(line)}\n" for line in context.lines(values)))
        self._stream.flush()


class Screen:
    """Fills the window, and takes keys as they are pressed. For a screen reader it only appends."""

    medium = Medium.SCREEN

    def __init__(self, colour: bool) -> None:
        self.window = Window(colour)
        self._screenful = Screenful()
        self._unseen: list[Shown] = []
        self._is_animated = False
        self._pressed: deque[keys.Press] = deque()  # Ahead of the question that they are for.

    def opened(self) -> AbstractContextManager[None]:
        return self.window.opened()

    def add(self, show: Show) -> None:
        self._screenful.show(show.values, show.fresh)
        self._unseen += show.values
        self._is_animated = show.animated if show.fresh else self._is_animated

    def ask(self, question: Question, context: RenderContext, quick_keys: bool) -> str:
        """One line; EOFError at the end of input."""
        values, unseen, self._unseen = (
            [*self._screenful.asking(question), question],
            self._unseen,
            [],
        )
        prompt = _prompt_for(question, context, quick_keys)
        self.window.answering.begin(prompt, self._lines(values, context))
        if context.spoken:
            self.window.print(context.lines(unseen))
            answer = self._ask_inline(question)
        else:
            answer = self._ask_in_the_window(question, values, context)
        self._screenful.answered(question, answer)
        return answer

    def finish(self, context: RenderContext, keepsakes: Sequence[Shown] = ()) -> None:
        """Prints what should outlast the window, and whatever it never showed."""
        values, self._unseen = [*keepsakes, *self._unseen], []
        self.window.print(context.lines(values))

    def _ask_inline(self, question: Question) -> str:
        if not keys.AVAILABLE:
            return _read_a_line(question, self.window.answering.prompt.label, sys.stdout)
        self.window.echo(is_new=True)
        try:
            while (answer := self._take_keys(on_each=self.window.echo)) is None:
                self._pressed += self.window.keys.read()
        finally:
            self.window.write("\n")
        return answer

    def _ask_in_the_window(
        self, question: Question, values: Sequence[Shown], context: RenderContext
    ) -> str:
        window, answering = self.window, self.window.answering
        if not keys.AVAILABLE:
            window.draw(self._lines(values, context))
            return _read_a_line(question, "", sys.stdout)
        self._animate(values, context)
        deadline = question.seconds and time.monotonic() + question.seconds
        drawn: object = None
        while True:
            state = window.size, answering.marked, answering.scrolled
            if state == drawn:
                window.draw_what_is_typed()
            else:
                window.draw(self._lines(values, context))
            drawn = window.size, answering.marked, answering.scrolled
            if not self._pressed:
                is_timed = deadline and not answering.editor.text
                self._pressed += window.keys.read(
                    max(0, deadline - time.monotonic()) if is_timed else None
                )
                if is_timed and time.monotonic() >= deadline and not self._pressed:
                    return ""
            if any(key.name == "redraw" for key in self._pressed):
                drawn = None
            answer, answering.is_skipping = self._take_keys(), False
            if answer is not None:
                return answer

    def _take_keys(self, on_each: Callable[[], None] = lambda: None) -> str | None:
        """Uses keys up to the end of an answer, and keeps the rest for the next question."""
        while self._pressed:
            if (answer := self.window.answering.press(self._pressed.popleft())) is not None:
                return answer
            on_each()
        return None

    def _animate(self, values: Sequence[Shown], context: RenderContext) -> None:
        """Plays an ending, until a key is pressed."""
        frames, self._is_animated = FRAMES if self._is_animated else 0, False
        for frame in range(frames):
            if self._pressed:
                return
            self.window.draw(self._lines(values, context, frame))
            self._pressed += self.window.keys.read(FRAME_SECONDS)
            self.window.answering.is_skipping = bool(self._pressed)

    def _lines(
        self, values: Sequence[Shown], context: RenderContext, frame: int | None = None
    ) -> list[Line]:
        """With the large picture, unless only the small one fits. Blank lines give way first."""
        columns, rows = self.window.size
        lines = context.sized(columns, frame=frame).lines(values)
        if layout.height([*filter(None, lines)], columns) < rows:
            return lines
        return context.sized(columns, large=False).lines(values)


def open_screen(colour: bool) -> Transcript | Screen:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        return Transcript(sys.stdout)
    return Screen(colour and not os.environ.get("NO_COLOR"))


def _prompt_for(question: Question, context: RenderContext, quick_keys: bool) -> Prompt:
    return Prompt(
        question.worded(context),
        question.limit,
        [it.line for it in question.buttons if it.enabled and it.line.startswith("/")],
        question.secret,
        question.marked,
        question.search,
        quick_keys and question.takes_one_key,
        question.is_a_row,
    )


def _read_a_line(question: Question, prompt: str, stream: TextIO) -> str:
    if question.secret and sys.stdin.isatty():
        try:
            return getpass.getpass(prompt)
        except UnicodeDecodeError:
            print(file=stream)
            return "\N{REPLACEMENT CHARACTER}"
    print(prompt, end="", flush=True, file=stream)
    line = rest = sys.stdin.readline(question.limit + 2)
    while rest and not rest.endswith("\n"):  # Skip the rest of a huge line, in pieces.
        rest = sys.stdin.readline(1 << 16)
    if not line:
        raise EOFError
    if not (sys.stdin.isatty() and stream.isatty()):  # No Enter was echoed.
        print(file=stream)
    return line.rstrip("\r\n")
