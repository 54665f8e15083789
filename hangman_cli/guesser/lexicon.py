"""The words that the computer knows, shelved by length when first asked for."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import groupby

from hangman_cli.guesser.shelf import Shelf, Spelling
from hangman_cli.guesser.spelling import SpellingModel, Tables, train
from hangman_cli.model import letters


class Lexicon:
    def __init__(
        self, entries: Iterable[str], strict_accents: bool, trained: Callable[[], Tables] | None
    ) -> None:
        """``trained`` fetches the spelling tables, if they were made beforehand."""
        self._trained = trained
        self._written: dict[Spelling, str] = {}
        by_length: dict[int, list[Spelling]] = defaultdict(list)
        for entry in entries:
            if entry.isascii() and entry.isalpha():
                by_length[len(entry)].append(entry.lower())
                continue
            for word in _words(entry):
                spelling = _spelling(word, strict_accents)
                by_length[len(spelling)].append(spelling)
                self._written.setdefault(spelling, word)
        self._by_length = dict(by_length)
        self._shelves: dict[int, Shelf] = {}  # At most one for each length of a secret.

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            words = set(self._by_length.get(length, ()))
            self._shelves[length] = Shelf(sorted(words, key="".join))
        return self._shelves[length]

    def knows(self, spelling: Spelling) -> bool:
        return bool(self.shelf(len(spelling)).fitting(tuple(spelling), ()))

    def written(self, spelling: Spelling) -> str:
        """The word with the accents that it was given with."""
        return self._written.get(spelling) or "".join(spelling)

    @cached_property
    def model(self) -> SpellingModel:
        words = (w for some in self._by_length.values() for w in some if isinstance(w, str))
        return SpellingModel(self._trained() if self._trained else train(words))


def _words(entry: str) -> Iterator[str]:
    runs = groupby(letters.cells(entry), letters.is_letter)
    return ("".join(run) for is_word, run in runs if is_word)


def _spelling(word: str, strict_accents: bool) -> Spelling:
    """A string, unless a letter takes more than one character."""
    spelled = letters.letters_in(word, strict_accents)
    joined = "".join(spelled)
    return joined if len(joined) == len(spelled) else tuple(spelled)
