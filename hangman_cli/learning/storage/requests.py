"""What a dialogue may ask of the store about the words that a player is learning."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman_cli.game.request import Answer
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.requests import Failed
from hangman_cli.learning.rules.study import Course, Study
from hangman_cli.lists.kept import KeptList

WORDS_DUE = "learning"  # The name of their number among a profile's facts.


class LoadStudy(NamedTuple):
    """All of a player's lists and words."""

    player: str

    def ask(self) -> Answer[Study | Failed]:
        return (yield self)


class LoadSlips(NamedTuple):
    """What a player wrote for each word that they have missed, by language and word."""

    player: str

    def ask(self) -> Answer[Mapping[tuple[str, str], Sequence[str]] | Failed]:
        return (yield self)


class ChooseCourse(NamedTuple):
    """Notes where new words come from. It deletes nothing."""

    player: str
    course: Course

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class KeepList(NamedTuple):
    """Stores a list. Words that it had before, and has no more, are forgotten."""

    player: str
    kept: KeptList

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class DeleteList(NamedTuple):
    """Deletes a list, with those of its words that are in no other."""

    player: str
    list_id: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class DropWord(NamedTuple):
    """It is not offered again, unless the player loses it in a round or spells it in a room."""

    player: str
    word: str
    language: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class Overrule(NamedTuple):
    """Counts an answer in the player's own practice as right, then and from now on."""

    player: str
    entry: Entry
    language: str
    typed: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)
