"""The review of a round, as a table."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.context import RenderContext, Shown, Text
from hangman_cli.game.view.page import Table
from hangman_cli.game.view.reports import bar
from hangman_cli.game.view.styled import Line

_REVIEW = (Sentence("Your guess"), Sentence("Words left"), Sentence("Its chance"), Sentence("Best"))


class Step(NamedTuple):
    guess: str  # Empty for an attempt at the whole answer.
    hit: bool
    fitting: int
    chance: float | None
    best: str


class Review(NamedTuple):
    steps: Sequence[Step]
    conclusion: Shown

    def lines(self, context: RenderContext) -> list[Line]:
        body = [
            (
                (Sentence("{guess} hit") if hit else Sentence("{guess} miss"))(
                    guess=guess or Sentence("answer")
                ),
                fitting or _unknown(context),
                _unknown(context) if chance is None else _chance(chance, context),
                best,
            )
            for guess, hit, fitting, chance, best in self.steps
        ]
        return [*Table(_REVIEW, body).lines(context), *context.lines([self.conclusion])]


def _unknown(context: RenderContext) -> str:
    return "" if context.spoken else "-"


def _chance(share: float, context: RenderContext) -> Text:
    if context.spoken:
        return Sentence("{number} percent")(number=round(100 * share))
    return f"{share:4.0%} {bar(share, context) if context.columns >= 60 else ''}".rstrip()
