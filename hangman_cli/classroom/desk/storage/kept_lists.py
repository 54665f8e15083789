"""The lists that a desk keeps. Set work has a version of its own, so no edit reaches it."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence

from hangman_cli.classroom import desks, rules
from hangman_cli.classroom.desk.records import NotFound
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.lists import storage as lists
from hangman_cli.lists.kept import KeptList


class ChangedMeanwhile(Refused):
    """The list is no longer the one that this form was filled from."""


def version_of(kept: KeptList) -> str:
    return hashlib.sha256(repr(kept).encode()).hexdigest()[:16]


def save(cursor: Cursor, desk: str, kept: KeptList, based_on: str | None) -> None:
    """Stores a list under its draft's id, so that a form which is sent twice makes one list.

    ``based_on`` is the version that was edited. A script gives none, and is not checked.
    """
    if sql.select(cursor, "SELECT 1 FROM lists WHERE id = ? AND owner <> ?", kept.id, desk):
        raise NotFound(rules.NOT_HERE)
    before = find(cursor, desk, kept.id)
    if before and based_on not in (None, version_of(before)) and before != kept:
        raise ChangedMeanwhile(
            Sentence(
                "This list has been changed in another tab, and that version is kept. "
                "What you typed is below, and saving it now makes a second list."
            )
        )
    if not before and len(lists.lines(cursor, desk)) >= rules.MAX_LISTS:
        raise Refused(rules.TOO_MANY_LISTS)
    desks.check_size(cursor, desk)
    lists.save(cursor, desk, kept)


def find(cursor: Cursor, desk: str, list_id: str) -> KeptList | None:
    return next(iter(lists.load(cursor, desk, "id = ?", list_id)), None)


def load(cursor: Cursor, desk: str, list_id: str) -> KeptList:
    if kept := find(cursor, desk, list_id):
        return kept
    raise NotFound(rules.NOT_HERE)


def with_words(cursor: Cursor, desk: str, words: Sequence[str]) -> KeptList | None:
    """The newest list that has just these words."""
    alike = lists.load(cursor, desk, "size = ?", len(words))
    return next((it for it in alike if sorted(it.words) == sorted(words)), None)


def mend(cursor: Cursor, desk: str, work: Sequence[Entry], typo: str, mended: Entry) -> None:
    """Mends a typo in the list that this work was set from, unless that has been edited since."""
    kept = with_words(cursor, desk, [it.word for it in work])
    if kept and mended.word not in kept.words:
        entries = tuple(mended if it.word == typo else it for it in kept.entries)
        lists.save(cursor, desk, kept._replace(entries=entries))


def delete(cursor: Cursor, desk: str, list_id: str) -> None:
    lists.delete(cursor, desk, load(cursor, desk, list_id).id)
