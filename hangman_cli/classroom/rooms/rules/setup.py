"""What is fixed when a room is opened."""

from collections.abc import Mapping
from typing import NamedTuple

from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import clean

DEFAULT_SECONDS, MAX_SECONDS = 90, 3600
MAX_TITLE = 60
MAX_HINTS = 120  # The longest phrase has no more letters.

LIVE, HOMEWORK = "live", "homework"  # The paces: together, or each their own.


SUGGESTED_HINTS = 1  # What a menu or a form shows as chosen, until its user picks another.


class RoomLimits(NamedTuple):
    words: int
    hours: int  # Until the room is deleted.
    rooms: int  # On one desk.


LIMITS = {LIVE: RoomLimits(MAX_WORDS, 24, 50), HOMEWORK: RoomLimits(200, 90 * 24, 100)}


class Drawn(NamedTuple):
    """The built-in words that the game chose a room's from."""

    difficulty: str = ""
    category: str = ""


class Setup(NamedTuple):
    challenge: Challenge
    title: str = ""
    pace: str = LIVE
    seconds: int = DEFAULT_SECONDS  # For each word of a live room; 0 is no clock.
    sender: str = ""  # Who set this word for a friend.
    drawn_from: Drawn | None = None
    activity: str = "hangman"
    hints: int | None = None  # For each word; None is any number.
    # Set for a class, it is only for these players. Each may have further words of their own.
    pupils: Mapping[str, tuple[Entry, ...]] | None = None

    def entries_for(self, player: str) -> tuple[Entry, ...]:
        if self.pupils is None:
            return self.challenge.entries
        return self.challenge.entries + self.pupils.get(player, ())

    def lost_word_returns(self, entry: Entry) -> bool:
        """Does this word come back to whoever loses it? Only homework's do, with a clue."""
        has_a_clue = bool(entry.clue or self.drawn_from)
        return has_a_clue and self.pace == HOMEWORK and not self.sender


def clean_title(text: str) -> str:
    return clean(text, MAX_TITLE, Sentence("A title can have at most {limit} characters."))
