"""All that one player is learning: their lists, and how each word stands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.text import name_key
from hangman_cli.lists.kept import KeptList

WORDS = 10  # In a sitting.
FEWEST_NEW = 3  # So that reviews never crowd new words out.


class Course(NamedTuple):
    """Where a player's new words come from. With only a language, the game chooses."""

    language: str
    difficulty: str = ""
    category: str = ""
    list_id: str = ""


class Studied(NamedTuple):
    """A word that the player has met."""

    entry: Entry
    language: str
    known: bool
    due: str  # Empty if it has been dropped.
    misses: int = 0
    overruled: str = ""  # Answers that the player has said are right, as in an entry's ``also``.

    @property
    def is_hard(self) -> bool:
        return bool(self.misses and self.due and not self.known)


class Study(NamedTuple):
    course: Course | None
    lists: Sequence[KeptList]  # The newest first.
    words: Mapping[tuple[str, str], Studied]  # By language and word.

    def list_called(self, title: str) -> KeptList | None:
        return next((it for it in self.lists if name_key(it.title) == name_key(title)), None)

    def list_of(self, course: Course | None) -> KeptList | None:
        return next((it for it in self.lists if course and it.id == course.list_id), None)

    def of(self, kept: KeptList) -> list[Studied]:
        """Those of a list's words that have been met."""
        keys = ((kept.language, word) for word in kept.words)
        return [self.words[key] for key in keys if key in self.words]

    def count_known(self, kept: KeptList) -> int:
        return sum(1 for it in self.of(kept) if it.known)

    def due(self, today: str) -> list[Studied]:
        """The longest overdue first. Those of one day come in an order of that day's own."""
        found = [it for it in self.words.values() if it.due and it.due <= today]
        return sorted(found, key=lambda it: (it.due, crc32(f"{today}{it.entry.word}".encode())))

    def next_due(self) -> str:
        return min((it.due for it in self.words.values() if it.due), default="")

    def is_new(self, word: str, language: str) -> bool:
        return (language, word) not in self.words

    def is_dropped(self, word: str, language: str) -> bool:
        return not (self.is_new(word, language) or self.words[language, word].due)

    def as_marked(self, entry: Entry, language: str) -> Entry:
        """The entry, with the answers that the player has overruled a mark for."""
        if self.is_new(entry.word, language):
            return entry
        return entry.accepting(self.words[language, entry.word].overruled)


def share_a_sitting(due: Sequence[Entry], new: Sequence[Entry]) -> tuple[int, int]:
    """How many of each a sitting takes.

    >>> share_a_sitting(range(25), range(40)), share_a_sitting(range(25), ())
    ((7, 3), (10, 0))
    """
    reviews = min(len(due), WORDS - min(len(new), FEWEST_NEW))
    return reviews, min(len(new), WORDS - reviews)
