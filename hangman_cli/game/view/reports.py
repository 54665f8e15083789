"""Scores, results and reviews."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.rules import scoring
from hangman_cli.game.rules.scoring import Record, Tally
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view.context import RenderContext, Shown, Text
from hangman_cli.game.view.page import Table
from hangman_cli.game.view.styled import BLANK, Line, Span, line, pad, width

BAR = 10  # columns

_NO_SCORES = Sentence("No scores yet. Finish a round to get on the board.")
_STANDINGS = ("", Sentence("Name"), Sentence("Points"), Sentence("Won"), Sentence("Played"))
_RECORD = Sentence("{name}: played {played}, won {won}, streak {streak}, best {best}", "strong")
_MISSES = Plural("{count} miss", "{count} misses")
_WINS = Plural("{count} win", "{count} wins")
_WON = Plural("won, {count} miss", "won, {count} misses")
_WON_WITH_HELP = Plural("won with help, {count} miss", "won with help, {count} misses")
_LOST = Sentence("lost")
_EARNED = Plural("+{count} point", "+{count} points")
_EARNED_SPOKEN = Plural("You earn {count} point.", "You earn {count} points.")
_SUM = Plural(
    "{word} for the word + {count} life x {each}", "{word} for the word + {count} lives x {each}"
)
_HINTS = Plural("- {count} hint x {each}", "- {count} hints x {each}")
_REVIEW = (Sentence("Your guess"), Sentence("Words left"), Sentence("Its chance"), Sentence("Best"))
_HIT, _MISS = Sentence("{guess} hit"), Sentence("{guess} miss")
_ANSWER = Sentence("answer")
_PERCENT = Sentence("{number} percent")


def tally(it: Tally) -> Sentence:
    return (_WON_WITH_HELP if it.helped else _WON)(count=it.misses) if it.won else _LOST


class Standings(NamedTuple):
    rows: Sequence[tuple[int, Record, bool]]  # The place, the record, and if it is the player's.

    def lines(self, context: RenderContext) -> list[Line]:
        if not self.rows:
            return context.lines([_NO_SCORES])
        body = [(place, it.name, it.points, it.won, it.played) for place, it, _ in self.rows]
        own = next((n for n, (_, _, is_own) in enumerate(self.rows) if is_own), None)
        lines = Table(_STANDINGS, body, own).lines(context)
        return lines if own is None else [*lines, BLANK, *_record(self.rows[own][1], context)]


def _record(it: Record, context: RenderContext) -> list[Line]:
    totals = _RECORD(
        name=it.name, played=it.played, won=it.won, streak=it.streak, best=it.best_streak
    )
    lines, wins = context.lines([totals]), it.wins_by_misses
    shown = range(max((misses + 1 for misses, number in enumerate(wins) if number), default=0))
    labels = [context.text(_MISSES(count=misses)) for misses in shown]
    for label, number in zip(labels, wins, strict=False):
        chart = "" if context.spoken else pad(_bar(number / max(wins)), BAR + 1)
        label = f"{label}: " if context.spoken else pad(label, max(8, *map(width, labels)) + 1)
        lines.append(line(label, Span("hit", chart), context.text(_WINS(count=number))))
    return lines


class Points(NamedTuple):
    total: int
    level: str
    lives: int
    hints: int

    def lines(self, context: RenderContext) -> list[Line]:
        if context.spoken:
            return context.lines([_EARNED_SPOKEN(count=self.total)])
        word = scoring.WORD_POINTS[self.level]
        terms = [_SUM(word=word, count=self.lives, each=scoring.LIFE_POINTS)]
        if self.hints:
            terms.append(_HINTS(count=self.hints, each=scoring.HINT_COST))
        earned = Span("strong", context.text(_EARNED(count=self.total)))
        return [line(earned, f": {' '.join(map(context.text, terms))}.")]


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
                (_HIT if hit else _MISS)(guess=guess or _ANSWER),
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
        return _PERCENT(number=round(100 * share))
    return f"{share:4.0%} {_bar(share) if context.columns >= 60 else ''}".rstrip()


def _bar(share: float) -> str:
    return "#" * max(round(share * BAR), share > 0)
