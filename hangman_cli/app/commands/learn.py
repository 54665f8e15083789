"""hangman learn"""

from argparse import Namespace

from hangman_cli.app import selection
from hangman_cli.app.commands.play import play
from hangman_cli.app.exporting import export
from hangman_cli.app.stores import ask, open_store, player_of
from hangman_cli.game.controller.session import Choice, Options
from hangman_cli.game.sentence import Refused
from hangman_cli.game.words import library
from hangman_cli.learning.controller.course import MAX_LIST, Wanted
from hangman_cli.learning.storage.requests import Course, LoadProgress


def run(args: Namespace, options: Options) -> None:
    if args.progress:
        _print_progress(options)
        return
    sitting = Choice("learn", _wanted(args, options))
    play(options._replace(first=sitting, usual=None, only_one=True), args.seed, not args.no_color)


def _wanted(args: Namespace, options: Options) -> Wanted | None:
    """None goes on with the words that were chosen last."""
    if options.usual:
        entries, language, _ = options.usual.argument
        if len(entries) > MAX_LIST:
            raise Refused(
                "A list to learn can have at most {most} words, not {given}.",
                most=MAX_LIST,
                given=len(entries),
            )
        return Wanted(Course(language, is_a_list=True), entries)
    if not (options.language or options.difficulty or args.category):
        return None
    source = selection.source(args, options)
    library.words(source)  # Refuses a language that has no words.
    return Wanted(Course(source.language, source.difficulty, source.category))


def _print_progress(options: Options) -> None:
    with open_store(None) as store:
        player = player_of(store, options.name)
        for it in ask(store, LoadProgress(player)):
            state = "known" if it.known else "learning"
            export(f"{it.word}\t{it.language}\t{state}\t{it.due}\n")
