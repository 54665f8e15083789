"""Cuts lines into cells at a separator, minding the quotes that spreadsheets write."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from hangman_cli.game.sentence import Refused
from hangman_cli.lists.reading.document import Row

QUOTED_LINES = 20  # the most that one cell of pasted text may span

_TAB_CELL = re.compile(r' *"((?:[^"\t]|"")*|(?:[^"\n]|"")*)" *(?=\t|\n|$)|[^\t\n]*')


def cells(lines: Iterable[str], separator: str, skip: int = 0) -> Iterator[Row]:
    read = _tabbed if separator == "\t" else _quoted
    rows = read(islice(lines, skip, None), separator, skip + 1)
    return (row for row in rows if "".join(row[1]).strip())


def _quoted(lines: Iterator[str], separator: str, first: int) -> Iterator[Row]:
    # A space after a closing quote is harmless; any other stray quote hides where a field ends.
    space = re.compile(rf'" +(?={re.escape(separator)}|$)')
    tidied = (space.sub('"', line) if '"' in line else line for line in lines)
    reader = csv.reader(tidied, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    line = first
    try:
        for row in reader:
            yield line, row
            line = first + reader.line_num
    except csv.Error:
        raise Refused(
            "line {line}: A quote is unmatched. Close it, or take it out.", line=str(line)
        ) from None


def _tabbed(lines: Iterator[str], _: str, number: int) -> Iterator[Row]:
    """Splits at tabs, as a clipboard does: quotes count only round a whole cell."""
    ahead: list[str] = []
    while line := ahead.pop(0) if ahead else next(lines, ""):
        row, spanned = line.rstrip("\n").split("\t"), 0
        if '"' in line:
            ahead += islice(lines, QUOTED_LINES - len(ahead))
            text, place, row = "".join([line, *ahead]), -1, []
            while (place < 0 or text[place : place + 1] == "\t") and (
                cell := _TAB_CELL.match(text, place + 1)
            ):
                row.append(cell[0] if cell[1] is None else cell[1].replace('""', '"'))
                place = cell.end()
            spanned = text.count("\n", 0, place)
            del ahead[:spanned]
        yield number, row
        number += 1 + spanned
