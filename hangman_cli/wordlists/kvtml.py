"""Finds the words and clues in KHangMan's KVTML files, versions 1 and 2."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from hangman_cli.model.sentence import Refused
from hangman_cli.wordlists.table import Row


def rows(text: str) -> Iterator[Row]:
    root, lines = _parse(text)
    if root.tag != "kvtml":
        raise Refused("This is XML, but not a KVTML word list.")
    for entry in root.iterfind("e"):
        yield lines[entry], _text(entry, "o"), _text(entry, "t")
    for entry in root.iterfind("entries/entry"):
        comment = _text(entry, "translation[@id='0']/comment")
        clue = comment or _text(entry, "translation[@id='1']/text")
        yield lines[entry], _text(entry, "translation[@id='0']/text"), clue


def _text(entry: Element, path: str) -> str:
    return entry.findtext(path, "").strip()


def _parse(text: str) -> tuple[Element, dict[Element, int]]:
    """The tree, with each element's line. Expat never fetches the DTD that a file names."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    lines: dict[Element, int] = {}

    def start(tag: str, attributes: dict[str, str]) -> None:
        lines[builder.start(tag, attributes)] = parser.CurrentLineNumber

    def refuse_entity(*_: object) -> None:
        raise Refused(f"line {parser.CurrentLineNumber}: Custom XML entities are not supported.")

    parser.StartElementHandler = start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise Refused(f"Malformed KVTML: {error}.") from None
    return builder.close(), lines
