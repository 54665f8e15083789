"""What the desk's pages may ask of the store. A refusal is an answer too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from hangman_cli.classroom.rooms.rules.results import Results, Roll
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.classroom.rooms.storage.records import RoomSummary
from hangman_cli.classroom.rules import NO_DESK
from hangman_cli.game.request import Answer
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.browser_requests import Desk
from hangman_cli.game.storage.requests import Failed
from hangman_cli.learning.storage.requests import Studied

T = TypeVar("T")


class NoDesk(Refused):
    """The device is signed in to none."""


class NotFound(Refused):
    """There is no such thing, or it is another desk's. Nobody is told which."""


class HoldsADesk(Refused):
    """A pupil's signing in would sign a teacher out."""

    def __init__(self, door: str) -> None:
        super().__init__(NO_DESK)
        self.door = door  # The code of that pupil's class.


class MustWait(Refused):
    """Too many PINs were wrong."""


class KeptList(NamedTuple):
    id: str
    title: str
    language: str
    entries: tuple[Entry, ...]


class ListLine(NamedTuple):
    id: str
    title: str
    size: int
    day: str


class ClassLine(NamedTuple):
    id: str
    title: str
    pupils: int
    homework: int
    day: str  # Of its last use by its teacher.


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
    day: str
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


class ClassWork(NamedTuple):
    group: Class
    pieces: Sequence[tuple[PieceOfWork, Results]]  # The oldest first.


class PupilWork(NamedTuple):
    group: Class
    pupil: Pupil
    studied: Sequence[Studied]
    outcomes: Sequence[Outcome]  # The oldest first.


class ClassDoor(NamedTuple):
    title: str
    names: Mapping[str, str]  # By id.


@dataclass
class Asked(Generic[T]):
    def ask(self) -> Answer[T | Failed]:
        return (yield self)


@dataclass
class MakeDesk(Asked[None]):
    """Unless the device has one."""

    device: str


@dataclass
class ReadRoll(Asked[Roll]):
    code: str


@dataclass
class ShowDoor(Asked[ClassDoor]):
    code: str


@dataclass
class ShowCard(Asked[None]):
    """Signs its pupil in."""

    device: str
    token: str
    leaves_desk: bool


@dataclass
class GivePin(Asked[None]):
    """Signs that pupil in."""

    device: str
    code: str
    pupil: str
    pin: str
    leaves_desk: bool


@dataclass
class AtDesk(Asked[T]):
    """Is carried out on the desk that the device is signed in to, and touches no other."""

    device: str


class ShowOverview(AtDesk[Overview]):
    """All that the desk holds."""


class KeepKey(AtDesk[None]):
    """Notes that the teacher has put the private link somewhere safe."""


class ReplaceKey(AtDesk[Sequence[str]]):
    """Answered with the other devices, which it signs out."""


@dataclass
class SaveList(AtDesk[None]):
    kept: KeptList


@dataclass
class LoadList(AtDesk[KeptList]):
    id: str


@dataclass
class DeleteList(AtDesk[None]):
    id: str


@dataclass
class MakeClass(AtDesk[str]):
    title: str
    names: list[str]
    form: str = ""  # Its digest. A form that is sent again is answered as it was the first time.


@dataclass
class LoadClass(AtDesk[Class]):
    id: str


@dataclass
class RenameClass(AtDesk[None]):
    id: str
    title: str


@dataclass
class DeleteClass(AtDesk[Sequence[str]]):
    """Answered with the devices that it signs out, as are ``RemovePupil`` and ``ReplaceCard``."""

    id: str


@dataclass
class AddPupils(AtDesk[None]):
    id: str
    names: list[str]


@dataclass
class RenamePupil(AtDesk[None]):
    id: str
    pupil: str
    name: str


@dataclass
class RemovePupil(AtDesk[Sequence[str]]):
    id: str
    pupil: str


@dataclass
class ReplaceCard(AtDesk[Sequence[str]]):
    id: str
    pupil: str


@dataclass
class LoadMarkbook(AtDesk[Markbook]):
    id: str


@dataclass
class LoadClassWork(AtDesk[ClassWork]):
    id: str


@dataclass
class LoadPupilWork(AtDesk[PupilWork]):
    id: str
    pupil: str


@dataclass
class SetWork(AtDesk[str]):
    """Opens a room, and is answered with its code."""

    setup: Setup
    due: str = ""
    class_id: str = ""
    pupils: Sequence[str] | None = None  # None is all of the class.
    own_words: int = 0
    form: str = ""  # As in ``MakeClass``.


@dataclass
class DescribeRoom(AtDesk[RoomSummary]):
    code: str


@dataclass
class ChangeDue(AtDesk[None]):
    code: str
    due: str


@dataclass
class MergeRows(AtDesk[None]):
    code: str
    player: str
    into: str


@dataclass
class PartRows(AtDesk[None]):
    """Gives a player who was merged their own row again."""

    code: str
    player: str
