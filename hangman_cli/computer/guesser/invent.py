"""Made-up words that sound like real ones, and the odds of a letter being in one."""

import re
from collections import defaultdict
from collections.abc import Callable
from random import Random

from hangman_cli.computer.guesser.engine import Engine
from hangman_cli.computer.guesser.position import Position
from hangman_cli.computer.guesser.sieve import Sieve
from hangman_cli.computer.requests import LONGEST_INVENTED, SHORTEST_INVENTED, Advice

SAMPLE = 400  # Spellings kept at each letter while weighing.
_UNSAYABLE = re.compile("[^aeiouy]{4}|[aeiou]{3}")

Spelled = tuple[float, str]  # Its weight, and its letters so far.


def invent(
    engine: Engine, rare: Sieve, rng: Random, shortest: int, unwanted: Callable[[str], bool]
) -> str:
    """A word of ``shortest`` (at most LONGEST_INVENTED) letters or more that is not a real one.

    ``rare`` holds the real words that the engine does not know.
    """
    while True:
        word = ""
        while not word.endswith(" ") and len(word) <= LONGEST_INVENTED:
            turns = engine.lexicon.model.turns(word)
            word += rng.choices(list(turns), list(turns.values()))[0]
        word = word.strip()
        fits = max(shortest, SHORTEST_INVENTED) <= len(word) <= LONGEST_INVENTED
        if fits and _could_be_invented(engine, rare, word) and not unwanted(word):
            return word


def advise(engine: Engine, rare: Sieve, position: Position) -> Advice:
    """Invents, as ``invent`` would, words that fit the position, and counts their letters."""
    tried, turns = position.tried(engine.alphabet), engine.lexicon.model.turns
    spelled: list[Spelled] = [(1.0, "")]
    for cell in (*position.pattern, " "):
        spelled = [
            (weight * chance, word + letter)
            for weight, word in (spelled if cell else _sample(spelled))
            for letter, chance in turns(word).items()
            if (letter == cell if cell else letter != " " and letter not in tried)
        ]
    words = [(weight, word.strip()) for weight, word in _sample(spelled)]
    words = [
        (weight, word)
        for weight, word in words
        if word not in position.wrong_answers and _could_be_invented(engine, rare, word)
    ]
    total = sum(weight for weight, _ in words)
    chances: dict[str, float] = defaultdict(float)
    for weight, word in words:
        for letter in sorted(set(word) - tried):
            chances[letter] += weight / total
    if not chances:  # The sample ran dry, so there are no odds to give.
        guesses = engine.lexicon.model.chances(position.pattern, tried)
        return Advice(max(sorted(guesses), key=guesses.__getitem__), 0, {})
    return Advice(max(chances, key=chances.__getitem__), 0, dict(chances))


def within_reach(engine: Engine, word: str) -> bool:
    """Might ``invent`` come upon it? Only such real words need a place in the sieve."""
    turns = engine.lexicon.model.turns
    return SHORTEST_INVENTED <= len(word) <= LONGEST_INVENTED and all(
        letter in turns(word[:place]) for place, letter in enumerate(word + " ")
    )


def _could_be_invented(engine: Engine, rare: Sieve, word: str) -> bool:
    return not (_UNSAYABLE.search(word) or rare.may_hold(word) or engine.lexicon.knows(word))


def _sample(spelled: list[Spelled]) -> list[Spelled]:
    """Picks about SAMPLE of them. A light one stands in for its neighbours, to keep the odds."""
    if len(spelled) <= SAMPLE:
        return spelled
    step = sum(weight for weight, _ in spelled) / SAMPLE
    kept, carried = [], step / 2
    for weight, word in spelled:
        if weight >= step:
            kept.append((weight, word))
        elif (carried := carried + weight) >= step:
            kept.append((step, word))
            carried -= step
    return kept
