"""One visitor's game, and the connection that it has just now."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from hangman_cli.game.controller.session import World
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.server import wire
from hangman_cli.server.connection import TAKEN_OVER, Connection
from hangman_cli.server.hosted_game import HostedGame, Services, Shared
from hangman_cli.server.wire import Message

NewGame = Callable[[Services], HostedGame]


SIGNED_OUT = Sentence("This browser has been signed out, so that did not count.")


class Visit:
    def __init__(self, world: World, shared: Shared) -> None:
        self.services = Services(world, shared, self.outdate)
        self.connection: Connection | None = None
        self.game: HostedGame | None = None
        self.has_spoken = False
        self._new_game: NewGame | None = None
        self._stale = False
        self._turn = asyncio.Lock()
        self._waking: asyncio.Task[None] | None = None

    @property
    def is_projecting(self) -> bool:
        return bool(self.game and self.game.is_projected)

    def dismiss(self) -> None:
        if self.connection:
            self.connection.close(TAKEN_OVER)

    async def enter(self, new_game: NewGame, world: World) -> Message:
        """The first message of a connection: the game as it was left, if that is still true."""
        async with self._taking_a_turn():
            game, before = self.game, self.services.world
            moved = world.place != before.place
            self._new_game = new_game
            if not game or moved or not await game.is_current() or self._stale:
                self.services.world = world
                game = await self._start_again()
            else:
                await game.hear_news(has_reconnected=True)
            return game.view()

    async def answer(self, data: object, too_fast: bool) -> Message:
        async with self._taking_a_turn():
            if not (game := self.game):
                raise ConnectionResetError
            try:
                if too_fast:
                    raise Refused("Too fast: slow down.")
                if not await game.has_access():
                    game = await self._start_again()
                    raise Refused(SIGNED_OUT)
                await game.answer(wire.read(data))
            except Refused as refusal:
                return game.view() | {"error": game.explain(refusal)}
            return game.view()

    def leave(self) -> None:
        self.connection = None
        if self.game:
            self.game.watch(None)

    def end(self) -> None:
        """Frees the game now. It refers back to here, and a full collection is rare."""
        if self.game:
            self.game.watch(None)
        self.game = None

    def wake(self) -> None:
        if not self._waking:
            self._waking = asyncio.create_task(self._tell_the_news())

    async def _start_again(self) -> HostedGame:
        """Builds the game afresh, from what is stored."""
        assert self._new_game
        self.end()
        self._stale, self.game = False, self._new_game(self.services)
        await self.game.open()
        return self.game

    async def _tell_the_news(self) -> None:
        async with self._taking_a_turn():
            self._waking = None
            game, connection = self.game, self.connection
            if not (game and connection):
                return
            if not await game.has_access():
                game = await self._start_again()
            elif not await game.hear_news():
                return
            news = game.view() | {"news": True}
        with suppress(ConnectionError):
            await connection.send(news)

    @asynccontextmanager
    async def _taking_a_turn(self) -> AsyncIterator[None]:
        """Lets one message at a time reach the game. A game that crashes is not used again."""
        async with self._turn:
            try:
                yield
            except BaseException:
                self.end()
                raise
            if self.game:
                self.game.watch(self.wake if self.connection else None)

    def outdate(self) -> None:
        """Hangs up and drops the game, because what it knows has been changed elsewhere."""
        self._stale = True
        self.dismiss()
