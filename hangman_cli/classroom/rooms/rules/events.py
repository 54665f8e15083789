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
    # The teacher's changes to the setup.
    ADDED = "added"  # The player is one of those whom it is set for.
    MENDED = "mended"  # text: the word's new entry, with tabs between its fields
    WITHDRAWN = "withdrawn"  # The marks on that word are gone, and it is asked again.
    # The pace's.
    UNHEARD = "unheard"  # The host's device could not speak the word in play.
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
    COVERED = "covered"  # The word has been seen, and is not shown again.
    DRAFTED = "drafted"  # text: what is typed so far
    COLLECTED = "collected"  # text: the draft, handed in because the word has ended
    RESENT = "resent"  # text: a spelling that the network held up until the word had ended
    PUT_OFF = "put off"  # There was no fair way to ask this player the word.
    FINISHED = "finished"  # text: a Score. It stands for all of that seat's earlier moves.


MOVES = frozenset(
    {
        EventKind.GUESSED,
        EventKind.ANSWERED,
        EventKind.HINTED,
        EventKind.SPELLED,
        EventKind.GAVE_UP,
        EventKind.COVERED,
        EventKind.DRAFTED,
        EventKind.COLLECTED,
        EventKind.RESENT,
    }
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
    zone: str = ""  # The time zone of a player who joins.


class Score(NamedTuple):
    """Where a seat stands after a word.

    >>> Score.read(str(Score(1500, 4200, True, reached=5, owed=(2,))))
    Score(points=1500, milliseconds=4200, found=True, reached=5, owed=(2,))
    """

    points: int = 0
    milliseconds: int = 0  # Spent on the words found.
    found: bool = False  # The latest word.
    reached: int = 0  # The furthest word that it has finished. Version 2 has 0, for this word.
    owed: tuple[int, ...] = ()  # Earlier words that are still to do.

    def __str__(self) -> str:
        numbers = self.points, self.milliseconds, self.found, self.reached, *self.owed
        return " ".join(f"{it:d}" for it in numbers)

    @staticmethod
    def read(text: str) -> "Score":
        points, milliseconds, found, *rest = map(int, text.split())
        return Score(points, milliseconds, bool(found), sum(rest[:1]), tuple(rest[1:]))
