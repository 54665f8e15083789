"""Tables as files to download, sent as they are read. Whatever a user wrote stays text in them."""

from __future__ import annotations

import codecs
from collections.abc import Callable, Iterable, Iterator

from aiohttp import web

from hangman_cli.classroom.desk.view import ANSWERS, Sheet
from hangman_cli.classroom.desk.web import xlsx
from hangman_cli.game.storage.database import Database
from hangman_cli.game.view.spreadsheet import as_csv
from hangman_cli.server.async_store import AsyncStore

PRIVATE = {"X-Robots-Tag": "noindex", "Cache-Control": "no-store"}
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Tables = Callable[[Database], Iterable[tuple[str, Sheet]]]  # Some rows at a time, with their sheet.


def csv_file(store: AsyncStore, name: str, tables: Tables) -> web.Response:
    """The sheet of answers alone."""

    def chunks(database: Database) -> Iterator[bytes]:
        yield codecs.BOM_UTF8  # Excel takes a file for UTF-8 only if it begins with this.
        for sheet, rows in tables(database):
            if sheet == ANSWERS:
                yield as_csv(rows, "\r\n").encode()

    headers = _attachment(f"{name}.csv", "text/csv; charset=utf-8")
    return web.Response(body=store.downloads.stream(chunks), headers=headers)


def workbook_file(store: AsyncStore, name: str, tables: Tables) -> web.Response:
    body = store.downloads.stream(lambda database: xlsx.chunks(tables(database)))
    return web.Response(body=body, headers=_attachment(f"{name}.xlsx", XLSX))


def _attachment(name: str, kind: str) -> dict[str, str]:
    saved_as = f'attachment; filename="hangman-{name}"'
    return PRIVATE | {"Content-Type": kind, "Content-Disposition": saved_as}
