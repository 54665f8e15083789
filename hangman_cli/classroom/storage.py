"""What the classroom adds to a player's profile, and what it deletes or moves with a record."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from hangman_cli.classroom import desks
from hangman_cli.classroom.desk.storage import classes
from hangman_cli.classroom.requests import (
    Assignment,
    CheckAccess,
    LoadSetLists,
    Membership,
    SignOut,
)
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.storage import room_log, rooms
from hangman_cli.classroom.rules import KEPT_DAYS
from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.storage import clock, devices, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.devices import COOKIELESS_SECONDS, IDLE_SECONDS, KEEPS_NO_COOKIE
from hangman_cli.game.storage.players import Eraser
from hangman_cli.game.storage.requests import LoadPlayer
from hangman_cli.lists.kept import KeptList
from hangman_cli.lists.storage import of_a_player


def memberships(cursor: Cursor, requests: Sequence[LoadPlayer]) -> dict[str, Membership]:
    players = [(it.player,) for it in requests]
    query = "SELECT player, code FROM pupils JOIN classes ON classes.id = class"
    doors = dict(sql.matching(cursor, query, "player", players))
    query = """SELECT opened_at, player, code, shown_title, activity, to_do, for_a_friend, due,
               closed, expires_at FROM seats JOIN rooms USING (code)"""
    set_for = defaultdict(list)
    for _, player, code, title, activity, to_do, for_a_friend, due, closed, expires_at in sorted(
        sql.matching(cursor, query, "player", players)
    ):
        if to_do and not closed and expires_at > clock.seconds():
            set_for[player].append(
                Assignment(code, title, activity, to_do, bool(for_a_friend), due)
            )
    replies = _replies(cursor, [it.player for it in requests])
    return {
        it: Membership(set_for[it], doors.get(it, ""), replies[it])
        for it in {*doors, *set_for, *replies}
    }


def _replies(cursor: Cursor, players: Sequence[str]) -> dict[str, list[tuple[str, str]]]:
    """For each player, the latest friend to finish each word that has a result not yet seen."""
    query = """SELECT code, host, results_seen, at, name FROM rooms
               JOIN outcomes ON room = code AND room <> '' JOIN players ON players.id = player"""
    found = sql.matching(cursor, query, "desk", [(of_a_player(it),) for it in players])
    replies = defaultdict(list)
    for (code, host, seen), rows in groupby(sorted(found), lambda row: row[:3]):
        if unseen := list(rows)[seen:]:
            replies[host].append((code, unseen[-1][-1]))
    return replies


def check_access(cursor: Cursor, requests: Sequence[CheckAccess]) -> list[bool]:
    pupils = [(it.device, devices.MANAGED, it.pupil) for it in requests if it.pupil]
    signed_out = sql.missing(cursor, "device_players", "device, who, player", pupils)
    held = desks.of_devices(cursor, [it.device for it in requests if it.desk])
    return [
        (it.device, devices.MANAGED, it.pupil) not in signed_out
        and it.desk in ("", held.get(it.device))
        for it in requests
    ]


def load_set_lists(cursor: Cursor, request: LoadSetLists) -> Sequence[KeptList]:
    query = """SELECT code FROM seats JOIN rooms USING (code)
               WHERE player = ? AND class <> '' AND pace = 'homework'
               AND (activity <> 'test' OR to_do = 0 AND EXISTS (
                   SELECT 1 FROM outcomes WHERE player = seats.player AND room = seats.code))
               ORDER BY opened_at DESC LIMIT ?"""
    codes = [code for (code,) in sql.select(cursor, query, request.player, request.most)]
    setups = {code: room.setup for code, room in rooms.by_code(cursor, codes).items()}
    return [
        KeptList(
            code, it.shown_title, it.challenge.language or UNNAMED, it.entries_for(request.player)
        )
        for code, it in setups.items()
    ]


def give_up_the_desk(cursor: Cursor, player: str, device: str) -> None:
    """Deletes the rooms that a player opened, if this device holds their desk, and signs it out."""
    if desk := desks.of_device(cursor, device):
        rooms.expire(cursor, "desk = ? AND host = ?", desk, player)
        desks.sign_out(cursor, SignOut(device))


def erase_events(cursor: Cursor, player: str) -> None:
    """Deletes a player's events. One that names only their seat tells each server to drop it."""
    for code, seat in sql.select(cursor, "SELECT code, number FROM seats WHERE player = ?", player):
        room_log.append_next(cursor, code, Event(EventKind.ERASED, word=seat))
        # A bar on their device must still hold, unless it was their teacher who removed them.
        theirs = "code = ? AND player = ?"
        is_a_bar = "kind = 'barred' AND player NOT IN (SELECT player FROM pupils)"
        cursor.execute(
            f"UPDATE room_events SET player = '' WHERE {theirs} AND {is_a_bar}", [code, player]
        )
        cursor.execute(f"DELETE FROM room_events WHERE {theirs}", [code, player])


