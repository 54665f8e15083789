"""Admits visitors: one live connection to each visitor's game.

A game outlives its connection for a while, so that a reload finds the very same screen.
After that, or in another process, it is rebuilt from the store.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from aiohttp import web

from hangman_cli.game.controller.session import World
from hangman_cli.game.storage import clock
from hangman_cli.game.storage.requests import COOKIELESS, LoadDevice, Remembered
from hangman_cli.server import guards
from hangman_cli.server.admission import AdmissionControl
from hangman_cli.server.async_store import ANSWER_SECONDS
from hangman_cli.server.connection import FULL, RESTARTING, Connection
from hangman_cli.server.guards import Limits
from hangman_cli.server.hosted_game import Shared
from hangman_cli.server.visit import NewGame, Visit
from hangman_cli.server.wire import Message


class Visits:
    def __init__(self, shared: Shared, new_world: Callable[[], World], limits: Limits) -> None:
        self._shared = shared
        self.present: dict[str, Visit] = {}
        self.closed = 0  # How many connections that were let in have ended.
        self._away: dict[str, tuple[float, Visit]] = {}  # In the order that they left.
        self._held: dict[str, float] = {}  # When each left a room where their place is kept.
        self.admission = AdmissionControl(limits.patience_seconds)
        self._new_world = new_world
        self._limits = limits

    async def host(self, request: web.Request, new_game: NewGame) -> web.WebSocketResponse:
        guards.check_origin(request)
        connection = Connection(request, self._limits)
        await connection.socket.prepare(request)
        token = guards.token(request)
        device = guards.device_of(token) if token else COOKIELESS + secrets.token_hex(14)
        key = device + request.path
        while key in self.present and self.present[key].is_projecting:
            key += "+"  # Another tab must not take the lesson off the wall.
        if not await self._may_come_in(key, device):
            connection.close(FULL)
        else:
            site, locale = guards.site(request), guards.locale(request)
            world = self._new_world()._replace(
                device=device,
                site=site,
                locale=locale,
                zone=clock.known_zone(request.query.get("zone", "")),
                is_a_page=connection.is_lean,
                has_keys="touch" not in request.query,
            )
            visit = self._admit(key, world)
            world = world._replace(has_a_voice=visit.services.has_a_voice)
            visit.dismiss()
            visit.connection = connection
            visit.services.address = guards.address(request)
            visit.services.hear_of(request.query.get("voices"))
            try:
                with suppress(ConnectionError):
                    await connection.send(await visit.enter(new_game, world))
                    await connection.converse(partial(self._answer, visit))
            finally:
                if visit.connection is connection:
                    self._see_off(key, may_return=token is not None)
            self.closed += 1
        if connection.closing:
            await connection.closing
        return connection.socket

    def outdate(self, device: str) -> None:
        """Ends a device's game after a sign-in or sign-out. Other servers find out later."""
        key = device + "/ws"
        if key in self.present:
            self.present[key].outdate()
        elif key in self._away:
            self._away.pop(key)[1].end()

    async def patrol(self) -> None:
        """Enforces the time limits; one task for all is cheaper than a timer for each message."""
        while True:
            await asyncio.sleep(min(2, self._limits.idle_seconds / 2))
            for visit in self.present.values():
                if visit.connection:
                    visit.connection.enforce_time_limits()
            self._forget_the_longest_away()
            since = time.monotonic() - self._limits.grace_seconds
            self._held = {key: left_at for key, left_at in self._held.items() if left_at > since}

    async def close(self) -> None:
        connections = [visit.connection for visit in self.present.values() if visit.connection]
        for connection in connections:
            connection.close(RESTARTING)
        await self._shared.store.finish(ANSWER_SECONDS)
        await asyncio.gather(*(each.closing for each in connections if each.closing))

    async def _may_come_in(self, key: str, device: str) -> bool:
        if key in self.present:
            return True
        if not self._has_a_place(key):
            return False
        if (
            len(self.present) < self._limits.visitors_however_busy
            or self.admission.lets_straight_in()
        ):
            return True
        is_returning = key in self._away or await self._was_in_company(device)
        if not is_returning and len(self.present) + self.admission.waiting >= self._limits.visitors:
            return False
        return await self.admission.wait(is_returning) and self._has_a_place(key)

    def _answer(self, visit: Visit, data: object, too_fast: bool) -> Awaitable[Message]:
        if not visit.has_spoken:
            visit.has_spoken = True
            self.admission.note_a_first_line()
        return visit.answer(data, too_fast)

    def _has_a_place(self, key: str) -> bool:
        is_theirs = key in self.present or key in self._held
        return is_theirs or len(self.present) + len(self._held) < self._limits.visitors

    async def _was_in_company(self, device: str) -> bool:
        """Was the device in a game with others? After a restart, only the store knows."""
        remembered = await self._shared.store.ask(LoadDevice(device))
        return isinstance(remembered, Remembered) and any(
            map(remembered.settings.get, self._shared.signs_of_company)
        )

    def _admit(self, key: str, world: World) -> Visit:
        self._held.pop(key, None)
        if key in self._away:
            self.present[key] = self._away.pop(key)[1]
        elif key not in self.present:
            self.present[key] = Visit(world, self._shared)
            self._forget_the_longest_away()
        return self.present[key]

    def _see_off(self, key: str, may_return: bool) -> None:
        visit = self.present.pop(key)
        visit.leave()
        if may_return:
            self._away[key] = time.monotonic(), visit
            if visit.game and visit.game.keeps_its_place:
                self._held[key] = time.monotonic()
        else:
            visit.end()

    def _forget_the_longest_away(self) -> None:
        limits, moment = self._limits, time.monotonic()
        while self._away:
            key, (left_at, _) = next(iter(self._away.items()))
            away = len(self._away)
            wait = limits.away_seconds if away <= limits.most_away else limits.grace_seconds
            if moment - left_at < wait and away + len(self.present) <= limits.visitors:
                return
            self._away.pop(key)[1].end()
