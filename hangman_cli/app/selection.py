"""The words that the options select."""

from argparse import Namespace
from collections.abc import Sequence

from hangman_cli.app.world import real_world
from hangman_cli.computer.requests import LONGEST_INVENTED
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller.round.series import ToPractise
from hangman_cli.game.controller.session import Options
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry, clean_entry
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import codes
from hangman_cli.game.text import clean_secret
from hangman_cli.game.view.locales import DEFAULT
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source


def with_words(args: Namespace, options: Options) -> Options:
    """Reads what the flag that chooses the word was given."""
    if args.columns and args.words is None:
        raise Refused("--columns goes with a list: -d FILE.")
    if args.sheet and args.words is None:
        raise Refused("--sheet goes with a workbook: -d FILE.xlsx.")
    if args.words is not None:
        from hangman_cli.app.list_option import with_list  # The readers would double every start.

        return with_list(args, options)
    argument: object = None
    if args.word is not None:
        argument = clean_secret(args.word)
    elif args.challenge is not None:
        argument = codes.decode(args.challenge)
    elif args.invented and options.min_length > LONGEST_INVENTED:
        raise Refused(f"Invented words have at most {LONGEST_INVENTED} letters.")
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
    """A challenge of these entries; or else of the whole list, or of ``drawn`` built-in words."""
    language = options.language
    if not entries:
        entries, language, _ = selected(args, options)
        if not options.usual:
            entries = real_world(args.seed).rng.sample(entries, min(len(entries), drawn))
    lives = options.lives or LIVES[options.difficulty or "normal"]
    return Challenge(
        tuple(entries), lives, options.strict_accents, options.picture, language=language
    )
