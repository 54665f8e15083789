"""Commands. Help, the command bar, Tab completion and the page's buttons all come from a table.

``C`` is whatever that table's commands act on.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NoReturn, TypeVar

from hangman_cli.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.view.asking import Button, Help
from hangman_cli.view.look import Shown
from hangman_cli.view.sentences import general as said

C = TypeVar("C")

Reply = list[Shown]

MAIN_COMMANDS = 3  # Shown beside /help.


class Command(Generic[C]):
    def __init__(
        self,
        name: str,
        label: Sentence,
        help: Sentence | Callable[[C], Sentence],
        action: Callable[[C, str], Reply | Dialogue[Reply]],
        why_not: Callable[[C], Sentence | None] = lambda _: None,
        listed: Callable[[C], bool] = lambda _: True,
        usage: Sentence | None = None,
    ) -> None:
        self.name = name
        self.label = label
        self.action = action
        self.why_not = why_not  # Nothing when the command is enabled.
        self.listed = listed  # False keeps it off the command bar and the buttons.
        self.usage = usage  # For a command that takes an argument.
        self._help = help

    def help(self, context: C) -> Sentence:
        return self._help if isinstance(self._help, Sentence) else self._help(context)


class Commands(Generic[C]):
    """A table of commands, with the three that work everywhere added."""

    def __init__(self, *commands: Command[C]) -> None:
        self._own = commands
        self._all: Sequence[Command[C]] = (
            *commands,
            Command("/help", said.HELP, said.HELP_DOES, self._help),
            Command("/menu", said.MENU, said.MENU_DOES, _menu),
            Command("/quit", said.QUIT, said.QUIT_DOES, _quit),
        )

    def plus(self, *commands: Command[C]) -> "Commands[C]":
        return Commands(*self._own, *commands)

    def buttons(self, context: C, wanted: Sequence[str] = ("/menu",)) -> tuple[Button, ...]:
        """``wanted`` says which matter now, the most wanted first."""
        listed = [each for each in self._all if each.listed(context)]
        enabled = {each.name for each in listed if not each.why_not(context)}
        main = [*[name for name in wanted if name in enabled][:MAIN_COMMANDS], "/help"]
        return tuple(
            Button(
                c.name, c.label, c.help(context), c.name in enabled, bool(c.usage), c.name in main
            )
            for c in listed
        )

    def knows(self, text: str) -> bool:
        return any(text.strip().lower() == each.name for each in self._all)

    def run(self, context: C, text: str) -> Dialogue[Reply]:
        name, *rest = text.split(maxsplit=1)
        command = next((each for each in self._all if each.name == name.lower()), None)
        if command is None:
            raise Refused(said.NO_SUCH_COMMAND)
        if reason := command.why_not(context):
            raise Refused(reason)
        if rest and not command.usage:
            raise Refused(said.BY_ITSELF, command=command.name)
        reply = command.action(context, "".join(rest))
        return reply if isinstance(reply, list) else (yield from reply)

    def _help(self, context: C, _: str) -> Reply:
        listed = (each for each in self._all if each.listed(context) or not each.why_not(context))
        return [
            Help([(c.usage or c.name, c.help(context), not c.why_not(context)) for c in listed])
        ]


def _menu(*_: object) -> NoReturn:
    raise BackToMenu


def _quit(*_: object) -> NoReturn:
    raise Quit


BASICS: Commands[Any] = Commands()


def is_command(text: str) -> bool:
    return text.lstrip().startswith("/")
