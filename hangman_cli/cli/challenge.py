"""hangman challenge"""

import re
import sys
from argparse import Namespace
from collections.abc import Sequence

from hangman_cli.cli.options import selected
from hangman_cli.cli.world import real_world
from hangman_cli.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.controller.session import Options
from hangman_cli.controller.setting import ask_clue, ask_secret
from hangman_cli.model.codes import MAX_WORDS, encode
from hangman_cli.model.entry import Entry, clean_entry
from hangman_cli.model.scoring import LIVES
from hangman_cli.model.series import Challenge
from hangman_cli.model.text import Refused
from hangman_cli.terminal.console import Console
from hangman_cli.terminal.screen import Transcript


def run(args: Namespace, options: Options) -> None:
    if args.link is not None and not re.fullmatch(r"https?://[!-\"$-~]+", args.link):
        raise Refused("--link takes the hosted game's address, such as https://example.org")
    lives = options.lives or LIVES[options.difficulty or "normal"]
    entries = tuple(_entries(args, options))
    code = encode(Challenge(entries, lives, options.strict_accents, options.picture))
    print(f"{args.link.rstrip('/')}/#{code}" if args.link else code)


def _entries(args: Namespace, options: Options) -> Sequence[Entry]:
    clues = args.clue or [""] * len(args.secrets)
    if len(clues) != len(args.secrets):
        raise Refused("Give one --clue for each word, or none.")
    if args.secrets and (options.entries or options.category):
        raise Refused("Give either words or a list, not both.")
    if args.secrets:
        return [clean_entry(word, clue) for word, clue in zip(args.secrets, clues, strict=True)]
    if options.category:
        pool = selected(options)
        return real_world(args.seed).rng().sample(pool, min(len(pool), MAX_WORDS))
    # Prompts go to standard error, so that the code stands alone on standard output.
    return options.entries or [Console(Transcript(sys.stderr)).run(_ask())]


def _ask() -> Dialogue[Entry]:
    word = ""
    try:
        word = yield from ask_secret()
        return Entry(word, (yield from ask_clue()))
    except (Quit, BackToMenu):
        if not word:
            raise Refused("No word was given.") from None
        return Entry(word)
