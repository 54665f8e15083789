"""Text that is typed, pasted or saved from a spreadsheet: what parts its cells, if anything."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.lists import notation
from hangman_cli.lists.reading import content, header, markdown, run_on, separated, titles
from hangman_cli.lists.reading.document import MAX_COLUMNS, Document, Grid, Row, filled, quoted

SAMPLE = 200  # lines that decide the separator

_QUOTED_CELL = re.compile(r'(?m)(^|(?<=[,;\t]) *)"(?:[^"]|"")*"(?= *([,;\t]|$))')
_COLON = r"(?<!\d):(?![/:])|:(?![\d/:])|："  # But not in a time or a link.
_DASH = r" [-–—]{1,2} |(?<=\w)- |(?<!\d)[–—]"
_BEFORE_A_CLUE = (_COLON, _DASH, "=", "→", r"(?<=\S) {3,}")
_STRAY_MARK = re.compile(r"(?<=\w)(?: [-–—=] |: )(?=[^\WA-Z])")
_IN_BRACKETS = re.compile(r"\([^()]*\)")
_SIGNS = "#~@>*^$%\\/-"

_PARTED_AT = Sentence('What follows "{mark}" on a line was taken as its clue.')


class Separator(NamedTuple):
    """What may part a line. A table's separator parts it everywhere, and any other only once."""

    pattern: str
    separator: str = ""


def grid(document: Document) -> Grid:
    scratch = Document(document.data, document.options)  # Its remarks are made again below.
    numbered = enumerate(markdown.unmarked(scratch), 1)
    start = list(islice(((n, line) for n, line in numbered if line.strip()), SAMPLE))
    text = _QUOTED_CELL.sub(_flattened, "".join(line for _, line in start))
    sample = filled(text.split("\n"))
    lines = markdown.unmarked(document)
    if _is_lined_up_by_tabs(sample):
        lines = (re.sub(r"\t\s*\t", "\t", line) for line in lines)
    if separator := _separator_of_header(sample):
        return Grid(separated.cells(lines, separator), separator=separator)
    body = [line.strip() for line in sample if not _is_only_a_title(line)]
    if found := run_on.grid(document, body, lines):
        return found
    mark = _mark(document, body) or _lone_sign(document, body)
    is_each_card_ended = len(body) > 1 and all(line.endswith(";") for line in body[:-1])
    if mark and mark.separator != ";" and is_each_card_ended:
        lines = (line.rstrip().removesuffix(";") + "\n" for line in lines)
    if mark and mark.separator:
        return Grid(separated.cells(lines, mark.separator), separator=mark.separator)
    if mark:
        return _parted_once(document, body, lines, re.compile(mark.pattern))
    if _has_a_stray_clue(body):
        return _parted_once(document, body, lines, _STRAY_MARK, doubtful=True)
    _note_other_readings(document, start, body)
    if document.suffix in (".csv", ".tsv"):
        return Grid(separated.cells(lines, "\t"))
    return Grid(((number, [line]) for number, line in _filled(lines)), may_have_header=False)


def _is_lined_up_by_tabs(sample: list[str]) -> bool:
    """Were tabs typed until the columns lined up? Then no row fills all of the columns in use."""
    rows = [line.rstrip().split("\t") for line in sample if "\t" in line.strip()]
    in_use = {number for cells in rows for number, cell in enumerate(cells) if cell.strip()}
    fullest = max((len(filled(cells)) for cells in rows), default=0)
    return fullest < len(in_use) and all(cells[0].strip() for cells in rows)


def _has_a_stray_clue(body: list[str]) -> bool:
    """Among single words, "knight - rides a horse" is a word and its clue."""
    words = [_STRAY_MARK.split(line)[0] for line in body]
    return words != body and content.mostly(lambda word: " " not in word, words)


def _separator_of_header(sample: list[str]) -> str:
    for line in sample[: header.TITLE_ROWS]:
        for separator in "\t;,|":
            cells = [cell.strip() for cell in line.split(separator, MAX_COLUMNS)]
            # Further down, such a row may be just a word and its clue.
            is_possible = header.names_things(cells) and line is _first_with(separator, sample)
            if is_possible or header.is_certain(cells):
                return separator
    return ""


def _first_with(separator: str, sample: list[str]) -> str:
    return next((line for line in sample if separator in line), "")


def _is_only_a_title(line: str) -> bool:
    """Is the line a title and nothing else? "Week 1,otter" is a row."""
    return titles.is_title(line) and not re.search(r"[,;\t]\S|,.*,", line.strip(",; \t"))


