"""hangman challenge"""

import re
import sys
from argparse import Namespace

from hangman_cli.app.commands.play import hold
from hangman_cli.app.features import FEATURES
from hangman_cli.app.selection import challenge_of, given_entries
from hangman_cli.app.world import shell_world
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.game.controller.prompts import ask_clue, ask_secret
from hangman_cli.game.controller.session import Options, Session
from hangman_cli.game.rules.challenge import MAX_WORDS
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.codes import encode
from hangman_cli.terminal.screen import Transcript


def run(args: Namespace, options: Options) -> None:
    if args.link is not None and not re.fullmatch(r"https?://[!-\"$-~]+", args.link):
        raise Refused("--link takes the hosted game's address, such as https://example.org")
    entries = given_entries(args, options)
    if not (entries or options.usual or args.category):
        # Prompts go to standard error, so that the code stands alone on standard output.
        entries = [hold(Session(options, shell_world(), FEATURES), _ask(), Transcript(sys.stderr))]
    code = encode(challenge_of(args, options, entries, MAX_WORDS))
    print(f"{args.link.rstrip('/')}/#{code}" if args.link else code)


def _ask() -> Dialogue[Entry]:
    word = ""
    try:
        word = yield from ask_secret()
        return Entry(word, (yield from ask_clue()))
    except (Quit, BackToMenu):
        if not word:
            raise Refused("No word was given.") from None
        return Entry(word)
