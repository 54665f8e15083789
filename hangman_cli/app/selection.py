"""The words that the options select."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from hangman_cli.app.world import real_world
from hangman_cli.computer.guesser.invent import LONGEST
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.controller.round.series import ToPractise
from hangman_cli.game.controller.session import Options
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry, clean_entry
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import codes
from hangman_cli.game.text import clean_secret, printable
from hangman_cli.game.view.locales import DEFAULT
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from hangman_cli.lists import reader
from hangman_cli.lists.controller import read_columns
from hangman_cli.lists.listed import WordList


def with_words(args: Namespace, options: Options) -> Options:
    """Reads what the flag that chooses the word was given."""
    if args.columns and args.words is None:
        raise Refused("--columns goes with a list: -d FILE.")
    if args.sheet and args.words is None:
        raise Refused("--sheet goes with a workbook: -d FILE.xlsx.")
    if args.words is not None:
        return _with_list(args, options)
    argument: object = None
    if args.word is not None:
        argument = clean_secret(args.word)
    elif args.challenge is not None:
        argument = codes.decode(args.challenge)
    elif args.invented and options.min_length > LONGEST:
        raise Refused(f"Invented words have at most {LONGEST} letters.")
    elif not getattr(args, "secrets", None):
        library.words(words := source(args, options))
        argument = words.category or None
    return options._replace(first=options.first and options.first._replace(argument=argument))


def source(args: Namespace, options: Options) -> Source:
    if (category := (args.category or "").strip().lower()) == "" and args.category is not None:
        category = "?"
    difficulty = "" if category else options.difficulty
    return Source(options.language or ENGLISH, difficulty, category, options.min_length)


def selected(args: Namespace, options: Options, meanings: bool = True) -> ToPractise:
    if options.usual:
        listed: ToPractise = options.usual.argument
        return listed
    words, locale = source(args, options), options.locale or DEFAULT
    language, pool = library.language_of(words), library.words(words)
    if language == ENGLISH and not (meanings or words.category):
        return ToPractise(tuple(map(Entry, pool)), language)
    glosses = ((word, library.gloss(word, words, locale)) for word in pool)
    entries = (it.entry(word)._replace(clue=it.clue or it.emoji) for word, it in glosses)
    return ToPractise(tuple(entries), language)


def given_entries(args: Namespace, options: Options) -> Sequence[Entry]:
    """The WORD arguments, with their clues."""
    clues = args.clue or [""] * len(args.secrets)
    if len(clues) != len(args.secrets):
        raise Refused("Give one --clue for each word, or none.")
    if args.secrets and (options.usual or args.category):
        raise Refused("Give either words or a list, not both.")
    return [clean_entry(word, clue) for word, clue in zip(args.secrets, clues, strict=True)]


def challenge_of(
    args: Namespace, options: Options, entries: Sequence[Entry], drawn: int
) -> Challenge:
    """Of these entries; or else of the whole list, or of ``drawn`` built-in words."""
    language = options.language
    if not entries:
        entries, language, _ = selected(args, options)
        if not options.usual:
            entries = real_world(args.seed).rng().sample(entries, min(len(entries), drawn))
    lives = options.lives or LIVES[options.difficulty or "normal"]
    return Challenge(
        tuple(entries), lives, options.strict_accents, options.picture, language=language
    )


def _with_list(args: Namespace, options: Options) -> Options:
    assert options.first
    columns = None if args.columns is None else read_columns(args.columns)
    listed = reader.read(args.words, options.language, columns, args.sheet or "")
    language, entries = options.language or listed.language, listed.entries
    if options.min_length > 1:
        words = [entry.word for entry in entries]
        kept = set(library.long_enough(words, options.min_length, Alphabet.of(language or UNNAMED)))
        entries = [entry for entry in entries if entry.word in kept]
    choice = options.first._replace(argument=ToPractise(tuple(entries), language))
    # Whoever asks for the words is checking the list, and so hears all that was decided.
    told = listed.account if args.command == "words" else listed.warnings
    warnings = [printable(f"{args.words}: {each}") for each in told]
    if warnings:
        warnings += _other_choices(args, listed)
    sys.stderr.writelines(f"hangman: {warning}\n" for warning in warnings)
    if warnings and sys.stdout.isatty():  # The board is about to cover them.
        others = len(warnings) - 1
        more = f" ({others:,} more: see hangman words -d)" if others else ""
        options = options._replace(warnings=[warnings[0] + more])
    return options._replace(first=choice, usual=choice)


def _other_choices(args: Namespace, listed: WordList) -> list[str]:
    advice = []
    if len(listed.sheets) > 1 and not args.sheet:
        advice.append("To choose another sheet, give its name with --sheet.")
    present = [number for number, column in enumerate(listed.columns) if column.example]
    is_plain = present in ([listed.chosen.word], [listed.chosen.word, listed.chosen.clue])
    if len(present) > 1 and not (is_plain or args.columns):
        other = max(number for number in present if number != listed.chosen.word)
        example = f"{listed.chosen.word + 1},{other + 1}"
        advice.append(f"To choose other columns, give their numbers, as in --columns {example}.")
    return advice
