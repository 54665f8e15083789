"""Reads reports on a thread and a connection of their own, so that no player waits for one.

A report opens a short transaction for each piece that it reads, since on SQLite a long read would
hold the writer up.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from hangman_cli.game.storage.database import Database
from hangman_cli.game.storage.errors import StoreError
from hangman_cli.game.storage.requests import Failed

T = TypeVar("T")
P = ParamSpec("P")
log = logging.getLogger(__name__)


class ReportReader:
    def __init__(self, database: Database, name: str) -> None:
        self._database = database.another()
        self._thread = ThreadPoolExecutor(1, name)

    async def run(
        self, report: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T | Failed:
        try:
            return await self._call(lambda: report(self._database, *args, **kwargs))
        except StoreError as error:
            log.warning("A report could not be read: %s", error)
            return Failed(str(error))

    async def stream(self, report: Callable[[Database], Iterator[bytes]]) -> AsyncIterator[bytes]:
        """Makes each chunk only when the last has been sent. Several reports take turns."""
        chunks = await self._call(lambda: report(self._database))
        while (chunk := await self._call(lambda: next(chunks, None))) is not None:
            if chunk:
                yield chunk

    def close(self) -> None:
        self._thread.submit(self._database.close)
        self._thread.shutdown(wait=False)

    async def _call(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)
