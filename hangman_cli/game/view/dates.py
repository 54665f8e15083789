"""A date in words."""

from __future__ import annotations

from datetime import date

from hangman_cli.game.sentence import Sentence

_WEEKDAYS = (
    Sentence("Monday"),
    Sentence("Tuesday"),
    Sentence("Wednesday"),
    Sentence("Thursday"),
    Sentence("Friday"),
    Sentence("Saturday"),
    Sentence("Sunday"),
)
_MONTHS = (
    Sentence("January"),
    Sentence("February"),
    Sentence("March"),
    Sentence("April"),
    Sentence("May"),
    Sentence("June"),
    Sentence("July"),
    Sentence("August"),
    Sentence("September"),
    Sentence("October"),
    Sentence("November"),
    Sentence("December"),
)


def in_words(day: str, today: str) -> Sentence:
    """A near day has its weekday, and a far one its year.

    >>> [str(in_words(day, "2026-12-29")) for day in ("2027-01-08", "2026-09-03", "2025-09-03")]
    ['Friday 8 January', '3 September', '3 September 2025']
    """
    it = date.fromisoformat(day)
    away, month = abs((it - date.fromisoformat(today)).days), _MONTHS[it.month - 1]
    if away < 14:
        near = Sentence("{weekday} {day} {month}")
        return near(weekday=_WEEKDAYS[it.weekday()], day=it.day, month=month)
    if away < 180:
        return Sentence("{day} {month}")(day=it.day, month=month)
    return Sentence("{day} {month} {year}")(day=it.day, month=month, year=str(it.year))
