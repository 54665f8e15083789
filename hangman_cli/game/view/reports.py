"""Scores and results."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.rules import scoring
from hangman_cli.game.rules.scoring import Record, Tally
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view.context import RenderContext
from hangman_cli.game.view.page import Table
from hangman_cli.game.view.styled import BLANK, Line, Span, line, pad, width

BAR = 10  # columns

_STANDINGS = ("", Sentence("Name"), Sentence("Points"), Sentence("Won"), Sentence("Played"))


def tally(it: Tally) -> Sentence:
    return (
        (
            Plural("won with help, {count} miss", "won with help, {count} misses")
            if it.helped
            else Plural("won, {count} miss", "won, {count} misses")
        )(count=it.misses)
        if it.won
        else Sentence("lost")
    )


class Standings(NamedTuple):
    rows: Sequence[tuple[int, Record, bool]]  # The place, the record, and if it is the player's.

    def lines(self, context: RenderContext) -> list[Line]:
        if not self.rows:
            return context.lines([Sentence("No scores yet. Finish a round to get on the board.")])
        body = [(place, it.name, it.points, it.won, it.played) for place, it, _ in self.rows]
        own = next((n for n, (_, _, is_own) in enumerate(self.rows) if is_own), None)
        lines = Table(_STANDINGS, body, own).lines(context)
        return lines if own is None else [*lines, BLANK, *_record(self.rows[own][1], context)]


def _record(it: Record, context: RenderContext) -> list[Line]:
    totals = Sentence("{name}: played {played}, won {won}, streak {streak}, best {best}", "strong")(
        name=it.name, played=it.played, won=it.won, streak=it.streak, best=it.best_streak
    )
    lines, wins = context.lines([totals]), it.wins_by_misses
    shown = range(max((misses + 1 for misses, number in enumerate(wins) if number), default=0))
    labels = [
        context.text(Plural("{count} miss", "{count} misses")(count=misses)) for misses in shown
    ]
    for label, number in zip(labels, wins, strict=False):
        chart = "" if context.spoken else pad(bar(number / max(wins)), BAR + 1)
        label = f"{label}: " if context.spoken else pad(label, max(8, *map(width, labels)) + 1)
        lines.append(
            line(
                label,
                Span("hit", chart),
                context.text(Plural("{count} win", "{count} wins")(count=number)),
            )
        )
    return lines


class Points(NamedTuple):
    total: int
    level: str
    lives: int
    hints: int

    def lines(self, context: RenderContext) -> list[Line]:
        if context.spoken:
            return context.lines(
                [Plural("You earn {count} point.", "You earn {count} points.")(count=self.total)]
            )
        word = scoring.WORD_POINTS[self.level]
        terms = [
            Plural(
                "{word} for the word + {count} life x {each}",
                "{word} for the word + {count} lives x {each}",
            )(word=word, count=self.lives, each=scoring.LIFE_POINTS)
        ]
        if self.hints:
            terms.append(
                Plural("- {count} hint x {each}", "- {count} hints x {each}")(
                    count=self.hints, each=scoring.HINT_COST
                )
            )
        earned = Span(
            "strong", context.text(Plural("+{count} point", "+{count} points")(count=self.total))
        )
        return [line(earned, f": {' '.join(map(context.text, terms))}.")]


def bar(share: float) -> str:
    return "#" * max(round(share * BAR), share > 0)
