"""The tables through which features are joined to the game. ``app`` fills them in."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from hangman_cli.game.alphabets.alphabet import Letter
from hangman_cli.game.controller.commands import Command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.storage.errors import expect
from hangman_cli.game.storage.saved_game import SavedForm

if TYPE_CHECKING:
    from hangman_cli.game.controller.menu import MenuRow
    from hangman_cli.game.controller.mode import Mode
    from hangman_cli.game.controller.round.solo import Solo
    from hangman_cli.game.controller.session import Session


class Features(NamedTuple):
    modes: Mapping[str, str]  # Each way to play, and the module that holds its MODE.
    menu: Sequence["MenuRow"]
    while_guessing: tuple[Command["Solo"], ...] = ()  # Added to a round's own commands.
    afterwards: tuple[Command["Solo"], ...] = ()
    # Each can take a seat in a match, and has this way of choosing a letter.
    computer_players: Sequence[Callable[[Attempt], Dialogue[Letter]]] = ()
    # Each may send a player who comes back somewhere else, by raising GoTo or BackToMenu.
    on_resuming: Sequence[Callable[["Session"], None]] = ()
    on_new_language: Sequence[Callable[["Session"], Dialogue[None]]] = ()
    # Each signs the device out of something, and returns the next player's name if it was typed.
    on_handing_over: Sequence[Callable[["Session"], Dialogue[str]]] = ()
    # Each gives lists that somebody else has set the player, which they may practise.
    lists_to_practise: Sequence[Callable[["Session"], Dialogue[Sequence[Any]]]] = ()
    before_deleting: Sequence[Callable[["Session"], Dialogue[object]]] = ()

    def mode(self, name: str) -> "Mode":
        """Imports a mode when it is first played, so that no round waits for the other games."""
        mode: Mode = import_module(self.modes[name]).MODE
        return mode

    def form_of(self, mode: str) -> SavedForm:
        """How a mode's games are stored. An unknown mode is Unreadable."""
        return self.mode(expect(mode, str, self.modes)).form
