"""What a dialogue may ask of the store about the words that a player is learning."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.request import Answer
from hangman_cli.game.rules.entry import Entry, Word
from hangman_cli.game.storage.requests import Failed

WORDS_DUE = "learning"  # The name of their number among a profile's facts.


class Course(NamedTuple):
    """Where a player's new words come from. With only a language, the game chooses."""

    language: str
    difficulty: str = ""
    category: str = ""
    is_a_list: bool = False  # The player's own, whose words the store holds.


class Study(NamedTuple):
    course: Course | None
    due: Sequence[Word]  # The longest overdue first.
    from_the_list: Sequence[Word]  # Its next words that are new to the player.
    next_due: str  # The earliest day on which any word is due, or else empty.


class Studied(NamedTuple):
    word: str
    language: str
    known: bool
    due: str


class ChooseCourse(NamedTuple):
    player: str
    course: Course
    entries: Sequence[Entry] = ()  # Of a list.

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class DropWord(NamedTuple):
    """It is not offered again, unless the player loses it in a round or spells it in a room."""

    player: str
    word: str
    language: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class LoadStudy(NamedTuple):
    player: str
    today: str
    most: int

    def ask(self) -> Answer[Study | Failed]:
        return (yield self)


class LoadMet(NamedTuple):
    """The words of a language that are not new to a player."""

    player: str
    language: str

    def ask(self) -> Answer[frozenset[str] | Failed]:
        return (yield self)


class LoadProgress(NamedTuple):
    """By language, and then by the day that each is due."""

    player: str

    def ask(self) -> Answer[Sequence[Studied] | Failed]:
        return (yield self)
