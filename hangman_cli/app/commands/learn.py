"""hangman learn"""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Iterator

from hangman_cli.app import selection
from hangman_cli.app.commands.play import play
from hangman_cli.app.exporting import export
from hangman_cli.app.stores import ask, open_store, player_of
from hangman_cli.game.controller.session import Choice, Options
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import printable
from hangman_cli.game.words import library
from hangman_cli.learning.controller import course
from hangman_cli.learning.controller.course import MAX_LIST, Wanted
from hangman_cli.learning.rules.sitting import Purpose
from hangman_cli.learning.rules.study import Course, Study
from hangman_cli.learning.storage.requests import LoadStudy
from hangman_cli.lists.kept import MAX_TITLE, KeptList


def run(args: Namespace, options: Options) -> None:
    given = [name for name in ("practice", "test", "lists", "progress") if getattr(args, name)]
    if len(given) > 1:
        raise Refused(f"Give only one of --{given[0]} and --{given[1]}.")
    if args.progress or args.lists:
        found = _study(options)
        export("".join(_lists(found) if args.lists else _words(found)))
        return
    purpose, words = Purpose(given[0]) if given else Purpose.LEARN, _chosen(args, options)
    first = Choice("learn", Wanted(purpose, words) if words or given else None)
    play(options._replace(first=first, usual=None, only_one=True), args.seed, not args.no_color)


def _chosen(args: Namespace, options: Options) -> Course | KeptList | str | None:
    """None goes on with the words that were chosen last."""
    has_others = options.usual or options.language or options.difficulty or args.category
    if args.list is not None:
        if has_others:
            raise Refused("--list chooses the words: give no other option that does.")
        return course.called(_study(options), args.list).title if options.name else args.list
    if options.usual:
        entries, language, _ = options.usual.argument
        if len(entries) > MAX_LIST:
            raise Refused(
                "A list to learn can have at most {most} words, not {given}.",
                most=MAX_LIST,
                given=len(entries),
            )
        return KeptList("", _title_of(args.words), language, entries)
    if not has_others:
        return None
    source = selection.source(args, options)
    library.words(source)  # Refuses a language that has no words.
    return Course(source.language, source.difficulty, source.category)


def _title_of(path: str) -> str:
    name, _ = os.path.splitext(os.path.basename(path).removesuffix(".gz"))
    return " ".join(printable(name).split())[:MAX_TITLE]


def _study(options: Options) -> Study:
    with open_store(None) as store:
        return ask(store, LoadStudy(player_of(store, options.name)))


def _lists(found: Study) -> Iterator[str]:
    for kept in reversed(found.lists):
        yield f"{kept.title}\t{kept.language}\t{len(kept.entries)}\t{found.count_known(kept)}\n"


def _words(found: Study) -> Iterator[str]:
    for it in sorted(found.words.values(), key=lambda it: (it.language, it.due, it.entry.word)):
        if it.due:
            state = "known" if it.known else "learning"
            yield f"{it.entry.word}\t{it.language}\t{state}\t{it.due}\n"
