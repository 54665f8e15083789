"""What a dialogue may ask about rooms. Only a server answers these; a refusal is raised."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from hangman_cli.rules.race import Event, Race, Seat, Setup
from hangman_cli.storage.requests import Player
from hangman_cli.storage.room_requests import StoredRoom

HOMEWORK_DAYS = 90
LIVE_HOURS = 24


class Room:
    """One process's copy of a room. The server keeps it up to date; a dialogue only reads it."""

    def __init__(self, stored: StoredRoom, now: Callable[[], int]) -> None:
        self.code = stored.code
        self.results_key = stored.results_key
        self.host = stored.host
        self.race = Race(stored.setup)
        self.paused_since: int | None = None  # While the store is down.
        self.gone = False
        self._now = now

    @property
    def seconds_left(self) -> int | None:
        if (deadline := self.race.deadline) is None:
            return None
        return max(0, ceil((deadline - (self.paused_since or self._now())) / 1000))


class Watching(NamedTuple):
    """A question asked in a room may be answered with News in place of a line."""

    room: Room
    player: str
    word: int
    seats: Sequence[Seat]  # Those that this visitor may know of.
    is_host: bool


class News:
    """Something in the room has changed."""


class OpenRoom(NamedTuple):
    """Answered with the Room."""

    setup: Setup
    host: Player


class EnterRoom(NamedTuple):
    """Answered with the Room that has this code, or this results key."""

    code: str = ""
    results_key: str = ""


class Act(NamedTuple):
    """Answered with None once the event is stored, and the room has it."""

    room: Room
    event: Event


class ListMine(NamedTuple):
    """Answered with a Listed for each piece of a host's homework."""

    host: Player


class Delete(NamedTuple):
    room: Room


RoomsRequest = OpenRoom | EnterRoom | Act | ListMine | Delete
