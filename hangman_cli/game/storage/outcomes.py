"""The table of outcomes."""

from collections.abc import Iterable, Sequence

from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.storage import clock, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import LoadLatest

COLUMNS = "player, word, language, activity, mark, misses, hints, typed, room, number, day, at"
_MARKS = {mark.value: mark for mark in Mark}


def write(cursor: Cursor, outcomes: Iterable[Outcome]) -> None:
    sql.insert(cursor, "outcomes", COLUMNS, list(map(_row, outcomes)))


def read(cursor: Cursor, condition: str, *values: object) -> Sequence[Outcome]:
    return _outcomes(
        sql.select(cursor, f"SELECT {COLUMNS} FROM outcomes WHERE {condition}", *values)
    )


def load_latest(cursor: Cursor, request: LoadLatest) -> Outcome | None:
    condition = "player = ? AND activity = ? AND language = ? ORDER BY at DESC LIMIT 1"
    return next(iter(read(cursor, condition, *request)), None)


def matching(cursor: Cursor, columns: str, keys: Iterable[sql.Row]) -> Sequence[Outcome]:
    return _outcomes(sql.matching(cursor, f"SELECT {COLUMNS} FROM outcomes", columns, keys))


def _outcomes(found: Iterable[sql.Row]) -> Sequence[Outcome]:
    try:
        return [
            Outcome(player, word, language, activity, _MARKS[mark], *rest)
            for player, word, language, activity, mark, *rest in found
        ]
    except KeyError:
        raise Unreadable("a word was marked by a newer version of Hangman") from None


def _row(it: Outcome) -> sql.Row:
    at = it.at or clock.now()
    what = it.player, it.word, it.language, it.activity
    how = it.mark.value, it.misses, it.hints, it.typed
    return *what, *how, it.room, it.number, it.day or clock.day_of(at), at
