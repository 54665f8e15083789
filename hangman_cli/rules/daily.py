"""The daily word's calendar: which word a date has, and a player's run of days."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from hangman_cli.model.languages import ENGLISH
from hangman_cli.rules.scoring import Result

STRIDE = 1_000_003  # A prime, so that no word returns before all have had their day.


def word_of(day: str, schedule: Sequence[str]) -> str:
    return schedule[date.fromisoformat(day).toordinal() * STRIDE % len(schedule)]


def round_id(day: str, language: str) -> str:
    return f"daily-{day}" if language == ENGLISH else f"daily-{day}-{language}"


class Days(NamedTuple):
    """One player's daily words in one language."""

    today: str
    results: dict[str, Result]  # By day.

    @staticmethod
    def of(today: str, language: str, results: Iterable[Result]) -> "Days":
        return Days(today, {r.day: r for r in results if r.round_id == round_id(r.day, language)})

    def won(self, day: date) -> bool:
        """A win that became practice does not count."""
        result = self.results.get(day.isoformat())
        return bool(result and result.won and result.ranked)

    @property
    def wins(self) -> int:
        return sum(self.won(date.fromisoformat(day)) for day in self.results)

    @property
    def streak(self) -> int:
        """Days won in a row. Today does not break it until it is lost."""
        day = date.fromisoformat(self.today) - timedelta(self.today not in self.results)
        length = 0
        while self.won(day - timedelta(length)):
            length += 1
        return length
