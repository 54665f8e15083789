"""The routes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from hangman_cli.controller.session import Options, World
from hangman_cli.storage.store import Store
from hangman_cli.web import guards
from hangman_cli.web.games.checkers import HostedCheckers
from hangman_cli.web.games.hangman import HostedHangman
from hangman_cli.web.guards import Limits
from hangman_cli.web.keeper import ANSWER_SECONDS, Keeper
from hangman_cli.web.visits import Visits

STATIC = Path(__file__).parent / "static"
PAGES = {"/": "hangman.html", "/checkers": "checkers.html", "/checkers/": "checkers.html"}
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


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
    # Each file has a route of its own, so that no request ever names a path.
    for route, name in PAGES.items():
        app.router.add_get(route, _serving(STATIC / name))
    for path in STATIC.iterdir():
        if path.suffix in TYPES and path.name not in PAGES.values():
            app.router.add_get(f"/static/{path.name}", _serving(path))
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(lambda _: visits.close())
    app.cleanup_ctx.append(chores)
    return app


def _serving(path: Path) -> Callable[[web.Request], Awaitable[web.Response]]:
    body = path.read_bytes()

    async def handler(request: web.Request) -> web.Response:
        response = web.Response(body=body, content_type=TYPES[path.suffix], charset="utf-8")
        if path.suffix == ".html":
            guards.give_cookie(request, response)
        return response

    return handler


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(guards.HEADERS)
