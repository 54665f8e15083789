"""A menu: its items in groups, each with its key and perhaps a note."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.context import RenderContext, Text
from hangman_cli.game.view.styled import Line, Span, line, rows, width

BACK_KEY = "b"
NARROWEST_COLUMN = 19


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


@lru_cache(maxsize=64)  # Everyone who signs in is shown the same menu.
def _lines(menu: Menu, context: RenderContext) -> list[Line]:
    keys = max(len(item.key) for item in menu.items)
    texts = {item: f"{item.key:<{keys}} {_worded(item, menu, context)}" for item in menu.items}
    room = max(NARROWEST_COLUMN, max(map(width, texts.values())) + 1)
    columns = 1 if context.spoken else max(1, min(menu.columns, (context.columns + 1) // room))
    found = []
    for group, items in groupby(menu.items, lambda item: item.group):
        if group:
            found += rows(context.text(group), "dim")
        cells = [texts[item] for item in items]
        for start in range(0, len(cells), columns):
            *others, last = cells[start : start + columns]
            spans = (s for t in others for s in (Span("choice", t), " " * (room - width(t))))
            found.append(line(*spans, Span("choice", last)))
    return found


def _worded(item: MenuLine, menu: Menu, context: RenderContext) -> str:
    label = (
        Sentence("{label}: {note}")(label=item.label, note=item.note) if item.note else item.label
    )
    return context.text(
        Sentence("{label} (Enter)")(label=label) if item.key == menu.marked else label
    )
