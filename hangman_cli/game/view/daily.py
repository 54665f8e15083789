"""The daily word's result, to share, and its calendar."""

from calendar import monthcalendar
from datetime import date
from typing import NamedTuple

from hangman_cli.game.rules.daily import Days
from hangman_cli.game.rules.scoring import Result
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view.context import LanguageName, Listing, Medium, RenderContext
from hangman_cli.game.view.page import Code
from hangman_cli.game.view.reports import tally
from hangman_cli.game.view.styled import Line, Span, rows

_PASTE = Sentence("Paste this to friends:", "dim")
_PASTE_MARKS = Sentence("Paste this to friends (+ hit, x miss):", "dim")
_RESULT = Sentence("Hangman {day}: {tally}")
_IN_A_LANGUAGE = Sentence("Hangman {day}, {language}: {tally}")
_STREAK = Plural(
    "Daily streak: {count} day. Won {won} of {played}, {rate}%.",
    "Daily streak: {count} days. Won {won} of {played}, {rate}%.",
    "strong",
)
_WEEKDAYS = Sentence("Mo Tu We Th Fr Sa Su")
_KEY = Sentence("+ won, x not won. /day plays a past day as practice: 3 is the 3rd.", "dim")
_DAYS_WON = Sentence("Days won this month: {days}.")
_DAYS_LOST = Sentence("Days not won this month: {days}.")
_KEY_SPOKEN = Sentence("/day with a number plays that day's word, as practice.")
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
        told = _IN_A_LANGUAGE if named else _RESULT
        words = context.text(told(day=result.day, tally=tally(result.tally), **named))
        squares = "" if context.spoken else result.trail.translate(_SQUARES)
        if context.medium is Medium.TRANSCRIPT:
            marks = f"{words} {result.trail}".rstrip()
            return context.lines(
                [_PASTE_MARKS, Code(marks), Code(f"{squares} {self.site}".strip())]
            )
        return context.lines([_PASTE, Code(" ".join(filter(None, (words, squares, self.site))))])


def streak(days: Days) -> Sentence:
    played = len(days.results)
    rate = round(100 * days.wins / played) if played else 0
    return _STREAK(count=days.streak, won=days.wins, played=played, rate=rate)


class Calendar(NamedTuple):
    days: Days

    def lines(self, context: RenderContext) -> list[Line]:
        today = date.fromisoformat(self.days.today)
        month = (today.replace(day=number) for number in range(1, today.day + 1))
        won = {day.day: self.days.won(day) for day in month if day.isoformat() in self.days.results}
        if context.spoken:
            told = [
                sentence(days=Listing(days))
                for sentence, wanted in ((_DAYS_WON, True), (_DAYS_LOST, False))
                if (days := tuple(str(day) for day in won if won[day] == wanted))
            ]
            return context.lines([*told, _KEY_SPOKEN])
        weekdays = "  ".join(name.rjust(2) for name in context.text(_WEEKDAYS).split())
        weeks = [
            tuple(_day(number, won.get(number), today.day) for number in week)
            for week in monthcalendar(today.year, today.month)
        ]
        return [*rows(f"{weekdays}   {today:%Y-%m}", "dim"), *weeks, *context.lines([_KEY])]


def _day(number: int, won: bool | None, today: int) -> Span:
    if won is None:
        return Span("dim" if number > today else "text", f"{number or '':>2}  ")
    return Span("hit", f"{number:>2}+ ") if won else Span("miss", f"{number:>2}x ")
