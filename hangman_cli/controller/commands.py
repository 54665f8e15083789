"""Commands. Help, the command bar, Tab completion and the page's buttons all come from a table.

``C`` is whatever that table's commands act on.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, NoReturn, TypeVar

from hangman_cli.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.view.asking import Button, Help
from hangman_cli.view.look import Shown
from hangman_cli.view.sentences import general as said

C = TypeVar("C")

Reply = list[Shown]

State = tuple[Sentence, bool, bool]  # A command's help, and whether it is enabled and listed.
MAIN_COMMANDS = 3  # Shown beside /help.


class Command(Generic[C]):
    def __init__(
        self,
        name: str,
        label: Sentence,
        help: Sentence | Callable[[C], Sentence],
        action: Callable[[C, str], Reply | Dialogue[Reply]],
        why_not: Callable[[C], Sentence | None] | None = None,
        listed: Callable[[C], bool] | bool = True,
        usage: Sentence | None = None,
    ) -> None:
        self.name = name
        self.label = label
        self.help = help
        self.action = action
        self.why_not = why_not  # Nothing when the command is enabled.
        self.listed = listed  # False keeps it off the command bar and the buttons.
        self.usage = usage  # For a command that takes an argument.

    def refused(self, reason: Sentence | None, listed: bool = False) -> "Command[C]":
        """The same command, in a table where it may not be used; with no reason, only unlisted."""
        return Command(
            self.name, self.label, self.help, self.action, lambda _: reason, listed, self.usage
        )

    def state(self, context: C) -> State:
        help, why_not, listed = self.help, self.why_not, self.listed
        return (
            help if isinstance(help, Sentence) else help(context),
            not (why_not and why_not(context)),
            listed if isinstance(listed, bool) else listed(context),
        )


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
        self._listable = [each for each in self._all if each.listed]
        self._buttons = lru_cache(64)(self._buttons_for)  # A table has only a few states.

    def plus(self, *commands: Command[C]) -> "Commands[C]":
        return Commands(*self._own, *commands)

    def buttons(self, context: C, wanted: tuple[str, ...] = ("/menu",)) -> tuple[Button, ...]:
        """``wanted`` says which matter now, the most wanted first."""
        return self._buttons(wanted, *[each.state(context) for each in self._listable])

    def _buttons_for(self, wanted: tuple[str, ...], *states: State) -> tuple[Button, ...]:
        listed = [
            (c, help, on)
            for c, (help, on, shown) in zip(self._listable, states, strict=True)
            if shown
        ]
        enabled = {command.name for command, _, on in listed if on}
        main = [*[name for name in wanted if name in enabled][:MAIN_COMMANDS], "/help"]
        return tuple(
            Button(c.name, c.label, help, on, bool(c.usage), c.name in main)
            for c, help, on in listed
        )

    def knows(self, text: str) -> bool:
        return any(text.strip().lower() == each.name for each in self._all)

    def run(self, context: C, text: str) -> Dialogue[Reply]:
        name, *rest = text.split(maxsplit=1)
        command = next((each for each in self._all if each.name == name.lower()), None)
        if command is None:
            raise Refused(said.NO_SUCH_COMMAND)
        if command.why_not and (reason := command.why_not(context)):
            raise Refused(reason)
        if rest and not command.usage:
            raise Refused(said.BY_ITSELF, command=command.name)
        reply = command.action(context, "".join(rest))
        return reply if isinstance(reply, list) else (yield from reply)

    def _help(self, context: C, _: str) -> Reply:
        states = ((each.usage or each.name, *each.state(context)) for each in self._all)
        return [Help([(usage, help, on) for usage, help, on, listed in states if on or listed])]


def _menu(*_: object) -> NoReturn:
    raise BackToMenu


def _quit(*_: object) -> NoReturn:
    raise Quit


BASICS: Commands[Any] = Commands()


def is_command(text: str) -> bool:
    return text.lstrip().startswith("/")
