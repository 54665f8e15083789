"""What the desk's pages read from the store, and the ways in which it refuses them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman_cli.classroom.requests import Desk
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.classroom.rooms.storage.records import RoomSummary
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.sentence import Refused
from hangman_cli.learning.rules.study import Studied
from hangman_cli.lists.kept import ListLine


class NoDesk(Refused):
    """The device is signed in to none."""


class NotFound(Refused):
    """There is no such thing, or it is another desk's. Nobody is told which."""


class MustWait(Refused):
    """Too many PINs were wrong."""


class ClassLine(NamedTuple):
    id: str
    title: str
    pupils: int
    homework: int
    used_at: int  # By its teacher, in milliseconds.


class Overview(NamedTuple):
    desk: Desk
    classes: Sequence[ClassLine]
    lists: Sequence[ListLine]
    rooms: Sequence[RoomSummary]


class Pupil(NamedTuple):
    id: str
    name: str
    token: str
    pin: str


class Class(NamedTuple):
    id: str
    title: str
    code: str  # Of its door.
    pupils: Sequence[Pupil]  # In the order in which they were added.


class PieceOfWork(NamedTuple):
    """A piece of a class's homework, or one of its live rooms."""

    code: str
    title: str
    pace: str
    activity: str
    opened_at: int  # In milliseconds.
    due: str
    closed: bool


class PupilTally(NamedTuple):
    """How far one pupil is with one piece."""

    begun: bool
    right: int
    done: int
    to_do: int


class Markbook(NamedTuple):
    group: Class
    pieces: Sequence[PieceOfWork]  # The newest first.
    tallies: Mapping[tuple[str, str], PupilTally]  # By pupil and code, where it was set for them.


class PupilWork(NamedTuple):
    group: Class
    pupil: Pupil
    studied: Sequence[Studied]
    outcomes: Sequence[Outcome]  # The oldest first.


class NewWork(NamedTuple):
    """Homework or a live room, as its form describes it."""

    setup: Setup
    due: str = ""
    class_id: str = ""
    pupils: Sequence[str] | None = None  # None is all of the class.
    own_words: int = 0
    form: str = ""  # Its digest. A form that is sent again is answered as it was the first time.


class WordRow(NamedTuple):
    """How a word went, by each pupil's latest try."""

    entry: Entry
    language: str
    tried: int  # By how many pupils.
    missed_by: list[tuple[str, str]]  # Each one's name, and what they wrote.
