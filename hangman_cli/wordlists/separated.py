"""Text that is typed, pasted or saved from a spreadsheet: what parts its cells, if anything."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.wordlists import columns
from hangman_cli.wordlists.document import Document, Grid, Row

SAMPLE = 200  # lines that decide the separator
QUOTED_LINES = 20  # the most that one cell of pasted text may span

_PAIRS = (": ", " - ", " – ", " — ", "|", "=")  # Each counts only if it is on every line.
_MARKER = re.compile(r"\s*(?:(?:\d{1,4}[.)](?!\d)|[•·▪◦●]|[-*+–>](?=\s)|\[[ xX]\])[ \t]*)+(?=\S)")
_FURNITURE = re.compile(r"\s*(#+\s.*|```.*|~~~.*|([-=*_] ?){3,})\s*$")
_MARKED = set("0123456789•·▪◦●-*+–>[ #`~=_")  # How a line with either may begin.
_EMPHASIS = re.compile(r"(\*\*|__|`)(\S(?:.*?\S)?)\1")
_RULE = re.compile(r"\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?\s*)?\s*$")
_TAB_CELL = re.compile(r' *"((?:[^"\t]|"")*|(?:[^"\n]|"")*)" *(?=\t|\n|$)|[^\t\n]*')

_A_HEADING = Sentence("It is a heading or a rule.")
_OUTSIDE = Sentence("It stands outside the table.")
_AS_PHRASES = Sentence("This and the rest were read as phrases. For clues, name the file .csv.")


def markdown_table(document: Document) -> Grid | None:
    if not any(map(_RULE.match, islice(document.lines(), SAMPLE))):
        return None

    def rows() -> Iterator[Row]:
        lines = chain(_unmarked(document), [""])
        before = next(lines)
        for number, line in enumerate(lines, 1):
            cells = [
                cell.strip()
                for cell in before.strip().removeprefix("|").removesuffix("|").split("|")
            ]
            if "|" not in before:
                if before.strip():
                    document.leave_out(number, cells, _OUTSIDE)
            elif _RULE.match(line) and not columns.is_header(cells):
                document.leave_out(number, cells, _A_HEADING, quietly=True)
            elif not _RULE.match(before):
                yield number, cells
            before = line

    return Grid(rows())


def typed(document: Document) -> Grid:
    scratch = Document(document.data, document.suffix)  # Its remarks are made again below.
    text = "".join(islice(filter(str.strip, _unmarked(scratch)), SAMPLE))
    unquoted = re.sub(r'(?m)(^|(?<=[,;\t]) *)"(?:[^"]|"")*"(?= *([,;\t]|$))', _flattened, text)
    sample = [line for line in unquoted.split("\n") if line.strip()]
    separator, lines = _separator(sample, document.suffix), _unmarked(document)
    if len(sample) == 1 and sample[0].count(",") > 1 and separator in ("", ","):
        words = ((n, [word]) for n, row in cells(lines, ",") for word in row if word.strip())
        return Grid(words, may_have_header=False)
    if separator in _PAIRS:
        return Grid(
            (n, line.split(separator, -1 if separator == "|" else 1)) for n, line in _filled(lines)
        )
    if separator:
        return Grid(cells(lines, separator), separator=separator)
    if sample and all("," in line for line in sample):
        document.note(1, _AS_PHRASES)
    return Grid(((n, [line]) for n, line in _filled(lines)), may_have_header=False)


def cells(lines: Iterable[str], separator: str, skip: int = 0) -> Iterator[Row]:
    read = _tabbed if separator == "\t" else _quoted
    rows = read(islice(lines, skip, None), separator, skip + 1)
    return (row for row in rows if "".join(row[1]).strip())


def _separator(sample: list[str], suffix: str) -> str:
    """The header's; or what is on every line; or, in a table, what comes first on most."""
    for separator in "\t;,":
        if any(columns.is_header(line.split(separator)) for line in sample[: columns.TITLE_ROWS]):
            return separator
    if any("\t" in line.strip() for line in sample):
        return "\t"
    body = [line.strip() for line in sample if not columns.is_title(line)]
    # In plain text a comma with a space after it is part of a phrase.
    marks = {mark: re.escape(mark) for mark in (";", *_PAIRS)} | {
        ",": "," if suffix == ".csv" else r",\S"
    }
    places = {mark: [re.search(pattern, line) for line in body] for mark, pattern in marks.items()}
    everywhere = {
        mark: sum(f.start() for f in found if f) for mark, found in places.items() if all(found)
    }
    if body and everywhere:
        return min(everywhere, key=everywhere.__getitem__)
    if suffix != ".csv":
        return "\t" if suffix == ".tsv" else ""
    votes = Counter(first[0] for line in body if (first := re.search("[,;]", line)))
    return max(";,", key=votes.__getitem__) if votes else "\t"


def _flattened(cell: re.Match[str]) -> str:
    return re.sub('[,;:|=\t\n"-]', "", cell[0])


def _unmarked(document: Document) -> Iterator[str]:
    """Without bullets, numbering or Markdown. A heading leaves a blank line, to keep the count."""
    for number, line in enumerate(document.lines(), 1):
        if line[0] in _MARKED:
            if _FURNITURE.match(line):
                document.leave_out(number, [line.strip(" #\n")], _A_HEADING, quietly=True)
                line = "\n"
            elif marker := _MARKER.match(line):
                line = line[marker.end() :]
        yield (
            _EMPHASIS.sub(r"\2", line[:1000]) + line[1000:] if "**" in line or "`" in line else line
        )


def _filled(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return ((number, text) for number, line in enumerate(lines, 1) if (text := line.strip()))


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
    """As on a clipboard: quotes count only where they enclose a whole cell."""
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
