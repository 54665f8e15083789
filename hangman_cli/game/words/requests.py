"""What a dialogue may ask about the built-in words."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.request import Answer
from hangman_cli.game.rules.entry import Entry

LANGUAGE_SAMPLE = 50  # So many of a list's words are enough to tell its language.


SCHOOL_LISTS = ("years-1-2", "years-3-4", "years-5-6")
FOR_THE_YOUNGEST = SCHOOL_LISTS[:2]


class Source(NamedTuple):
    """Some of the built-in words: by default, all the general words of the language."""

    language: str = ENGLISH
    difficulty: str = ""
    category: str = ""
    min_length: int = 0


class Gloss(NamedTuple):
    clue: str = ""
    emoji: str = ""
    language: str = ENGLISH  # The word's.
    sentence: str = ""  # These five are as in an Entry.
    article: str = ""
    written: str = ""
    also: str = ""
    note: str = ""
    is_a_translation: bool = False  # Is the clue the same word in the player's own language?

    @staticmethod
    def of(entry: Entry) -> "Gloss":
        _, clue, sentence, article, written, also, note = entry
        return Gloss(clue, "", ENGLISH, sentence, article, written, also, note)

    def entry(self, word: str) -> Entry:
        clue = f"{self.emoji} {self.clue}".strip()
        return Entry(word, clue, self.sentence, self.article, self.written, self.also, self.note)


class ListWords(NamedTuple):
    """There is always at least one."""

    source: Source

    def ask(self) -> Answer[Sequence[str]]:
        return (yield self)


class ListCategories(NamedTuple):
    """Their names, in the order to show them in."""

    language: str

    def ask(self) -> Answer[Sequence[str]]:
        return (yield self)


class ListCourse(NamedTuple):
    """The beginners' words in the order of their use; or none, in most languages."""

    language: str

    def ask(self) -> Answer[Sequence[str]]:
        return (yield self)


class DailyWord(NamedTuple):
    day: str  # Such as 2027-01-31.
    language: str

    def ask(self) -> Answer[str]:
        return (yield self)


class LookUp(NamedTuple):
    """The clue is in the player's own language where there is one."""

    word: str
    source: Source
    locale: str

    def ask(self) -> Answer[Gloss]:
        return (yield self)


class IsOffensive(NamedTuple):
    """True if any whole word of it is."""

    text: str
    as_a_name: bool = False  # Then a word that people are called by is not.

    def ask(self) -> Answer[bool]:
        return (yield self)


class Completed(NamedTuple):
    entries: tuple[Entry, ...]
    language: str


class Complete(NamedTuple):
    """A user's list, with its language worked out and the game's own clues where it has none."""

    entries: Sequence[Entry]
    language: str  # It may be empty.
    locale: str

    def ask(self) -> Answer[Completed]:
        return (yield self)


class FindSlips(NamedTuple):
    """Those of a list's words that look like slips of the finger."""

    words: Sequence[str]
    language: str

    def ask(self) -> Answer[set[str]]:
        return (yield self)


# The rest take time.
QUICK = (ListWords, ListCategories, ListCourse, DailyWord, LookUp, IsOffensive)
