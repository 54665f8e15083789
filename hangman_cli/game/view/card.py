"""The parts of a round's ending: the verdict, the figures, and a result to send to friends."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view.context import Medium, Part, RenderContext, Shown
from hangman_cli.game.view.page import Code
from hangman_cli.game.view.styled import Line, Span, line


def tally_of(it: Tally) -> Sentence:
    return (
        (
            Plural("won with help, {count} miss", "won with help, {count} misses")
            if it.helped
            else Plural("won, {count} miss", "won, {count} misses")
        )(count=it.misses)
        if it.won
        else Sentence("lost")
    )


class EndCard(NamedTuple):
    """All that an ending says. A page frames it, with a square for each hit and miss."""

    values: Sequence[Shown]
    trail: str = ""

    def lines(self, context: RenderContext) -> list[Line]:
        return context.lines(self.values)

    def parts(self, context: RenderContext) -> list[Part]:
        return [{"kind": "card", "parts": context.parts(self.values), "trail": self.trail}]


class WordVerdict(NamedTuple):
    """How a word ended, and what it means."""

    told: Sentence  # It names the word.
    headline: Sentence  # For a screen, on which the word stands above it.
    meaning: Sequence[Sentence] = ()

    def lines(self, context: RenderContext) -> list[Line]:
        first = self.headline if context.medium is Medium.SCREEN else self.told
        return context.lines([first, *self.meaning])

    def parts(self, context: RenderContext) -> list[Part]:
        headline = {"kind": "headline", "lines": context.lines([self.headline])}
        return [headline, *context.parts(self.meaning)]


class Figure(NamedTuple):
    value: str
    label: Sentence
    tone: str = "reward"


class Figures(NamedTuple):
    """A few numbers, each with its label."""

    figures: Sequence[Figure]

    def lines(self, context: RenderContext) -> list[Line]:
        worded = [Span(it.tone, f"{it.value} {context.text(it.label)}") for it in self.figures]
        gap = ", " if context.spoken else "   "
        return [line(*[part for span in worded for part in (gap, span)][1:])]

    def parts(self, context: RenderContext) -> list[Part]:
        figures = [(it.value, context.text(it.label), it.tone) for it in self.figures]
        return [{"kind": "figures", "figures": figures}]


class RunResult(NamedTuple):
    """A run of Survival, as a line to send."""

    found: int
    best: int
    counts: bool
    site: str

    def lines(self, context: RenderContext) -> list[Line]:
        told = (
            Plural(
                "Hangman Survival: {count} word (my best: {best})",
                "Hangman Survival: {count} words (my best: {best})",
            )
            if self.counts
            else Plural(
                "Hangman Survival, as practice: {count} word (my best: {best})",
                "Hangman Survival, as practice: {count} words (my best: {best})",
            )
        )
        squares = "🟩" * self.found if context.medium is Medium.SCREEN else ""
        text = context.text(told(count=self.found, best=self.best))
        shared = Code(" ".join(filter(None, (text, squares, self.site))))
        return context.lines([Sentence("Paste this to friends:", "dim"), shared])
