"""The evil host: before each answer it switches to the word that suits it best."""

from random import Random

from hangman_cli.computer.guesser.engine import Engine
from hangman_cli.computer.guesser.position import Position
from hangman_cli.computer.guesser.shelf import Shelf, WordSet
from hangman_cli.game.alphabets.alphabet import Letter
from hangman_cli.game.model.round import Move

HITS_WEIGHED = 2
BUDGET = 1500  # positions a move


def dodge(engine: Engine, position: Position, move: Move, mood: str = "") -> str | None:
    """A known word that fits every answer so far and makes the least of ``move``.

    Each ``mood`` forgets a different quarter of the words, so that a winning
    order of guesses cannot be learned by heart.
    """
    if move.whole:
        position = position._replace(wrong_answers=position.wrong_answers | {move.text})
    [word] = position.words(engine.alphabet)
    shelf, words = engine.candidates(position, word)
    rng = Random(mood)
    if mood:
        remembered = rng.getrandbits(len(shelf.words)) | rng.getrandbits(len(shelf.words))
        words = words & remembered or words
    if not words:
        return None
    if not move.whole:
        words = _Lookahead(shelf).hardest(words, engine.tried(position), move.letters[0])[1]
    return engine.lexicon.written(rng.choice(list(shelf.members(words))))


class _Lookahead:
    """Supposes that the player goes on with the likeliest letter each time."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._budget = BUDGET

    def hardest(
        self, words: WordSet, tried: frozenset[Letter], letter: Letter
    ) -> tuple[int, WordSet]:
        """The most misses that can be forced from here on, and the family that forces them."""
        missing = words & ~self._shelf.having.get(letter, 0)
        hits = sorted(self._shelf.families(words, letter), key=int.bit_count, reverse=True)
        options = [(1, missing)] if missing else []
        options += [(0, family) for family in hits[:HITS_WEIGHED]]
        if self._budget < 0:
            options = [max(options, key=lambda option: option[1].bit_count())]
        most, choice = -1, words
        for cost, family in options:
            if cost + family.bit_count() - 1 > most:  # Each later miss uses up a word.
                misses = cost + self._misses(family, tried | {letter})
                if misses > most:
                    most, choice = misses, family
        return most, choice

    def _misses(self, words: WordSet, tried: frozenset[Letter]) -> int:
        if words.bit_count() == 1:
            return 0
        self._budget -= 1
        counts = self._shelf.counts(words, tried)
        return self.hardest(words, tried, max(counts, key=counts.__getitem__))[0]
