"""Reads a user's word list: plain text, CSV, TSV or KVTML."""

import os
import re
from collections.abc import Iterator
from itertools import compress, count, islice, repeat
from typing import NamedTuple

from hangman_cli.model.sentence import Refused
from hangman_cli.model.text import (
    MAX_CLUE,
    MAX_SECRET,
    are_clean,
    clean_clue,
    clean_secret,
    is_letter,
)
from hangman_cli.rules.entry import Entry
from hangman_cli.wordlists import table
from hangman_cli.wordlists.table import Remark, Row

MAX_BYTES = 50 * 1024 * 1024
ROWS_AT_ONCE = 200


class WordList(NamedTuple):
    entries: list[Entry]
    warnings: list[str]


def read(path: str) -> WordList:
    try:
        entries, warnings = parse(_text(path), os.path.splitext(path)[1].lower())
    except OSError as error:
        raise Refused(f"{path}: {error.strerror}.") from None
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from None
    return WordList(entries, [f"{path}: {warning}" for warning in warnings])


def parse(text: str, suffix: str) -> WordList:
    """
    >>> parse("Word;Clue\\ncat;It purrs\\nCAT;\\n42;", ".csv")  # doctest: +ELLIPSIS
    WordList(entries=[Entry(word='cat', clue='It purrs')], warnings=['line 4 skipped: ...'])
    """
    entries: dict[str, Entry] = {}
    remarks: list[Remark] = []
    rows = _rows(text, suffix, remarks)
    while some := list(islice(rows, ROWS_AT_ONCE)):
        for _, word, clue in some if _are_clean(some) else _cleaned(some, remarks):
            first = entries.get(key := word.lower())
            if not (first and first.clue):
                entries[key] = Entry(first.word if first else word, clue)
    warnings = [f"line {line} {remark}" for line, remark in sorted(remarks)]
    if not entries:
        raise Refused(f"No word to play; {warnings[0]}" if warnings else "The list has no words.")
    return WordList(list(entries.values()), warnings)


def _are_clean(rows: list[Row]) -> bool:
    _, words, clues = zip(*rows, strict=True)
    initials = {word[:1] or " " for word in words}
    return (
        are_clean(words, MAX_SECRET)
        and are_clean(clues, MAX_CLUE)
        and all(map(is_letter, initials))
    )


def _cleaned(rows: list[Row], warnings: list[Remark]) -> Iterator[Row]:
    for line, word, clue in rows:
        try:
            word = clean_secret(word)
        except Refused as refusal:
            warnings.append((line, f"skipped: {refusal}"))
            continue
        try:
            clue = clean_clue(clue)
        except Refused as refusal:
            warnings.append((line, f"kept without its clue: {refusal}"))
            clue = ""
        yield line, word, clue


def _text(path: str) -> str:
    too_big = Refused("A word list can be at most 50 MB.")
    if os.path.getsize(path) > MAX_BYTES:
        raise too_big
    try:
        with open(path, encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)  # A pipe has no size to check beforehand.
    except UnicodeDecodeError:
        text = "\0"
    if len(text) > MAX_BYTES:
        raise too_big
    if "\0" in text:
        raise Refused(
            'Not UTF-8 text. Save it again as "CSV UTF-8", or as text with the UTF-8 encoding.'
        )
    return text


def _rows(text: str, suffix: str, warnings: list[Remark]) -> Iterator[Row]:
    if suffix in (".kvtml", ".xml") or re.match(r"\s*<(\?xml|!DOCTYPE|kvtml)", text):
        from hangman_cli.wordlists import kvtml  # An XML parser is slow to import.

        return kvtml.rows(text)
    if text.startswith("{\\rtf"):
        raise Refused("This is rich text. Save it again as plain text.")
    if suffix in (".csv", ".tsv") or table.is_table(text):
        return table.rows(text, warnings, expect_tabs=suffix != ".csv")
    lines = text.split("\n")
    if all("," in line or ";" in line for line in lines if line.strip()) and text.strip():
        warnings.append((1, "and the rest were read as phrases. For clues, name the file .csv."))
    return compress(zip(count(1), lines, repeat("")), map(str.strip, lines))
