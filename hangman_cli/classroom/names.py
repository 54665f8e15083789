"""Reads a class's names, as teachers paste them. Ids and email addresses are never kept."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.classroom import rules
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import MAX_LINE, MAX_NAME, clean, clean_name, name_key
from hangman_cli.lists.reading import titles
from hangman_cli.lists.reading.document import cell_at

TITLE_ROWS = 6
MAX_LINES = 5 * rules.MAX_PUPILS
_DIRECTION_MARKS = re.compile("[\u061c\u202a-\u202e\u2066-\u2069]")
_NUMBERING = re.compile(r"^\s*(\d{1,3}[.)]|\d{1,3}(?= )|[•·*-](?=\s))\s*(?=[^\W\d])")
_NOT_A_NAME = re.compile(r"\S*(@|\d{4})\S*")
_FIRST = re.compile(r"(first|given|fore|preferred|christian)[ _-]?name|first|prénom|vorname|имя")
_LAST = re.compile(
    r"(last|family|sur)[ _-]?name|last|nom de famille|nachname|apellidos?|sobrenome|фамилия"
)
_WHOLE = re.compile(
    r"((full|pupil|student|child)('s)? ?)?names?|pupils?|students?|children|nom|nombres?|nomes?"
    r"|élèves?|alumnos?|alunos?|schüler|ученики?|фио"
)


class Child(NamedTuple):
    first: str  # Or the whole name, if it was typed as one.
    surname: str = ""

    @property
    def forms(self) -> list[str]:
        """The ways to name them, the shortest first."""
        initials = (self.surname[:size].strip() for size in range(1, len(self.surname) + 1))
        return [self.first, *(f"{self.first} {it}"[:MAX_NAME] for it in initials)]


def read(text: str) -> list[Child]:
    """
    >>> [it.first for it in read("Name\\n1. Ada\\n2. Bo")], read("Okafor, Ada\\nLi, Bo")[0]
    (['Ada', 'Bo'], Child(first='Ada', surname='Okafor'))
    """
    lines = [(number, _NUMBERING.sub("", line)) for number, line in _lines(text)]
    if len(lines) > 1 and _is_a_title(lines[0][1]) and not _is_a_title(lines[1][1]):
        lines = lines[1:]
    lines = lines[_rows_above_the_header(lines) :]
    rows = [(number, _cells(line)) for number, line in lines]
    if rows and (columns := _header(rows[0][1])):
        found = [(n, _under_a_header(cells, *columns, len(rows[0][1]))) for n, cells in rows[1:]]
    elif _is_a_run_of_names([line for _, line in lines], [cells for _, cells in rows]):
        found = [(n, Child(cell)) for n, cells in rows for cell in cells if cell]
    else:
        found = [
            (n, _one_child(cells, line)) for (n, cells), (_, line) in zip(rows, lines, strict=True)
        ]
    return _checked(found)


def read_plainly(text: str) -> list[Child]:
    """A name a line, exactly as its teacher has checked it."""
    return _checked([(number, Child(line)) for number, line in _lines(text)])


def newcomers(children: Sequence[Child], present: Sequence[str]) -> list[str]:
    """Names for those who are not there yet, with an initial where two share a first name.

    >>> newcomers([Child("Ada", "Okafor"), Child("Ada", "Smith"), Child("Bo", "Li")], ["Bo"])
    ['Ada O', 'Ada S']
    """
    unclaimed, new = set(map(name_key, present)), list(children)
    # A name with an initial is claimed before a bare first name is.
    for forms in (slice(1, None), slice(1)):
        for child in list(new):
            if theirs := unclaimed.intersection(map(name_key, child.forms[forms])):
                unclaimed.remove(max(theirs, key=len))
                new.remove(child)
    return [_told_apart(child, children, present) for child in new]


def _told_apart(child: Child, everyone: Sequence[Child], present: Sequence[str]) -> str:
    others = [form for it in everyone if it is not child for form in it.forms]
    taken = set(map(name_key, (*others, *present, *(it.split()[0] for it in present))))
    return next((it for it in child.forms if name_key(it) not in taken), child.forms[-1])


def _lines(text: str) -> list[tuple[int, str]]:
    lines = enumerate(_DIRECTION_MARKS.sub("", text).lstrip("\ufeff").splitlines(), 1)
    filled = [(number, line[:MAX_LINE]) for number, line in lines if _is_filled(line)]
    if len(filled) > MAX_LINES:
        raise Refused(rules.TOO_MANY_PUPILS)
    return filled


def _is_filled(line: str) -> bool:
    return bool(line.strip(" \t,;")) and not line.startswith("```")


def _rows_above_the_header(lines: list[tuple[int, str]]) -> int:
    """An export may begin with its school's name and date. Its header has several columns."""
    rows = enumerate(_cells(line) for _, line in lines[:TITLE_ROWS])
    return next((place for place, cells in rows if cells[1:] and _header(cells)), 0)


