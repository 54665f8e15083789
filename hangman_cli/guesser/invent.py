"""Made-up words that sound like real ones."""

import re
from collections.abc import Callable
from random import Random

from hangman_cli.guesser.engine import Engine

SHORTEST, LONGEST = 5, 10
_UNSAYABLE = re.compile("[^aeiouy]{4}|[aeiou]{3}")


def invent(engine: Engine, rng: Random, shortest: int, unwanted: Callable[[str], bool]) -> str:
    """A word of ``shortest`` (at most LONGEST) letters or more that the engine does not know."""
    lexicon = engine.lexicon
    while True:
        word = lexicon.model.invent(rng, LONGEST)
        if len(word) < max(shortest, SHORTEST) or _UNSAYABLE.search(word):
            continue
        if not lexicon.knows(word) and not unwanted(word):
            return word
