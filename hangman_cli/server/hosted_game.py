"""What a game must offer to be hosted, and what it is given in return."""

import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from hangman_cli.game.controller.features import Features
from hangman_cli.game.controller.session import Choice, Options, World
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.requests import (
    Enrol,
    FindPlayer,
    LoadDevice,
    SaveDevice,
    SaveGame,
    Stale,
)
from hangman_cli.server.allowance import Allowance
from hangman_cli.server.async_store import AsyncStore
from hangman_cli.server.wire import Message

NEW_SECONDS = 30  # After that, a newcomer may have played on another server.


class HostedGame(ABC):
    """One visitor's game. The last four members matter only to one that is played with others."""

    @abstractmethod
    async def open(self) -> None:
        """Loads the game, or starts one."""

    @abstractmethod
    async def is_current(self) -> bool:
        """May a returning visitor go on from here, or has the store something newer?"""

    @abstractmethod
    async def answer(self, message: Message) -> None:
        """Acts on a message. If it is Refused, nothing has changed."""

    @abstractmethod
    def view(self) -> Message:
        """Everything that the page shows."""

    async def has_access(self) -> bool:
        """False once the visitor has been signed out elsewhere. It is asked before each message."""
        return True

    def explain(self, refusal: Refused) -> str:
        return str(refusal)

    is_projected = False  # It is on a wall, so another tab must not take it over.
    keeps_its_place = False  # Others are waiting, so its visitor may come back to a full server.

    def watch(self, wake: Callable[[], None] | None) -> None:  # noqa: B027
        """Has ``wake`` called when there is news of the others. None stops that."""

    async def hear_news(self, has_reconnected: bool = False) -> bool:
        """Catches up with the others; False if there are none."""
        return False


Answerer = Callable[[Any], Awaitable[object]]


class Shared(NamedTuple):
    """What all visitors of one process share."""

    store: AsyncStore
    options: Options
    features: Features
    answerers: dict[type, Answerer]  # For each kind of request that is not for the store.
    links: dict[str, Callable[[Any], Choice | None]]  # What a message of that name opens.
    # A device that has one of these settings is in the middle of a game with others.
    signs_of_company: list[str]
    sizes: dict[type, Callable[[Any], int]]  # The bytes that a request of that kind adds.
    allowance: Allowance


class Services:
    """Answers one visitor's requests, with no slow work on the event loop."""

    def __init__(self, world: World, shared: Shared, on_stale: Callable[[], None]) -> None:
        self.world = world
        self.shared = shared
        self.store = shared.store
        # Their languages. None is a client that names none.
        self.voices: frozenset[str] | None = None
        self.address = ""
        self._on_stale = on_stale
        self._new_until = 0.0

    def hear_of(self, voices: str | None) -> None:
        self.voices = None if voices is None else frozenset(voices[:1000].split(","))

    def has_a_voice(self) -> bool:
        return self.voices is None or any(self.voices)

    async def answer(self, request: object) -> Any:
        """The answer to a dialogue's request. A refusal is returned, for the driver to raise."""
        if isinstance(request, SaveGame | SaveDevice):
            return self.store.post(request, self._late_answer)
        try:
            if size_of := self.shared.sizes.get(type(request)):
                await self.find_space_for(size_of(request))
            if answerer := self.shared.answerers.get(type(request)):
                return await answerer(request)
        except Refused as refusal:
            return refusal
        return await self._from_the_store(request)

    async def find_space_for(self, size: int) -> None:
        """Refuses if the store is nearly full, or this address has added a day's worth."""
        self.shared.allowance.check(self.address)
        await self.store.check_space(may_use_the_reserve=False)
        self.shared.allowance.spend(self.address, size)

    async def _from_the_store(self, request: Any) -> object:
        """Asks the store.

        A device that was never here has no players, so its first need not wait.
        """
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

    def _late_answer(self, answer: object) -> None:
        if isinstance(answer, Stale):
            self._on_stale()
