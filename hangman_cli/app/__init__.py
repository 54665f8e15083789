"""The command line, and the tables that join every feature to the game."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from hangman_cli.app.arguments import parse
from hangman_cli.app.options import checked
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.errors import StoreError
from hangman_cli.game.text import printable

BAD_INPUT, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    # Starting up and reading a list make many objects and no garbage: do not keep looking.
    gc.set_threshold(200_000)
    _prepare_streams()
    try:
        try:
            args = parse(sys.argv[1:] if arguments is None else arguments)
            command = import_module(f"hangman_cli.app.commands.{args.command or 'play'}")
            command.run(args, checked(args))
        finally:
            sys.stdout.flush()  # Also when --help exits, so that a closed pipe is met here.
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except (Refused, StoreError) as refusal:
        return _fail(refusal)
    except ModuleNotFoundError as error:
        return _fail(f"{error.name} is not installed. In the game's folder, run: pip install .")
    except OSError as error:
        # Python flushes once more on its way out, and would report the same fault again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if isinstance(error, BrokenPipeError) else _fail(error)
    return 0


def _fail(reason: object) -> int:
    print(f"hangman: {printable(str(reason))}", file=sys.stderr)
    return BAD_INPUT


def _prepare_streams() -> None:
    for name, errors in (("stdin", "replace"), ("stdout", "backslashreplace")):
        stream = getattr(sys, name)
        if stream is None:  # Closed by the shell.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
