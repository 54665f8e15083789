"""hangman words"""

from argparse import Namespace

from hangman_cli.app.exporting import export
from hangman_cli.app.selection import selected
from hangman_cli.game.controller.session import Options


def run(args: Namespace, options: Options) -> None:
    entries = selected(args, options, meanings=args.clues or bool(options.language)).entries
    export("".join(f"{it.word}\t{it.clue}\n" if it.clue else f"{it.word}\n" for it in entries))
