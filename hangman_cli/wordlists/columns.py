"""Finds the words and the clues among rows of cells, under any title and header."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from hangman_cli.model import languages
from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.wordlists.document import Document, Grid, Row

SAMPLE = 100  # rows that decide the columns
TITLE_ROWS = 8  # how far down a header may be

_WORD = {
    "word",
    "words",
    "spelling word",
    "spelling words",
    "mot",
    "palabra",
    "wort",
    "palavra",
    "слово",
}
_WORD_BESIDE_CLUE = {
    "term",
    "answer",
    "phrase",
    "entry",
    "spelling",
    "vocabulary",
    "vocab",
    "front",
}
_CLUE = {"clue", "clues", "hint", "hints", "definition", "definitions", "meaning", "translation"}
_CLUE |= {"description", "back", "indice", "définition", "pista", "definición", "hinweis"}
_CLUE |= {"bedeutung", "dica", "перевод", "traducción", "traduction", "übersetzung", "tradução"}
_OTHER_LANGUAGES = {"latin", "chinese", "mandarin"}  # Named in headers, though they have no pack.
_TITLE = re.compile(
    r"(?i)\W*(.*\b(week|unit|lesson|list|chapter|year|grade|level|spellings?|semana|semaine|woche"
    r"|lektion|leçon|урок) *#?\d.*|.*:)\s*$"
)

_THE_HEADER = Sentence("It was taken as the header.")
_A_TITLE = Sentence("It was taken as a title.")
_ABOVE_THE_HEADER = Sentence("It stands above the header.")
_TOO_WIDE = Sentence("It has too many fields. Put quotes around text that holds a comma.")
_MAYBE_A_TITLE = Sentence(
    'It was read as a word, though it has no clue. If it is a title, put "word,clue" under it.'
)
_TWO_OF_MANY = Sentence(
    "There are {count} columns. Column {word} was read as the words and column {clue} as the clues."
)

Pair = tuple[int, str, str]  # line, word, clue


class Header(NamedTuple):
    word: int
    clue: int
    language: str = ""
    certain: bool = False  # No list has this among its words.


def pairs(document: Document, grid: Grid, chosen: tuple[int, int] | None) -> Iterator[Pair]:
    """``chosen`` are the columns of the words and the clues, from 0, if the user has said."""
    rows = iter(grid.rows)
    sample = [(line, [cell.strip() for cell in cells]) for line, cells in islice(rows, SAMPLE)]
    body, header = _below_the_header(document, sample, grid.may_have_header)
    widths = [max((n + 1 for n, cell in enumerate(cells) if cell), default=0) for _, cells in body]
    document.width = width = max(widths, default=0)
    # Empty columns and row numbers may come before the words.
    lettered = (
        n for _, cells in body for n, cell in enumerate(cells) if re.search(r"[^\W\d]", cell)
    )
    first = min(lettered, default=0)
    word, clue = chosen or (header[:2] if header else (first, first + 1))
    if chosen and word >= width:
        raise Refused("There is no column {number}.", number=word + 1)
    if (
        grid.separator == ","
        and not chosen
        and 2 * sum(n > first + 2 for n in widths) < len(widths)
    ):
        width = max(word + 1, clue + 1, 0 if not header else len(sample[-len(body) - 1][1]))
    else:
        width = 1 << 30
        if document.width > first + 2 and not (chosen or (header and header.certain)):
            document.note(
                body[0][0], _TWO_OF_MANY(count=document.width, word=word + 1, clue=clue + 1)
            )
    if header and word == header.word:
        document.language = document.language or header.language
    for line, cells in chain(body, rows):
        if len(cells) > width and "".join(cells[width:]).strip():
            document.leave_out(line, [cells[word], ",".join(cells[word + 1 :])], _TOO_WIDE)
        else:
            size = len(cells)
            yield line, cells[word] if word < size else "", cells[clue] if 0 <= clue < size else ""


def is_header(cells: Sequence[str]) -> bool:
    return _header(cells) is not None


def is_title(text: str) -> bool:
    return len(text) < 200 and bool(_TITLE.match(text))


def in_usual_order(names: Sequence[str], rows: list[Row]) -> list[Row]:
    """Rows whose columns have these names, with the word first and then the clue."""
    headings = list(map(_heading, names[:26]))
    word = next((n for n, name in enumerate(headings) if name in _WORD | _WORD_BESIDE_CLUE), None)
    clue = next((n for n, name in enumerate(headings) if name in _CLUE), None)
    if word is None:
        return rows
    return [
        (line, [cells[n] for n in (word, clue) if n is not None and n < len(cells)])
        for line, cells in rows
    ]


def _below_the_header(
    document: Document, sample: list[Row], may_have_header: bool
) -> tuple[list[Row], Header | None]:
    titles = 0
    while titles < min(TITLE_ROWS, len(sample) - 1) and _stands_as_a_title(
        sample, titles, may_have_header
    ):
        titles += 1
    place, header = _find_header(sample, titles) if may_have_header else (titles, None)
    for line, cells in sample[:place]:
        document.leave_out(line, filter(None, cells), _ABOVE_THE_HEADER if header else _A_TITLE)
    if header:
        line, cells = sample[place]
        document.leave_out(line, filter(None, cells), _THE_HEADER, quietly=header.certain)
        return sample[place + 1 :], header
    clued = [sum(map(bool, cells)) > 1 for _, cells in sample[place:]]
    if True in clued[:-2] and (first := clued.index(True)) and all(clued[first:]):
        document.note(sample[place][0], _MAYBE_A_TITLE)
    return sample[place:], None


def _stands_as_a_title(sample: list[Row], place: int, in_a_table: bool) -> bool:
    (line, cells), (next_line, next_cells) = sample[place : place + 2]
    filled = list(filter(None, cells))
    set_apart = in_a_table and next_line > line + 1 and _heading(next_cells[0]) in _WORD
    like_the_rest = is_title(" ".join(next_cells)) and is_title(" ".join(sample[-1][1]))
    return len(filled) == 1 and (is_title(filled[0]) or set_apart) and not like_the_rest


def _find_header(sample: list[Row], titles: int) -> tuple[int, Header | None]:
    pairs_above = 0
    for place, (_, cells) in enumerate(sample[:TITLE_ROWS]):
        header = _header(cells)
        if header and pairs_above <= header.certain:
            return place, header
        if place == titles < len(sample) - 1:
            named = [n for n, cell in enumerate(cells) if _heading(cell) in _WORD]
            if named:
                return place, Header(named[0], named[0] + 1)
        pairs_above += sum(map(bool, cells)) > 1
    return titles, None


def _header(cells: Sequence[str]) -> Header | None:
    headings = [_heading(cell) for cell in cells[:26]]
    words = [n for n, name in enumerate(headings) if name in _WORD or name in _WORD_BESIDE_CLUE]
    clues = [n for n, name in enumerate(headings) if name in _CLUE]
    tongues = {n: code for n, name in enumerate(headings) if (code := _language(name))}
    if words and clues:
        # Flash cards are headed Front and Back; but a list of opposites may hold that pair too.
        header = Header(words[0], clues[0], certain=headings[words[0]] != "front")
        return header if header.certain or not cells[words[0]].islower() else None
    first = next(iter(tongues), None)
    if first is not None and (clues or len(set(tongues.values())) > 1):
        code = "" if tongues[first] in _OTHER_LANGUAGES else tongues[first]
        return Header(first, (clues or list(tongues)[1:])[0], code)
    if clues and clues[0] and not headings[clues[0] - 1]:  # Over words that are an index.
        return Header(clues[0] - 1, clues[0], certain=True)
    return None


def _language(heading: str) -> str:
    if heading in _OTHER_LANGUAGES:
        return heading
    language = languages.by_name(heading)  # Not by its code: "it" and "no" are words.
    return language.code if language else ""


def _heading(cell: str) -> str:
    return " ".join(cell[:50].casefold().strip(' :*#"\n').split())
