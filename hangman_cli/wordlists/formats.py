"""The formats that a list comes in. Each gives rows of cells, or None if the list is not in it."""

import gzip
import html
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from itertools import islice

from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.wordlists import columns, kvtml, separated
from hangman_cli.wordlists.document import (
    MAX_BYTES,
    MAX_LINES,
    TOO_BIG,
    TOO_MANY_LINES,
    Document,
    Grid,
    Row,
)

MAX_JSON = 5 * 1024 * 1024  # It is parsed whole.

_DIRECTIVE = Sentence("It is a setting of the program that saved the list.")
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_ANKI_HEAD = re.compile(r"#(separator|html|tags|columns|notetype|deck|\w+ column|if matches):(.*)")
_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\]]*\]|\{\{c\d+::|(?:::[^{}]*)?\}\}")


def grid(document: Document) -> Grid:
    if found := unpacked(document):
        return found
    document.check_lines()
    return next(filter(None, (read(document) for read in _BY_LINE)))


def unpacked(document: Document) -> Grid | None:
    """For a file that is not lines of text."""
    if document.data.startswith(b"\x1f\x8b"):
        document.data = _gunzipped(document.data)
    return next(filter(None, (read(document) for read in _WHOLE)), None)


def _gunzipped(data: bytes) -> bytes:
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise Refused("This compressed file is damaged.") from None
    if len(unpacked) > MAX_BYTES:
        raise Refused(TOO_BIG)
    return unpacked


def _spreadsheet(document: Document) -> Grid | None:
    if not document.data.startswith(b"PK\x03\x04"):
        return None
    try:
        from openpyxl import load_workbook  # In the web extra.
    except ImportError:
        raise Refused('A spreadsheet needs the web extra. Or save it as "CSV UTF-8".') from None
    try:
        with zipfile.ZipFile(io.BytesIO(document.data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise Refused(TOO_BIG)
        sheet = load_workbook(io.BytesIO(document.data), read_only=True, data_only=True).worksheets[
            0
        ]
        sheet.reset_dimensions()  # Some programs state them wrongly.
        cells = islice(sheet.iter_rows(max_col=26, values_only=True), MAX_LINES + 1)
        rows = [(n, _trimmed([_text(cell) for cell in row])) for n, row in enumerate(cells, 1)]
    except Refused:
        raise
    except Exception:  # openpyxl has no one error for a damaged file.
        raise Refused(
            'This is no .xlsx spreadsheet that can be read. Save it as "CSV UTF-8".'
        ) from None
    if len(rows) > MAX_LINES:
        raise Refused(TOO_MANY_LINES)
    return Grid([row for row in rows if row[1]])


def _kvtml(document: Document) -> Grid | None:
    is_xml = re.match(rb"\s*<(\?xml|!DOCTYPE|kvtml)", document.data[:1000])
    return kvtml.grid(document) if is_xml or document.suffix in (".kvtml", ".xml") else None


def _rich_text(document: Document) -> None:
    if document.data.startswith(b"{\\rtf"):
        raise Refused("This is rich text. Save it again as plain text.")


def _json(document: Document) -> Grid | None:
    if document.suffix != ".json" and not re.match(rb'\s*[\[{]\s*["\[{\]}]', document.data[:1000]):
        return None
    if len(document.data) > MAX_JSON:
        raise Refused("A JSON list can be at most 5 MB.")
    try:
        value = json.loads(document.data.decode())
    except (ValueError, RecursionError) as error:
        raise Refused("This JSON cannot be read: {why}.", why=str(error)) from None
    if isinstance(value, dict):
        lists = [each for each in value.values() if isinstance(each, list)]
        # Either {"words": [...]}, with perhaps a title beside it; or each word with its clue.
        value = (
            [item for each in lists for item in each] if lists else list(map(list, value.items()))
        )
    items = value if isinstance(value, list) else [value]
    names = list(items[0]) if items and isinstance(items[0], dict) else []
    rows = [(n, _json_cells(item, names)) for n, item in enumerate(items, 1)]
    return Grid(columns.in_usual_order(names, rows), may_have_header=False)


def _json_cells(item: object, names: list[str]) -> list[str]:
    cells = [item.get(name) for name in names[:26]] if isinstance(item, dict) else item
    return [_text(cell) for cell in (cells if isinstance(cells, list) else [cells])]


def _anki(document: Document) -> Grid | None:
    """Lines of #name:value, and then separated text."""
    head: dict[str, str] = {}
    for number, line in enumerate(document.lines(), 1):
        if not (setting := _ANKI_HEAD.match(line)):
            break
        head[setting[1]] = setting[2]
        document.leave_out(number, [line.strip()], _DIRECTIVE, quietly=True)
    if not head:
        return None
    named = head.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(named.strip().lower(), named[:1] or "\t")
    unwanted = {value.strip() for name, value in head.items() if name.endswith(" column")}
    is_plain = head.get("html", "").strip() == "false"

    def fields() -> Iterator[Row]:
        for line, cells in separated.cells(document.lines(), separator, skip=number - 1):
            kept = [cell for n, cell in enumerate(cells, 1) if str(n) not in unwanted]
            yield line, kept if is_plain else list(map(_without_markup, kept))

    return Grid(fields(), may_have_header=False)


def _without_markup(text: str) -> str:
    return html.unescape(_MARKUP.sub("", re.sub(r"<(br|/?div|/?p|li)\b[^<>]*>", " ", text)))


def _stated_separator(document: Document) -> Grid | None:
    """Excel's first line."""
    if not (stated := re.match(r'"?sep=([^"\w\n])', next(document.lines(), ""))):
        return None
    document.leave_out(1, [stated[0]], _DIRECTIVE, quietly=True)
    return Grid(separated.cells(document.lines(), stated[1], skip=1), separator=stated[1])


def _hunspell(document: Document) -> Grid | None:
    """A count, and then word/FLAGS."""
    count, *words = [*islice(document.lines(), 200)] or [""]
    has_flags = any(re.match(r"\S+/\S+(\s|$)", word) for word in words)
    if not (count.strip().isdigit() and (document.suffix == ".dic" or has_flags)):
        return None
    document.leave_out(1, [count.strip()], _DIRECTIVE, quietly=True)
    lines = islice(enumerate(document.lines(), 1), 1, None)
    entries = ((n, re.split(r"/|\t| \w\w:", line)[0].strip()) for n, line in lines)
    return Grid(((n, [word]) for n, word in entries if word[:1] not in "#"), may_have_header=False)


def _text(cell: object) -> str:
    return "" if cell is None or isinstance(cell, dict | list) else str(cell)


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


_WHOLE: list[Callable[[Document], Grid | None]] = [_spreadsheet, _kvtml, _rich_text, _json]
_BY_LINE: list[Callable[[Document], Grid | None]] = [
    _anki,
    _stated_separator,
    _hunspell,
    separated.markdown_table,
    separated.typed,
]
