"""Starts the server, and stops it in good time."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from hangman_cli.controller.session import Options, World
from hangman_cli.guesser.position import Position
from hangman_cli.model.text import Refused
from hangman_cli.storage import library
from hangman_cli.storage.store import Store
from hangman_cli.web.app import create_app
from hangman_cli.web.guards import Limits
from hangman_cli.web.keeper import Keeper
from hangman_cli.web.lobby import Lobby

KEEP_ALIVE_SECONDS = 95  # Longer than Heroku's router keeps a connection for reuse.
EXIT_SECONDS = 9
BACKLOG = 2048  # After a restart, every visitor reconnects within moments.


def serve(
    address: tuple[str, int],
    store: Store,
    options: Options,
    new_world: Callable[[], World],
    limits: Limits,
) -> None:
    logging.basicConfig(format="%(message)s")
    _prepare_process(limits)

    async def main() -> None:
        app = create_app(Lobby(Keeper(store), new_world, limits), options)
        await _run_until_stopped(app, *address)

    asyncio.run(main())


def _prepare_process(limits: Limits) -> None:
    """Loads now what would otherwise stall a visitor, and tunes for many quick replies."""
    library.general()
    for name in library.categories():
        library.category(name)
    for length in range(2, 13):
        library.engine().advise(Position.parse("_" * length))
    library.engine().advise(Position.parse("qq_"))  # No word fits: this loads the spelling model.
    # A thinking thread otherwise keeps the interpreter for 5 ms at each of the loop's system calls.
    sys.setswitchinterval(0.0005)
    # A collection walks every visitor's game, so it waits until the heap has really grown.
    gc.freeze()
    gc.set_threshold(300_000)
    with suppress(ImportError, ValueError):  # Windows has no such limit; macOS may refuse.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, limits.visitors + BACKLOG)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
        )


async def _run_until_stopped(app: web.Application, host: str, port: int) -> None:
    runner = web.AppRunner(
        app, access_log=None, keepalive_timeout=KEEP_ALIVE_SECONDS, shutdown_timeout=1
    )
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=BACKLOG).start()
        except (OSError, UnicodeError) as error:
            raise Refused(f"Cannot listen on {host} port {port}: {error}") from None
        shown = f"[{host}]" if ":" in host else host
        print(
            f"Hangman is at http://{shown}:{runner.addresses[0][1]}/ (Ctrl-C stops it)", flush=True
        )
        await stop.wait()
    finally:
        # A thread that is stuck in a dead database would keep the process alive for good.
        deadline = threading.Timer(EXIT_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        await runner.cleanup()
