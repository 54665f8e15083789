"""Players: their records, their names and the leaderboard."""

from collections import defaultdict
from collections.abc import Sequence

from hangman_cli.game.rules.scoring import Result
from hangman_cli.game.storage import clock, devices, rows, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import (
    Assignment,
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

_IS_RANKED = "played > 0 AND NOT EXISTS (SELECT 1 FROM pupils WHERE player = players.id)"


def load(cursor: Cursor, requests: Sequence[LoadPlayer]) -> list[Profile | Failed | None]:
    """Four queries for a whole batch, since each is a round trip to PostgreSQL."""
    facts = _facts(cursor, requests)
    keys = [(player,) for player in {player for player, _ in facts}]
    saved, homework = _saved(cursor, keys), _homework(cursor, keys)
    recent = _recent_words(cursor, keys)

    def profile(request: LoadPlayer) -> Profile | Failed | None:
        if request not in facts:
            return None
        player, (due, door, *row) = request.player, facts[request]
        try:
            record = rows.to_record(row)
        except Unreadable as error:
            return Failed(str(error))
        return Profile(record, recent[player], saved[player], homework[player], due, door or "")

    return list(map(profile, requests))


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
    devices.refuse_a_pupil(cursor, player)
    query = """SELECT 1 FROM device_players WHERE who = ? AND player <> ?
               AND device IN (SELECT device FROM device_players WHERE player = ?)"""
    if sql.select(cursor, query, who, player, player):
        return False
    cursor.execute("UPDATE players SET who = ?, name = ? WHERE id = ?", [who, request.name, player])
    cursor.execute("UPDATE device_players SET who = ? WHERE player = ?", [who, player])
    return True


def _facts(cursor: Cursor, requests: Sequence[LoadPlayer]) -> dict[LoadPlayer, sql.Row]:
    """How many words are due, the code of their class, and their record."""
    query = f"""SELECT id, (SELECT count(*) FROM words WHERE player = players.id AND due <= ?),
        (SELECT code FROM pupils JOIN classes ON classes.id = class WHERE player = players.id),
        {rows.RECORD} FROM players"""
    found = {}
    for day in {day for _, day in requests}:
        players = [(player,) for player, their_day in requests if their_day == day]
        for player, *facts in sql.matching(cursor, query, "id", players, day):
            found[LoadPlayer(player, day)] = facts
    return found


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


def _homework(cursor: Cursor, players: Sequence[sql.Row]) -> dict[str, list[Assignment]]:
    query = """SELECT opened_at, player, code, title, activity, to_do, for_a_friend, due,
               closed, expires_at FROM seats JOIN rooms USING (code)"""
    found = defaultdict(list)
    for _, player, code, title, activity, to_do, for_a_friend, due, closed, expires_at in sorted(
        sql.matching(cursor, query, "player", players)
    ):
        if to_do and not closed and expires_at > clock.seconds():
            found[player].append(Assignment(code, title, activity, to_do, bool(for_a_friend), due))
    return found
