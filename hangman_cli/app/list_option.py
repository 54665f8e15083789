"""Reads the list that -d names, and tells its owner what was understood."""

import sys
from argparse import Namespace

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.controller.round.series import ToPractise
from hangman_cli.game.controller.session import Options
from hangman_cli.game.text import printable
from hangman_cli.game.words import library
from hangman_cli.lists import reader
from hangman_cli.lists.controller import read_columns
from hangman_cli.lists.listed import WordList


def with_list(args: Namespace, options: Options) -> Options:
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
