"""Starts the server, and stops it in good time."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from aiohttp import web

from hangman_cli.game.sentence import Refused
from hangman_cli.server import garbage
from hangman_cli.server.app import SERVER
from hangman_cli.server.guards import Limits

if sys.platform == "win32":
    from asyncio import run

    # Windows's usual loop cannot run psycopg.
    asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())

    LISTENERS = 1
else:
    from uvloop import run

    # At each turn of its loop, uvloop accepts only one connection from each listener. With just
    # one, a busy server would leave a crowd waiting unanswered in the kernel's queue. With many,
    # a crowd's handshakes would hold up those who are playing.
    LISTENERS = 4

KEEP_ALIVE_SECONDS = 95  # Longer than Heroku's router keeps a connection for reuse.
EXIT_SECONDS = 9
BACKLOG = 2048  # After a restart, every visitor reconnects within moments.


def serve(address: tuple[str, int], app: web.Application) -> None:
    async def main() -> None:
        stop = asyncio.Event()
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        async with serving(address, app) as port:
            print(f"Hangman is at {url(address[0], port)}/ (Ctrl-C stops it)", flush=True)
            await stop.wait()

    logging.basicConfig(format="%(message)s")
    run(main())


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@asynccontextmanager
async def serving(address: tuple[str, int], app: web.Application) -> AsyncIterator[int]:
    """Listens while the block runs, and gives the port."""
    _prepare_process(app[SERVER].site.limits)
    runner = web.AppRunner(
        app, access_log=None, keepalive_timeout=KEEP_ALIVE_SECONDS, shutdown_timeout=1
    )
    await runner.setup()
    collector = asyncio.create_task(garbage.collect(app[SERVER].visits))
    listeners: list[asyncio.Server] = []
    try:
        listeners = await _listen(runner, *address)
        yield listeners[0].sockets[0].getsockname()[1]
    finally:
        for listener in listeners:
            listener.close()
        # A thread that is stuck in a dead database would keep the process alive for good.
        deadline = threading.Timer(EXIT_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        collector.cancel()
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> list[asyncio.Server]:
    assert runner.server
    listen = partial(asyncio.get_running_loop().create_server, runner.server, backlog=BACKLOG)
    try:
        first = await listen(host, port)
    except (OSError, UnicodeError) as error:
        raise Refused(f"Cannot listen on {host} port {port}: {error}") from None
    copies = [each.dup() for each in first.sockets for _ in range(LISTENERS - 1)]
    return [first, *[await listen(sock=copy) for copy in copies]]


def _prepare_process(limits: Limits) -> None:
    """Tunes the process for many connections and quick replies."""
    # Else the loop and the threads would wait 5 ms for each other at every system call and row.
    sys.setswitchinterval(0.0001)
    with suppress(ImportError, ValueError):  # Windows has no such limit; macOS may refuse.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, limits.visitors + BACKLOG)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
        )
