"""Weighs a position and picks a letter.

While known words fit, it plays to lose the fewest of them. When none does, it
asks the spelling model. The words of a phrase are weighed one by one.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from hangman_cli.guesser import alphabets, search
from hangman_cli.guesser.lexicon import Lexicon
from hangman_cli.guesser.position import Position
from hangman_cli.guesser.shelf import Shelf, WordSet
from hangman_cli.guesser.spelling import Tables
from hangman_cli.model import letters
from hangman_cli.model.aword import Pattern
from hangman_cli.model.letters import Letter
from hangman_cli.model.text import Refused

CACHED_POSITIONS = 2048
MODELLED_WORDS = 3  # The most unknown words of one phrase that the model weighs.


class Advice(NamedTuple):
    letter: Letter
    fitting: int  # Known words that fit; in a phrase, its unfinished words added up.
    chances: dict[Letter, float]  # That each letter is there. Unlikely ones are left out.


class Engine:
    def __init__(
        self,
        words: Iterable[str],
        strict_accents: bool = False,
        trained: Callable[[], Tables] | None = None,
    ) -> None:
        self.lexicon = Lexicon(words, strict_accents, trained)
        self._strict = strict_accents
        self._advise = lru_cache(CACHED_POSITIONS)(self._weigh)

    def advise(self, position: Position, scripts: Sequence[str] = ()) -> Advice:
        """``scripts`` are the alphabets that the round accepts, which a player can find freely."""
        return self._advise(position, tuple(scripts))

    def candidates(self, position: Position, word: Pattern) -> tuple[Shelf, WordSet]:
        """The known words that could be ``word``, one of the position's words."""
        shelf = self.lexicon.shelf(len(word))
        fits = shelf.fitting(word, position.tried(self._strict))
        for answer in position.wrong_answers:
            spelled = tuple(letters.letters_in(answer, self._strict))
            if len(spelled) == len(word) == len(position.pattern):
                fits &= ~shelf.fitting(spelled, ())
        return shelf, fits

    def fitting(self, position: Position) -> list[str]:
        """The known words that fit an unfinished word of the pattern."""
        found = (self.candidates(position, word) for word in self._unfinished(position))
        spellings = (spelling for shelf, fits in found for spelling in shelf.members(fits))
        return list(dict.fromkeys(map(self.lexicon.written, spellings)))

    def _unfinished(self, position: Position) -> list[Pattern]:
        return [word for word in position.words(self._strict) if None in word]

    def _weigh(self, position: Position, scripts: tuple[str, ...]) -> Advice:
        tried, words = position.tried(self._strict), self._unfinished(position)
        seen = [cell for word in position.words(self._strict) for cell in word if cell]
        scripts = scripts or tuple(sorted({letters.script(letter) for letter in seen}))
        found = [self.candidates(position, word) for word in words]
        by_word = [
            {letter: n / fits.bit_count() for letter, n in shelf.counts(fits, tried).items()}
            for shelf, fits in found
        ]
        fitting = sum(fits.bit_count() for _, fits in found)
        if len(words) == 1 and fitting:
            letter = search.best_letter(*found[0], tried, position.lives)
            if _allowed(letter, scripts):
                return Advice(letter, fitting, by_word[0])

        unknown = [word for word, chances in zip(words, by_word, strict=True) if not chances]
        by_word += [self.lexicon.model.chances(word, tried) for word in unknown[:MODELLED_WORDS]]
        chances = {
            letter: 1 - prod(1 - chances.get(letter, 0) for chances in by_word)
            for letter in sorted({letter for chances in by_word for letter in chances})
            if _allowed(letter, scripts)
        }
        if chances:
            return Advice(max(chances, key=chances.__getitem__), fitting, chances)
        scripts = scripts or tuple(sorted({letters.script(letter) for letter in tried}))
        return Advice(self._any_letter(scripts or ("LATIN",), tried), 0, {})

    def _any_letter(self, scripts: tuple[str, ...], tried: frozenset[Letter]) -> Letter:
        for script in scripts:
            for letter in alphabets.every_letter(script, self._strict):
                if letter not in tried:
                    return letter
        raise Refused("Every letter has been tried.")


def _allowed(letter: Letter, scripts: tuple[str, ...]) -> bool:
    return not scripts or letters.script(letter) in scripts
