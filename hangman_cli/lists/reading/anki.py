"""Anki's text export: lines of #name:value, and then notes whose fields hold markup."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import islice

from hangman_cli.game.rules.gaps import GAP
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import MAX_LINE
from hangman_cli.lists.reading import separated
from hangman_cli.lists.reading.document import (
    A_SETTING,
    MAX_COLUMNS,
    NO_TEXT,
    Document,
    Grid,
    Row,
    filled,
)

MAX_CLOZES = 20  # in one note

A_DECK = Sentence(
    'This is an Anki deck. In Anki choose File, Export, "Notes in Plain Text", and use that file.'
)

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|\w+ column|if matches):(.*)")
# No repeated class admits the character that begins its pattern, so each search is linear.
_CLOZE = re.compile(r"\{\{c\d{1,3}::([^{}\t\n]*)\}\}")
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>")
_UNSEEN = re.compile(r"<(?:rt|rp|style|script)\b[^<>]*>[^<]*|</?[a-zA-Z!][^<>]*>")
_SOUND = re.compile(r"\[sound:[^\[\]\t\n]*\]")
_FURIGANA = re.compile(r"(?<=[々\u3400-\u9fff])\[[\u3040-\u30ff]+\]")
_BEFORE_KANJI = re.compile(r" (?=[\u3400-\u9fff])")


def grid(document: Document) -> Grid | None:
    settings: dict[str, str] = {}
    skip = 0
    for line in document.lines():
        if not (setting := _SETTING.match(line)):
            break
        skip += 1
        settings[setting[1]] = setting[2]
        document.leave_out(skip, [line.strip()], A_SETTING, quietly=True)
    start = "".join(islice(document.lines(), 200))
    has_its_markup = _CLOZE.search(start) or _SOUND.search(start) or "</ruby>" in start
    if not (settings or has_its_markup):  # Older versions write no settings.
        return None
    is_csv = not settings and "\t" not in start and not _CLOZE.search(start)
    named = settings.get("separator", "comma" if is_csv else "tab")
    separator = _SEPARATORS.get(named.strip().lower(), named[:1].strip('"') or "\t")
    unwanted = {value.strip() for name, value in settings.items() if name.endswith(" column")}
    has_html = settings.get("html", "").strip() != "false"
    document.entitle(settings.get("deck", ""))

    def fields(cells: list[str]) -> list[str]:
        return [cell for n, cell in enumerate(cells[:MAX_COLUMNS], 1) if str(n) not in unwanted]

    def rows() -> Iterator[Row]:
        for line, cells in separated.cells(document.lines(), separator, skip):
            texts = [_as_seen(cell, has_html) for cell in fields(cells)]
            if not filled(texts):
                document.leave_out(line, cells, NO_TEXT)
            else:
                yield from ((line, card) for card in _cards(texts))

    names = fields(settings["columns"].split(separator)) if "columns" in settings else []
    return Grid(rows(), may_have_header=not settings, names=tuple(names))


def _as_seen(field: str, has_html: bool) -> str:
    text = _SOUND.sub("", field[:MAX_LINE])  # What is cut is far too long to be played anyway.
    if has_html:
        text = unescape(_UNSEEN.sub("", _BREAK.sub(" ", text)))
    if _FURIGANA.search(text):  # A space shows Anki where the kanji under a reading begin.
        text = _BEFORE_KANJI.sub("", _FURIGANA.sub("", text))
    return text


def _cards(fields: list[str]) -> list[list[str]]:
    """A note as it is; or, for each cloze in it, the hidden text and the sentence around it."""
    text = next(filter(_CLOZE.search, fields), "")
    cards = []
    for cloze in islice(_CLOZE.finditer(text), MAX_CLOZES):
        word, _, hint = cloze[1].partition("::")

        def shown(other: re.Match[str], hidden: str = word) -> str:
            answer = other[1].partition("::")[0]
            return GAP if answer.lower() == hidden.lower() else answer

        clue = _CLOZE.sub(shown, text)
        cards.append([word or GAP, f"{clue} ({hint})" if hint else clue])
    return cards or [fields]
