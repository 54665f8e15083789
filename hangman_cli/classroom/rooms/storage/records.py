"""What a server may ask of the store about rooms and desks. A refusal is an answer too."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman_cli.classroom.rooms.rules.events import Event
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.game.request import Answer
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.storage.requests import Failed

Events = Sequence[Event] | None  # None if the room is gone.


class StoredRoom(NamedTuple):
    code: str
    results_key: str
    desk: str
    setup: Setup
    expires_at: int  # In seconds.


class Found(NamedTuple):
    room: StoredRoom
    is_host: bool
    is_old: bool = False  # An earlier release wrote its events: UpgradeRoom must come first.


class RoomSummary(NamedTuple):
    code: str
    title: str
    pace: str
    activity: str
    closed: bool
    day: str  # On which it was opened.
    last_day: str  # On which it will be deleted; empty if it lasts as long as its class.
    due: str
    words: int
    seats: int  # For a class, all whom it is set for.
    begun: int
    class_id: str
    class_title: str
    class_code: str


class CreateRoom(NamedTuple):
    """On the device's desk, which is made if it has none."""

    setup: Setup
    player: str
    device: str
    follows: str = ""  # The code of the room whose removals still hold.

    def ask(self) -> Answer[StoredRoom | Failed]:
        return (yield self)


class FindRoom(NamedTuple):
    """By its code or by its results key."""

    code: str = ""
    results_key: str = ""
    device: str = ""

    def ask(self) -> Answer[Found | Failed | None]:
        return (yield self)


class UpgradeRoom(NamedTuple):
    code: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class ReadEvents(NamedTuple):
    code: str
    after: int

    def ask(self) -> Answer[Events | Failed]:
        return (yield self)


class Submission(NamedTuple):
    """Puts an event to the room's referee, and then reads the events."""

    code: str
    after: int
    event: Event
    player: str  # Who wishes it,
    device: str  # and where.

    def ask(self) -> Answer[Events | Failed]:
        return (yield self)


class Report(NamedTuple):
    """A server says when it last saw each of its players in a live room, and reads the events."""

    code: str
    after: int
    server: str
    seen: Mapping[str, int]
    at: int

    def ask(self) -> Answer[Events | Failed]:
        return (yield self)


class ReadOutcomes(NamedTuple):
    code: str
    player: str = ""  # By default, everyone's.

    def ask(self) -> Answer[Sequence[Outcome] | Failed]:
        return (yield self)


class ListRooms(NamedTuple):
    """Those on the device's desk, the newest first. Of a class's homework, only the recent."""

    device: str

    def ask(self) -> Answer[Sequence[RoomSummary] | Failed]:
        return (yield self)


class DeleteRoom(NamedTuple):
    code: str
    device: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class SignIn(NamedTuple):
    """False if no desk has that key."""

    device: str
    key: str

    def ask(self) -> Answer[bool | Failed]:
        return (yield self)


class Tidy(NamedTuple):
    """Deletes what has expired."""

    now: int  # In seconds.

    def ask(self) -> Answer[Failed | None]:
        return (yield self)
