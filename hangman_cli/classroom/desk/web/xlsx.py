"""Writes a workbook as a stream, a few rows at a time. Every text is a text, and never a formula.

openpyxl gives nothing until the last row is written, and takes a minute over a class's year.
"""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any
from xml.sax.saxutils import escape

from hangman_cli.classroom.desk.view import Sheet

MOST_ROWS = 1_048_576  # Excel's limit. The rest go on a further sheet.
COLUMN_WIDTH = 18
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_SHEET_START = (
    f'<worksheet xmlns="{_MAIN}"><sheetViews><sheetView workbookViewId="0">'
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
    f'</sheetView></sheetViews><cols><col min="1" max="7" width="{COLUMN_WIDTH}" customWidth="1"/>'
    "</cols><sheetData>"
)
_SHEET_END = "</sheetData></worksheet>"


class _Outlet(io.RawIOBase):
    """A file that only gathers what is written, until it is taken."""

    def __init__(self) -> None:
        self._written = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def take(self) -> bytes:
        taken, self._written = bytes(self._written), bytearray()
        return taken


def chunks(parts: Iterable[tuple[str, Sheet]]) -> Iterator[bytes]:
    """Each part is some rows and the name of their sheet. A sheet's first row is its header."""
    outlet, names = _Outlet(), list[str]()
    with zipfile.ZipFile(outlet, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for name, its_parts in groupby(_within_the_limit(parts), itemgetter(0)):
            names.append(name)
            with book.open(f"xl/worksheets/sheet{len(names)}.xml", "w") as sheet:
                sheet.write(_SHEET_START.encode())
                for _, rows in its_parts:
                    sheet.write(
                        "".join([f"<row>{''.join(map(_cell, it))}</row>" for it in rows]).encode()
                    )
                    yield outlet.take()
                sheet.write(_SHEET_END.encode())
        for path, text in _index(names).items():
            book.writestr(path, text)
    yield outlet.take()


def _within_the_limit(parts: Iterable[tuple[str, Sheet]]) -> Iterator[tuple[str, Sheet]]:
    for name, its_parts in groupby(parts, itemgetter(0)):
        header, number, size = Sheet(), 1, 0
        for _, rows in its_parts:
            header = header or rows[:1]
            if size + len(rows) > MOST_ROWS:
                rows, number, size = header + rows, number + 1, 0
            size += len(rows)
            yield name if number == 1 else f"{name} {number}", rows


@lru_cache(maxsize=4096)
def _cell(value: object) -> str:
    if value in (None, ""):
        return "<c/>"
    if isinstance(value, int):
        return f"<c><v>{value:d}</v></c>"
    text = escape(_NOT_XML.sub("?", str(value)))
    return f'<c t="inlineStr"><is><t>{text}</t></is></c>'


def _index(names: list[str]) -> dict[str, str]:
    """The files that say what a workbook holds."""
    numbered = list(enumerate(names, 1))
    sheets = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>' for n, name in numbered)
    links = "".join(
        f'<Relationship Id="s{n}" Type="{_LINKS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n, _ in numbered
    )
    types = "".join(
        f'<Override PartName="/xl/worksheets/sheet{n}.xml" ContentType="{_TYPE}.worksheet+xml"/>'
        for n, _ in numbered
    )
    linking = f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{{}}</Relationships>'
    return {
        "[Content_Types].xml": (
            f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
            'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            '<Default Extension="xml" ContentType="application/xml"/>'
            f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>'
            f"{types}</Types>"
        ),
        "_rels/.rels": linking.format(
            f'<Relationship Id="book" Type="{_LINKS}/officeDocument" Target="xl/workbook.xml"/>'
        ),
        "xl/workbook.xml": (
            f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}"><bookViews><workbookView/></bookViews>'
            f"<sheets>{sheets}</sheets></workbook>"
        ),
        "xl/_rels/workbook.xml.rels": linking.format(links),
    }
