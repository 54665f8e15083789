"""One process's copy of a room, and what those who watch it have seen."""

import time
from typing import Protocol

from hangman_cli.controller.rooms.presence import LEADERS
from hangman_cli.controller.rooms.requests import Room
from hangman_cli.storage.room_requests import StoredRoom

Digest = tuple[object, object, int]


class Watcher(Protocol):
    is_host: bool
    seen: Digest  # The room's ``digest`` when it was last shown.
    seen_at: float

    def wake(self) -> None: ...


def now() -> int:
    return time.time_ns() // 10**6


class Copy(Room):
    def __init__(self, stored: StoredRoom) -> None:
        super().__init__(stored, now)
        self.expires_at = stored.expires_at
        self.watchers: set[Watcher] = set()
        self.used_at = self.read_at = time.monotonic()
        self.busy = False  # A chore of its own is under way.
        self.announced = 0  # The latest event that any server is known to have stored.

    def digest(self) -> Digest:
        """What everyone hears of at once; what players hear of in a while; and all the rest."""
        race = self.race
        stage = (
            race.phase,
            race.word,
            len(race.kicked),
            race.successor,
            bool(self.paused_since),
            self.gone,
        )
        if race.setup.homework:
            return stage, None, race.events
        leaders = [
            (seat.name, seat.points, seat.lives, seat.blanks) for seat in race.standings()[:LEADERS]
        ]
        return (stage, race.deadline), (leaders, len(race.seats)), race.events
