"""Tables as files to download. Whatever a user wrote stays text in them."""

import asyncio
import io
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web

from hangman_cli.classroom.desk.view import Sheet

PRIVATE = {"X-Robots-Tag": "noindex", "Cache-Control": "no-store"}
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_COLUMN_WIDTH = 18
# A year of a class takes seconds, so workbooks queue here and keep no page waiting for a thread.
_WRITER = ThreadPoolExecutor(1, "workbooks")


def csv_file(name: str, text: str) -> web.Response:
    # Excel takes a file for UTF-8 only if it begins with a byte order mark.
    body, headers = text.encode("utf-8-sig"), _attachment(f"{name}.csv")
    return web.Response(body=body, content_type="text/csv", charset="utf-8", headers=headers)


async def workbook_file(name: str, sheets: Mapping[str, Sheet]) -> web.Response:
    body = await asyncio.get_running_loop().run_in_executor(_WRITER, _workbook, sheets)
    return web.Response(body=body, content_type=XLSX, headers=_attachment(f"{name}.xlsx"))


def _attachment(name: str) -> dict[str, str]:
    return PRIVATE | {"Content-Disposition": f'attachment; filename="hangman-{name}"'}


def _workbook(sheets: Mapping[str, Sheet]) -> bytes:
    from openpyxl import Workbook  # It is large, and most servers are never asked for one.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def as_text(text: str) -> object:
        """A cell that stays text. openpyxl would make a formula of "=1+1"."""
        text = _NOT_XML.sub("?", text)
        if not text.startswith(("=", "#")):
            return text or None
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        return cell

    book, file = Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for number in range(1, len(rows[0]) + 1):
            sheet.column_dimensions[get_column_letter(number)].width = _COLUMN_WIDTH
        for row in rows:
            sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    book.save(file)
    return file.getvalue()
