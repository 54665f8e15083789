"""hangman solve"""

import json
import re
import textwrap
from argparse import Namespace

from hangman_cli.app.selection import selected
from hangman_cli.computer import thinking
from hangman_cli.computer.guesser.position import Position
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.controller.session import Options
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Refused
from hangman_cli.game.words import offence
from hangman_cli.game.words.requests import Source

WORDS_SHOWN = 120


def run(args: Namespace, options: Options) -> None:
    known: Source | tuple[str, ...] = Source(options.language or ENGLISH)
    language = options.language
    if options.usual or args.category:
        entries, language, _ = selected(args, options)
        known = tuple(entry.word for entry in entries)
    alphabet = Alphabet.of(language or UNNAMED, options.strict_accents)
    position = Position.parse(_closed_up(args.pattern), args.missed or "", alphabet=alphabet)
    if both := position._replace(missed=frozenset()).tried(alphabet) & position.missed:
        raise Refused(f"{alphabet.capital(min(both))} is both in the pattern and missed.")
    lives = options.lives or max(1, LIVES["normal"] - len(position.missed))
    engine = thinking.engine(known, alphabet)
    letter = engine.advise(position._replace(lives=lives)).letter
    words = [word for word in engine.fitting(position) if not offence.is_offensive(word)]
    if args.json:
        print(json.dumps({"letter": letter, "words": words}))
        return
    print(f"Best letter: {alphabet.capital(letter)}")
    if not words:
        print("No known word fits; the letter goes by spelling alone.")
        return
    print("1 word fits:" if len(words) == 1 else f"{len(words):,} words fit:")
    print(textwrap.fill(" ".join(words[:WORDS_SHOWN]), 79))
    if len(words) > WORDS_SHOWN:
        print(f"... and {len(words) - WORDS_SHOWN:,} more, which --json lists.")


def _closed_up(pattern: str) -> str:
    """Accepts a pattern spaced out as the board shows it.

    >>> _closed_up("_ A _   _ _"), _closed_up("_a_ __")
    ('_A_ __', '_a_ __')
    """
    spaced_out = re.fullmatch(r"(\S +)+\S", pattern.strip())
    if not spaced_out:
        return pattern
    return " ".join(word.replace(" ", "") for word in re.split(" {2,}", pattern))
