"""Scores and results."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.rules import scoring
from hangman_cli.game.rules.daily import Days
from hangman_cli.game.rules.scoring import Record
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view import daily
from hangman_cli.game.view.card import Figure, Figures
from hangman_cli.game.view.context import Medium, Part, RenderContext
from hangman_cli.game.view.page import Table
from hangman_cli.game.view.styled import (
    BLANK,
    Line,
    Span,
    aligned,
    line,
    pad,
    plain,
    side_by_side,
    width,
)

BAR = 10  # columns

_STANDINGS = ("", Sentence("Name"), Sentence("Points"), Sentence("Won"), Sentence("Played"))


class Standings(NamedTuple):
    """The leaderboard and, if they are given, the player's own record and daily words."""

    rows: Sequence[tuple[int, Record, bool]]  # The place, the record, and if it is the player's.
    record: Record | None = None
    days: Days | None = None

    def lines(self, context: RenderContext) -> list[Line]:
        own = next((n for n, (_, _, is_own) in enumerate(self.rows) if is_own), None)
        record = self.record if own is None else self.rows[own][1]
        body = [(place, it.name, it.points, it.won, it.played) for place, it, _ in self.rows]
        board = Table(_STANDINGS, body, own).lines(context) if body else []
        if not (record and record.played):
            return board or context.lines(
                [Sentence("No scores yet. Finish a round to get on the board.")]
            )
        if context.medium is not Medium.SCREEN:
            return [*board, BLANK, *context.lines(_totals(record)), *_wins(record, context)]
        return [
            *figures_of(record).lines(context),
            BLANK,
            *self._charts(record, context),
            BLANK,
            *board,
        ]

    def _charts(self, record: Record, context: RenderContext) -> list[Line]:
        bars = _wins(record, context)
        wins = [*context.lines([Sentence("Wins, by misses", "dim")]), *bars] if bars else []
        if not self.days:
            return aligned(wins)
        month = [*context.lines([daily.running(self.days)]), *daily.month(self.days, context)]
        both = side_by_side(wins, month)
        if all(width(plain(row)) <= context.columns for row in both):
            return both
        return [*aligned(wins), BLANK, *aligned(month)]

    def parts(self, context: RenderContext) -> list[Part]:
        if not (self.record and self.record.played):
            return [{"kind": "lines", "lines": self.lines(context)}]
        _, *rest = self.lines(context)
        return [*figures_of(self.record).parts(context), {"kind": "lines", "lines": rest}]


def figures_of(it: Record) -> Figures:
    return Figures(
        [
            Figure(str(it.played), Sentence("played"), "strong"),
            Figure(f"{it.won / it.played:.0%}", Sentence("won"), "strong"),
            Figure(str(it.streak), Sentence("streak")),
            Figure(str(it.best_streak), Sentence("best streak")),
            Figure(str(it.best_run), Sentence("best run")),
        ]
    )


def _totals(it: Record) -> list[Sentence]:
    totals = Sentence("{name}: played {played}, won {won}, streak {streak}, best {best}", "strong")(
        name=it.name, played=it.played, won=it.won, streak=it.streak, best=it.best_streak
    )
    run = Plural("Best run in Survival: {count} word", "Best run in Survival: {count} words")
    return [totals, run(count=it.best_run)] if it.best_run else [totals]


def _wins(it: Record, context: RenderContext) -> list[Line]:
    """A bar for each number of misses, up to the most that a win has had."""
    wins, lines = it.wins_by_misses, []
    shown = range(max((misses + 1 for misses, number in enumerate(wins) if number), default=0))
    labels = [
        context.text(Plural("{count} miss", "{count} misses")(count=misses)) for misses in shown
    ]
    for label, number in zip(labels, wins, strict=False):
        count = context.text(Plural("{count} win", "{count} wins")(count=number))
        if context.spoken:
            lines.append(line(f"{label}: {count}"))
        else:
            chart = pad(bar(number / max(wins), context), BAR + 1)
            lines.append(
                line(pad(label, max(8, *map(width, labels)) + 1), Span("hit", chart), count)
            )
    return lines


class Points(NamedTuple):
    """What a win has earned. A screen leaves the sum out."""

    total: int
    level: str
    lives: int
    percent_spent: int
    record: Record  # With this win in it.

    def lines(self, context: RenderContext) -> list[Line]:
        if context.spoken:
            earned = Plural("You earn {count} point.", "You earn {count} points.")
            return context.lines([earned(count=self.total)])
        if context.medium is Medium.SCREEN:
            return self.figures().lines(context)
        total = context.text(Plural("+{count} point", "+{count} points")(count=self.total))
        return [line(Span("strong", total), f": {' '.join(map(context.text, self._sum()))}.")]

    def figures(self) -> Figures:
        streak, best = self.record.streak, self.record.best_streak
        in_a_row = Sentence("in a row, your best") if 1 < streak == best else Sentence("in a row")
        points = Figure(f"+{self.total}", Plural("point", "points")(count=self.total))
        return Figures([points, Figure(str(streak), in_a_row, "text")] if streak > 1 else [points])

    def _sum(self) -> list[Sentence]:
        terms = [
            Plural(
                "{word} for the word + {count} life x {each}",
                "{word} for the word + {count} lives x {each}",
            )(word=scoring.WORD_POINTS[self.level], count=self.lives, each=scoring.LIFE_POINTS)
        ]
        help = Sentence("- {percent}% for help")(percent=self.percent_spent)
        return [*terms, help] if self.percent_spent else terms

    def parts(self, context: RenderContext) -> list[Part]:
        lives = Figure(str(self.lives), Plural("life left", "lives left")(count=self.lives), "text")
        return Figures([*self.figures().figures, lives]).parts(context)


def bar(share: float, context: RenderContext) -> str:
    return ("■" if context.medium is Medium.SCREEN else "#") * max(round(share * BAR), share > 0)
