"""The words that the computer knows, shelved by length when first asked for."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import groupby
from unicodedata import normalize

from hangman_cli.computer.guesser.position import in_a_word, symbol
from hangman_cli.computer.guesser.shelf import Shelf, Spelling
from hangman_cli.computer.guesser.spelling import SpellingModel, Tables, train
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.scripts import glyphs


class Lexicon:
    def __init__(
        self, entries: Iterable[str], alphabet: Alphabet, trained: Callable[[], Tables] | None
    ) -> None:
        """``trained`` fetches the spelling tables, if they were made beforehand."""
        self.size = 0  # In entries.
        self._alphabet = alphabet
        self._trained = trained
        self._written: dict[Spelling, str] = {}
        by_length: dict[int, list[Spelling]] = defaultdict(list)
        for entry in entries:
            self.size += 1
            if entry.isascii() and entry.isalpha() and entry.islower():
                by_length[len(entry)].append(entry)
                continue
            for word, spelling in self._words(entry):
                by_length[len(spelling)].append(spelling)
                self._written.setdefault(spelling, word.lower() if word.isascii() else word)
        self._by_length = dict(by_length)
        self._shelves: dict[int, Shelf] = {}  # At most one for each length of a secret.
        # A sign shows from the start, so to a player it is as if already tried.
        symbols = {each for spelling in self._written for each in spelling}
        self.signs = frozenset(filter(alphabet.is_sign, symbols))

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            words = set(self._by_length.get(length, ()))
            self._shelves[length] = Shelf(sorted(words, key="".join))
        return self._shelves[length]

    def knows(self, text: str) -> bool:
        """Is every word of it known?"""
        spellings = (tuple(spelling) for _, spelling in self._words(text))
        return all(self.shelf(len(each)).fitting(each, ()) for each in spellings)

    def written(self, spelling: Spelling) -> str:
        """The word with the accents that it was given with."""
        return self._written.get(spelling) or "".join(spelling)

    @cached_property
    def model(self) -> SpellingModel:
        words = (w for some in self._by_length.values() for w in some if isinstance(w, str))
        return SpellingModel(self._trained() if self._trained else train(words))

    def _words(self, entry: str) -> Iterator[tuple[str, Spelling]]:
        """Each word, and its spelling: a string, unless a letter takes several characters."""
        alphabet = self._alphabet
        for is_word, run in groupby(alphabet.cells(entry), lambda cell: in_a_word(cell, alphabet)):
            if is_word:
                cells = list(run)
                symbols = [symbol(cell, alphabet) for cell in cells]
                joined = "".join(symbols)
                word = normalize("NFC", "".join(glyphs(cells, cells)))
                yield word, joined if len(joined) == len(symbols) else tuple(symbols)
