"""Commands, and the one way of asking a question.

Help, the command bar, Tab completion and the page's buttons all come from a table of
Commands. ``C`` is whatever that table's commands act on.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Generic, NoReturn, TypeVar

from hangman_cli.controller.dialogue import Ask, BackToMenu, Button, Dialogue, Quit, Show
from hangman_cli.model.text import Refused
from hangman_cli.view import menus
from hangman_cli.view.styled import Line, notice

C = TypeVar("C")
T = TypeVar("T")

Reply = list[Line]


class Command(Generic[C]):
    def __init__(
        self,
        usage: str,
        help: str,
        action: Callable[[C, str], Reply | Dialogue[Reply]],
        why_not: Callable[[C], str] = lambda _: "",
        listed: Callable[[C], bool] = lambda _: True,
    ) -> None:
        self.name = usage.split()[0]
        self.usage = usage
        self.help = help
        self.action = action
        self.why_not = why_not  # Empty when the command is enabled.
        self.listed = listed  # False keeps it off the command bar and the buttons.
        self._enabled = Button(self.name, help, enabled=True, more=usage != self.name)
        self._disabled = self._enabled._replace(enabled=False)

    def button(self, context: C) -> Button:
        return self._disabled if self.why_not(context) else self._enabled


class Commands(Generic[C]):
    """A table of commands, with the three that work everywhere added."""

    def __init__(self, *commands: Command[C]) -> None:
        self._all: Sequence[Command[C]] = (
            *commands,
            Command("/help", "explain the commands", self._help),
            Command("/menu", "go to the menu", _menu),
            Command("/quit", "leave the game", _quit),
        )

    def buttons(self, context: C) -> list[Button]:
        return [each.button(context) for each in self._all if each.listed(context)]

    def knows(self, text: str) -> bool:
        return any(text.strip().lower() == each.name for each in self._all)

    def run(self, context: C, text: str) -> Dialogue[Reply]:
        name, *rest = text.split(maxsplit=1)
        command = next((each for each in self._all if each.name == name.lower()), None)
        if command is None:
            raise Refused("No such command. /help lists them.")
        if reason := command.why_not(context):
            raise Refused(reason)
        if rest and command.usage == command.name:
            raise Refused(f"Type {command.name} by itself.")
        reply = command.action(context, "".join(rest))
        return reply if isinstance(reply, list) else (yield from reply)

    def _help(self, context: C, _: str) -> Reply:
        listed = (each for each in self._all if each.listed(context) or not each.why_not(context))
        return menus.command_help([(c.usage, c.help, not c.why_not(context)) for c in listed])


def _menu(*_: object) -> NoReturn:
    raise BackToMenu


def _quit(*_: object) -> NoReturn:
    raise Quit


BASICS: Commands[Any] = Commands()


def is_command(text: str) -> bool:
    return text.lstrip().startswith("/")


def read(question: Ask) -> Dialogue[str]:
    text: str = yield question
    if len(text) > question.limit:
        raise Refused(f"That is too long: the limit is {question.limit:,} characters.")
    return text


def ask(question: Ask, understand: Callable[[str], T]) -> Dialogue[T]:
    """Asks until ``understand`` stops refusing the answer."""
    question = question._replace(buttons=[*question.buttons, *BASICS.buttons(None)])
    while True:
        try:
            text = yield from read(question)
            # A secret may begin with a slash.
            if BASICS.knows(text) if question.secret else is_command(text):
                yield Show((yield from BASICS.run(None, text)))
            else:
                return understand(text)
        except Refused as refusal:
            yield Show(notice(refusal))


YES_OR_NO = (Button("yes", "yes"), Button("no", "no"))


def yes_or_no(text: str) -> bool:
    answer = text.strip().lower()
    if answer not in ("y", "yes", "n", "no"):
        raise Refused("Type y for yes or n for no.")
    return answer.startswith("y")


def confirm(question: str) -> Dialogue[bool]:
    return ask(Ask(f"{question} (y/n) ", YES_OR_NO), yes_or_no)


def pause() -> Dialogue[str]:
    return ask(Ask("Press Enter for the menu. "), str)


def choose(entries: Sequence[tuple[str, str]], default: str = "") -> Dialogue[str]:
    """The key of a menu entry, picked by its key or by the start of its label."""

    def understand(text: str) -> str:
        typed = text.strip().lower() or default
        for key, label in entries:
            if typed and typed in (key, label.lower(), label.lower().split()[0].rstrip(":")):
                return key
        raise Refused("Type the number or letter in front of your choice.")

    return ask(Ask("Your choice: "), understand)
