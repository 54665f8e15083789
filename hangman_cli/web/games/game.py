"""What a game must offer to be hosted, and what it is given in return."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, Protocol

from hangman_cli.controller.dialogue import Request
from hangman_cli.controller.session import World
from hangman_cli.model.sentence import Refused
from hangman_cli.storage.requests import SaveGame, SaveSettings, Stale, StoreRequest
from hangman_cli.web.keeper import Keeper
from hangman_cli.web.wire import Message
from hangman_cli.wordlists.answers import answer
from hangman_cli.wordlists.requests import Enquiry, Thought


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


class Services:
    """Slow work and storage for one visitor, none of it on the event loop."""

    def __init__(
        self, world: World, keeper: Keeper, thinker: Executor, on_stale: Callable[[], None]
    ) -> None:
        self.world = world
        self.keeper = keeper
        self._thinker = thinker
        self._on_stale = on_stale

    async def answer(self, request: Request) -> Any:
        if isinstance(request, SaveGame | SaveSettings):
            return self.keeper.post(request, self._late_answer)
        if isinstance(request, StoreRequest):
            return await self.keeper.ask(request, self._late_answer)
        if isinstance(request, Enquiry):
            return answer(request)
        assert isinstance(request, Thought)
        return await asyncio.get_running_loop().run_in_executor(self._thinker, answer, request)

    def _late_answer(self, answer: object) -> None:
        if isinstance(answer, Stale):
            self._on_stale()
