"""Weighs a position and picks a letter.

While known words fit, it plays to lose the fewest of them. When none does, it
asks the spelling model. The words of a phrase are weighed one by one.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, islice
from math import prod

from hangman_cli.computer.guesser import search
from hangman_cli.computer.guesser.lexicon import Lexicon
from hangman_cli.computer.guesser.position import Position
from hangman_cli.computer.guesser.shelf import Shelf, WordSet
from hangman_cli.computer.guesser.spelling import Tables
from hangman_cli.computer.requests import Advice
from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.alphabet import Alphabet, Letter
from hangman_cli.game.alphabets.scripts import script
from hangman_cli.game.model.aword import Pattern
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import is_letter

CACHED_POSITIONS = 2048
MODELLED_WORDS = 3  # The most unknown words of one phrase that the model weighs.


class Engine:
    def __init__(
        self,
        words: Iterable[str],
        alphabet: Alphabet | None = None,
        trained: Callable[[], Tables] | None = None,
    ) -> None:
        self.alphabet = alphabet or Alphabet.of()
        self.lexicon = Lexicon(words, self.alphabet, trained)
        self.advise = lru_cache(CACHED_POSITIONS)(self._weigh)

    def tried(self, position: Position) -> frozenset[Letter]:
        return position.tried(self.alphabet) | self.lexicon.signs

    def candidates(self, position: Position, word: Pattern) -> tuple[Shelf, WordSet]:
        """The known words that could be ``word``, one of the position's words."""
        shelf = self.lexicon.shelf(len(word))
        fits = shelf.fitting(word, self.tried(position))
        for answer in position.wrong_answers:
            spelled = Position(self.alphabet.cells(answer), frozenset(), 0)
            for only in spelled.words(self.alphabet):
                if len(only) == len(word) == len(position.pattern) == len(spelled.pattern):
                    fits &= ~shelf.fitting(only, ())
        return shelf, fits

    def fitting(self, position: Position) -> list[str]:
        """The known words that fit an unfinished word of the pattern."""
        found = (self.candidates(position, word) for word in self._unfinished(position))
        spellings = (spelling for shelf, fits in found for spelling in shelf.members(fits))
        return list(dict.fromkeys(map(self.lexicon.written, spellings)))

    def _unfinished(self, position: Position) -> list[Pattern]:
        return [word for word in position.words(self.alphabet) if None in word]

    def _weigh(self, position: Position) -> Advice:
        tried, words = self.tried(position), self._unfinished(position)
        scripts = position.scripts or _scripts(position._replace(missed=frozenset()), self.alphabet)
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
            return Advice(max(chances, key=chances.__getitem__), fitting, chances, len(words))
        scripts = scripts or _scripts(position, self.alphabet) or (script(self.alphabet.keys[0]),)
        for letter in chain.from_iterable(_every_letter(self.alphabet, each) for each in scripts):
            if letter not in tried:
                return Advice(letter, 0, {})
        raise Refused("Every letter has been tried.")


def _scripts(position: Position, alphabet: Alphabet) -> tuple[str, ...]:
    return tuple(sorted(set(map(script, position.tried(alphabet)))))


def _allowed(letter: Letter, scripts: tuple[str, ...]) -> bool:
    return not scripts or script(letter) in scripts


def _every_letter(alphabet: Alphabet, name: str) -> Iterator[Letter]:
    """The keys, the commonest first; then whatever else Unicode has in the script."""
    own = script(alphabet.keys[0]) == name
    ranking = alphabet if own else Alphabet.of(languages.of_scripts({name}))
    yield from ranking.commonest_first(alphabet.keys_for([name]))
    yield from (
        letter for letter in map(alphabet.letter_of, _sample(name)) if script(letter) == name
    )


@cache
def _sample(name: str) -> list[str]:
    # Chinese characters and Korean syllables first: they lie far in, and are the usual case.
    codes = chain(range(0x4E00, 0x5000), range(0xAC00, 0xAE00), range(0x20000))
    return list(islice((c for c in map(chr, codes) if is_letter(c) and script(c) == name), 200))
