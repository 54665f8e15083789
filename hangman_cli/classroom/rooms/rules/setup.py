"""What is fixed when a room is opened."""

from collections.abc import Mapping
from typing import NamedTuple

from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.question import without_answers

DEFAULT_SECONDS, MAX_SECONDS = 90, 3600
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
    # A class's pupils, each with any further words of their own. Homework is only for them.
    pupils: Mapping[str, tuple[Entry, ...]] | None = None

    def entries_for(self, player: str) -> tuple[Entry, ...]:
        if self.pupils is None:
            return self.challenge.entries
        return self.challenge.entries + self.pupils.get(player, ())

    def lost_word_returns(self, entry: Entry) -> bool:
        """Does this word come back to whoever loses it? Only homework's do, with a clue."""
        has_a_clue = bool(entry.clue or self.drawn_from)
        return has_a_clue and self.pace == HOMEWORK and not self.sender

    @property
    def shown_title(self) -> str:
        """The title for pupils and the projector, with a gap for any of the words."""
        return without_answers(self.title, self.challenge.entries)

    def is_a_guest(self, player: str) -> bool:
        return self.pupils is not None and player not in self.pupils

    def with_a_pupil(self, player: str) -> "Setup":
        return self._replace(pupils={player: (), **(self.pupils or {})})

    def with_entry(self, number: int, entry: Entry) -> "Setup":
        entries = list(self.challenge.entries)
        entries[number - 1] = entry
        return self._replace(challenge=self.challenge._replace(entries=tuple(entries)))
