"""A player's words: those that they know, those that they are learning, and the hardest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import name_key
from hangman_cli.game.view.context import LanguageName
from hangman_cli.game.view.page import Table
from hangman_cli.learning.controller import course
from hangman_cli.learning.rules.study import Studied
from hangman_cli.learning.storage.requests import LoadSlips
from hangman_cli.lists.kept import KeptList

MOST_LISTED, HARDEST, SLIPS_SHOWN = 60, 8, 3
_HARDEST = (Sentence("Hardest"), Sentence("Misses"), Sentence("You wrote"))
_KNOWN = Sentence("Known ({count}): {words}", "hit")
_LEARNING = Sentence("Learning ({count}): {words}")


def of(session: Session, kept: KeptList | None = None) -> Dialogue[Reply]:
    """All of a player's words, or those of one list."""
    study = yield from course.study(session)
    slips = course.needed((yield from LoadSlips(session.player.id).ask()))
    met = [it for it in (study.of(kept) if kept else study.words.values()) if it.due]
    told = Reply()
    # Words of no known language have no heading, and so come first.
    for language in sorted({it.language for it in met}, key=lambda it: (it != UNNAMED, it)):
        if languages.find(language).named:
            told.append(Sentence("{language}", "strong")(language=LanguageName(language)))
        told += _of_a_language([it for it in met if it.language == language], slips)
    if kept:
        new = [word for word in kept.words if study.is_new(word, kept.language)]
        told += _listed(Sentence("Not begun ({count}): {words}", "dim"), new)
    return told or [Sentence("You have no words yet.")]


def _of_a_language(met: list[Studied], slips: Mapping[tuple[str, str], Sequence[str]]) -> Reply:
    met = sorted(met, key=lambda it: name_key(it.entry.word))
    hardest = sorted((it for it in met if it.is_hard), key=lambda it: -it.misses)[:HARDEST]
    rows = [
        (word, it.misses, ", ".join(slips.get((it.language, word), ())[:SLIPS_SHOWN]))
        for it, word in ((it, it.entry.word) for it in hardest)
    ]
    table: Reply = ["", Table(_HARDEST, rows)] if rows else []
    return [
        *_listed(_KNOWN, [it.entry.word for it in met if it.known]),
        *_listed(_LEARNING, [it.entry.word for it in met if not it.known]),
        *table,
        "",
    ]


def _listed(heading: Sentence, words: Sequence[str]) -> Reply:
    shown = ", ".join([*words[:MOST_LISTED], *(["..."] if words[MOST_LISTED:] else [])])
    return [heading(count=len(words), words=shown)] if words else []