def _is_a_title(line: str) -> bool:
    is_a_class = re.match(r"(?i)(class|form) \w*\d", line)
    return len(_cells(line)) == 1 and bool(titles.is_title(line) or is_a_class)


def _cells(line: str) -> list[str]:
    line = line.replace("\0", "\1")  # Python 3.10's csv stops at it. Either is refused later.
    mark = next((it for it in "\t;" if it in line), ",")
    return [
        cell.strip() for cell in next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    ]


def _header(cells: list[str]) -> tuple[int, int | None] | None:
    """The columns of the first name and of the surname, if these are the names of columns."""

    def column(named: re.Pattern[str]) -> int | None:
        headings = (it.lower().strip(" :").removeprefix("legal ") for it in cells)
        return next((n for n, it in enumerate(headings) if named.fullmatch(it)), None)

    first, last, whole = column(_FIRST), column(_LAST), column(_WHOLE)
    if first is not None:
        return first, whole if last is None else last  # As in "Prénom, Nom".
    return None if whole is None else (whole, last)


def _under_a_header(cells: list[str], first: int, last: int | None, width: int) -> Child:
    name = _without_ids(cell_at(cells, first))
    if last is not None:
        return Child(name, _without_ids(cell_at(cells, last)))
    if width == 1:
        return _one_child(cells, ", ".join(cells))
    return _parted(name)


def _is_a_run_of_names(lines: list[str], rows: list[list[str]]) -> bool:
    """Is each cell a child? Two on every line are one child, and so is a row that has an id."""
    several = [cells for cells in rows if len(cells) > 1]
    if any(re.search(r"[@\d]", cell) for cells in several for cell in cells):
        return False
    if len(rows) == 1:
        return len(rows[0]) > (2 if "\t" in lines[0] else 1)
    is_prose = all(", " in line for line, cells in zip(lines, rows, strict=True) if len(cells) > 1)
    return is_prose and 2 * len([cells for cells in several if len(cells) == 2]) <= len(rows)


def _one_child(cells: list[str], line: str) -> Child:
    if len(cells) == 1:
        return _parted(cells[0]) if "," in cells[0] else Child(_without_ids(cells[0]))
    first, *rest = [it for it in cells if it and not re.search(r"[@\d]", it)] or [""]
    if len(cells) == 2 and rest and ", " in line and "\t" not in line:
        return Child(rest[0], first)  # "Okafor, Ada"
    return Child(first, rest[0]) if rest and "," not in first else _parted(first)


def _parted(whole: str) -> Child:
    surname, comma, first = whole.partition(",")
    if not comma:
        first, _, surname = whole.rpartition(" ") if " " in whole else (whole, "", "")
    return Child(first.strip(), surname.strip())


def _without_ids(text: str) -> str:
    return _NOT_A_NAME.sub("", text).strip()


def _checked(found: list[tuple[int, Child]]) -> list[Child]:
    if not found:
        raise Refused("Give at least one name.")
    if len(found) > rules.MAX_PUPILS:
        raise Refused(rules.TOO_MANY_PUPILS)
    children = []
    for number, child in found:
        try:
            children.append(Child(clean_name(child.first), clean(child.surname)))
        except Refused as refusal:
            raise Refused("Line {line}: {why}", line=number, why=refusal.reason) from None
    return children
