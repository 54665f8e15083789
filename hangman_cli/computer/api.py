"""The computer player, as other programs see it."""

from collections.abc import Iterable

from hangman_cli.computer import thinking
from hangman_cli.computer.guesser.engine import Engine
from hangman_cli.computer.guesser.position import Position


class Guesser:
    """The computer player. It knows ``words``, by default the built-in dictionary.

    >>> Guesser(["banana", "cabana", "pajama"]).guess("_a_a_a", missed="n") in "pjm"
    True
    """

    def __init__(self, words: Iterable[str] | None = None) -> None:
        self._engine = thinking.dictionary() if words is None else Engine(words)
        _ = self._engine.lexicon.model  # Trained now, so that no guess waits for it.

    def guess(self, pattern: str, missed: Iterable[str] = "", lives: int = 6) -> str:
        """The best untried letter, in lower case, for a pattern with ``_`` for each blank."""
        return self._engine.advise(Position.parse(pattern, "".join(missed), lives)).letter

    def __repr__(self) -> str:
        return f"<Guesser of {self._engine.lexicon.size:,} words>"
