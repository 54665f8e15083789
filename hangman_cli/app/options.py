"""Checks the parsed arguments and reads what they name, before any game starts."""

from argparse import Namespace

from hangman_cli.app import selection
from hangman_cli.app.arguments import destination
from hangman_cli.app.modes import FLAGS
from hangman_cli.game.alphabets import languages
from hangman_cli.game.controller.session import Choice, Options
from hangman_cli.game.model.lives import check_lives
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean_name
from hangman_cli.game.view import locales


def checked(args: Namespace) -> Options:
    flags = {destination(flag.names): mode for mode, flag in FLAGS.items()}
    given = [flag for flag in (*flags, "resume") if getattr(args, flag) not in (None, False)]
    if len(given) > 1:
        raise Refused(f"--{given[0]} and --{given[1]} each choose the word: give only one.")
    if args.min_length is not None and args.min_length < 0:
        raise Refused("--min-length cannot be negative.")
    options = Options(
        first=Choice("random") if args.command == "play" and not args.resume else None,
        resume=args.resume,
        name="" if args.name is None else clean_name(args.name),
        difficulty=args.difficulty or "",
        lives=0 if args.lives is None else check_lives(args.lives),
        min_length=args.min_length or 0,
        seeded=args.seed is not None,
        picture=args.picture or "",
        language="" if args.language is None else _language(args.language),
        locale="" if args.locale is None else _locale(args.locale),
        strict_accents=args.strict_accents,
        screen_reader=args.screen_reader,
        quick_keys=args.quick_keys,
    )
    if given and (mode := flags.get(given[0])):
        if FLAGS[mode].english_only and options.language not in ("", languages.ENGLISH):
            raise Refused(f"--{given[0]} is played in English only.")
        options = options._replace(first=Choice(mode))
    if (
        options.min_length
        or args.columns
        or args.sheet
        or any(isinstance(getattr(args, f), str) for f in given)
    ):
        options = selection.with_words(args, options)
    return options


def _language(text: str) -> str:
    if not (language := languages.find(text)).named:
        raise Refused("Name a language: hangman languages lists them.")
    return language.code


def _locale(text: str) -> str:
    named = languages.lookup(text)
    if code := locales.best([named.code if named else text]):
        return code
    raise Refused(f"The game speaks {', '.join(locales.LOCALES)}; not {text}.")
