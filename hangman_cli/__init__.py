"""Hangman. The public classes are those in ``__all__``; every module is internal."""

__version__ = "1.2.1"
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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hangman_cli.computer.api import Guesser
    from hangman_cli.game.model.aword import AWord, EmptyWord, HiddenCharacter, VisibleCharacter
    from hangman_cli.game.model.body import BodyPart, BodyPartList, Canvas
    from hangman_cli.game.model.round import Round

_HOMES = ("game.model.aword", "game.model.body", "game.model.round", "computer.api")


def __getattr__(name: str) -> object:
    # Imported on first use, so that starting the game does not load the computer player.
    from importlib import import_module

    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"{__name__}.{home}"), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*globals(), *__all__]
