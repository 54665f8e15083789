"""What a server may ask of the store about rooms, and about tidying up."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.rules.race import Event, Setup


class StoredRoom(NamedTuple):
    code: str
    results_key: str
    host: tuple[str, str]  # A Player's key.
    setup: Setup
    expires_at: int  # In seconds.


class Listed(NamedTuple):
    code: str
    title: str
    closed: bool


class CreateRoom(NamedTuple):
    """Answered with True; False if the host has ``most`` of its kind; None if the code is used."""

    room: StoredRoom
    most: int


class FindRoom(NamedTuple):
    """By its code or by its results key. Answered with a StoredRoom, or None."""

    code: str = ""
    results_key: str = ""


class ReadEvents(NamedTuple):
    """Answered with some of the numbered events after that one; or None if the room is gone."""

    code: str
    after: int


class AppendEvent(NamedTuple):
    """Appends and announces an event, and is then answered as ReadEvents is."""

    code: str
    after: int
    event: Event


class ListHomework(NamedTuple):
    """Answered with a Listed for each, the newest first."""

    host: tuple[str, str]


class DeleteRoom(NamedTuple):
    code: str


class Tidy(NamedTuple):
    """Deletes what has expired."""

    now: int


Events = Sequence[tuple[int, Event]]
RoomRead = FindRoom | ReadEvents | ListHomework
RoomRequest = RoomRead | CreateRoom | AppendEvent | DeleteRoom | Tidy
