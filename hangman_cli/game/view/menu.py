"""A menu: its items in groups, each with its key and perhaps a note."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.context import Medium, Part, RenderContext, Text
from hangman_cli.game.view.styled import Line, Span, line, plain, rows, width

BACK_KEY = "b"
NARROWEST_COLUMN, BETWEEN_COLUMNS = 19, 2


class MenuLine(NamedTuple):
    key: str  # What to type.
    label: Text
    note: Text = ""
    group: Text = ""


class Menu(NamedTuple):
    items: tuple[MenuLine, ...]
    marked: str = ""  # The key of the item that Enter picks.
    columns: int = 1

    def lines(self, context: RenderContext) -> list[Line]:
        return _lines(self, context)

    def parts(self, context: RenderContext) -> list[Part]:
        items = [[context.text(text) for text in item] for item in self.items]
        return [{"kind": "menu", "items": items, "marked": self.marked, "columns": self.columns}]


@lru_cache(maxsize=64)  # Everyone who signs in is shown the same menu.
def _lines(menu: Menu, context: RenderContext) -> list[Line]:
    cells = dict(zip(menu.items, _cells(menu, context), strict=True))
    room = max(NARROWEST_COLUMN, *(width(plain(it)) + BETWEEN_COLUMNS for it in cells.values()))
    columns = 1 if context.spoken else max(1, min(menu.columns, (context.columns - 2) // room))
    found = []
    for group, items in groupby(menu.items, lambda item: item.group):
        if group:
            found += rows(context.text(group), "group")
        some = [cells[item] for item in items]
        for start in range(0, len(some), columns):
            *others, last = some[start : start + columns]
            spans = (
                span
                for it in others
                for span in (*it, Span("text", " " * (room - width(plain(it)))))
            )
            found.append(line(*spans, *last))
    return found


def _cells(menu: Menu, context: RenderContext) -> list[Line]:
    """Each item's key and label. On a screen the notes stand in a column of their own."""
    keys = max(len(item.key) for item in menu.items)
    if context.medium is not Medium.SCREEN:
        worded = (f"{it.key:<{keys}} {_worded(it, menu, context)}" for it in menu.items)
        return [(Span("choice", text),) for text in worded]
    labels = [f"{item.key:<{keys}}  {context.text(item.label)}" for item in menu.items]
    edge = (
        max(
            (width(it) for it, item in zip(labels, menu.items, strict=True) if item.note), default=0
        )
        + 3
    )
    return [
        (Span("choice", label), Span("note", " " * (edge - width(label)) + context.text(item.note)))
        if item.note
        else (Span("choice", label),)
        for label, item in zip(labels, menu.items, strict=True)
    ]


def _worded(item: MenuLine, menu: Menu, context: RenderContext) -> str:
    label = (
        Sentence("{label}: {note}")(label=item.label, note=item.note) if item.note else item.label
    )
    return context.text(
        Sentence("{label} (Enter)")(label=label) if item.key == menu.marked else label
    )
