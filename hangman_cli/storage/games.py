"""Saves games and counts their results. Many take as few statements as one.

A window may change a saved game only if the game is still as that window last saw it. So of
two copies of one round, whichever writes second is stale, and changes nothing.
"""

import time
from collections.abc import Sequence

from hangman_cli.rules.scoring import Record
from hangman_cli.storage import rows, sql
from hangman_cli.storage.database import Cursor
from hangman_cli.storage.errors import Unreadable
from hangman_cli.storage.requests import Commit, Failed, Player, SaveGame, Stale
from hangman_cli.storage.sql import Row

PlayerKey = tuple[str, str]


def write(cursor: Cursor, writes: Sequence[SaveGame | Commit]) -> Sequence[object]:
    batch = _Batch(cursor, writes)
    answers = [
        batch.commit(each) if isinstance(each, Commit) else batch.save(each) for each in writes
    ]
    batch.write_back()
    return answers


def record_rows(cursor: Cursor, players: Sequence[Player]) -> dict[PlayerKey, Row]:
    query = f"SELECT who, scope, {rows.RECORD} FROM players"
    found = sql.matching(cursor, query, "who, scope", (player.key for player in players))
    return {(who, scope): row for who, scope, *row in found}


class _Batch:
    """The rows that some writes touch: read at once, changed in memory, and written at once."""

    def __init__(self, cursor: Cursor, writes: Sequence[SaveGame | Commit]) -> None:
        commits = [each for each in writes if isinstance(each, Commit)]
        saves = [each.save if isinstance(each, Commit) else each for each in writes]
        query = "SELECT who, scope, slot, state FROM saved"
        stored = sql.matching(cursor, query, "who, scope, slot", map(_game, saves))
        self._cursor = cursor
        self._states = {(who, scope, key): state for who, scope, key, state in stored}
        rounds = [_round(save.player, save) for save in saves if _game(save) not in self._states]
        rounds += [_round(each.counted_for or each.save.player, each.save) for each in commits]
        query = f"SELECT who, scope, {rows.RESULT} FROM results"
        counted = sql.matching(cursor, query, "who, scope, round_id", rounds)
        self._counted = {tuple(row[:3]): tuple(row[2:]) for row in counted}
        players = [p for each in commits for p in (each.save.player, each.counted_for) if p]
        self._record_rows = record_rows(cursor, players)
        self._saves: dict[Row, SaveGame] = {}
        self._records: dict[PlayerKey, Record] = {}
        self._results: list[Row] = []

    def save(self, save: SaveGame) -> Stale | None:
        if not self._is_current(save):
            return Stale()
        self._put(save)
        return None

    def commit(self, commit: Commit) -> Record | Stale | Failed:
        save, result, counted_for, ends_streak, resent = commit
        player = counted_for or save.player
        try:
            record, own = self._record(player), self._record(save.player)
        except Unreadable as error:  # One damaged record must not cost the others their results.
            return Failed(str(error))
        if result and (before := self._counted.get(_round(player, save))):
            return own if resent and before == rows.from_result(result) else Stale()
        if not self._is_current(save):
            return Stale()
        self._put(save)
        if ends_streak:
            record = self._records[player.key] = record._replace(streak=0)
        if result:
            record = self._records[player.key] = record.after(result)
            self._counted[_round(player, save)] = tuple(rows.from_result(result))
            self._results.append((*player.key, record.played, *rows.from_result(result)))
        return record if player.key == save.player.key else own

    def write_back(self) -> None:
        cursor, now = self._cursor, time.time_ns()
        kept = [
            (*game, save.round_id, save.state, now + order)
            for order, (game, save) in enumerate(self._saves.items())
            if save.state
        ]
        sql.upsert(cursor, "saved", "who, scope, slot", "round_id, state, saved_at", kept)
        retired = [game for game, save in self._saves.items() if not save.state]
        sql.delete(cursor, "saved", "who, scope, slot", retired)
        sql.insert(cursor, "results", f"who, scope, number, {rows.RESULT}", self._results)
        totals = [(*key, *rows.from_record(record)) for key, record in self._records.items()]
        sql.upsert(cursor, "players", "who, scope", rows.RECORD, totals)

    def _is_current(self, save: SaveGame) -> bool:
        if stored := self._states.get(_game(save)):
            return stored in (save.replaces, save.state)
        # Another window may have cleared it away unplayed; but a counted round is over.
        return _round(save.player, save) not in self._counted

    def _put(self, save: SaveGame) -> None:
        self._states[_game(save)] = save.state
        self._saves.pop(_game(save), None)
        self._saves[_game(save)] = save

    def _record(self, player: Player) -> Record:
        if player.key in self._records:
            return self._records[player.key]
        row = self._record_rows.get(player.key)
        return rows.to_record(row) if row else Record(player.name)


def _game(save: SaveGame) -> tuple[str, str, str]:
    return *save.player.key, save.key


def _round(player: Player, save: SaveGame) -> tuple[str, str, str]:
    return *player.key, save.round_id
