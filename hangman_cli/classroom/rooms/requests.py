"""What a dialogue may ask about rooms. Only a server answers these; a refusal is raised."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from hangman_cli.classroom.rooms.rules.events import Event
from hangman_cli.classroom.rooms.rules.race import Race, RaceStanding
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.game.request import Answer
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.requests import Failed

T = TypeVar("T")


class NoSuchRoom(Refused):
    """The code or key is wrong, or its room is gone."""


class Unavailable(Refused):
    """The store is down, so the same request may succeed later."""


def needed(answer: T | Failed) -> T:
    """The store's answer, where there is no going on without one."""
    if isinstance(answer, Failed):
        raise Unavailable(Sentence("Rooms need the database, which cannot be reached just now."))
    if isinstance(answer, Refused):
        raise answer
    return answer


class StoredRoom(NamedTuple):
    code: str
    results_key: str
    desk: str
    setup: Setup
    expires_at: int  # In seconds.
    door: str = ""  # The code of its class's, if it is a class's.


class Room:
    """One process's copy of a room. A dialogue only reads it, and asks again after each wait."""

    def __init__(self, stored: StoredRoom, now: Callable[[], int]) -> None:
        self.code = stored.code
        self.results_key = stored.results_key
        self.desk = stored.desk
        self.door = stored.door
        self.race = Race(stored.setup)
        self.paused_since: int | None = None  # While the store is down.
        self.gone = False
        self._now = now

    @property
    def seconds_left(self) -> int | None:
        if (deadline := self.race.pace.deadline) is None:
            return None
        return max(0, ceil((deadline - (self.paused_since or self._now())) / 1000))


class Entered(NamedTuple):
    room: Room
    is_host: bool  # This device is signed in to the room's desk.


class News:
    """Something in the room has changed."""


class Company(NamedTuple):
    """The room in which a question is asked. Such an Ask may be answered with News."""

    room: Room
    player: str
    word: int
    standings: Sequence[RaceStanding]  # Those that this visitor may know of.
    is_host: bool


class OpenRoom(NamedTuple):
    setup: Setup
    player: str
    device: str
    follows: str = ""  # The code of the room whose removals still hold.

    def ask(self) -> Answer[Room]:
        return (yield self)


class EnterRoom(NamedTuple):
    """By a code as someone typed it, or by a results key."""

    code: str = ""
    results_key: str = ""
    device: str = ""
    player: str = ""

    def ask(self) -> Answer[Entered]:
        return (yield self)


class SeeRoom(NamedTuple):
    """A room that has been entered, as it is now."""

    code: str

    def ask(self) -> Answer[Room]:
        return (yield self)


class Act(NamedTuple):
    """Answered with the room, once the referee has ruled and the ruling is stored."""

    code: str
    event: Event
    player: str
    device: str

    def ask(self) -> Answer[Room]:
        return (yield self)


class DeleteRoom(NamedTuple):
    code: str
    device: str
    player: str = ""

    def ask(self) -> Answer[None]:
        return (yield self)


class NoteSeen(NamedTuple):
    """Whoever set a friend this word has seen so many results, which are news no longer."""

    code: str
    results: int

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class ReadOutcomes(NamedTuple):
    code: str
    player: str = ""  # By default, everyone's.

    def ask(self) -> Answer[Sequence[Outcome] | Failed]:
        return (yield self)


# These go to the server's replica of the room, and any other straight to the store.
RoomsRequest = OpenRoom | EnterRoom | SeeRoom | Act | DeleteRoom
