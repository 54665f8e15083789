"""The pages and their files. Each has a route of its own, so that no request ever names a path."""

import json
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web
from aiohttp.typedefs import Handler

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view import locales
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from hangman_cli.server import guards
from hangman_cli.server.labels import LABELS

STATIC = Path(__file__).parent / "static"
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


TAGS = {
    ".css": '<link rel="stylesheet" href="/static/{}">',
    ".js": '<script type="module" src="/static/{}"></script>',
}


def add_routes(app: web.Application, routes: Iterable[str], folders: Iterable[Path]) -> None:
    """Serves Hangman's page at each route. Each of the folders holds a part of it."""
    tags = ""
    for folder in folders:
        add_files(app, folder)
        tags += "".join(TAGS[path.suffix].format(path.name) for path in sorted(folder.iterdir()))

    hangman = serving_a_page(STATIC / "hangman.html", tags)
    for route in routes:
        app.router.add_get(route, hangman)
    app.router.add_get(f"/labels/{{locale:{'|'.join(locales.LOCALES)}}}", _labels)
    add_files(app, STATIC)


def add_files(app: web.Application, folder: Path) -> None:
    for path in folder.iterdir():
        if path.suffix in TYPES:
            app.router.add_get(f"/static/{path.name}", _serving(path))


def serving_a_page(file: Path, tags: str = "", labels: Mapping[str, Sentence] = {}) -> Handler:
    """Serves a page in the browser's language, with further tags and labels filled in."""

    @cache
    def filled(locale: str) -> bytes:
        worded = _worded(locale, {**LABELS, **labels})
        fields = worded | {"lang": locale, "labels": json.dumps(worded, ensure_ascii=False)}
        escaped = {key: escape(text) for key, text in fields.items()}
        return (
            Template(file.read_text(encoding="utf-8")).substitute(escaped, features=tags).encode()
        )

    async def handler(request: web.Request) -> web.Response:
        body = filled(browsers_locale(request))
        response = web.Response(body=body, content_type="text/html", charset="utf-8")
        response.headers["Content-Security-Policy"] = guards.policy_with_a_socket(request)
        guards.give_cookie(request, response)
        return response

    return handler


def browsers_locale(request: web.Request) -> str:
    tags = locales.by_preference(request.headers.get("Accept-Language", ""))
    return locales.best(tags) or locales.DEFAULT


async def _labels(request: web.Request) -> web.Response:
    return web.json_response(_worded(request.match_info["locale"]))


def _worded(locale: str, labels: Mapping[str, Sentence] = LABELS) -> dict[str, str]:
    return {name: context_for(Medium.SCREEN, locale).text(label) for name, label in labels.items()}


def _serving(path: Path) -> Callable[[web.Request], Awaitable[web.Response]]:
    body = path.read_bytes()

    async def handler(_: web.Request) -> web.Response:
        return web.Response(body=body, headers={"Content-Type": TYPES[path.suffix]})

    return handler