def erase_merges(cursor: Cursor, player: str) -> None:
    theirs = "code IN (SELECT code FROM seats WHERE player = ?) AND ? IN (player, same_as)"
    cursor.execute(f"DELETE FROM merges WHERE {theirs}", [player, player])


def erase_hosting(cursor: Cursor, player: str) -> None:
    """Takes a player off the rooms that they opened.

    A word for a friend bears their name, and goes.
    """
    rooms.expire(cursor, "host = ? AND for_a_friend = 1", player)
    cursor.execute("UPDATE rooms SET host = '' WHERE host = ?", [player])


def follow_a_move(cursor: Cursor, old: str, new: str, is_still_theirs: bool) -> None:
    """Brings the old browser's desk along with a record, unless the new one has work of its own."""
    desks.forget_room(cursor, new)
    own_desk = desks.of_device(cursor, new)
    has_work = own_desk and (
        rooms.of_a_desk(cursor, own_desk) or desks.holds_work(cursor, own_desk)
    )
    # Handing the old browser over signs it out, so this is never a pupil taking a teacher's desk.
    if is_still_theirs and not has_work and (desk := desks.of_device(cursor, old)):
        desks.add_device(cursor, new, desk)


def tidy(cursor: Cursor, now: int, erase: Eraser) -> None:
    """Deletes the rooms, classes, lists and desks whose time is up."""
    rooms.expire(cursor, "expires_at <= ?", now)
    _drop_unused_teaching(cursor, now - KEPT_DAYS * 24 * 3600, erase)
    _drop_unused_rooms(cursor, now - COOKIELESS_SECONDS)
    _drop_empty_desks(cursor, now)
    cursor.execute("DELETE FROM sign_ins WHERE expires_at <= ?", [now])


def _drop_unused_teaching(cursor: Cursor, unused_since: int, erase: Eraser) -> None:
    """Deletes classes and lists that are long unused.

    A pupil's finishing a word counts as a use.
    """
    query = """SELECT id FROM classes WHERE used_at < ? AND NOT EXISTS (
        SELECT 1 FROM pupils JOIN outcomes USING (player) WHERE class = classes.id AND at >= ?)"""
    for (class_id,) in sql.select(cursor, query, unused_since, 1000 * unused_since):
        classes.erase_class(cursor, class_id, erase)
    query = "DELETE FROM lists WHERE owner IN (SELECT id FROM desks WHERE used_at < ?)"
    cursor.execute(query, [unused_since])


def _drop_empty_desks(cursor: Cursor, now: int) -> None:
    """One whose key has been kept lasts as long as a desk with work on it."""
    is_empty = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {table} WHERE {owner} = desks.id)"
        for table, owner in desks.ITS_WORK.items()
    )
    is_idle = "used_at < CASE key_is_kept WHEN 1 THEN CAST(? AS BIGINT) ELSE CAST(? AS BIGINT) END"
    since = now - KEPT_DAYS * 24 * 3600, now - IDLE_SECONDS
    cursor.execute(f"DELETE FROM desks WHERE {is_idle} AND {is_empty}", since)
    cursor.execute(
        "DELETE FROM desk_devices WHERE NOT EXISTS (SELECT 1 FROM desks WHERE id = desk)"
    )


def _drop_unused_rooms(cursor: Cursor, before: int) -> None:
    desks = f"""SELECT desk FROM desk_devices WHERE device {KEEPS_NO_COOKIE}
                EXCEPT SELECT desk FROM desk_devices WHERE NOT device {KEEPS_NO_COOKIE}
                EXCEPT SELECT id FROM desks WHERE 1 IN (key_is_kept, key_is_used)"""
    nobody_joined = "NOT EXISTS (SELECT 1 FROM seats WHERE seats.code = rooms.code)"
    rooms.expire(cursor, f"desk IN ({desks}) AND opened_at < ? AND {nobody_joined}", 1000 * before)
    cursor.execute(
        f"""DELETE FROM desks WHERE id IN ({desks}) AND used_at < ?
            AND NOT EXISTS (SELECT 1 FROM rooms WHERE desk = desks.id)""",
        [before],
    )
