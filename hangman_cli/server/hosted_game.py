"""What a game must offer to be hosted, and what it is given in return."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, NamedTuple, Protocol

from hangman_cli.classroom.rooms.requests import EnterRoom, Listen, NoSuchRoom, RoomsRequest
from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.game.controller.dialogue import Request
from hangman_cli.game.controller.session import World
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.requests import (
    Enrol,
    FindPlayer,
    LoadDevice,
    SaveDevice,
    SaveGame,
    Stale,
)
from hangman_cli.game.words.answers import answer
from hangman_cli.game.words.requests import Enquiry, ReadList, Thought
from hangman_cli.lists.web import ListReader
from hangman_cli.server.async_store import AsyncStore
from hangman_cli.server.wire import Message

NEW_SECONDS = 30  # After that, a newcomer may have played on another server.
WRONG_CODES = 10  # For each connection.


class HostedGame(Protocol):
    """One visitor's game."""

    async def open(self) -> None:
        """Loads the game, or starts one."""

    async def is_current(self) -> bool:
        """May a returning visitor go on from here, or has the store something newer?"""

    async def answer(self, message: Message) -> None:
        """Acts on a message. If it is Refused, nothing has changed."""

    def view(self) -> Message:
        """Everything that the page shows."""

    def explain(self, refusal: Refused) -> str: ...

    async def hear_news(self) -> bool:
        """Catches up with the room that the visitor is in; False if they are in none."""


class Shared(NamedTuple):
    """What all visitors of one process share."""

    store: AsyncStore
    rooms: RoomHub
    thinker: Executor
    lists: ListReader


class Services:
    """Slow work, storage and rooms for one visitor, none of it on the event loop."""

    def __init__(self, world: World, shared: Shared, on_stale: Callable[[], None]) -> None:
        self.world = world
        self.store, self.rooms, self._thinker, self._lists = shared
        self.listening: Listen | None = None  # The game's question, if it is asked in a room.
        self.voices: frozenset[str] | None = None  # Their languages. A script has them all.
        self.wants_text = True  # The transcript, which only scripts and shells read.
        self.wrong_codes = 0
        self._on_stale = on_stale
        self._new_until = 0.0

    def hear_of(self, voices: str | None) -> None:
        self.voices = None if voices is None else frozenset(voices[:1000].split(","))

    async def answer(self, request: Request) -> Any:
        """A refusal is an answer too."""
        if isinstance(request, SaveGame | SaveDevice):
            return self.store.post(request, self._late_answer)
        if isinstance(request, Enquiry):
            return answer(request)
        if isinstance(request, RoomsRequest):
            return await self._about_rooms(request)
        if isinstance(request, ReadList):
            return await self._lists.read(request.text, columns=request.columns)
        if isinstance(request, Thought):
            return await asyncio.get_running_loop().run_in_executor(self._thinker, answer, request)
        return await self._from_the_store(request)

    async def _from_the_store(self, request: Any) -> object:
        """A device that was never here has no players, so its first need not wait for the store."""
        if time.monotonic() < self._new_until and self.store.working:
            if isinstance(request, FindPlayer):
                return None
            self._new_until = 0.0
            if isinstance(request, Enrol):
                return self.store.post(request, self._late_answer) or request.player
        stored: object = await self.store.ask(request, self._late_answer)
        if stored is None and isinstance(request, LoadDevice):
            self._new_until = time.monotonic() + NEW_SECONDS
        return stored

    async def _about_rooms(self, request: RoomsRequest) -> object:
        if isinstance(request, EnterRoom) and self.wrong_codes >= WRONG_CODES:
            return Refused("Too many wrong codes. Check the code, then reload the page.")
        try:
            return await self.rooms.answer(request)
        except NoSuchRoom as refusal:
            self.wrong_codes += 1
            return refusal
        except Refused as refusal:
            return refusal

    def _late_answer(self, answer: object) -> None:
        if isinstance(answer, Stale):
            self._on_stale()
