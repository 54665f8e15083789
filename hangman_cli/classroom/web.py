"""Adds rooms and the desk to a server."""

from functools import partial
from pathlib import Path

from aiohttp import web

from hangman_cli.classroom.desk import web as desk
from hangman_cli.classroom.desk.web import results
from hangman_cli.classroom.desk.web.call import DeskServices
from hangman_cli.classroom.rooms.web import listener
from hangman_cli.classroom.rooms.web.game import HangmanWithRooms
from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.classroom.session import ROOM
from hangman_cli.game.storage.players import Eraser
from hangman_cli.game.storage.postgres import Postgres
from hangman_cli.lists.web import LIST_READER
from hangman_cli.server import pages
from hangman_cli.server.app import Server

HERE = Path(__file__).parent
ROOMS = web.AppKey("rooms", RoomHub)


def add_to(server: Server, erase: Eraser) -> None:
    app = server.app
    hub = app[ROOMS] = RoomHub(server.store)
    server.games["/ws"] = partial(HangmanWithRooms, hub)
    server.shared.signs_of_company.append(ROOM.name)
    server.page_routes.append("/join/{code}")
    server.page_parts.append(HERE / "rooms/static")
    server.chores.append(hub.run)
    if isinstance(database := server.site.store.database, Postgres):
        server.chores.append(partial(listener.listen, database.url, hub))
    pages.add_files(app, HERE / "desk/static")
    results.add_routes(app, hub, server.store)
    desk.add_routes(
        app,
        DeskServices(
            server.store,
            hub,
            app[LIST_READER],
            server.visits.outdate,
            erase,
            server.shared.allowance,
            server.site.is_durable,
        ),
    )
