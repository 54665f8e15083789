"""hangman solve"""

import json
import re
import textwrap
from argparse import Namespace

from hangman_cli.cli.options import selected
from hangman_cli.controller.session import Options
from hangman_cli.guesser.engine import Engine
from hangman_cli.guesser.position import Position
from hangman_cli.model.letters import capital
from hangman_cli.model.scoring import LIVES
from hangman_cli.model.text import Refused
from hangman_cli.storage import library
from hangman_cli.view.styled import count

WORDS_SHOWN = 120


def run(args: Namespace, options: Options) -> None:
    strict = options.strict_accents
    position = Position.parse(_closed_up(args.pattern), args.missed)
    shown = position._replace(missed=frozenset()).tried(strict)
    if both := shown & position._replace(pattern=()).tried(strict):
        raise Refused(f"{capital(min(both))} is both in the pattern and missed.")
    lives = options.lives or max(1, LIVES["normal"] - len(position.missed))
    if options.entries or options.category:
        engine = Engine((entry.word for entry in selected(options)), strict)
    else:
        engine = library.engine("dictionary", strict)
    letter = engine.advise(position._replace(lives=lives)).letter
    words = [word for word in engine.fitting(position) if not library.is_offensive(word)]
    if args.json:
        print(json.dumps({"letter": letter, "words": words}))
        return
    print(f"Best letter: {capital(letter)}")
    if not words:
        print("No known word fits; the letter goes by spelling alone.")
        return
    print(f"{count(len(words), 'word')} {'fits' if len(words) == 1 else 'fit'}:")
    print(textwrap.fill(" ".join(words[:WORDS_SHOWN]), 79))
    if len(words) > WORDS_SHOWN:
        print(f"... and {len(words) - WORDS_SHOWN:,} more, which --json lists.")


def _closed_up(pattern: str) -> str:
    """Accepts a pattern spaced out as the board shows it.

    >>> _closed_up("_ A _   _ _"), _closed_up("_a_ __")
    ('_A_ __', '_a_ __')
    """
    spaced_out = re.fullmatch(r"(\S +)+\S", pattern.strip())
    return re.sub(r" ( *)", lambda gap: " " * bool(gap[1]), pattern) if spaced_out else pattern
