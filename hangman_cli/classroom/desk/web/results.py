"""A room's results, as a page and as files, and its QR code."""

import asyncio
import io

import segno
from aiohttp import web

from hangman_cli.classroom.desk import view
from hangman_cli.classroom.desk.storage import homework
from hangman_cli.classroom.desk.web import downloads, rendering
from hangman_cli.classroom.rooms.requests import (
    EnterRoom,
    NoSuchRoom,
    ReadOutcomes,
    Room,
    Unavailable,
    needed,
)
from hangman_cli.classroom.rooms.rules.results import Results, results_of
from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.classroom.sentences import ROOM_IS_GONE
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.spreadsheet import as_csv
from hangman_cli.server import guards
from hangman_cli.server.async_store import AsyncStore
from hangman_cli.server.pages import browsers_locale


async def read(rooms: RoomHub, store: AsyncStore, which: EnterRoom) -> tuple[Room, Results]:
    room = (await rooms.enter(which)).room
    outcomes, roll = await asyncio.gather(
        store.ask(ReadOutcomes(room.code)), store.read(homework.read_roll, room.code)
    )
    return room, results_of(room.race, needed(outcomes), needed(roll))


async def csv_file(room: Room, found: Results) -> web.Response:
    return downloads.csv_file(
        room.code, await asyncio.to_thread(lambda: as_csv(view.as_rows(found), "\r\n"))
    )


async def workbook_file(room: Room, found: Results) -> web.Response:
    sheets = await asyncio.to_thread(view.of_a_room, found)
    return await downloads.workbook_file(room.code, sheets)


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
        return await csv_file(*await by_key(request))

    async def workbook(request: web.Request) -> web.Response:
        return await workbook_file(*await by_key(request))

    app.router.add_get(r"/results/{key:[\w-]+}", page)
    app.router.add_get(r"/results/{key:[\w-]+}.csv", table)
    app.router.add_get(r"/results/{key:[\w-]+}.xlsx", workbook)
    app.router.add_get("/qr/{code:[A-Z0-9]{4,12}}", _qr)


async def _qr(request: web.Request) -> web.Response:
    link, picture = f"{guards.site(request)}/join/{request.match_info['code']}", io.BytesIO()
    segno.make_qr(link[:500]).save(picture, kind="svg", light="white", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")
