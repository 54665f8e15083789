"""Finds the words and clues in KVTML files, versions 1 and 2, as KDE reads them."""

from xml.parsers import expat

from hangman_cli.game.alphabets import languages
from hangman_cli.game.sentence import Refused
from hangman_cli.lists.reading.document import (
    MAX_LINES,
    NO_TEXT,
    TOO_MANY_LINES,
    Document,
    Grid,
    Row,
)

_ENTRIES = ("kvtml/e", "kvtml/entries/entry")
_DEEPEST = 100


def grid(document: Document) -> Grid:
    reader = _Reader()
    try:
        reader.parser.Parse(document.data.lstrip(), True)
    except Refused:
        raise
    except (expat.ExpatError, ValueError, LookupError) as error:  # The last two: its encoding.
        raise Refused("Malformed KVTML: {why}.", why=str(error)) from None
    language = languages.lookup(reader.locale[:20]) if reader.locale else None
    if language and language.named and not document.language:
        document.language = language.code
    document.entitle(reader.title)
    for line in reader.empty:
        document.leave_out(line, [""], NO_TEXT)
    return Grid(reader.rows, names=("word", "clue"))


class _Reader:
    """Keeps no tree. Expat never fetches the DTD that a file names."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.empty: list[int] = []  # The lines of entries that hold nothing.
        self.locale = self.title = ""
        self.parser = parser = expat.ParserCreate()
        self._path: list[str] = []
        self._text: list[str] = []  # Since the last tag.
        self._entry: dict[str, str] = {}
        self._line = 0
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text.append
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._refuse_entity

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if (not self._path and tag != "kvtml") or len(self._path) > _DEEPEST:
            raise Refused("This is XML, but not a KVTML word list.")
        numbered = tag in ("translation", "identifier")
        self._path.append(tag + attributes.get("id", "0") * numbered)
        self._text.clear()
        path = "/".join(self._path)
        if path in _ENTRIES:
            self._entry, self._line = {}, self.parser.CurrentLineNumber
        elif path == "kvtml":
            self.title = attributes.get("title", "")
        elif path == "kvtml/e/o":
            self._entry["comment"] = attributes.get("r", "")
            self.locale = self.locale or attributes.get("l", "")

    def _end(self, _: str) -> None:
        path, text, entry = "/".join(self._path), "".join(self._text).strip(), self._entry
        self._path.pop()
        self._text.clear()
        # In version 1 the word is an element's last text, after any conjugations.
        if path in ("kvtml/e/o", "kvtml/entries/entry/translation0/text"):
            entry["word"] = text
        elif path in ("kvtml/e/t", "kvtml/entries/entry/translation1/text"):
            entry.setdefault("translation", text)
        elif path == "kvtml/entries/entry/translation0/comment":
            entry["comment"] = text
        elif path == "kvtml/identifiers/identifier0/locale":
            self.locale = text
        elif path == "kvtml/information/title":
            self.title = text
        elif path in _ENTRIES:
            if len(self.rows) + len(self.empty) == MAX_LINES:
                raise Refused(TOO_MANY_LINES)
            clue = entry.get("comment") or entry.get("translation", "")
            if entry.get("word") or clue.strip():
                self.rows.append((self._line, [entry.get("word", ""), clue]))
            else:
                self.empty.append(self._line)

    def _refuse_entity(self, *_: object) -> None:
        line = str(self.parser.CurrentLineNumber)
        raise Refused("line {line}: Custom XML entities are not supported.", line=line)
