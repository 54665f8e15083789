"""Reads a user's word list, from a file, an upload or a paste."""

import os

from hangman_cli.game.alphabets import languages
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.lists import bounded
from hangman_cli.lists.listed import WordList
from hangman_cli.lists.reading import formats, table
from hangman_cli.lists.reading.document import MAX_BYTES, NOT_UTF8, TOO_BIG, Document, ReadOptions
from hangman_cli.lists.requests import ReadList

_OF_A_FILE = Sentence("{path}: {why}")


def read(
    path: str, language: str = "", columns: tuple[int, int] | None = None, sheet: str = ""
) -> WordList:
    options = ReadOptions(path, language, columns, sheet)
    try:
        formats.check_name(path)
        if os.path.getsize(path) > MAX_BYTES:
            raise Refused(TOO_BIG)
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)  # A pipe has no size to check beforehand.
        if not formats.is_zip(data):
            return parse(data, options)
        return bounded.parse(data, options, bounded.in_proportion(len(data)))
    except OSError as error:
        raise Refused(_OF_A_FILE, path=path, why=str(error.strerror) + ".") from None
    except Refused as refusal:
        raise Refused(_OF_A_FILE, path=path, why=refusal.reason) from None


def parse(data: bytes, options: ReadOptions = ReadOptions()) -> WordList:  # noqa: B008 (It is immutable.)
    """
    >>> listed = parse(b"Word;Clue\\ncat;It purrs\\nCAT;\\n42;")
    >>> [(entry.word, entry.clue) for entry in listed.entries]
    [('cat', 'It purrs')]
    >>> listed.warnings
    ['line 4 skipped: A word or phrase needs at least one letter.']
    """
    if len(data) > MAX_BYTES:
        raise Refused(TOO_BIG)
    if options.language:
        options = options._replace(language=languages.find(options.language).code)
    document = Document(data, options)
    try:
        grid = formats.grid(document)
        if options.sheet and not document.sheet:
            raise Refused("Only an .xlsx workbook has sheets to choose from.")
        listed = table.read(document, grid)
    except UnicodeDecodeError:
        raise Refused(NOT_UTF8) from None
    if not listed.entries:
        loud = [remark for remark in listed.remarks if not remark.quiet]
        why = (
            Sentence("No word to play; {why}")(why=loud[0].sentence)
            if loud
            else Sentence("The list has no words.")
        )
        raise Refused(
            Sentence('Sheet "{sheet}": {why}')(sheet=listed.sheet, why=why)
            if len(listed.sheets) > 1
            else why
        )
    return listed


def answer(request: ReadList) -> WordList:
    return parse(request.text.encode(errors="replace"), ReadOptions(columns=request.columns))
