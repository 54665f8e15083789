"""Hangman. The public classes are the four in ``__all__``; every module is internal."""

__version__ = "1.0.0"
__all__ = ["AWord", "BodyPartList", "Guesser", "Round"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hangman_cli.api import AWord, BodyPartList, Guesser, Round


def __getattr__(name: str) -> object:
    # Imported on first use, so that starting the game does not load the computer player.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from hangman_cli import api

    return getattr(api, name)
