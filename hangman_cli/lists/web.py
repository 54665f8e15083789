"""Reads visitors' lists, pasted or uploaded, in processes that cannot hurt the server."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web

from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import TOO_LONG
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from hangman_cli.lists import bounded
from hangman_cli.lists.bounded import Bounds
from hangman_cli.lists.controller import MAX_PASTE
from hangman_cli.lists.listed import WordList
from hangman_cli.lists.pasting import as_paste
from hangman_cli.lists.reading.document import ReadOptions
from hangman_cli.lists.reading.formats import check_name
from hangman_cli.lists.requests import ReadList
from hangman_cli.lists.sentences import BIG_UPLOAD
from hangman_cli.server import guards
from hangman_cli.server.app import Server
from hangman_cli.server.guards import MAX_UPLOAD

MAX_ENTRIES = 5000
AT_ONCE = 2  # files, and as many pastes
MOST_IN_HAND = 30  # files, which take up memory while they wait
BOUNDS = Bounds(megabytes=60, processor_seconds=2, seconds=4.5)
LEAST_SECONDS = 0.5  # With less left than this, a worker is not worth starting.


class ListReader:
    def __init__(self) -> None:
        # Each thread waits for one worker. A paste is small, and must not queue behind files.
        self._files = ThreadPoolExecutor(AT_ONCE, "files")
        self._pastes = ThreadPoolExecutor(AT_ONCE, "pastes")
        self._files_in_hand = 0

    async def read(
        self,
        source: str | bytes,
        name: str = "",
        *,
        language: str = "",
        columns: tuple[int, int] | None = None,
        sheet: str = "",
    ) -> WordList | Refused:
        """Reads pasted text, or the bytes of a file with its name, within ``BOUNDS``.

        ``columns`` are those of the words and the clues, from 0; the second may be NO_COLUMN.
        A refusal is returned and not raised, and its ``reason`` is a Sentence.
        """
        options = ReadOptions(name, language, columns, sheet, MAX_ENTRIES)
        try:
            check_name(name)
            if isinstance(source, str):
                _check_length(source)
                return await _read_in(self._pastes, source.encode(errors="replace"), options)
            return await self._read_file(source, options)
        except Refused as refusal:
            return refusal

    async def _read_file(self, data: bytes, options: ReadOptions) -> WordList:
        if len(data) > MAX_UPLOAD:
            raise Refused(BIG_UPLOAD)
        if self._files_in_hand >= MOST_IN_HAND:
            raise Refused(bounded.TOO_SLOW)
        self._files_in_hand += 1
        try:
            return await _read_in(self._files, data, options)
        finally:
            self._files_in_hand -= 1

    def close(self) -> None:
        for threads in (self._files, self._pastes):
            threads.shutdown(wait=False, cancel_futures=True)

    async def upload(self, request: web.Request) -> web.Response:
        """Answers a file with text for the paste box, which reads as the same list."""
        guards.check_origin(request)
        context = context_for(Medium.SCREEN, guards.locale(request))
        name = request.query.get("name", "")
        try:
            check_name(name)
            listed = await self.read(await request.read(), name)
            if isinstance(listed, Refused):
                raise listed
            text = as_paste(listed, context.text)
            _check_length(text)
        except web.HTTPRequestEntityTooLarge:
            return web.Response(status=413, text=context.text(BIG_UPLOAD))
        except Refused as refusal:
            return web.Response(status=400, text=context.text(refusal.reason))
        return web.Response(text=text)


def _check_length(text: str) -> None:
    if len(text) > MAX_PASTE:
        raise Refused(TOO_LONG, limit=MAX_PASTE)


async def _read_in(threads: ThreadPoolExecutor, data: bytes, options: ReadOptions) -> WordList:
    deadline = time.monotonic() + BOUNDS.seconds
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(threads, _read_by, deadline, data, options)


def _read_by(deadline: float, data: bytes, options: ReadOptions) -> WordList:
    """Reads a list in a worker. Time in the queue counts, so nobody waits for long."""
    seconds = deadline - time.monotonic()
    if seconds < LEAST_SECONDS:
        raise Refused(bounded.TOO_SLOW)
    try:
        return bounded.parse(data, options, BOUNDS._replace(seconds=seconds))
    except OSError:  # The machine has no room for another process just now.
        raise Refused(bounded.TOO_SLOW) from None


LIST_READER = web.AppKey("lists", ListReader)


def add_to(server: Server) -> None:
    reader = server.app[LIST_READER] = ListReader()

    async def close(_: web.Application) -> None:
        reader.close()

    server.shared.answerers[ReadList] = lambda it: reader.read(it.text, columns=it.columns)
    server.app.router.add_post("/lists", reader.upload)
    server.app.on_cleanup.append(close)
