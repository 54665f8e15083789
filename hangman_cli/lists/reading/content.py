"""Judges a column by what its cells hold."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import groupby

from hangman_cli.game.alphabets import scripts
from hangman_cli.game.rules import articles
from hangman_cli.game.text import is_letter
from hangman_cli.lists.reading import titles

MOST = 0.8  # The share of a column that decides, so that a slip in one cell does not.
FEW_LABELS = 12


class ContentKind(Enum):
    EMPTY = auto()
    NUMBERS = auto()
    FIGURES = auto()  # Dates, percentages or emoji: never a word, but perhaps a clue.
    IDS = auto()
    LINKS = auto()
    SOUNDS = auto()
    ARTICLES = auto()
    LABELS = auto()
    TEXT = auto()


_LETTER = re.compile(r"[^\W\d_]")
_NUMBER = re.compile(r"[-+#(]?\d[\d.,  ]*\)?(e[-+]?\d+)?", re.IGNORECASE)
_DATE = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z-]+|\d\d?[ -][^\W\d]{3,9}[ -]\d{2,4}")
_LINK = re.compile(r"(https?://|www\.)\S+|[^@\s]+@\S+|.+\.(png|jpe?g|gif|svg|webp|mp[34]|ogg|wav)")
_SERIAL = re.compile(r"([^\W\d_]{1,3}|[^\W\d_]+(?=[-_]))[-_ .]?\d[\d_.-]*[a-z]?")
_RANDOM = re.compile(r"(?=\D*\d)[!-~]{8,}")
_SOUND = re.compile(r"/[^/]+/|\[[^\[\]]+\]")
_PHONETIC = re.compile("[ˈˌːɪʊʃʒʌɜɑɒɐʁʎ]")
_GRAMMAR = re.compile(
    r"\(?(n|v|vb|adj|adv|prep|conj|pron|m|f|nm|nf|noun|verb|adjective|adverb|preposition"
    r"|conjunction|pronoun|[abc][12])\.?\)?",
    re.IGNORECASE,
)
_HAN = re.compile(r"[々\u3400-\u9fff]")
_KANA = re.compile(r"[\u3040-\u30ff\s～〜()（）、;/]+")


def kind_of(column: Sequence[str], texts_beside: int) -> ContentKind:
    """What a column holds. ``texts_beside`` counts the other columns that have letters.

    >>> [kind_of(cells.split(), 1).name for cells in ("w-1 w-2", "pets pets pets", "H2O CO2")]
    ['IDS', 'LABELS', 'TEXT']
    """
    cells = [cell for cell in column if cell]
    if not cells:
        return ContentKind.EMPTY
    if mostly(_NUMBER.fullmatch, cells):
        return ContentKind.NUMBERS
    if mostly(lambda cell: not has_letters(cell) or _DATE.fullmatch(cell), cells):
        return ContentKind.FIGURES
    if mostly(lambda cell: _LINK.fullmatch(cell.lower()), cells):
        return ContentKind.LINKS
    if mostly(_SOUND.fullmatch, cells) or (texts_beside and mostly(_PHONETIC.search, cells, 0.5)):
        return ContentKind.SOUNDS
    if texts_beside > 1 and mostly(articles.is_article, cells):
        return ContentKind.ARTICLES
    if _are_labels(cells, texts_beside):
        return ContentKind.LABELS
    return ContentKind.IDS if _are_ids(cells) else ContentKind.TEXT


def mostly(test: Callable[[str], object], cells: Sequence[str], share: float = MOST) -> bool:
    """Do most of the cells pass the test? Empty ones do not count."""
    cells = [cell for cell in cells if cell]
    return bool(cells) and len(list(filter(test, cells))) >= share * len(cells)


def has_letters(text: str) -> bool:
    return bool(_LETTER.search(text))


def is_prose(cell: str) -> bool:
    """Does this read as a question or a definition, rather than as something to guess?"""
    return len(cell.split()) >= 5 or cell.endswith("?") or "___" in cell


def is_short(cell: str) -> bool:
    return len(cell.split()) <= 2 and not is_prose(cell)


def has_kanji(cell: str) -> bool:
    return bool(_HAN.search(cell))


def is_kana(cell: str) -> bool:
    return bool(_KANA.fullmatch(cell))


def script_of(cell: str) -> str:
    first = next(filter(is_letter, cell), "")
    return scripts.script(first) if first else ""


def _are_labels(cells: list[str], texts_beside: int) -> bool:
    if mostly(lambda cell: _GRAMMAR.fullmatch(cell) or titles.is_numbered_part(cell), cells):
        return True
    different = {cell.lower() for cell in cells}
    if len(different) > FEW_LABELS or not mostly(_may_be_a_label, cells):
        return False
    # With a word and a clue to be had elsewhere, fewer repeats will do, if they stand together.
    if texts_beside > 1 and len(list(groupby(cells))) == len(different):
        return 3 * len(different) <= 2 * len(cells)
    return len(cells) > 2 and 2 * len(different) <= len(cells)


def _may_be_a_label(cell: str) -> bool:
    """A label is such as "pets", where "a pet" and "it swims" are clues."""
    return is_short(cell) and not cell.lower().startswith(("a ", "an ", "it ", "to "))


def _are_ids(cells: list[str]) -> bool:
    stems = {serial[1] for serial in map(_SERIAL.fullmatch, cells) if serial}
    if len(stems) == 1 and mostly(_SERIAL.fullmatch, cells):
        return True
    # What a program makes up is all of one length, and has letters after its digits.
    is_jumbled = mostly(lambda cell: re.search(r"\d[a-zA-Z]", cell), cells, share=0.5)
    return is_jumbled and len(set(map(len, cells))) == 1 and mostly(_RANDOM.fullmatch, cells)
