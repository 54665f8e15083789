"""What a screen holds now, where a screen can be replaced."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.text import printable
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import RenderContext, Shown
from hangman_cli.game.view.styled import Line, Span, line

LONGEST_ECHO = 200  # characters
MOST_KEPT = 60  # values


class Echo(NamedTuple):
    """An earlier question of the same screen, with its answer."""

    question: Question
    answer: str

    def lines(self, context: RenderContext) -> list[Line]:
        hides = self.question.secret or self.question.multiline
        typed = "" if hides else printable(self.answer[:LONGEST_ECHO])
        return [line(Span("dim", self.question.worded(context)), Span("text", typed))]


class Screenful:
    """A reply replaces the last reply to the same question. A new question keeps what led to it."""

    def __init__(self) -> None:
        self._kept: list[Shown] = []
        self._reply: list[Shown] = []
        self._answered: Echo | None = None

    def show(self, values: Sequence[Shown], fresh: bool) -> None:
        if fresh:
            self._kept, self._reply, self._answered = [], [], None
        self._reply += values

    def answered(self, question: Question, answer: str) -> None:
        self._answered, self._reply = Echo(question, answer), []

    def asking(self, question: Question) -> list[Shown]:
        """All that stands above this question."""
        earlier = self._answered
        if not (earlier and earlier.question.prompt == question.prompt):
            self._kept += [earlier] if earlier else []
            self._kept += self._reply
            self._reply, self._answered = [], None
            del self._kept[1:-MOST_KEPT]
        return [*self._kept, *self._reply]
