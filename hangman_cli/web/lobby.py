"""Seats visitors: one live connection to each visitor's game.

A game outlives its connection for a while, so that a reload finds the very same screen.
After that, or in another process, it is rebuilt from the store.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from aiohttp import web

from hangman_cli.controller.session import World
from hangman_cli.model.text import Refused
from hangman_cli.web import guards, wire
from hangman_cli.web.connection import FULL, RESTARTING, TAKEN_OVER, Connection
from hangman_cli.web.guards import Limits
from hangman_cli.web.keeper import Hold, Keeper
from hangman_cli.web.room import Room, Services
from hangman_cli.web.wire import Message


class Visit:
    def __init__(
        self, seat: str, world: World, keeper: Keeper, thinker: ThreadPoolExecutor
    ) -> None:
        self.hold = Hold(seat, world.new_id(), self.dismiss)
        self.services = Services(world, keeper, self.hold, thinker)
        self.connection: Connection | None = None
        self._keeper = keeper
        self._room: Room | None = None
        self._turn = asyncio.Lock()

    def dismiss(self) -> None:
        if self.connection:
            self.connection.close(TAKEN_OVER)

    async def enter(self, new_room: Callable[[Services], Room]) -> Message:
        async with self._turn:
            if await self._keeper.claim(self.hold) or not self._room:
                room = new_room(self.services)
                await room.open()
                self._room = room
            return self._view(self._room)

    async def answer(self, data: object, refusal: str) -> Message:
        async with self._turn:
            room, self._room = self._room, None  # A room that crashes is not used again.
            if room is None:
                raise ConnectionResetError
            try:
                if not refusal:
                    await room.answer(wire.read(data))
            except Refused as refused:
                refusal = str(refused)
            self._room = room
            return self._view(room) | ({"error": refusal} if refusal else {})

    def _view(self, room: Room) -> Message:
        return room.view() | {"saving": self.services.saving}


class Lobby:
    def __init__(self, keeper: Keeper, new_world: Callable[[], World], limits: Limits) -> None:
        self.keeper = keeper
        self.present: dict[str, Visit] = {}
        self._away: dict[str, tuple[float, Visit]] = {}  # In the order that they left.
        self._new_world = new_world
        self._limits = limits
        # One thread: more would only take turns at the interpreter with the event loop.
        self._thinker = ThreadPoolExecutor(1, "thinker")

    async def host(
        self, request: web.Request, new_room: Callable[[Services], Room]
    ) -> web.WebSocketResponse:
        guards.check_origin(request)
        connection = Connection(request, self._limits)
        await connection.socket.prepare(request)
        token = guards.token(request)
        scope = guards.scope_of(token or guards.new_token())
        seat = scope + request.path
        if seat not in self.present and len(self.present) >= self._limits.visitors:
            connection.close(FULL)
        else:
            visit = self._seat(seat, scope, guards.site(request))
            visit.dismiss()
            visit.connection = connection
            try:
                with suppress(ConnectionError):
                    await connection.send(await visit.enter(new_room))
                    await connection.converse(visit.answer)
            finally:
                if visit.connection is connection:
                    self._unseat(seat, may_return=token is not None)
        if connection.closing:
            await connection.closing
        return connection.socket

    async def patrol(self) -> None:
        """Enforces the time limits; one task for all is cheaper than a timer for each message."""
        while True:
            await asyncio.sleep(min(2, self._limits.idle_seconds / 2))
            for visit in self.present.values():
                if visit.connection:
                    visit.connection.enforce_time_limits()
            self._forget_the_longest_away()

    async def close(self) -> None:
        connections = [visit.connection for visit in self.present.values() if visit.connection]
        for connection in connections:
            connection.close(RESTARTING)
        await self.keeper.flush()
        await asyncio.gather(*(each.closing for each in connections if each.closing))

    def _seat(self, seat: str, scope: str, site: str) -> Visit:
        if seat in self._away:
            self.present[seat] = self._away.pop(seat)[1]
        elif seat not in self.present:
            world = self._new_world()._replace(scope=scope, site=site)
            self.present[seat] = Visit(seat, world, self.keeper, self._thinker)
            self._forget_the_longest_away()
        return self.present[seat]

    def _unseat(self, seat: str, may_return: bool) -> None:
        visit = self.present.pop(seat)
        visit.connection = None
        if may_return:
            self._away[seat] = time.monotonic(), visit

    def _forget_the_longest_away(self) -> None:
        long_ago = time.monotonic() - self._limits.away_seconds
        while self._away:
            seat, (left_at, _) = next(iter(self._away.items()))
            if left_at > long_ago and len(self._away) + len(self.present) <= self._limits.visitors:
                return
            del self._away[seat]
