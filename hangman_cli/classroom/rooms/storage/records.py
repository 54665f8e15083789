"""Rooms as they are stored, and what a server asks of their logs of events."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman_cli.classroom.rooms.requests import Act, StoredRoom
from hangman_cli.classroom.rooms.rules.events import Event
from hangman_cli.game.request import Answer
from hangman_cli.game.storage.requests import Failed

Events = Sequence[Event] | None  # None if the room is gone.


class Found(NamedTuple):
    room: StoredRoom
    is_host: bool
    needs_upgrading: bool = False  # Its events are of version 1: see ``room_upgrade``.


class RoomSummary(NamedTuple):
    words: int
    closed: bool
    code: str
    title: str
    pace: str
    activity: str
    opened_at: int  # In milliseconds.
    expires_at: int  # In seconds. A class's room lasts as long as its class.
    due: str
    seats: int  # For a class, all whom it is set for.
    begun: int
    class_id: str
    class_title: str
    class_code: str


class ReadEvents(NamedTuple):
    code: str
    after: int

    def ask(self) -> Answer[Events | Failed]:
        return (yield self)


class Submission(NamedTuple):
    """Puts an Act to the room's referee, and then reads the events after that number."""

    act: Act
    after: int

    @property
    def code(self) -> str:
        return self.act.code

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
