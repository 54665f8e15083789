"""This process's replicas of the rooms that are in use.

An event counts once it is stored. A replica changes only by replaying what the store hands back, so
every server's agrees. News is gathered, and goes out a few times a second.
"""

import asyncio
import re
import secrets
import time
import unicodedata
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, cast

from hangman_cli.classroom.rooms.requests import (
    Act,
    DeleteRoom,
    Entered,
    EnterRoom,
    NoSuchRoom,
    OpenRoom,
    Room,
    RoomsRequest,
    SeeRoom,
    Unavailable,
    needed,
)
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.storage import room_upgrade, rooms
from hangman_cli.classroom.rooms.storage.records import Found, ReadEvents, Report, Submission
from hangman_cli.classroom.rooms.web.replica import NEWS_SECONDS, RoomReplica, Watcher
from hangman_cli.classroom.sentences import ROOM_IS_GONE
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage import clock
from hangman_cli.game.storage.requests import Failed
from hangman_cli.server.async_store import AsyncStore

NO_SUCH_ROOM = Sentence("No room has that code. Check it, or ask the host for a new one.")
TICK_SECONDS = 0.05
PLAYERS_A_SECOND = 150  # How many, in all rooms, can be told of a change among the leaders.
POLL_SECONDS, POLL_WHILE_LISTENING = 0.15, 1.0
REPORT_EVERY = 1000  # milliseconds
UNWATCHED_SECONDS = 30


