"""Reads stored values field by field. Whatever is not as it was written is Unreadable."""

import json
from collections.abc import Container
from typing import Any, TypeVar

from hangman_cli.game.rules.entry import Entry, clean_entry
from hangman_cli.game.storage.errors import Unreadable, expect

T = TypeVar("T")

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def row(value: object, *kinds: type) -> list[Any]:
    """A list with one value of each kind."""
    values = expect(value, list)
    expect(len(values), int, [len(kinds)])
    return [expect(each, kind) for each, kind in zip(values, kinds, strict=True)]


def entry_fields(entry: Entry) -> list[str]:
    """Its fields in their order. Those after the clue are left off the end if they are empty."""
    fields = [entry.word, entry.clue, entry.sentence, entry.article, entry.written]
    fields += [entry.also, entry.note]
    while len(fields) > 2 and not fields[-1]:
        fields.pop()
    return fields


class Fields:
    def __init__(self, value: object) -> None:
        self._values: dict[str, object] = expect(value, dict)

    @staticmethod
    def from_json(text: object, newest: int) -> tuple["Fields", int]:
        """The fields of a versioned format, and its version."""
        try:
            fields = Fields(json.loads(expect(text, str)))
        except (json.JSONDecodeError, RecursionError):
            raise Unreadable("something that was saved is damaged") from None
        if (version := fields.get("version", int)) > newest:
            raise Unreadable("something was saved by a newer version of Hangman")
        return fields, version

    def get(self, name: str, kind: type[T], among: Container[T] | None = None) -> T:
        return expect(self._values.get(name), kind, among)

    def has(self, name: str) -> bool:
        return self._values.get(name) is not None

    def group(self, name: str) -> "Fields":
        return Fields(self._values.get(name))

    def each(self, name: str, kind: type[T]) -> list[T]:
        return [expect(value, kind) for value in self.get(name, list)]

    def all_but(self, *names: str) -> dict[str, object]:
        return {name: value for name, value in self._values.items() if name not in names}

    def entries(self, name: str) -> tuple[Entry, ...]:
        """Reads the entries that ``entry_fields`` wrote."""
        rows = self.each(name, list)
        for fields in rows:
            expect(len(fields), int, range(2, len(Entry._fields) + 1))
        return tuple(clean_entry(*(expect(text, str) for text in fields)) for fields in rows)

    def rows(self, name: str, *kinds: type) -> list[list[Any]]:
        return [row(value, *kinds) for value in self.get(name, list)]
