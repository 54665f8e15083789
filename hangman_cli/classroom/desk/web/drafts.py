"""A list as it stands in the editor: cells as they were typed, which may not yet be playable."""

import base64
import re
import secrets
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from hangman_cli.classroom.desk.web.forms import Form
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIMITS
from hangman_cli.classroom.sentences import BAD_FORM
from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.rules.challenge import check_size
from hangman_cli.game.rules.entry import Entry, clean_entry
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.text import name_key
from hangman_cli.game.words import english
from hangman_cli.game.words.completing import complete, likely_slips
from hangman_cli.lists import notation
from hangman_cli.lists.kept import MAX_TITLE, KeptList
from hangman_cli.lists.listed import NO_COLUMN

MAX_WORDS = LIMITS[HOMEWORK].words
MAX_COLUMNS = 1000


class Origin(NamedTuple):
    """What a draft was read from. It travels with the form, so any server can read it again."""

    data: bytes
    name: str = ""  # Of the file; empty for a paste.
    sheet: str = ""
    columns: tuple[int, int] | None = None

    @property
    def encoded(self) -> str:
        return base64.urlsafe_b64encode(self.data).decode()

    @staticmethod
    def of(form: Form) -> "Origin | None":
        if not form.get("origin"):
            return None
        try:
            data = base64.urlsafe_b64decode(form.get("origin"))
        except ValueError:
            raise Refused(BAD_FORM) from None
        columns = columns_in(form, "read") if form.get("read_words") else None
        return Origin(data, form.get("read_name"), form.get("read_sheet"), columns)


class DraftLine(NamedTuple):
    """A row of the table, with what the editor has to say about it."""

    cells: Entry
    fault: Sentence | None = None
    note: Sentence | None = None
    meaning: str = ""  # The game's, if the row has no clue.
    sentence_note: Sentence | None = None
    reading: Sentence | None = None  # What was taken as what, if the word has more than a word.


class Draft(NamedTuple):
    id: str
    title: str
    language: str
    rows: tuple[Entry, ...]

    @staticmethod
    def new(title: str, language: str, rows: Iterable[Entry]) -> "Draft":
        named = language if language and languages.find(language).named else ""
        return Draft(secrets.token_hex(8), title[:MAX_TITLE], named, tuple(rows))

    @staticmethod
    def of(id: str, form: Form) -> "Draft":
        """Reads the editor's table. Rows that are empty or ticked for removal are left out."""
        typed = zip_longest(*map(form.each, Entry._fields), fillvalue="")
        removed = set(form.each("remove"))
        rows = [Entry(*cells) for n, cells in enumerate(typed, 1) if str(n) not in removed]
        rows += [Entry(*row.split("\t")[: len(Entry._fields)]) for row in form.each("put_back")]
        known = languages.lookup(form.get("language"))
        filled = tuple(row for row in rows if "".join(row).strip())
        return Draft(id, form.get("title"), known.code if known else "", filled)

    def checked(self, title: str) -> KeptList:
        if faulty := [str(n) for n, row in enumerate(self.rows, 1) if _fault(row)]:
            raise Refused(
                Plural(
                    "Nothing is saved yet. Mend row {rows}.",
                    "Nothing is saved yet. Mend rows {rows}.",
                ),
                count=len(faulty),
                rows=", ".join(faulty),
            )
        check_size(self.rows, MAX_WORDS)
        return KeptList(self.id, title, self.language, tuple(map(_playable, self.rows)))

    def lines(self, locale: str) -> list[DraftLine]:
        """The rows with their faults and notes. It reads files, so keep it off the event loop."""
        playable = {row: _playable(row) for row in self.rows if not _fault(row)}
        entries, language = complete(list(playable.values()), self.language, locale)
        completed = dict(zip(playable, entries, strict=True))
        slips = likely_slips([it.word for it in entries], language)
        lines, seen = [], set()
        for row in self.rows:
            if row not in playable:
                lines.append(DraftLine(row, fault=_fault(row)))
                continue
            entry, note = playable[row], None
            key = name_key(entry.word), name_key(entry.article), entry.written
            if key in seen:
                note = Sentence("This word is in the list already.")
            elif entry.word in slips:
                note = Sentence("Not in the dictionary. Is it spelled right?")
            seen.add(key)
            meaning = "" if entry.clue else completed[row].clue
            reading = (
                None if entry == clean_entry(*row) else notation.account(row.word.strip(), entry)
            )
            lines.append(
                DraftLine(
                    row, None, note, meaning, _sentence_note(completed[row], language), reading
                )
            )
        return lines

    def with_meanings(self, locale: str) -> "Draft":
        lines = self.lines(locale)
        rows = (it.cells._replace(clue=it.meaning or it.cells.clue) for it in lines)
        return self._replace(rows=tuple(rows))


def columns_in(form: Form, prefix: str) -> tuple[int, int]:
    """A form counts them from 1, and has 0 for none."""
    words = form.number(f"{prefix}_words", 1, MAX_COLUMNS, 1)
    clues = form.number(f"{prefix}_clues", 0, MAX_COLUMNS, 0)
    return words - 1, NO_COLUMN if clues in (0, words) else clues - 1


def _playable(row: Entry) -> Entry:
    return notation.read(clean_entry(*row))


def _sentence_note(entry: Entry, language: str) -> Sentence | None:
    if entry.sentence and not any(_holds(entry.sentence, it) for it in entry.answers):
        return Sentence("This sentence does not hold the word as it is spelled here.")
    alike = english.homophones().get(entry.word.lower()) if language == ENGLISH else None
    if alike and not entry.sentence:
        others = alike.sounds_like.replace("|", ", ")
        return Sentence("It sounds like {others}. Give it a sentence.")(others=others)
    return None


def _holds(sentence: str, word: str) -> bool:
    """Is the word in the sentence? In a script with no capitals, a part of a word counts."""
    pattern = re.escape(name_key(word))
    if word.lower() != word.upper():
        pattern = rf"(?<!\w){pattern}(?!\w)"
    return bool(re.search(pattern, name_key(sentence)))


def _fault(row: Entry) -> Sentence | None:
    try:
        clean_entry(*row)
    except Refused as refusal:
        return refusal.reason
    return None
