"""The formats that a list comes in. Each gives rows of cells, or None if the list is not in it."""

import gzip
import io
import re
import zlib
from collections.abc import Callable
from itertools import islice

from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.lists.reading import anki, kvtml, markdown, records, separated, typed, workbook
from hangman_cli.lists.reading.document import A_SETTING, MAX_BYTES, TOO_BIG, Document, Grid

_A_PICTURE = Sentence("This is a picture. Type or paste the words as text.")
_BY_SIGNATURE = {
    b"{\\rtf": Sentence("This is rich text. Save it again as plain text."),
    b"%PDF-": Sentence(
        "This is a PDF. Copy the words from it, and paste or save them as plain text."
    ),
    b"\xd0\xcf\x11\xe0": Sentence(
        "This is an old or password-protected Office file. Save it as .xlsx, without a password."
    ),
    b"\x89PNG": _A_PICTURE,
    b"\xff\xd8\xff": _A_PICTURE,
}
_JSON = re.compile(rb'\[\s*["\[{\]]|\{\s*["}]')
_FENCED_JSON = re.compile(rb"(?m)^```(?:json)?\s*(?=" + _JSON.pattern + rb")")


def check_name(name: str) -> None:
    """A deck is often over the limit on size, and would then be refused for the wrong reason."""
    if name.lower().endswith((".apkg", ".colpkg")):
        raise Refused(anki.A_DECK)


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def grid(document: Document) -> Grid:
    """Tells the format by its content, and has that reader make rows of it."""
    if is_zip(document.data):
        return workbook.grid(document)
    if document.data.startswith(b"\x1f\x8b"):
        document.data = _gunzipped(document.data)
    if fence := _FENCED_JSON.search(document.data[:1000]):  # As a chat program gives it.
        document.data = document.data[fence.end() :].partition(b"```")[0]
    start = document.data[:1000].lstrip()
    for signature, reason in _BY_SIGNATURE.items():
        if start.startswith(signature):
            raise Refused(reason)
    if start.startswith((b"<?xml", b"<!DOCTYPE", b"<kvtml")) or document.suffix in (
        ".kvtml",
        ".xml",
    ):
        return kvtml.grid(document)
    if _JSON.match(start) or (start and document.suffix == ".json"):
        return records.grid(document)
    document.check_lines()
    return next(filter(None, (read(document) for read in _BY_LINE)))


def _gunzipped(data: bytes) -> bytes:
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise Refused("This compressed file is damaged.") from None
    if len(unpacked) > MAX_BYTES:
        raise Refused(TOO_BIG)
    return unpacked


def _stated_separator(document: Document) -> Grid | None:
    """Excel's first line."""
    if not (stated := re.match(r'"?sep=([^"\w\n])', next(document.lines(), ""))):
        return None
    document.leave_out(1, [stated[0]], A_SETTING, quietly=True)
    return Grid(separated.cells(document.lines(), stated[1], skip=1), separator=stated[1])


def _hunspell(document: Document) -> Grid | None:
    """A count, and then word/FLAGS."""
    count, *words = [*islice(document.lines(), 200)] or [""]
    has_flags = any(re.match(r"[^\s/]+/\S", word) for word in words)
    if not (count.strip().isdigit() and (document.suffix == ".dic" or has_flags)):
        return None
    document.leave_out(1, [count.strip()], A_SETTING, quietly=True)
    lines = islice(enumerate(document.lines(), 1), 1, None)
    entries = ((n, re.split(r"/|\t| \w\w:", line)[0].strip()) for n, line in lines)
    return Grid(((n, [word]) for n, word in entries if word[:1] not in "#"), may_have_header=False)


_BY_LINE: list[Callable[[Document], Grid | None]] = [
    anki.grid,
    _stated_separator,
    _hunspell,
    markdown.table,
    typed.grid,
]
