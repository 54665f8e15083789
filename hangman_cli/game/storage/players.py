"""Players: their records, their names and the leaderboard."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from hangman_cli.game.rules.scoring import Result
from hangman_cli.game.storage import devices, rows, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import (
    Failed,
    LoadPlayer,
    LoadResults,
    LoadStandings,
    Profile,
    Rename,
    Standing,
)
from hangman_cli.game.text import name_key

RECENT_WORDS = 200

_IS_RANKED = "played > 0 AND managed = 0"

# Loads what one feature has to say about each of some players, by their ids.
FactLoader = Callable[[Cursor, Sequence[LoadPlayer]], Mapping[str, object]]


Eraser = Callable[[Cursor, str], None]  # Deletes all that is kept about a player, in every table.


def load(
    loaders: Mapping[str, FactLoader], cursor: Cursor, requests: Sequence[LoadPlayer]
) -> list[Profile | Failed | None]:
    """Reads the profiles of a whole batch with one query for each of their parts."""
    known_on = """(SELECT count(*) FROM device_players WHERE player = players.id)
                  + (SELECT count(*) FROM moves WHERE player = players.id)"""
    query = f"SELECT id, managed, {known_on}, {rows.RECORD} FROM players"
    wanted = [(it.player,) for it in requests]
    found = {player: row for player, *row in sql.matching(cursor, query, "id", wanted)}
    keys = [(player,) for player in found]
    saved, recent = _saved(cursor, keys), _recent_words(cursor, keys)
    known = [it for it in requests if it.player in found]
    facts = {name: loader(cursor, known) for name, loader in loaders.items()}

    def profile(player: str) -> Profile | Failed:
        managed, places, *row = found[player]
        own = {name: of_all[player] for name, of_all in facts.items() if player in of_all}
        try:
            return Profile(
                rows.to_record(row), recent[player], saved[player], bool(managed), own, places
            )
        except Unreadable as error:
            return Failed(str(error))

    return [profile(it.player) if it.player in found else None for it in requests]


def load_standings(cursor: Cursor, request: LoadStandings) -> Sequence[Standing]:
    query = f"""SELECT id, {rows.RECORD} FROM players WHERE {_IS_RANKED}
                ORDER BY points DESC, won DESC, who, id LIMIT ?"""
    standings = [
        Standing(place, rows.to_record(row), own=player == request.player)
        for place, (player, *row) in enumerate(sql.select(cursor, query, request.leaders), 1)
    ]
    query = f"SELECT {rows.RECORD} FROM players WHERE id = ? AND {_IS_RANKED}"
    found = sql.select(cursor, query, request.player)
    own = rows.to_record(found[0]) if found else None
    if own and not any(standing.own for standing in standings):
        query = f"""SELECT count(*) FROM players WHERE {_IS_RANKED} AND (points, won) >= (?, ?)
                   AND ((points, won) > (?, ?) OR (who, id) < (?, ?))"""
        score, order = (own.points, own.won), (name_key(own.name), request.player)
        [(ahead,)] = sql.select(cursor, query, *score, *score, *order)
        standings.append(Standing(ahead + 1, own, own=True))
    return standings


def load_results(cursor: Cursor, request: LoadResults) -> Sequence[Result]:
    query = f"SELECT {rows.RESULT} FROM results WHERE player = ? AND substr(round_id, 1, ?) = ?"
    found = sql.select(cursor, query, request.player, len(request.prefix), request.prefix)
    return list(map(rows.to_result, found))


def rename(cursor: Cursor, request: Rename) -> bool:
    player, who = request.player, name_key(request.name)
    devices.refuse_if_managed(cursor, player)
    query = """SELECT 1 FROM device_players WHERE who = ? AND player <> ?
               AND device IN (SELECT device FROM device_players WHERE player = ?)"""
    if sql.select(cursor, query, who, player, player):
        return False
    cursor.execute("UPDATE players SET who = ?, name = ? WHERE id = ?", [who, request.name, player])
    cursor.execute("UPDATE device_players SET who = ? WHERE player = ?", [who, player])
    return True


def _saved(cursor: Cursor, players: Sequence[sql.Row]) -> dict[str, list[tuple[str, str]]]:
    query, found = "SELECT saved_at, player, slot, state FROM saved", defaultdict(list)
    for _, player, key, state in sorted(sql.matching(cursor, query, "player", players)):
        found[player].append((key, state))
    return found


def _recent_words(cursor: Cursor, players: Sequence[sql.Row]) -> dict[str, list[str]]:
    query = f"""SELECT number, player, word FROM results WHERE player = ?
                ORDER BY number DESC LIMIT {RECENT_WORDS}"""
    found = defaultdict(list)
    for _, player, word in sorted(sql.for_each(cursor, query, players), reverse=True):
        found[player].append(word)
    return found