class RoomHub:
    def __init__(self, store: AsyncStore) -> None:
        self.listening = False  # Other servers' events are announced to this one.
        self.replicas: dict[str, RoomReplica] = {}
        self._server = secrets.token_hex(4)
        self._store = store
        self._players_wait = 2 * NEWS_SECONDS
        self._chores: set[asyncio.Task[None]] = set()

    async def answer(self, request: RoomsRequest) -> object:
        match request:
            case OpenRoom():
                return await self.see(needed(await self._store.write(rooms.create, request)).code)
            case EnterRoom():
                return await self.enter(request)
            case SeeRoom(code):
                return await self.see(code)
            case Act():
                return await self.act(request)
            case DeleteRoom(code):
                needed(await self._store.write(rooms.delete, request))
                if room := self.replicas.get(code):
                    room.gone = True
                return None

    async def enter(self, request: EnterRoom) -> Entered:
        """The room, up to date."""
        code, key = _code_in(request.code), request.results_key
        if not (re.fullmatch("[A-Z0-9]{4,12}", code) or re.fullmatch(r"(?a)[\w-]{20,50}", key)):
            raise NoSuchRoom(NO_SUCH_ROOM)
        found = await self._find(request._replace(code=code))
        return Entered(await self._load(found), found.is_host)

    async def see(self, code: str) -> RoomReplica:
        room = self.replicas.get(code) or await self._load(await self._find(EnterRoom(code)))
        if room.gone:
            raise NoSuchRoom(ROOM_IS_GONE)
        room.used_at = time.monotonic()
        return room

    async def act(self, request: Act) -> RoomReplica:
        room = await self.see(request.code)
        event = request.event._replace(server=self._server, at=clock.now())
        submission = Submission(request._replace(code=room.code, event=event), room.race.last_event)
        answer = Failed("") if room.paused_since else await self._store.ask(submission)
        if isinstance(answer, Failed):
            raise Unavailable(Sentence("The room is paused. Try that again in a moment."))
        room.replay(needed(answer))
        return room

    def watch(self, last_seen: Room, watcher: Watcher) -> None:
        """Starts telling a watcher the news.

        It takes an evicted replica back, as an outage needs.
        """
        assert isinstance(last_seen, RoomReplica)
        room = self.replicas.setdefault(last_seen.code, last_seen)
        room.watchers.add(watcher)
        watcher.seen, watcher.seen_at = room.digest(), time.monotonic()

    def unwatch(self, code: str, watcher: Watcher) -> None:
        if room := self.replicas.get(code):
            room.watchers.discard(watcher)
            room.used_at = time.monotonic()
            if watcher.player in room.race.roster.seats:
                room.left_at[watcher.player] = clock.now()

    def heard(self, notice: str) -> None:
        """Notes another server's notice of which rooms to read at the next tick, and how far."""
        for code, number in re.findall(r"(\w+):(\d+)", notice):
            if room := self.replicas.get(code):
                room.announced = max(room.announced, int(number))

    async def run(self) -> None:
        while True:
            watching = sum(len(room.watchers) for room in self.replicas.values())
            self._players_wait = max(2 * NEWS_SECONDS, watching / PLAYERS_A_SECOND)
            for room in list(self.replicas.values()):
                self._tend(room)
                room.tell_watchers(self._players_wait)
            await asyncio.sleep(TICK_SECONDS)

    def _tend(self, room: RoomReplica) -> None:
        moment = time.monotonic()
        if room.expires_at < clock.seconds():
            room.gone = True
        if not room.watchers and (room.gone or moment - room.used_at > UNWATCHED_SECONDS):
            del self.replicas[room.code]
        elif not self._store.working:
            room.paused_since = room.paused_since or int(1000 * self._store.last_worked)
        elif not (room.busy or room.gone):
            poll = POLL_WHILE_LISTENING if self.listening else POLL_SECONDS
            is_behind = room.announced > room.race.last_event or room.paused_since
            if self._owes_a_report(room):
                self._chore(room, self._report(room))
            elif is_behind or (room.watchers and moment - room.read_at > poll):
                self._chore(room, self._catch_up(room))

    def _owes_a_report(self, room: RoomReplica) -> bool:
        """Is a report due?

        Reports keep a live room's clock running, end its words and show drops.
        """
        pace, now = room.race.pace, clock.now()
        if not pace.minds_presence or pace.phase is Phase.OVER:
            return False
        is_ending = room.ends_at is not None and room.ends_at <= now
        if not (is_ending or room.paused_since or now - room.reported_at >= REPORT_EVERY):
            return False
        seated_here = (seat.server == self._server for seat in room.race.roster.here())
        return bool(room.watchers) or any(seated_here)

    async def _find(self, request: EnterRoom) -> Found:
        # The store answers with what it has found, from which the dialogue's answer is made.
        found = cast(Found | None, needed(await self._store.ask(request)))
        if not found:
            raise NoSuchRoom(NO_SUCH_ROOM)
        if found.needs_upgrading:
            needed(await self._store.write(room_upgrade.upgrade, found.room.code))
        return found

    async def _load(self, found: Found) -> RoomReplica:
        code = found.room.code
        room = self.replicas.get(code) or RoomReplica(found.room)
        room.used_at = time.monotonic()
        events = needed(await self._store.ask(ReadEvents(code, room.race.last_event)))
        room = self.replicas.setdefault(code, room)  # A whole class may have asked at once.
        room.results_key = found.room.results_key  # Its teacher may have replaced it.
        room.replay(events)
        return room

    async def _report(self, room: RoomReplica) -> None:
        now = room.reported_at = clock.now()
        report = Report(room.code, room.race.last_event, self._server, room.last_seen(now), now)
        await self._read(room, report)

    async def _catch_up(self, room: RoomReplica) -> None:
        await self._read(room, ReadEvents(room.code, room.race.last_event))

    async def _read(self, room: RoomReplica, request: Report | ReadEvents) -> None:
        room.read_at = time.monotonic()
        room.replay(needed(await self._store.ask(request)))
        room.paused_since = None
        room.tell_watchers(self._players_wait)

    def _chore(self, room: RoomReplica, work: Coroutine[Any, Any, None]) -> None:
        room.busy = True
        self._in_the_background(work).add_done_callback(lambda _: setattr(room, "busy", False))

    def _in_the_background(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        async def patiently() -> None:
            with suppress(Refused):  # The store is down, and the next tick will see to it.
                await work

        self._chores.add(task := asyncio.create_task(patiently()))
        task.add_done_callback(self._chores.discard)
        return task


def _code_in(text: str) -> str:
    """The room code in a link, or in what was typed with spaces or small letters."""
    last_part = unicodedata.normalize("NFKC", text[-200:]).rpartition("/")[2]
    return re.sub(r"[\s-]", "", last_part).upper()
