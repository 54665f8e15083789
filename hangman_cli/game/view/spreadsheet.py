"""CSV that a spreadsheet opens as text."""

import csv
import io
from collections.abc import Iterable, Sequence
from functools import lru_cache

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_csv(rows: Iterable[Sequence[object]], newline: str = "\n") -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator=newline)
    writer.writerows(
        [_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()


@lru_cache(maxsize=4096)  # A class's year repeats the same few texts.
def _inert(text: str) -> str:
    """An apostrophe stops a spreadsheet from running a cell as a formula."""
    # Where the list separator is a semicolon, what follows one starts a cell too.
    cells = text.split(";")
    return ";".join(f"'{c}" if c.lstrip(' "').startswith(_FORMULA_STARTS) else c for c in cells)
