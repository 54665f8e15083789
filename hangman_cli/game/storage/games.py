"""Saves games and counts their results. Many take as few statements as one.

A window may change a saved game only if the game is still as that window last saw it. So of
two copies of one round, whichever writes second is stale, and changes nothing.
"""

import time
from collections.abc import Callable, Iterable, Sequence

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.rules.scoring import Record
from hangman_cli.game.storage import devices, outcomes, rows, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import Commit, Failed, SaveGame, Stale
from hangman_cli.game.storage.sql import Row
from hangman_cli.game.text import name_key

# Is given each word that is to come back, once its outcome is stored.
WordHandler = Callable[[Cursor, Sequence[tuple[Outcome, Entry]]], None]


def write(
    on_kept_words: Sequence[WordHandler], cursor: Cursor, writes: Sequence[SaveGame | Commit]
) -> Sequence[object]:
    batch = _Batch(cursor, writes)
    answers = [
        batch.commit(each) if isinstance(each, Commit) else batch.save(each) for each in writes
    ]
    batch.write_back()
    for keep in on_kept_words:
        keep(cursor, batch.kept_words)
    return answers


def record_rows(cursor: Cursor, players: Iterable[str]) -> dict[str, Row]:
    query = f"SELECT id, {rows.RECORD} FROM players"
    found = sql.matching(cursor, query, "id", ((player,) for player in players))
    return {player: row for player, *row in found}


class _Batch:
    """The rows that some writes touch: read at once, changed in memory, and written at once."""

    def __init__(self, cursor: Cursor, writes: Sequence[SaveGame | Commit]) -> None:
        commits = [each for each in writes if isinstance(each, Commit)]
        saves = [each.save if isinstance(each, Commit) else each for each in writes]
        guessers = [each.counted_for for each in commits if each.counted_for]
        self._cursor = cursor
        self._guessers = dict(zip(guessers, devices.enrol(cursor, guessers), strict=True))

        self._states = _stored_states(cursor, saves)
        new = [save for save in saves if _game(save) not in self._states]
        rounds = [(save.player, save.round_id) for save in new]
        rounds += [(self._scorer(each), each.save.round_id) for each in commits]
        query = f"SELECT player, {rows.RESULT} FROM results"
        counted = sql.matching(cursor, query, "player, round_id", rounds)
        self._counted = {(player, row[0]): tuple(row) for player, *row in counted}

        players = [*map(self._scorer, commits), *(each.save.player for each in commits)]
        self._record_rows = record_rows(cursor, players)
        starters = {save.player for save in new}.difference(players)
        self._players = devices.existing(cursor, starters).union(self._record_rows)
        self._saves: dict[Row, SaveGame] = {}
        self._records: dict[str, Record] = {}
        self._results: list[Row] = []
        self._outcomes: list[Outcome] = []
        self.kept_words: list[tuple[Outcome, Entry]] = []

    def save(self, save: SaveGame) -> Stale | None:
        if not self._is_current(save):
            return Stale()
        self._put(save)
        return None

    def commit(self, commit: Commit) -> Record | Stale | Failed:
        save, result, scorer = commit.save, commit.result, self._scorer(commit)
        if save.player not in self._record_rows:
            return Stale()
        try:
            record, own = self._record(scorer), self._record(save.player)
        except Unreadable as error:  # One damaged record must not cost the others their results.
            return Failed(str(error))
        if result and (before := self._counted.get((scorer, save.round_id))):
            return own if commit.resent and before == rows.from_result(result) else Stale()
        if not self._is_current(save):
            return Stale()
        self._put(save)
        if commit.ends_streak:
            record = self._records[scorer] = record._replace(streak=0)
        if commit.run > record.best_run:
            record = self._records[scorer] = record._replace(best_run=commit.run)
        if result:
            record = self._records[scorer] = record.after(result)
            self._counted[scorer, save.round_id] = tuple(rows.from_result(result))
            self._results.append((scorer, record.played, *rows.from_result(result)))
        if commit.outcome:
            self._outcomes.append(commit.outcome._replace(player=scorer))
            if commit.kept_word:
                self.kept_words.append((self._outcomes[-1], commit.kept_word))
        return record if scorer == save.player else own

    def write_back(self) -> None:
        cursor, now = self._cursor, time.time_ns()
        kept = [
            (*game, save.round_id, save.state, now + order)
            for order, (game, save) in enumerate(self._saves.items())
            if save.state
        ]
        sql.upsert(cursor, "saved", "player, slot", "round_id, state, saved_at", kept)
        retired = [game for game, save in self._saves.items() if not save.state]
        sql.delete(cursor, "saved", "player, slot", retired)
        sql.insert(cursor, "results", f"player, number, {rows.RESULT}", self._results)
        outcomes.write(cursor, self._outcomes)
        totals = [
            (player, name_key(record.name), *rows.from_record(record))
            for player, record in self._records.items()
        ]
        sql.upsert(cursor, "players", "id", f"who, {rows.RECORD}", totals)

    def _is_current(self, save: SaveGame) -> bool:
        if stored := self._states.get(_game(save)):
            return stored in (save.replaces, save.state)
        # Another window may have cleared it away unplayed, which is harmless. But a counted
        # round is over, and nothing is saved for a player who has deleted their record.
        is_counted = (save.player, save.round_id) in self._counted
        return not is_counted and (save.player in self._players or _game(save) in self._saves)

    def _put(self, save: SaveGame) -> None:
        self._states[_game(save)] = save.state
        self._saves.pop(_game(save), None)
        self._saves[_game(save)] = save

    def _scorer(self, commit: Commit) -> str:
        return self._guessers[commit.counted_for].id if commit.counted_for else commit.save.player

    def _record(self, player: str) -> Record:
        return self._records.get(player) or rows.to_record(self._record_rows[player])


def _stored_states(cursor: Cursor, saves: Sequence[SaveGame]) -> dict[Row, str]:
    """Each game's stored state. Only those that differ from what was expected are fetched."""
    first_saves = {_game(save): save for save in reversed(saves)}
    expected = {(*game, save.replaces) for game, save in first_saves.items() if save.replaces}
    as_left = expected - sql.missing(cursor, "saved", "player, slot, state", expected)
    states: dict[Row, str] = {(player, key): state for player, key, state in as_left}
    query, others = "SELECT player, slot, state FROM saved", first_saves.keys() - states.keys()
    for player, key, state in sql.matching(cursor, query, "player, slot", others):
        states[player, key] = state
    return states


def _game(save: SaveGame) -> tuple[str, str]:
    return save.player, save.key
