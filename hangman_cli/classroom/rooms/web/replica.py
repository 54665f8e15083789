"""One process's replica of a room, and what those who watch it have seen."""

import time
from collections.abc import Callable
from typing import NamedTuple

from hangman_cli.classroom.rooms.controller.room_session import LEADERS
from hangman_cli.classroom.rooms.requests import Room, StoredRoom
from hangman_cli.classroom.rooms.storage.records import Events
from hangman_cli.game.storage import clock

NEWS_SECONDS = 0.14  # The least between two pieces of news for a host.


class Digest(NamedTuple):
    stage: object = None  # Everyone hears at once when this changes;
    leaders: object = None  # a player hears of this in a while;
    last_event: int = 0  # and the host hears of everything.


class Watcher:
    """A visitor who is looking at a room, and is woken when there is news for them."""

    def __init__(self, player: str, is_host: bool, wake: Callable[[], None]) -> None:
        self.player = player
        self.is_host = is_host
        self.wake = wake
        self.seen = Digest()  # The room's ``digest`` when it was last shown.
        self.seen_at = 0.0


class RoomReplica(Room):
    def __init__(self, stored: StoredRoom) -> None:
        super().__init__(stored, clock.now)
        self.expires_at = stored.expires_at
        self.watchers: set[Watcher] = set()
        self.left_at: dict[str, int] = {}  # When each player last stopped watching.
        self.used_at = self.read_at = time.monotonic()
        self.reported_at = 0
        self.ends_at: int | None = None  # When the word in play will end, as things stand.
        self.busy = False  # A chore of its own is under way.
        self.announced = 0  # The latest event that any server is known to have stored.
        self._digested: object = None
        self._digest = Digest()

    def replay(self, events: Events) -> None:
        race = self.race
        if events is None:
            self.gone = True
        for event in events or ():
            if event.number > race.last_event:
                race.apply(event)
        ending = race.pace.ending(race.seated())
        self.ends_at = ending.at if ending else None

    def last_seen(self, now: int) -> dict[str, int]:
        return self.left_at | {watcher.player: now for watcher in self.watchers}

    def tell_watchers(self, players_wait: float) -> None:
        if not self.watchers:
            return
        digest, moment = self.digest(), time.monotonic()
        for watcher in self.watchers:
            seen, waited = watcher.seen, moment - watcher.seen_at
            if watcher.is_host:
                is_due = seen.last_event != digest.last_event and waited >= NEWS_SECONDS
            else:
                is_due = seen.leaders != digest.leaders and waited >= players_wait
            if is_due or seen.stage != digest.stage:
                watcher.seen, watcher.seen_at = digest, moment
                watcher.wake()

    def digest(self) -> Digest:
        """What watchers are told of, worked out anew only when the room changes."""
        state = self.race.last_event, self.paused_since, self.gone
        if self._digested != state:
            self._digested, self._digest = state, self._new_digest()
        return self._digest

    def _new_digest(self) -> Digest:
        race, pace, roster = self.race, self.race.pace, self.race.roster
        game = pace.phase, pace.word, pace.deadline, pace.successor, pace.is_heard
        stage = game, len(roster.removed), bool(self.paused_since), self.gone
        if not pace.minds_presence:
            return Digest(stage, None, race.last_event)
        leaders = [
            (it.seat.name, it.points, it.lives, it.blanks) for it in race.standings()[:LEADERS]
        ]
        return Digest(stage, (leaders, len(list(roster.here()))), race.last_event)
