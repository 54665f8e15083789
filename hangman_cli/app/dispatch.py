"""Runs the subcommand that the arguments name: each is a file beside this one."""

from collections.abc import Sequence
from importlib import import_module

from hangman_cli.app.arguments import parse
from hangman_cli.app.options import checked


def dispatch(arguments: Sequence[str]) -> None:
    args = parse(arguments)
    import_module(f"hangman_cli.app.commands.{args.command or 'play'}").run(args, checked(args))
