"""The routes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from aiohttp import web

from hangman_cli.checkers.web import HostedCheckers
from hangman_cli.classroom.desk import web as desk
from hangman_cli.classroom.desk.web import results
from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.game.controller.session import Options, World
from hangman_cli.game.storage.store import Store
from hangman_cli.lists.web import MAX_UPLOAD, ListReader
from hangman_cli.server import guards, pages
from hangman_cli.server.async_store import ANSWER_SECONDS, AsyncStore
from hangman_cli.server.guards import Limits
from hangman_cli.server.hangman import HostedHangman
from hangman_cli.server.hosted_game import Shared
from hangman_cli.server.visits import Visits

VISITS = web.AppKey("visits", Visits)


class Site(NamedTuple):
    store: Store
    options: Options
    new_world: Callable[[], World]
    limits: Limits
    insists_on_https: bool = True


def create_app(site: Site) -> web.Application:
    store = AsyncStore(site.store, site.limits.store_megabytes)
    rooms = RoomHub(store)
    # One thread: more would only take turns at the interpreter with the event loop.
    thinker = ThreadPoolExecutor(1, "thinker")
    lists = ListReader()
    visits = Visits(Shared(store, rooms, thinker, lists), site.new_world, site.limits)

    async def hangman(request: web.Request) -> web.StreamResponse:
        return await visits.host(request, partial(HostedHangman, options=site.options))

    async def checkers(request: web.Request) -> web.StreamResponse:
        return await visits.host(request, HostedCheckers)

    async def health(_: web.Request) -> web.Response:
        # Still 200 without the database: the game is playable, and a restart would not help.
        return web.json_response({"visitors": len(visits.present), "saving": store.working})

    async def chores(_: web.Application) -> AsyncIterator[None]:
        work = [store.run(), rooms.run(), visits.patrol(), visits.admission.run()]
        if url := getattr(site.store.database, "url", ""):
            from hangman_cli.classroom.rooms.web.listener import listen

            work.append(listen(url, rooms))
        tasks = list(map(asyncio.create_task, work))
        yield
        await store.finish(ANSWER_SECONDS)
        for task in tasks:
            task.cancel()
        store.close()
        lists.close()

    app = web.Application(
        middlewares=[guards.insist_on_https] if site.insists_on_https else [],
        client_max_size=MAX_UPLOAD,
    )
    app[VISITS] = visits
    app.router.add_get("/ws", hangman)
    app.router.add_get("/checkers/ws", checkers)
    app.router.add_get("/healthz", health)
    pages.add_routes(app)
    results.add_routes(app, rooms, store)
    desk.add_routes(app, desk.DeskServices(store, rooms, lists, visits.outdate))
    app.router.add_post("/lists", lists.upload)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(lambda _: visits.close())
    app.cleanup_ctx.append(chores)
    return app


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in guards.HEADERS.items():
        response.headers.setdefault(name, value)
