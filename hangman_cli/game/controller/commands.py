"""Commands. Help, the command bar, Tab completion and the page's buttons all come from a table.

``C`` is whatever that table's commands act on.
"""

import unicodedata
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, NoReturn, Protocol, TypeVar

from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.asking import Button, Explained, Help
from hangman_cli.game.view.context import Shown

C = TypeVar("C")

Reply = list[Shown]

MAIN_COMMANDS = 3  # Shown beside /help.
SITUATIONS_KEPT = 64  # A table is only ever in a few, so their buttons are made once.
# Help explains these first, in this order, wherever a table has them.
FOR_BEGINNERS = ("/start", "/next", "/clue", "/hint", "/solve", "/undo", "/giveup", "/menu")


class State(NamedTuple):
    """A command as it stands just now."""

    help: Sentence
    enabled: bool
    listed: bool
    confirm: Sentence | None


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
        prompt: Sentence | None = None,
        confirm: Sentence | Callable[[C], Sentence | None] | None = None,
        on_a_page: bool = True,
        needs_its_argument: bool = True,
        stake: Callable[[C], Sentence | None] | None = None,
    ) -> None:
        self.name = name
        self.label = label
        self.help = help
        self.action = action
        self.why_not = why_not  # Nothing when the command is enabled.
        self.listed = listed  # False keeps it off the command bar and the buttons.
        self.usage = usage  # For a command that takes an argument.
        self.prompt = prompt  # How a page asks for that argument; by default, with the label.
        self.confirm = confirm or stake  # What its button asks first.
        self.stake = stake  # What even a terminal asks first, while there is that much to lose.
        self.on_a_page = on_a_page
        self.needs_more = bool(usage) and needs_its_argument

    def refused(self, reason: Sentence | None, listed: bool = False) -> "Command[C]":
        """The same command, in a table where it may not be used; with no reason, only unlisted."""
        return Command(
            self.name, self.label, self.help, self.action, lambda _: reason, listed, self.usage
        )

    @property
    def conditions(self) -> list[Callable[[C], object]]:
        """The parts of its state that depend on what it acts on."""
        parts = self.help, self.why_not, self.listed, self.confirm
        return [part for part in parts if callable(part) and not isinstance(part, Sentence)]

    def state(self, context: C) -> State:
        help, why_not, listed, confirm = self.help, self.why_not, self.listed, self.confirm
        return State(
            help if isinstance(help, Sentence) else help(context),
            not (why_not and why_not(context)),
            listed if isinstance(listed, bool) else listed(context),
            confirm if confirm is None or isinstance(confirm, Sentence) else confirm(context),
        )


