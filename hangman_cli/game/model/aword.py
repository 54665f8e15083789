"""The word on the board, as an immutable recursive structure.

An AWord is one of:

- an EmptyWord;
- a HiddenCharacter followed by an AWord;
- a VisibleCharacter followed by an AWord.

Each class answers for its own character and leaves the rest to the rest. What a caller passes
in is checked once, in AWord, before the recursion starts. A secret has at most 120 characters,
which bounds the recursion's depth.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.respelling import variants
from hangman_cli.game.alphabets.scripts import Cell, glyphs
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean, clean_secret

Pattern = tuple[Cell | None, ...]  # What a player sees; None is a blank.
Match = Callable[[Cell], bool]  # Does the guess reveal this cell?


class AWord(ABC):
    """
    >>> word = AWord.from_text("banana").reveal("a")
    >>> word
    <AWord _ a _ a _ a>
    >>> word.hides("n"), word.is_revealed(), word.is_solved_by("Banana!")
    (True, False, True)
    >>> word.reveal("b").reveal("n").is_revealed()
    True
    """

    __slots__ = ("_alphabet",)
    _alphabet: Alphabet

    @staticmethod
    def from_text(secret: str, language: str | None = None) -> AWord:
        """The word with its letters hidden and everything else showing."""
        secret = clean_secret(secret)
        return hide(secret, Alphabet.for_word(secret, language))

    def reveal(self, letter: str, strict_accents: bool = False) -> AWord:
        """A word like this one, with every match for ``letter`` showing."""
        return self._reveal(self._match(letter, strict_accents))

    def hides(self, letter: str, strict_accents: bool = False) -> bool:
        """Would ``letter`` reveal anything?"""
        return self._hides(self._match(letter, strict_accents))

    def is_solved_by(self, answer: str) -> bool:
        """Are its letters and digits these? Case, spaces and punctuation do not matter."""
        spellings = map(self._alphabet.spell, variants(answer, self._alphabet.code))
        return any(map(self._is_spelled, spellings))

    @abstractmethod
    def is_revealed(self) -> bool:
        """Is nothing hidden? That is a win."""

    @abstractmethod
    def reveal_all(self) -> AWord:
        """A word like this one, with nothing hidden."""

    @abstractmethod
    def pattern(self) -> Pattern:
        """Each character that shows, and None for each that does not."""

    @abstractmethod
    def _reveal(self, matches: Match) -> AWord: ...

    @abstractmethod
    def _hides(self, matches: Match) -> bool: ...

    @abstractmethod
    def _is_spelled(self, answer: str) -> bool: ...

    @abstractmethod
    def _cells(self) -> tuple[Cell, ...]: ...

    def glyphs(self) -> list[str]:
        """The word as it is read, with _ for each blank."""
        return glyphs(self._cells(), self.pattern())

    def __len__(self) -> int:
        return len(self._cells())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AWord) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash(self._value())

    def __str__(self) -> str:
        return " ".join(self.glyphs())

    def __repr__(self) -> str:
        return f"<AWord {self}>"

    def _value(self) -> tuple[object, ...]:
        return self._cells(), self.pattern(), self._alphabet

    def _match(self, guess: str, strict: bool) -> Match:
        alphabet = Alphabet.of(self._alphabet.code, strict) if strict else self._alphabet
        letters = alphabet.read(clean(guess))
        return lambda cell: alphabet.letter_of(cell) in letters


class EmptyWord(AWord):
    """The base case."""

    __slots__ = ()

    def __init__(self, alphabet: Alphabet | None = None) -> None:
        self._alphabet = alphabet or Alphabet.of()

    def is_revealed(self) -> bool:
        return True

    def reveal_all(self) -> AWord:
        return self

    def pattern(self) -> Pattern:
        return ()

    def _reveal(self, matches: Match) -> AWord:
        return self

    def _hides(self, matches: Match) -> bool:
        return False

    def _is_spelled(self, answer: str) -> bool:
        return not answer

    def _cells(self) -> tuple[Cell, ...]:
        return ()

    def __repr__(self) -> str:
        return "EmptyWord()"


class NonEmptyWord(AWord):
    """A character and the rest of the word."""

    __slots__ = ("_cell", "_rest")

    def __init__(self, character: Cell, rest: AWord) -> None:
        if not character:
            raise Refused("A word or phrase needs at least one letter.")
        self._cell = character
        self._rest = rest
        self._alphabet = rest._alphabet

    @property
    def rest(self) -> AWord:
        return self._rest

    def reveal_all(self) -> AWord:
        return VisibleCharacter(self._cell, self._rest.reveal_all())

    def _is_spelled(self, answer: str) -> bool:
        for spelling in self._alphabet.spellings(self._cell):  # In German ä is also ae.
            if answer.startswith(spelling) and self._rest._is_spelled(answer[len(spelling) :]):
                return True
        return False

    def _cells(self) -> tuple[Cell, ...]:
        return (self._cell, *self._rest._cells())


class HiddenCharacter(NonEmptyWord):
    __slots__ = ()

    @property
    def character(self) -> None:
        """A hidden character does not tell."""

    def is_revealed(self) -> bool:
        return False

    def pattern(self) -> Pattern:
        return (None, *self._rest.pattern())

    def _reveal(self, matches: Match) -> AWord:
        kind = VisibleCharacter if matches(self._cell) else HiddenCharacter
        return kind(self._cell, self._rest._reveal(matches))

    def _hides(self, matches: Match) -> bool:
        return matches(self._cell) or self._rest._hides(matches)


class VisibleCharacter(NonEmptyWord):
    __slots__ = ()

    @property
    def character(self) -> Cell:
        return self._cell

    def is_revealed(self) -> bool:
        return self._rest.is_revealed()

    def pattern(self) -> Pattern:
        return (self._cell, *self._rest.pattern())

    def _reveal(self, matches: Match) -> AWord:
        return VisibleCharacter(self._cell, self._rest._reveal(matches))

    def _hides(self, matches: Match) -> bool:
        return self._rest._hides(matches)


def hide(secret: str, alphabet: Alphabet) -> AWord:
    def link(cells: tuple[Cell, ...]) -> AWord:
        if not cells:
            return EmptyWord(alphabet)
        kind = HiddenCharacter if alphabet.is_guessed(cells[0]) else VisibleCharacter
        return kind(cells[0], link(cells[1:]))

    return link(alphabet.cells(secret))
