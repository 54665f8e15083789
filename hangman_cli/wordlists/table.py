"""Finds the words and clues in CSV or TSV text, as spreadsheets save it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Final, NamedTuple

from hangman_cli.model.sentence import Refused

Row = tuple[int, str, str]  # line, word, clue
Remark = tuple[int, str]  # line, a warning about it
Fields = tuple[int, list[str]]  # line, cells

SAMPLE = 100  # rows that decide the separator and the columns
TITLE_ROWS = 8  # how far down a header may be

_WORD = {"word", "words", "spelling word", "spelling words", "mot", "palabra", "wort"}
_WORD_BESIDE_CLUE = {"term", "answer", "phrase", "entry", "spelling", "vocabulary", "front"}
_CLUE = {"clue", "clues", "hint", "hints", "definition", "meaning", "translation", "description"}
_CLUE |= {"back", "indice", "définition", "pista", "definición", "hinweis", "bedeutung"}
_LANGUAGES = {"english", "spanish", "french", "german", "italian", "latin"}

_TOO_WIDE = (
    "skipped: It has too many fields. Give each word its own line, quote text that holds "
    'the separator, or head two columns "word" and "clue".'
)
_MAYBE_A_TITLE = (
    'was read as a word, though it has no clue. If it is a title, put "word,clue" under it.'
)


class Layout(NamedTuple):
    header_line: int  # 0 if there is none.
    word: int
    clue: int
    width: int


def is_table(text: str) -> bool:
    """Has this text, whatever its file is called, tabs between fields or a header?"""
    if "\t" in text and any("\t" in line.strip() for line in text.split("\n")):
        return True
    lines = text[:10_000].split("\n")[:TITLE_ROWS]
    return any(_headed(0, re.split("[,;]", line.replace('"', ""))) for line in lines)


def rows(text: str, warnings: list[Remark], expect_tabs: bool) -> Iterator[Row]:
    records = _records(text, _separator(text, expect_tabs))
    sample = [(line, [cell.strip() for cell in cells]) for line, cells in islice(records, SAMPLE)]
    header_line, word, clue, width = _layout(sample, warnings)
    for line, cells in chain(sample, records):
        if len(cells) == width and line > header_line:
            yield line, cells[word], cells[clue]
        elif line < header_line:
            warnings.append((line, "skipped: It stands above the header."))
        elif line == header_line:
            continue
        elif "".join(cells[width:]).strip():
            warnings.append((line, _TOO_WIDE))
        else:
            cells += [""] * width
            yield line, cells[word], cells[clue]


def _separator(text: str, expect_tabs: bool) -> str:
    """The header's separator, or else the one that comes first on most lines."""
    unquoted = re.sub(
        r'"[^"]*"', lambda field: re.sub("[,;\t\n]", "", field[0][1:-1]), text[:50_000]
    )
    lines = unquoted.split("\n")[:SAMPLE]
    for separator in "\t;,":
        if any(_headed(0, line.split(separator)) for line in lines[:TITLE_ROWS]):
            return separator
    if expect_tabs:
        return "\t"
    firsts = (re.search("\t", line.strip()) or re.search("[,;]", line) for line in lines)
    votes = Counter(first[0] for first in firsts if first)
    return max("\t;,", key=votes.__getitem__) if votes else ","


def _records(text: str, separator: str) -> Iterator[Fields]:
    # A space after a closing quote is harmless; any other stray quote hides where a field ends.
    text = re.sub(rf'(?m)" +(?={separator}|$)', '"', text)
    # Typed by hand, a tab-separated field may simply begin with a quotation.
    literal = separator == "\t" and re.search(r'(?m)(^|\t)"[^"\t\n]+"[^"\t\n]', text)
    quoting: Final = csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip() and not (line == 1 and cells[0].startswith("sep=")):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refused(f"line {line}: A quote is unmatched or a field too long ({error}).") from None


def _heading(cell: str) -> str:
    return " ".join(cell.casefold().strip(" :*#").split())


def _headed(line: int, cells: list[str]) -> Layout | None:
    """The layout, if these cells head a column of words and one of clues."""
    if len(cells) < 2:
        return None
    headings = [_heading(cell) for cell in cells]
    words = [n for n, name in enumerate(headings) if name in _WORD or name in _WORD_BESIDE_CLUE]
    clues = [n for n, name in enumerate(headings) if name in _CLUE]
    if words and clues:
        return Layout(line, words[0], clues[0], len(cells))
    return None


def _layout(sample: list[Fields], warnings: list[Remark]) -> Layout:
    for line, cells in sample[:TITLE_ROWS]:
        if layout := _headed(line, cells):
            return layout
    for line, cells in sample[: min(TITLE_ROWS, len(sample) - 1)]:
        filled = [n for n, cell in enumerate(cells) if cell]
        headings = [_heading(cells[n]) for n in filled]
        named = [n for n in filled if _heading(cells[n]) in _WORD]
        if named or (len(filled) == 2 and _LANGUAGES.issuperset(headings)):
            word = (named or filled)[0]
            if len(filled) > 1:
                warnings.append((line, "was taken as the header, with clues after the words."))
            return Layout(line, word, word + 1, max(len(cells), word + 2))
        text = cells[filled[0]]
        if len(filled) > 1 or text.islower() or (text.isalpha() and line != sample[0][0]):
            break  # Only a title may stand above so plain a header, and this is an entry.
    # Empty columns and row numbers may come before the words.
    lettered = (
        n for _, cells in sample for n, cell in enumerate(cells) if re.search(r"[^\W\d]", cell)
    )
    word = min(lettered, default=0)
    clued = [any(cells[word + 1 :]) for _, cells in sample]
    if True in clued[:-2] and (first := clued.index(True)) and all(clued[first:]):
        warnings.append((sample[0][0], _MAYBE_A_TITLE))
    return Layout(0, word, word + 1, word + 2)