class Commands(Generic[C]):
    """A table of commands, with the three that work everywhere added.

    ``pinned`` names the buttons that keep a place on a page; by default they are the most wanted.
    ``before_leaving`` is what the Menu button asks first.
    """

    def __init__(
        self,
        *commands: Command[C],
        pinned: Sequence[str] = (),
        how_to_play: Sequence[Sentence] = (),
        before_leaving: Callable[[C], Sentence | None] | None = None,
    ) -> None:
        self._own = commands
        self._pinned = pinned
        self._how_to_play = how_to_play
        self._before_leaving = before_leaving
        self._all: Sequence[Command[C]] = (
            *commands,
            Command("/help", Sentence("Help"), Sentence("explain the commands"), self._help),
            Command(
                "/menu", Sentence("Menu"), Sentence("go to the menu"), _menu, confirm=before_leaving
            ),
            Command("/quit", Sentence("Quit"), Sentence("leave the game"), _quit, on_a_page=False),
        )
        self._listable = [each for each in self._all if each.listed]
        self._conditions = tuple({it for each in self._listable for it in each.conditions})
        self._buttons: dict[tuple[object, ...], tuple[Button, ...]] = {}

    def plus(self, *commands: Command[C]) -> "Commands[C]":
        return Commands(
            *self._own,
            *commands,
            pinned=self._pinned,
            how_to_play=self._how_to_play,
            before_leaving=self._before_leaving,
        )

    def buttons(self, context: C, wanted: tuple[str, ...] = ("/menu",)) -> tuple[Button, ...]:
        """The commands as buttons. ``wanted`` names those that matter now, the most first."""
        situation = wanted, *[condition(context) for condition in self._conditions]
        if buttons := self._buttons.get(situation):
            return buttons
        if len(self._buttons) >= SITUATIONS_KEPT:
            self._buttons.clear()
        buttons = self._buttons[situation] = self._buttons_for(context, wanted)
        return buttons

    def _buttons_for(self, context: C, wanted: tuple[str, ...]) -> tuple[Button, ...]:
        pairs = ((command, command.state(context)) for command in self._listable)
        listed = {command.name: (command, state) for command, state in pairs if state.listed}
        enabled = {name for name, (_, state) in listed.items() if state.enabled}
        main = [*[name for name in wanted if name in enabled][:MAIN_COMMANDS], "/help"]
        pinned = self._pinned or [name for name in wanted if name in listed][:MAIN_COMMANDS]
        return tuple(
            Button(
                name,
                command.label,
                state.help,
                state.enabled,
                more=command.needs_more,
                main=name in main,
                pinned=name in pinned,
                on_a_page=command.on_a_page,
                prompt=command.prompt,
                confirm=state.confirm,
            )
            for name, (command, state) in listed.items()
        )

    def knows(self, text: str) -> bool:
        return self._named(text.strip()) is not None

    def stake(self, context: C, text: str) -> Sentence | None:
        """What to ask before this line is run, if it would lose something."""
        command = self._named(text.strip())
        is_usable = command and not (command.why_not and command.why_not(context))
        return command.stake(context) if command and command.stake and is_usable else None

    def run(self, context: C, text: str) -> Dialogue[Reply]:
        name, *rest = text.split(maxsplit=1)
        command = self._named(name)
        if command is None:
            raise Refused("No such command. /help lists them.")
        if command.why_not and (reason := command.why_not(context)):
            raise Refused(reason)
        if rest and not command.usage:
            raise Refused("Type {command} by itself.", command=command.name)
        reply = command.action(context, "".join(rest))
        return reply if isinstance(reply, list) else (yield from reply)

    def _named(self, typed: str) -> Command[C] | None:
        name = narrow(typed).lower()
        return next((each for each in self._all if each.name == name), None)

    def _help(self, context: C, _: str) -> Reply:
        rest = {}
        for command in self._all:
            state = command.state(context)
            if state.enabled or state.listed:
                usage = command.usage or command.name
                rest[command.name] = Explained(usage, state.help, state.enabled)
        first = [rest.pop(name) for name in FOR_BEGINNERS if name in rest]
        return [Help(self._how_to_play, first, list(rest.values()))]


def _menu(*_: object) -> NoReturn:
    raise BackToMenu


def _quit(*_: object) -> NoReturn:
    raise Quit


BASICS: Commands[Any] = Commands()


def is_command(text: str) -> bool:
    return narrow(text.lstrip()[:1]) == "/"


def narrow(text: str) -> str:
    """An East Asian input method types full-width forms, such as ／ｈｉｎｔ."""
    return unicodedata.normalize("NFKC", text)


class GivesUp(Protocol):
    """Anything that has a word in hand, which the player can give up."""

    @property
    def has_a_word(self) -> bool: ...

    def give_up(self) -> Reply | Dialogue[Reply]: ...


def giving_up(stake: Callable[[Any], Sentence | None] | None = None) -> Command[Any]:
    return Command[GivesUp](
        "/giveup",
        Sentence("Give up"),
        Sentence("give this word up"),
        lambda playing, _: playing.give_up(),
        lambda playing: None if playing.has_a_word else Sentence("No word is in play."),
        lambda playing: playing.has_a_word,
        confirm=lambda playing: (stake and stake(playing)) or Sentence("Give up this word?"),
        stake=stake,
    )


GIVE_UP = giving_up()
