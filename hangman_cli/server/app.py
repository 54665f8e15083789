"""The web application: Hangman's page and socket, and the tables that features add to."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from aiohttp import web

from hangman_cli.game.controller.features import Features
from hangman_cli.game.controller.session import Choice, Options, World
from hangman_cli.game.storage.store import Store
from hangman_cli.server import guards, pages
from hangman_cli.server.allowance import Allowance
from hangman_cli.server.async_store import ANSWER_SECONDS, AsyncStore
from hangman_cli.server.guards import Limits
from hangman_cli.server.hangman import HostedHangman, challenge_link
from hangman_cli.server.hosted_game import Answerer, Shared
from hangman_cli.server.visit import NewGame
from hangman_cli.server.visits import Visits

SERVER: web.AppKey["Server"] = web.AppKey("server")


class Site(NamedTuple):
    """What the command line has chosen for a server."""

    store: Store
    options: Options
    new_world: Callable[[], World]
    limits: Limits
    insists_on_https: bool = True
    is_durable: bool = True  # False if the store will not outlive the machine.


class Server:
    """Each feature's ``add_to`` adds its routes to ``app`` and its rows to these tables."""

    def __init__(self, site: Site, features: Features, answerers: dict[type, Answerer]) -> None:
        self.site = site
        self.app = web.Application(
            middlewares=[guards.insist_on_https] if site.insists_on_https else [],
            client_max_size=guards.MAX_UPLOAD,
        )
        self.store = AsyncStore(site.store, site.limits.store_megabytes)
        links: dict[str, Callable[[Any], Choice | None]] = {"challenge": challenge_link}
        self.shared = Shared(
            self.store,
            site.options,
            features,
            answerers,
            links,
            [],
            {},
            Allowance(site.limits.megabytes_a_day),
        )
        self.visits = Visits(
            self.shared, lambda: site.new_world()._replace(is_durable=site.is_durable), site.limits
        )
        self.games: dict[str, NewGame] = {"/ws": HostedHangman}  # By their sockets' paths.
        self.page_routes = ["/", "/move/{key}"]  # Where Hangman's page is served.
        self.page_parts: list[Path] = []  # Folders of further scripts and styles for it.
        self.chores: list[Callable[[], Coroutine[Any, Any, None]]] = [
            self.store.run,
            self.visits.patrol,
            self.visits.admission.run,
        ]

    def finish(self) -> web.Application:
        """Adds the routes that the tables call for."""
        for path, new_game in self.games.items():
            self.app.router.add_get(path, partial(self.visits.host, new_game=new_game))
        self.app.router.add_get("/healthz", self._health)
        pages.add_routes(self.app, self.page_routes, self.page_parts)
        self.app[SERVER] = self
        self.app.on_response_prepare.append(_add_headers)
        self.app.on_shutdown.append(lambda _: self.visits.close())
        self.app.cleanup_ctx.append(self._doing_the_chores)
        return self.app

    async def _health(self, _: web.Request) -> web.Response:
        # Still 200 without the database: the game is playable, and a restart would not help.
        return web.json_response(
            {
                "visitors": len(self.visits.present),
                "saving": self.store.working,
                "durable": self.site.is_durable,
            }
        )

    async def _doing_the_chores(self, _: web.Application) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(chore()) for chore in self.chores]
        yield
        await self.store.finish(ANSWER_SECONDS)
        for task in tasks:
            task.cancel()
        self.store.close()


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in guards.HEADERS.items():
        response.headers.setdefault(name, value)
