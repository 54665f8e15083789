"""The teacher's desk: ordinary pages and forms, which work without scripts."""

from aiohttp import web

from hangman_cli.classroom.desk.web import (
    classes,
    doors,
    home,
    lists,
    pupils,
    rooms,
    setting,
    sheets,
)
from hangman_cli.classroom.desk.web.call import DeskServices as DeskServices

ROUTES = [
    route
    for part in (home, lists, sheets, setting, classes, pupils, rooms, doors)
    for route in part.routes.all
]


def add_routes(app: web.Application, services: DeskServices) -> None:
    for route in ROUTES:
        add = app.router.add_get if route.method == "GET" else app.router.add_post
        add(route.pattern, route.handler(services))
