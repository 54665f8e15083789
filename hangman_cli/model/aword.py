"""The word on the board, as an immutable recursive structure.

An AWord is one of:

- an EmptyWord;
- a HiddenCharacter followed by an AWord;
- a VisibleCharacter followed by an AWord.

Each class answers for its own character and leaves the rest to the rest.
A secret has at most 120 characters, which bounds the depth of the recursion.
"""

from __future__ import annotations

from abc import ABC, abstractmethod

from hangman_cli.model.letters import Cell, cells, clean_secret, is_letter, letter_of

Pattern = tuple[Cell | None, ...]  # What a player sees; None is a blank.


class AWord(ABC):
    """
    >>> word = AWord.from_text("banana").reveal("a")
    >>> word
    <AWord _ a _ a _ a>
    >>> word.hides("n"), word.is_revealed()
    (True, False)
    >>> word.reveal("b").reveal("n").is_revealed()
    True
    """

    __slots__ = ()

    @staticmethod
    def from_text(secret: str) -> AWord:
        """The word with its letters hidden and everything else showing."""
        return _link(cells(clean_secret(secret)))

    @abstractmethod
    def reveal(self, letter: str, strict_accents: bool = False) -> AWord:
        """A word like this one, with every match for ``letter`` showing."""

    @abstractmethod
    def hides(self, letter: str, strict_accents: bool = False) -> bool:
        """Would ``letter`` reveal anything?"""

    @abstractmethod
    def is_revealed(self) -> bool:
        """Is nothing hidden? That is a win."""

    @abstractmethod
    def reveal_all(self) -> AWord:
        """A word like this one, with nothing hidden."""

    @abstractmethod
    def pattern(self) -> Pattern:
        """Each character that shows, and None for each that does not."""

    def __str__(self) -> str:
        return " ".join(cell or "_" for cell in self.pattern())

    def __repr__(self) -> str:
        return f"<AWord {self}>"


class EmptyWord(AWord):
    """The base case."""

    __slots__ = ()

    def reveal(self, letter: str, strict_accents: bool = False) -> AWord:
        return self

    def hides(self, letter: str, strict_accents: bool = False) -> bool:
        return False

    def is_revealed(self) -> bool:
        return True

    def reveal_all(self) -> AWord:
        return self

    def pattern(self) -> Pattern:
        return ()


class NonEmptyWord(AWord):
    """A character and the rest of the word."""

    __slots__ = ("_cell", "_rest")

    def __init__(self, cell: Cell, rest: AWord) -> None:
        self._cell = cell
        self._rest = rest

    def reveal_all(self) -> AWord:
        return VisibleCharacter(self._cell, self._rest.reveal_all())


class HiddenCharacter(NonEmptyWord):
    __slots__ = ()

    def reveal(self, letter: str, strict_accents: bool = False) -> AWord:
        kind = VisibleCharacter if self._matches(letter, strict_accents) else HiddenCharacter
        return kind(self._cell, self._rest.reveal(letter, strict_accents))

    def hides(self, letter: str, strict_accents: bool = False) -> bool:
        return self._matches(letter, strict_accents) or self._rest.hides(letter, strict_accents)

    def is_revealed(self) -> bool:
        return False

    def pattern(self) -> Pattern:
        return (None, *self._rest.pattern())

    def _matches(self, letter: str, strict_accents: bool) -> bool:
        return letter_of(self._cell, strict_accents) == letter_of(letter, strict_accents)


class VisibleCharacter(NonEmptyWord):
    __slots__ = ()

    def reveal(self, letter: str, strict_accents: bool = False) -> AWord:
        return VisibleCharacter(self._cell, self._rest.reveal(letter, strict_accents))

    def hides(self, letter: str, strict_accents: bool = False) -> bool:
        return self._rest.hides(letter, strict_accents)

    def is_revealed(self) -> bool:
        return self._rest.is_revealed()

    def pattern(self) -> Pattern:
        return (self._cell, *self._rest.pattern())


def _link(remaining: list[Cell]) -> AWord:
    if not remaining:
        return EmptyWord()
    first, *rest = remaining
    kind = HiddenCharacter if is_letter(first) else VisibleCharacter
    return kind(first, _link(rest))
