"""How one player did on one word. Results and the words that return are read from these."""

from enum import Enum
from typing import NamedTuple

from hangman_cli.game.rules import scoring


class Mark(Enum):
    """The values are stored, and are what a results file says."""

    FOUND = "found"
    MISSED = "missed"
    PLAYING = "playing"  # Never stored: the word is not over.


class Outcome(NamedTuple):
    player: str
    word: str
    language: str
    activity: str  # A room's, or else the mode in which it was played alone.
    mark: Mark
    misses: int = 0
    hints: int = 0
    typed: str = ""  # The last whole answer that was given.
    room: str = ""
    number: int = 0  # Which of the room's words it was, counted from 1.
    day: str = ""  # YYYY-MM-DD. The store fills in these two if they are left out.
    at: int = 0  # In milliseconds.

    @property
    def found(self) -> bool:
        return self.mark is Mark.FOUND

    @property
    def tally(self) -> scoring.Tally:
        return scoring.Tally(self.found, self.misses, helped=bool(self.hints))
