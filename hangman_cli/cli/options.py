"""Checks the parsed arguments and reads what they name, before any game starts."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from hangman_cli.controller.dealer import long_enough
from hangman_cli.controller.session import Options
from hangman_cli.model.entry import Entry
from hangman_cli.model.letters import clean_secret
from hangman_cli.model.pictures import check_lives
from hangman_cli.model.text import Refused, clean_name, printable
from hangman_cli.storage import library

# Each option that says where the words come from, and the mode that it starts.
_SOURCES = {
    "word": "word",
    "words": "random",
    "category": "random",
    "daily": "daily",
    "challenge": "challenge",
    "resume": "resume",
    "evil": "evil",
    "invented": "invented",
}


def checked(args: Namespace) -> Options:
    given = [name for name in _SOURCES if getattr(args, name) not in (None, False)]
    if len(given) > 1:
        raise Refused(f"--{given[0]} and --{given[1]} each choose the word: give only one.")
    if args.min_length is not None and args.min_length < 0:
        raise Refused("--min-length cannot be negative.")
    options = Options(
        mode=_SOURCES[given[0]] if given else "random" if args.command == "play" else "",
        name="" if args.name is None else clean_name(args.name),
        word="" if args.word is None else clean_secret(args.word),
        difficulty=args.difficulty or "",
        lives=0 if args.lives is None else check_lives(args.lives),
        min_length=args.min_length or 0,
        seeded=args.seed is not None,
        picture=args.picture or "",
        strict_accents=bool(args.strict_accents),
        screen_reader=bool(args.screen_reader),
    )
    if args.challenge is not None:
        from hangman_cli.model.codes import decode

        return options._replace(challenge=decode(args.challenge))
    if args.words is not None:
        return _with_list(options, args.words)
    if args.category is not None:
        options = options._replace(category=args.category.strip().lower())
        long_enough(library.category(options.category), options.min_length)
    elif args.invented:
        from hangman_cli.guesser.invent import LONGEST

        if options.min_length > LONGEST:
            raise Refused(f"Invented words have at most {LONGEST} letters.")
    elif options.min_length and not getattr(args, "secrets", None):
        selected(options)
    return options


def selected(options: Options) -> Sequence[Entry]:
    """The words that the options select."""
    if options.entries:
        return options.entries
    if options.category:
        return long_enough(library.category(options.category), options.min_length)
    words = long_enough(library.general(options.difficulty or None), options.min_length)
    return [Entry(word) for word in words]


def _with_list(options: Options, path: str) -> Options:
    from hangman_cli.storage import wordlist

    entries, warnings = wordlist.read(path)
    options = options._replace(entries=tuple(long_enough(entries, options.min_length)))
    sys.stderr.writelines(f"hangman: {printable(warning)}\n" for warning in warnings)
    if warnings and sys.stdout.isatty():  # The board is about to cover them.
        more = f" ({len(warnings) - 1:,} more: see hangman words -d)" * (len(warnings) > 1)
        return options._replace(warnings=[printable(warnings[0]) + more])
    return options
