"""The rows of one sheet of an .xlsx workbook."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.lists.reading import anki
from hangman_cli.lists.reading.cell_formats import as_shown
from hangman_cli.lists.reading.content import has_letters
from hangman_cli.lists.reading.document import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_LINES,
    TOO_BIG,
    TOO_MANY_LINES,
    Document,
    Grid,
    Row,
    filled,
    quoted,
)

SAMPLE = 100  # rows in which a sheet must have a word
MAX_SHEETS = 200

_A_DOCUMENT = Sentence(
    "This is a document. Copy the words from it, and paste or save them as plain text."
)
_ANOTHER_PROGRAMS = Sentence('This kind of file cannot be read. Save it as .xlsx or "CSV UTF-8".')
_BY_MEMBER = {
    "collection.anki2": anki.A_DECK,
    "collection.anki21": anki.A_DECK,
    "word/document.xml": _A_DOCUMENT,
    "ppt/presentation.xml": _A_DOCUMENT,
    "content.xml": _ANOTHER_PROGRAMS,  # OpenDocument
    "Index/Document.iwa": _ANOTHER_PROGRAMS,  # Numbers and Pages
}

Sheet = Any  # openpyxl's stubs do not describe the sheets of a workbook that is only read.


def grid(document: Document) -> Grid:
    with _refusing_damage():
        _check_archive(document.data)
        try:
            from openpyxl import load_workbook  # In the web extra.
        except ModuleNotFoundError:
            raise Refused('A spreadsheet needs the web extra. Or save it as "CSV UTF-8".') from None
        data = io.BytesIO(document.data)
        book = load_workbook(data, read_only=True, data_only=True, keep_links=False)
        sheets = book.worksheets[:MAX_SHEETS]
        visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
        if document.options.sheet:
            sheet = _named(document.options.sheet, sheets, visible)
        else:
            open_first = sorted(visible, key=lambda sheet: sheet is not book.active)
            sheet = next(filter(_has_words, open_first), open_first[0])
    document.sheet, document.sheets = _name(sheet), tuple(map(_name, visible))
    if others := [_name(other) for other in visible if other is not sheet]:
        told = Sentence('The sheet "{sheet}" was read. The others are: {others}.')(
            sheet=document.sheet, others=", ".join(others)
        )
        document.decide(told, doubtful=not document.options.sheet)
    return Grid(_rows(sheet))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (Refused, MemoryError):
        raise
    except Exception:  # openpyxl has no one error for a damaged file.
        raise Refused(
            'This is no .xlsx spreadsheet that can be read. Save it as "CSV UTF-8".'
        ) from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    for member in members:
        if member.filename in _BY_MEMBER:
            raise Refused(_BY_MEMBER[member.filename])
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise Refused(TOO_BIG)


def _named(proposal: str, sheets: list[Sheet], visible: list[Sheet]) -> Sheet:
    for sheet in sheets:
        if _name(sheet).casefold() == quoted(proposal).casefold():
            return sheet
    raise Refused(
        'There is no sheet "{sheet}". The sheets are: {sheets}.',
        sheet=quoted(proposal, 40),
        sheets=", ".join(map(_name, visible)),
    )


def _name(sheet: Sheet) -> str:
    return quoted(sheet.title, most=60)


def _has_words(sheet: Sheet) -> bool:
    cells = (cell for _, row in islice(_rows(sheet), SAMPLE) for cell in row)
    return any(has_letters(cell) and not cell.startswith("#") for cell in cells)


def _rows(sheet: Sheet) -> Iterator[Row]:
    with _refusing_damage():
        sheet.reset_dimensions()  # Some programs state them wrongly.
        count = 0
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells = [_text(cell) for cell in row[:MAX_COLUMNS]]
            if filled(cells):
                count += 1
                if count > MAX_LINES:
                    raise Refused(TOO_MANY_LINES)
                yield number, cells


def _text(cell: Any) -> str:
    if cell.value is None:
        return ""
    # Text needs no format, and looking one up is slow.
    return as_shown(cell.value, "" if isinstance(cell.value, str) else cell.number_format)
