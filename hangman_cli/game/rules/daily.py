"""The daily word's calendar: which word a date has, and a player's run of days."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.rules.scoring import Result

SHUFFLED_FROM = "2027-01-15"
STRIDE = 1_000_003


def by_stride(day: str, words: Sequence[str]) -> str:
    """The rule for earlier days, which keep their words. It walks through the list in order."""
    return words[date.fromisoformat(day).toordinal() * STRIDE % len(words)]


def by_shuffle(day: str, words: Sequence[str]) -> str:
    """One day's word says nothing of the next, and none returns before all have had their day."""
    # Python promises that a seed keeps its random() numbers in every version, but not its shuffle.
    rng = Random(len(words))
    shuffled = sorted(words, key=lambda _: rng.random())
    days = (date.fromisoformat(day) - date.fromisoformat(SHUFFLED_FROM)).days
    return shuffled[days % len(shuffled)]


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
        return sum(1 for day in self.results if self.won(date.fromisoformat(day)))

    @property
    def streak(self) -> int:
        """Days won in a row. Today does not break it until it is lost."""
        day = date.fromisoformat(self.today)
        if self.today not in self.results:
            day -= timedelta(1)
        length = 0
        while self.won(day - timedelta(length)):
            length += 1
        return length
