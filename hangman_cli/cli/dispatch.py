"""Runs the subcommand that the arguments name."""

from collections.abc import Sequence
from importlib import import_module

from hangman_cli.cli.arguments import parse
from hangman_cli.cli.options import checked, selected
from hangman_cli.cli.play import play


def dispatch(arguments: Sequence[str]) -> None:
    args = parse(arguments)
    options = checked(args)
    if args.command in ("", "play"):
        play(options, args.seed, colour=not args.no_color)
    elif args.command == "words":
        print("\n".join(f"{word}\t{clue}" if clue else word for word, clue in selected(options)))
    else:
        import_module(f"hangman_cli.cli.{args.command}").run(args, options)
