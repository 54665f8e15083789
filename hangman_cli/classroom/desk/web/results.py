"""A room's results, as a page and as files, and its QR code."""

import asyncio
import io

import segno
from aiohttp import web

from hangman_cli.classroom.desk import view
from hangman_cli.classroom.desk.storage import results
from hangman_cli.classroom.desk.web import downloads, rendering
from hangman_cli.classroom.rooms.requests import (
    EnterRoom,
    NoSuchRoom,
    Room,
    Unavailable,
    needed,
)
from hangman_cli.classroom.rooms.rules.results import Results
from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.classroom.sentences import ROOM_IS_GONE
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from hangman_cli.server import guards
from hangman_cli.server.async_store import AsyncStore
from hangman_cli.server.pages import browsers_locale


async def read(rooms: RoomHub, store: AsyncStore, which: EnterRoom) -> tuple[Room, Results]:
    room = (await rooms.enter(which)).room
    if found := needed(await store.reports.run(results.read, room.code)):
        return room, found
    raise NoSuchRoom(ROOM_IS_GONE)


def workbook_file(store: AsyncStore, room: Room, found: Results) -> web.Response:
    return downloads.workbook_file(store, room.code, lambda _: view.of_a_room(found).items())


def add_routes(app: web.Application, rooms: RoomHub, store: AsyncStore) -> None:
    async def by_key(request: web.Request) -> tuple[Room, Results]:
        context = context_for(Medium.SCREEN, browsers_locale(request))
        try:
            return await read(rooms, store, EnterRoom(results_key=request.match_info["key"]))
        except Unavailable as refusal:
            raise web.HTTPServiceUnavailable(text=context.text(refusal.reason)) from None
        except NoSuchRoom:
            raise web.HTTPNotFound(text=context.text(ROOM_IS_GONE)) from None

    async def page(request: web.Request) -> web.Response:
        room, found = await by_key(request)
        context = context_for(Medium.SCREEN, browsers_locale(request))
        values = {"grid": await asyncio.to_thread(view.grid, found), "key": room.results_key}
        text = await asyncio.to_thread(rendering.render, "results", context, values)
        return web.Response(text=text, content_type="text/html", headers=downloads.PRIVATE)

    async def table(request: web.Request) -> web.Response:
        room, found = await by_key(request)
        return downloads.csv_file(store, room.code, lambda _: [(view.ANSWERS, view.as_rows(found))])

    async def workbook(request: web.Request) -> web.Response:
        return workbook_file(store, *await by_key(request))

    async def words(request: web.Request) -> web.Response:
        _, found = await by_key(request)
        if found.setup.drawn_from:  # Its host may be playing.
            raise web.HTTPNotFound
        context = context_for(Medium.SCREEN, browsers_locale(request))
        text = await asyncio.to_thread(
            rendering.render, "read_out", context, {"setup": found.setup}
        )
        return web.Response(text=text, content_type="text/html", headers=downloads.PRIVATE)

    app.router.add_get(r"/results/{key:[\w-]+}", page)
    app.router.add_get(r"/results/{key:[\w-]+}.csv", table)
    app.router.add_get(r"/results/{key:[\w-]+}.xlsx", workbook)
    app.router.add_get(r"/results/{key:[\w-]+}/words", words)
    app.router.add_get("/qr/{code:[A-Z0-9]{4,12}}", _qr)


async def _qr(request: web.Request) -> web.Response:
    link, picture = f"{guards.site(request)}/join/{request.match_info['code']}", io.BytesIO()
    segno.make_qr(link[:500]).save(picture, kind="svg", light="white", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")
