"""What can happen in a room. A visitor proposes an event, and the referee may record it."""

from enum import Enum
from typing import NamedTuple


class EventKind(Enum):
    """The values are stored."""

    # The roster's.
    JOINED = "joined"  # text: the name on the seat; word: the first that it may play
    LEFT = "left"
    DROPPED = "dropped"  # The connection was lost, so the player may be back.
    REMOVED = "removed"  # text: the name on the seat
    BARRED = "barred"  # No new name may join from that device.
    READMITTED = "readmitted"
    ERASED = "erased"  # word: the number of the seat whose player has deleted their record
    LOCKED = "locked"
    UNLOCKED = "unlocked"
    # The pace's.
    STARTED = "started"
    SKIPPED = "skipped"
    TIMED_OUT = "timed out"
    ALL_DONE = "all done"
    PAUSED = "paused"  # text: for how many milliseconds
    CLOSED = "closed"
    REOPENED = "reopened"
    CONTINUED = "continued"  # text: the code of the room that the players go on to
    FOLLOWED = "followed"  # text: the code of the room that they have come from
    # The activity's.
    GUESSED = "guessed"  # text: the letter
    ANSWERED = "answered"  # text: the whole answer
    HINTED = "hinted"  # text: the letter
    SPELLED = "spelled"  # text: the word, as written from memory
    GAVE_UP = "gave up"
    FINISHED = "finished"  # text: a Score. It stands for all of that seat's earlier moves.


MOVES = frozenset(
    {EventKind.GUESSED, EventKind.ANSWERED, EventKind.HINTED, EventKind.SPELLED, EventKind.GAVE_UP}
)


class Event(NamedTuple):
    kind: EventKind
    player: str = ""
    word: int = 0  # Counted from 1.
    text: str = ""
    device: str = ""
    server: str = ""  # The one that the player is connected to.
    at: int = 0  # In milliseconds.
    number: int = 0  # Its place in the log.


class Score(NamedTuple):
    """Where a seat stands after a word.

    >>> Score.read(str(Score(1500, 4200, True)))
    Score(points=1500, milliseconds=4200, found=True)
    """

    points: int = 0
    milliseconds: int = 0  # Spent on the words found.
    found: bool = False  # The latest word.

    def __str__(self) -> str:
        return f"{self.points} {self.milliseconds} {self.found:d}"

    @staticmethod
    def read(text: str) -> "Score":
        points, milliseconds, found = map(int, text.split())
        return Score(points, milliseconds, bool(found))
