"""What a game must offer to be hosted, and what it is given in return."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Protocol, TypeVar

from hangman_cli.controller.session import World
from hangman_cli.model.scoring import Record
from hangman_cli.storage.database import Unreadable
from hangman_cli.storage.store import Store
from hangman_cli.storage.values import Finished, Saved
from hangman_cli.web.keeper import Hold, Keeper
from hangman_cli.web.wire import Message

T = TypeVar("T")


class Room(Protocol):
    """One visitor's game."""

    async def open(self) -> None:
        """Loads the game, or starts one."""

    async def answer(self, message: Message) -> None:
        """Acts on a message. If it is Refused, nothing has changed."""

    def view(self) -> Message:
        """Everything that the page shows."""


class Services:
    """Slow work and storage for one visitor, none of it on the event loop."""

    def __init__(self, world: World, keeper: Keeper, hold: Hold, thinker: Executor) -> None:
        self.world = world
        self._keeper = keeper
        self._hold = hold
        self._thinker = thinker
        self._readable = True  # What cannot be read is never written over.

    @property
    def saving(self) -> bool:
        return self._readable and self._keeper.working

    async def think(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thinker, job)

    async def consult(self, job: Callable[[Store], T]) -> T | None:
        try:
            return await self._keeper.consult(job) if self._readable else None
        except Unreadable:
            self._readable = False
            return None

    def save(self, saved: Saved) -> None:
        if self._readable:
            self._keeper.save(self._hold, saved)

    async def finish(self, finished: Finished) -> Record | None:
        return await self._keeper.finish(finished) if self._readable else None
