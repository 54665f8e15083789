"""A user's list on its way to being read: its lines, and what is noted about them."""

import io
import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.text import printable
from hangman_cli.lists.listed import Decision, Remark

MAX_BYTES = 50 * 1024 * 1024
MAX_LINES = 500_000
MAX_COLUMNS = 50
MAX_REMARKS = 1000
MAX_EXPLAINED = 50
MAX_QUOTED = 300  # characters of a cell that a remark keeps

TOO_BIG = Sentence("A word list can be at most 50 MB.")
TOO_MANY_LINES = Sentence("A word list can have at most {most} lines.")(most=MAX_LINES)
NOT_UTF8 = Sentence(
    'Not UTF-8 text. Save it again as "CSV UTF-8", or as text with the UTF-8 encoding.'
)
NO_TEXT = Sentence("It holds no text.")
A_SETTING = Sentence("It is a setting of the program that saved the list.")

Row = tuple[int, list[str]]  # Its line, and its cells.


class ReadOptions(NamedTuple):
    """What the user has said about a list. The rest is found out from the list itself."""

    name: str = ""  # The file's. A paste has none.
    language: str = ""
    columns: tuple[int, int] | None = None  # Of the words and the clues, from 0.
    sheet: str = ""
    most: int = MAX_LINES  # entries


class Grid(NamedTuple):
    rows: Iterable[Row]  # None of them is blank.
    may_have_header: bool = True
    separator: str = ""  # Where a stray one could have cut a clue in two.
    names: tuple[str, ...] = ()  # Of the columns, in a format that keeps them apart from the rows.


class Document:
    def __init__(self, data: bytes, options: ReadOptions) -> None:
        self.data = data.removeprefix(b"\xef\xbb\xbf")
        self.options = options
        # A paste usually comes from a spreadsheet.
        name = options.name.lower().removesuffix(".gz") or "pasted.csv"
        self.suffix = os.path.splitext(name)[1]
        self.language = options.language
        self.title = ""
        self.sheets: tuple[str, ...] = ()
        self.sheet = ""
        self.decisions: list[Decision] = []
        self.remarks: list[Remark] = []
        self.unremarked = 0
        self._explained = 0

    def lines(self) -> Iterator[str]:
        """One at a time, each with its line break: a long list is never whole in memory as text."""
        return io.TextIOWrapper(io.BytesIO(self.data), encoding="utf-8")

    def check_lines(self) -> None:
        if max(self.data.count(b"\n"), self.data.count(b"\r")) > MAX_LINES:
            raise Refused(TOO_MANY_LINES)
        if b"\0" in self.data:
            raise Refused(NOT_UTF8)
        size = 1 << 17
        for start in range(0, len(self.data) - size, size):
            block = self.data[start : start + size]
            if b"\n" not in block and b"\r" not in block:
                raise Refused("A line of this file is far too long for a word list.")

    def entitle(self, text: str) -> None:
        """The first title is the list's, unless it is a blank for the pupil to fill in."""
        if not self.title and "___" not in text:
            self.title = quoted(text).rstrip(": ")

    def decide(self, sentence: Sentence, doubtful: bool = False) -> None:
        self.decisions.append(Decision(sentence, doubtful))

    def explain(self, line: int, told: Sentence) -> None:
        """Says how one line was read, for the first few lines that need it."""
        self._explained += 1
        if self._explained <= MAX_EXPLAINED:
            self.decide(Sentence("line {line}: {why}", "notice")(line=str(line), why=told))

    def note(self, line: int, reason: Sentence) -> None:
        self._add(line, reason, None, quiet=False)

    def leave_out(
        self, line: int, cells: Iterable[str], reason: Sentence, quietly: bool = False
    ) -> None:
        self._add(line, reason, cells, quietly)

    def _add(self, line: int, reason: Sentence, cells: Iterable[str] | None, quiet: bool) -> None:
        # Repeats must not crowd out the warnings.
        if len(self.remarks) < (MAX_REMARKS // 2 if quiet else MAX_REMARKS):
            left_out = None if cells is None else tuple(map(quoted, list(cells)[:2]))
            self.remarks.append(Remark(line, reason, left_out, quiet))
        elif not quiet:
            self.unremarked += 1


def quoted(text: str, most: int = MAX_QUOTED) -> str:
    """Any cell, made short and safe to show."""
    return printable(" ".join(text[:most].split()))


def filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if 0 <= column < len(cells) else ""