def _mark(document: Document, body: list[str]) -> Separator | None:
    """A tab; or what is on the most lines and at least half; or, in a table, any separator."""
    if any("\t" in line for line in body):
        return Separator("\t", "\t")
    body = [_IN_BRACKETS.sub("()", line) for line in body]  # As in "equip (-ped, -ment)".
    # In plain text a comma with a space after it is part of a phrase.
    is_a_table = document.suffix == ".csv" and not _has_some_alternatives(body)
    comma = "," if is_a_table else r"(?<!\d),\S|,[^\d\s]"
    marks = [Separator(re.escape(own)) for own in run_on.own_marks(body)]
    marks += [
        Separator(";", ";"),
        Separator(comma, ","),
        Separator(r"\|", "|"),
        *map(Separator, _BEFORE_A_CLUE),
    ]
    places = {mark: _places(mark, body) for mark in marks}
    best = max(marks, key=lambda mark: (len(places[mark]), -sum(places[mark])))
    mixed = Separator("|".join(_BEFORE_A_CLUE))
    if not best.separator and len(_places(mixed, body)) > len(places[best]):
        best = mixed
    if body and 2 * len(_places(best, body)) >= len(body):
        return best
    votes = Counter(first[0] for line in body if (first := re.search("[,;]", line)))
    if is_a_table and votes:
        separator = max(";,", key=votes.__getitem__)
        document.decide(_PARTED_AT(mark=separator), doubtful=True)
        return Separator(separator, separator)
    return None


def _has_some_alternatives(body: list[str]) -> bool:
    """Do commas stand only in a few lines such as "plough, plow"?"""
    with_one = [line for line in body if "," in line]
    are_alternatives = all(notation.are_alternatives(line.split(", ")) for line in with_one)
    return 0 < 2 * len(with_one) <= len(body) and are_alternatives


def _lone_sign(document: Document, body: list[str]) -> Separator | None:
    """One sign in the middle of every line. But "co-operate" and "he/she" are words."""
    for sign in _SIGNS:
        halves = [line.split(sign) for line in body]
        if len(body) < 2 or not all(len(pair) == 2 and all(pair) for pair in halves):
            continue
        are_apart = all(
            " " in "".join(pair) or pair[0][0].islower() != pair[1][0].islower() for pair in halves
        )
        if sign not in "-/" or are_apart:
            document.decide(_PARTED_AT(mark=sign), doubtful=True)
            return Separator(re.escape(sign))
        document.decide(
            Sentence(
                'Every line has a "{mark}", and was read as one word. '
                "For clues, put a colon in its place."
            )(mark=sign),
            doubtful=True,
        )
    return None


def _places(mark: Separator, body: list[str]) -> list[int]:
    """Where it first stands in each line that has it. A line that begins with it has no word."""
    pattern, start = re.compile(mark.pattern), 0 if mark.separator else 1
    return [found.start() for line in body if (found := pattern.search(line, start))]


def _parted_once(
    document: Document,
    body: list[str],
    lines: Iterable[str],
    mark: re.Pattern[str],
    doubtful: bool = False,
) -> Grid:
    def rows() -> Iterator[Row]:
        for number, line in _filled(lines):
            found = mark.search(line, 1)
            # A colon with nothing after it ends a title.
            if found and (found.end() < len(line) or not line[0].isupper()):
                yield number, [line[: found.start()].strip(), line[found.end() :].strip()]
            else:
                yield number, [line]

    marked = [found[0] for line in body if (found := mark.search(line, 1))]
    if len(marked) < len(body):
        document.decide(_PARTED_AT(mark=quoted(marked[0]) or " "), doubtful)
    return Grid(rows())


def _note_other_readings(document: Document, start: list[tuple[int, str]], body: list[str]) -> None:
    """The lines are read whole, though their writer may have meant something else."""
    if body and all("," in line for line in body):
        document.note(
            start[0][0],
            Sentence("No comma was taken to begin a clue. For clues, name the file .csv."),
        )
    for number, line in start:
        if (found := re.search(r": | [-–—=] ", line)) and not titles.is_title(line):
            document.note(
                number,
                Sentence('It was read as one phrase, since most lines have no "{mark}".')(
                    mark=found[0].strip()
                ),
            )
            break
    steps = [after[0] - before[0] for before, after in pairwise(start)]
    if len(start) >= 6 and set(steps[::2]) == {1} and 1 not in steps[1::2]:
        document.note(
            start[0][0],
            Sentence(
                "The lines come in pairs, and each was read as a word. "
                "For clues, put each pair on one line."
            ),
        )


def _flattened(cell: re.Match[str]) -> str:
    """What stands between quotes parts nothing."""
    return re.sub(r"[^\w ]| (?= )", "", cell[0]) or "x"


def _filled(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return ((number, text) for number, line in enumerate(lines, 1) if (text := line.strip()))
