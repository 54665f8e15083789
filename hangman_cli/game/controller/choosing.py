"""Shows a menu, and reads which item is wanted."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, Generic, TypeVar, cast

from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.commands import narrow
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Show
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import BACK
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Shown, Text
from hangman_cli.game.view.menu import BACK_KEY, Menu, MenuLine
from hangman_cli.game.view.page import Heading

T = TypeVar("T")


class Item(Generic[T]):
    """One line of a menu. With no ``key`` it takes the next number. Enter picks the ``marked``."""

    def __init__(
        self,
        label: Text,
        value: T,
        note: Text = "",
        *,
        key: str = "",
        group: Text = "",
        marked: bool = False,
    ) -> None:
        self.label = label
        self.value = value
        self.note = note
        self.key = key
        self.group = group
        self.marked = marked


class Back(BackToMenu):
    """The player wants the menu one level up. If no menu catches this, that is the first."""


def choose(
    session: Session,
    top: Sequence[Shown],
    items: Sequence[Item[T]],
    columns: int = 1,
    is_the_first: bool = False,
) -> Dialogue[T]:
    """Returns the value of the item whose key is typed, or the start of its English label."""
    numbers = map(str, count(1))
    by_key = {item.key or next(numbers): item for item in items}
    marked = next((key for key, item in by_key.items() if item.marked), "1")
    marked = marked if marked in by_key else next(iter(by_key))

    def understand(text: str) -> T:
        typed = narrow(text).strip().lower() or marked
        if typed in by_key:
            return by_key[typed].value
        for item in items:
            label = str(item.label).lower()
            if typed in (label, label.partition(" ")[0].rstrip(":,")):
                return item.value
        raise Refused("Type the number or letter in front of your choice.")

    lines = tuple(MenuLine(key, it.label, it.note, it.group) for key, it in by_key.items())
    yield session.screen(*top, Menu(lines, marked, columns), "")
    question = Question(Sentence("Your choice:"), marked=marked)
    picked = yield from prompts.ask(question, understand, offers_the_menu=not is_the_first)
    yield Show([], fresh=True)  # Left on a page, the items could be clicked into what follows.
    return picked


def submenu(
    session: Session,
    title: Text,
    items: Sequence[Item[T]],
    columns: int = 1,
    above: Sequence[Shown] = (),
) -> Dialogue[T]:
    """Like ``choose``, under a title and with a way back, which raises Back."""
    back: Item[Any] = Item(BACK, Back, key=BACK_KEY)
    picked = yield from choose(session, [Heading([title]), "", *above], [*items, back], columns)
    if picked is back.value:
        raise Back
    return cast(T, picked)


def revisit(
    session: Session,
    title: Text,
    items: Callable[[], Sequence[Item[Callable[[], Dialogue[T | None]]]]],
    above: Callable[[], Sequence[Shown]] = tuple,
) -> Dialogue[T]:
    """Does what is chosen and shows the menu again, until an item gives a value."""
    place = 0
    while True:
        offered = items()
        places = [
            Item(it.label, n, it.note, group=it.group, marked=n == place)
            for n, it in enumerate(offered)
        ]
        place = yield from submenu(session, title, places, above=above())
        with suppress(Back):
            if (result := (yield from offered[place].value())) is not None:
                return result
