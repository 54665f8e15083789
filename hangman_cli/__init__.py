"""Hangman. The public classes are those in ``__all__``; every module is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from hangman_cli.game.model.aword import AWord, EmptyWord, HiddenCharacter, VisibleCharacter
from hangman_cli.game.model.body import BodyPart, BodyPartList, Canvas
from hangman_cli.game.model.round import Round

if TYPE_CHECKING:
    from hangman_cli.computer.api import Guesser

__version__ = "2.0.0"
__all__ = [
    "AWord",
    "BodyPart",
    "BodyPartList",
    "Canvas",
    "EmptyWord",
    "Guesser",
    "HiddenCharacter",
    "Round",
    "VisibleCharacter",
]


def __getattr__(name: str) -> object:
    """Imports Guesser on first use, so that the game itself needs no computer player."""
    if name == "Guesser":
        return import_module("hangman_cli.computer.api").Guesser
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*globals(), "Guesser"]
