"""What people and chat programs put around a list: bullets, numbers, headings and tables."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from hangman_cli.game.sentence import Sentence
from hangman_cli.lists.reading.document import MAX_COLUMNS, Document, Grid, Row, filled

SAMPLE = 200  # lines in which a table must begin

_MARKER = re.compile(
    r"\s*(?:(?:\d{1,4}[.)](?!\d)|[•·▪◦●]|[-*+–>](?=\s)|\[[ xX]\]) *){1,4}(?=\s*\S)"
)
_HEADING = re.compile(r"#+ (.*)")
_FENCE_OR_RULE = re.compile(r"```.*|~~~.*|(?:[-=*_] ?){3,}")
_MARKED = set("0123456789•·▪◦●-*+–>[ #`~=_")  # How a line with any of those may begin.
_EMPHASIS = re.compile(r"\*\*([^*]+)\*\*|`([^`]+)`")

_A_HEADING = Sentence("It is a heading or a rule.")


def unmarked(document: Document) -> Iterator[str]:
    """The lines without their marks. A heading leaves a blank line, to keep the count."""
    for number, line in enumerate(document.lines(), 1):
        if line[0] in _MARKED:
            text = line.strip()
            heading = _HEADING.fullmatch(text)
            if heading and number == 1:
                document.entitle(heading[1])
            if heading or _FENCE_OR_RULE.fullmatch(text):
                document.leave_out(number, [text.strip(" #")], _A_HEADING, quietly=True)
                line = "\n"
            elif marker := _MARKER.match(line):
                line = line[marker.end() :]
        if ("**" in line or "`" in line) and line[0] != '"':  # Quotes keep text as it is.
            line = _EMPHASIS.sub(r"\1\2", line)
        yield line


def table(document: Document) -> Grid | None:
    """The row above a rule is a header, whatever it says."""
    start = list(islice(document.lines(), SAMPLE))
    rule = next((place for place, line in enumerate(start) if _is_rule(line)), None)
    if rule is None:
        return None

    def rows() -> Iterator[Row]:
        lines = chain(unmarked(document), [""])
        line = next(lines)
        for number, following in enumerate(lines, 1):
            cells = _cells(line)
            if "|" not in line:
                if line.strip():
                    document.leave_out(number, cells, Sentence("It stands outside the table."))
            elif _is_rule(following):
                document.leave_out(number, cells, _A_HEADING, quietly=True)
            elif filled(cells) and not _is_rule(line):
                yield number, cells
            line = following

    names = _cells(start[rule - 1]) if rule and "|" in start[rule - 1] else []
    return Grid(rows(), names=tuple(name.strip("*` ") for name in names[:MAX_COLUMNS]))


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|:- \t\n")


def _cells(line: str) -> list[str]:
    inside = line.strip().removeprefix("|").removesuffix("|")
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inside)]
