"""A list that is kept. A learner's and a teacher's are the same thing, with different owners."""

from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from itertools import count
from typing import NamedTuple

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import clean, name_key

MAX_TITLE = 60


class KeptList(NamedTuple):
    id: str
    title: str
    language: str
    entries: tuple[Entry, ...]

    @property
    def words(self) -> list[str]:
        return [entry.word for entry in self.entries]

    def is_mended_by(self, newer: "KeptList") -> bool:
        """Is the newer one this list again, with most of its words kept or respelled?"""
        gone, added = set(self.words) - set(newer.words), set(newer.words) - set(self.words)
        # Comparing is slow, and nobody mends so many words at once.
        respelled = [it for it in gone if len(added) < 100 and get_close_matches(it, added, 1, 0.8)]
        return 2 * (len(gone) - len(respelled)) < len(self.entries)


class ListLine(NamedTuple):
    id: str
    title: str
    size: int
    saved_at: int  # In milliseconds.


def numbered(title: str, taken: Iterable[str]) -> str:
    """The title, with a number after it if it is taken.

    >>> numbered("Week 1", ["week 1", "Week 1 (2)"])
    'Week 1 (3)'
    """
    keys, found, number = set(map(name_key, taken)), title, 1
    while name_key(found) in keys:
        number += 1
        ending = f" ({number})"
        found = title[: MAX_TITLE - len(ending)] + ending
    return found


def plain_title(taken: Collection[str], worded: Callable[[Sentence], str]) -> str:
    """A title for a list that has none. It gives no word away."""
    titles = (worded(Sentence("List {number}")(number=it)) for it in count(len(taken) + 1))
    return next(title for title in titles if title not in taken)


def clean_title(text: str) -> str:
    return clean(text, MAX_TITLE, Sentence("A title can have at most {limit} characters."))
