"""The daily word's result, to share, and its calendar."""

from calendar import monthcalendar
from datetime import date
from typing import NamedTuple

from hangman_cli.game.rules.daily import Days
from hangman_cli.game.rules.scoring import Result
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view.card import tally_of
from hangman_cli.game.view.context import LanguageName, Listing, Medium, RenderContext
from hangman_cli.game.view.page import Code
from hangman_cli.game.view.styled import Line, Span, aligned, rows

_SQUARES = str.maketrans("+x", "🟩🟥")


class Share(NamedTuple):
    """The order of hits and misses gives no letter away."""

    result: Result
    language: str  # Empty for English.
    site: str

    def lines(self, context: RenderContext) -> list[Line]:
        result, named = (
            self.result,
            {"language": LanguageName(self.language)} if self.language else {},
        )
        told = (
            Sentence("Hangman {day}, {language}: {tally}")
            if named
            else Sentence("Hangman {day}: {tally}")
        )
        words = context.text(told(day=result.day, tally=tally_of(result.tally), **named))
        squares = "" if context.spoken else result.trail.translate(_SQUARES)
        if context.medium is Medium.TRANSCRIPT:
            marks = f"{words} {result.trail}".rstrip()
            return context.lines(
                [
                    Sentence("Paste this to friends (+ hit, x miss):", "dim"),
                    Code(marks),
                    Code(f"{squares} {self.site}".strip()),
                ]
            )
        return context.lines(
            [
                Sentence("Paste this to friends:", "dim"),
                Code(" ".join(filter(None, (words, squares, self.site)))),
            ]
        )


def streak(days: Days) -> Sentence:
    played = len(days.results)
    rate = round(100 * days.wins / played) if played else 0
    return Plural(
        "Daily streak: {count} day. Won {won} of {played}, {rate}%.",
        "Daily streak: {count} days. Won {won} of {played}, {rate}%.",
        "strong",
    )(count=days.streak, won=days.wins, played=played, rate=rate)


class Calendar(NamedTuple):
    days: Days

    def lines(self, context: RenderContext) -> list[Line]:
        if context.spoken:
            won = _won_this_month(self.days)
            told = [
                sentence(days=Listing(days))
                for sentence, wanted in (
                    (Sentence("Days won this month: {days}."), True),
                    (Sentence("Days not won this month: {days}."), False),
                )
                if (days := tuple(str(day) for day in won if won[day] == wanted))
            ]
            return context.lines(
                [*told, Sentence("/day with a number plays that day's word, as practice.")]
            )
        legend = Sentence(
            "+ won, x not won. /day plays a past day as practice: 3 is the 3rd.", "dim"
        )
        return [*aligned(month(self.days, context)), *context.lines([legend])]


def month(days: Days, context: RenderContext) -> list[Line]:
    """This month as a grid, with a mark on each day that was played."""
    today, won = date.fromisoformat(days.today), _won_this_month(days)
    names = context.text(Sentence("Mo Tu We Th Fr Sa Su")).split()
    weeks = [
        tuple(_day(number, won.get(number), today.day) for number in week)
        for week in monthcalendar(today.year, today.month)
    ]
    return [*rows("  ".join(name.rjust(2) for name in names), "dim"), *weeks]


def running(days: Days) -> Sentence:
    return Plural("Daily word: {count} day running", "Daily word: {count} days running", "dim")(
        count=days.streak
    )


def _won_this_month(days: Days) -> dict[int, bool]:
    """For each day of the month that was played, whether it was won."""
    today = date.fromisoformat(days.today)
    so_far = (today.replace(day=number) for number in range(1, today.day + 1))
    return {day.day: days.won(day) for day in so_far if day.isoformat() in days.results}


def _day(number: int, won: bool | None, today: int) -> Span:
    if won is None:
        return Span("dim" if number > today else "text", f"{number or '':>2}  ")
    return Span("hit", f"{number:>2}+ ") if won else Span("miss", f"{number:>2}x ")
