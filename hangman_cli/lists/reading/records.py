"""Finds the entries in JSON, however they are grouped."""

import json
from collections.abc import Iterator
from itertools import islice

from hangman_cli.game.alphabets import languages
from hangman_cli.game.sentence import Refused
from hangman_cli.lists.reading.document import (
    MAX_COLUMNS,
    MAX_LINES,
    NO_TEXT,
    TOO_MANY_LINES,
    Document,
    Grid,
    Row,
    filled,
)
from hangman_cli.lists.reading.headings import Role, heading

MAX_JSON = 5 * 1024 * 1024  # It is parsed whole.
DEEPEST = 20

_OF_WORDS = (Role.WORD, Role.TERM, Role.FRONT, Role.LANGUAGE, Role.WRITTEN)
_CONTAINERS = {"cards", "flashcards", "items", "data", "list", "lists", "rows", "results"}
_ABOUT_A_GROUP = {"title", "name", "label", "description", "language", "lang", "version", "author"}

Object = dict[str, object]
Item = dict[str, str] | list[str]  # Cells with names, or in order.


def grid(document: Document) -> Grid:
    """An entry's "line" is its place among the entries."""
    if len(document.data) > MAX_JSON:
        raise Refused("A JSON list can be at most 5 MB.")
    text = document.data.decode()
    try:
        value = json.loads(text, parse_float=str, parse_int=str, parse_constant=str)
    except (ValueError, RecursionError) as error:
        raise Refused("This JSON cannot be read: {why}.", why=str(error)) from None
    items = list(islice(_items(document, value, depth=0), MAX_LINES + 1))
    if len(items) > MAX_LINES:
        raise Refused(TOO_MANY_LINES)
    keys = (key for item in items if isinstance(item, dict) for key in item)
    names = tuple(dict.fromkeys(keys))[:MAX_COLUMNS]
    are_rows = all(len(item) > 1 for item in items) and isinstance(value, list)
    return Grid(_rows(document, items, names), may_have_header=are_rows, names=names)


def _rows(document: Document, items: list[Item], names: tuple[str, ...]) -> Iterator[Row]:
    # A bare word among objects belongs under their words.
    place = next((n for n, name in enumerate(names) if heading(name).role in _OF_WORDS), 0)
    for number, item in enumerate(items, 1):
        if isinstance(item, dict):
            cells = [item.get(name, "") for name in names]
        else:
            cells = [""] * place + item
        if filled(cells):
            yield number, cells
        else:
            document.leave_out(number, [""], NO_TEXT)


def _items(document: Document, value: object, depth: int) -> Iterator[Item]:
    if depth > DEEPEST:
        raise Refused("This JSON is nested too deeply to be a word list.")
    if isinstance(value, dict):
        yield from _in_object(document, value, depth, is_one_of_a_kind=True)
    elif isinstance(value, list):
        keys = [key for each in value[:100] if isinstance(each, dict) for key in each]
        is_one_of_a_kind = len(keys) == len(set(keys)) and len(value) > 1
        for each in value:
            if isinstance(each, dict):
                yield from _in_object(document, each, depth, is_one_of_a_kind)
            elif isinstance(each, list) and any(map(_is_nested, each)):
                yield from _items(document, each, depth + 1)
            else:
                yield list(map(_text, each if isinstance(each, list) else [each]))
    else:
        yield [_text(value)]


def _in_object(
    document: Document, value: Object, depth: int, is_one_of_a_kind: bool
) -> Iterator[Item]:
    """An object is one entry, or a group of entries, or words that are each the key of a clue."""
    plain = [key for key, each in value.items() if not _is_nested(each)]
    nested = [key for key, each in value.items() if _is_nested(each)]
    holders = [key for key in nested if _holds_entries(key)]
    if not holders and _is_entry(value, plain, is_one_of_a_kind):
        yield _cells(value)
        return
    is_group = bool(holders) or 2 * len(nested) > len(set(value) - _ABOUT_A_GROUP)
    is_group = is_group or any(_is_list_of_objects(value[key]) for key in nested)
    if not (is_group or (nested and not is_one_of_a_kind)):
        yield from ([key, _text(each)] for key, each in value.items())
        return
    _take_title_and_language(document, value)
    for key in holders or nested:
        inner = value[key]
        if isinstance(inner, dict) and not holders and _describes_a_word(inner):
            yield {"word": key} | _cells(inner)
        elif holders or not _is_about_the_list(key, inner):
            yield from _items(document, inner, depth + 1)


def _is_entry(value: Object, plain: list[str], is_one_of_a_kind: bool) -> bool:
    roles = [heading(key).role for key in plain[:MAX_COLUMNS]]
    known = [role for role in roles if role is not Role.UNKNOWN]
    if any(role in _OF_WORDS for role in roles):
        return not is_one_of_a_kind or 2 * len(known) > len(roles)
    if is_one_of_a_kind or any(map(_is_list_of_objects, value.values())):
        return False
    own = [key for key, role in zip(plain, roles, strict=False) if role is not Role.ASIDE]
    return len(plain) == len(value) or Role.CLUE in roles or not _ABOUT_A_GROUP.issuperset(own)


def _describes_a_word(value: Object) -> bool:
    """Has this record a clue but no word, as under the key "otter"?"""
    roles = {heading(key).role for key in islice(value, MAX_COLUMNS)}
    has_notes = bool(roles & {Role.CLUE, Role.SENTENCE})
    return has_notes and roles.isdisjoint((Role.WORD, Role.TERM))


def _holds_entries(key: str) -> bool:
    is_plural = key.lower() not in ("word", "term", "spelling", "expression", "phrase")
    return key.lower() in _CONTAINERS or (is_plural and heading(key).role in (Role.WORD, Role.TERM))


def _is_about_the_list(key: str, value: object) -> bool:
    return key.lower() in ("meta", "metadata", "info", "tags") and not _is_list_of_objects(value)


def _take_title_and_language(document: Document, group: Object) -> None:
    document.entitle(_text(group.get("title") or group.get("name") or group.get("label")))
    stated = _text(group.get("language") or group.get("lang"))[:30]
    if not document.language and (language := languages.lookup(stated)) and language.named:
        document.language = language.code


def _cells(entry: Object) -> dict[str, str]:
    """An object inside an entry gives columns of its own, and so does the first of several."""
    cells = {}
    for key, value in islice(entry.items(), MAX_COLUMNS):
        inner = value[0] if isinstance(value, list) and _is_list_of_objects(value) else value
        if isinstance(inner, dict):
            for name, each in islice(inner.items(), MAX_COLUMNS):
                cells[f"{key} {name}"] = _text(each)
        else:
            cells[key] = _text(value)
    return cells


def _is_nested(value: object) -> bool:
    return isinstance(value, dict | list)


def _is_list_of_objects(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _text(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(each for each in value if isinstance(each, str))
    return value if isinstance(value, str) else ""
