"""The routes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import NamedTuple

from aiohttp import web

from hangman_cli.controller.session import Options, World
from hangman_cli.storage.store import Store
from hangman_cli.web import guards, pages
from hangman_cli.web.games.checkers import HostedCheckers
from hangman_cli.web.games.hangman import HostedHangman
from hangman_cli.web.guards import Limits
from hangman_cli.web.keeper import ANSWER_SECONDS, Keeper
from hangman_cli.web.visits import Visits


class Site(NamedTuple):
    store: Store
    options: Options
    new_world: Callable[[], World]
    limits: Limits
    insists_on_https: bool = True


def create_app(site: Site) -> web.Application:
    keeper = Keeper(site.store)
    visits = Visits(keeper, site.new_world, site.limits)

    async def hangman(request: web.Request) -> web.StreamResponse:
        return await visits.host(request, partial(HostedHangman, options=site.options))

    async def checkers(request: web.Request) -> web.StreamResponse:
        return await visits.host(request, HostedCheckers)

    async def health(_: web.Request) -> web.Response:
        # Still 200 without the database: the game is playable, and a restart would not help.
        return web.json_response({"visitors": len(visits.present), "saving": keeper.working})

    async def chores(_: web.Application) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(keeper.run()), asyncio.create_task(visits.patrol())]
        yield
        await keeper.finish(ANSWER_SECONDS)
        for task in tasks:
            task.cancel()
        keeper.close()

    app = web.Application()
    app.router.add_get("/ws", hangman)
    app.router.add_get("/checkers/ws", checkers)
    app.router.add_get("/healthz", health)
    pages.add_routes(app)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(lambda _: visits.close())
    app.cleanup_ctx.append(chores)
    return app


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(guards.HEADERS)
