"""Devices: their settings, and which players have used each. Settings are JSON, at version 1."""

from collections.abc import Iterable, Sequence

from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import clock, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.fields import Fields, to_json
from hangman_cli.game.storage.requests import (
    COOKIELESS,
    Enrol,
    Failed,
    FindPlayer,
    LoadDevice,
    Player,
    Remembered,
    SaveDevice,
)
from hangman_cli.game.text import name_key

SETTINGS_VERSION = 1

# A managed player is one whose record somebody else looks after. This links them to a device in
# place of their name. No name holds a tab, so typing a name never signs them in.
MANAGED = "\tmanaged"

# How long a device is kept: one with nothing to show for itself, and one that has no cookie.
IDLE_SECONDS = 30 * 24 * 3600
COOKIELESS_SECONDS = 23 * 3600  # So that it goes within a day, whenever the next tidying comes.
KEEPS_NO_COOKIE = f"LIKE '{COOKIELESS}%'"

NameOnDevice = tuple[str, str]


def load(cursor: Cursor, requests: Sequence[LoadDevice]) -> list[Remembered | Failed | None]:
    query = """SELECT devices.id, players.id, name, settings
               FROM devices LEFT JOIN players ON players.id = devices.player"""
    rows = sql.matching(cursor, query, "devices.id", requests)
    found = {device: _remembered(*rest) for device, *rest in rows}
    return [found.get(request.device) for request in requests]


def save(cursor: Cursor, requests: Sequence[SaveDevice]) -> list[Failed | None]:
    """Stores each device's settings and its last player.

    A window that was left open saves nothing for a player who has since been deleted, or for a
    managed player who has been signed out.
    """
    keys = [(it.player,) for it in requests]
    managed = dict(sql.matching(cursor, "SELECT id, managed FROM players", "id", keys))
    claimed = [(it.device, it.player) for it in requests if managed.get(it.player)]
    signed_out = sql.missing(cursor, "device_players", "device, player", claimed)
    latest = {
        it.device: it
        for it in requests
        if (it.player in managed or not it.player) and (it.device, it.player) not in signed_out
    }
    rows = [
        (it.device, it.player, to_json({"version": SETTINGS_VERSION, **it.settings}), clock.now())
        for it in latest.values()
    ]
    sql.upsert(cursor, "devices", "id", "player, settings, saved_at", rows)
    return [None] * len(requests)


def existing(cursor: Cursor, players: Iterable[str]) -> set[str]:
    keys = {(player,) for player in players}
    return {player for (player,) in keys - sql.missing(cursor, "players", "id", keys)}


def refuse_if_managed(cursor: Cursor, player: str) -> None:
    if sql.select(cursor, "SELECT 1 FROM players WHERE id = ? AND managed = 1", player):
        raise Refused("Your school looks after your name and your record.")


def sign_managed_out(cursor: Cursor, device: str) -> None:
    link = "FROM device_players WHERE device = ? AND who = ?"
    query = f"UPDATE devices SET player = '' WHERE id = ? AND player IN (SELECT player {link})"
    cursor.execute(query, [device, device, MANAGED])
    cursor.execute(f"DELETE {link}", [device, MANAGED])


def find_players(cursor: Cursor, requests: Sequence[FindPlayer]) -> list[Player | Failed | None]:
    wanted = [(request.device, name_key(request.name)) for request in requests]
    found = _players(cursor, wanted)
    return [found.get(each) for each in wanted]


def enrol(cursor: Cursor, requests: Sequence[Enrol]) -> list[Player]:
    wanted = [(request.device, name_key(request.player.name)) for request in requests]
    known, new = _players(cursor, wanted), {}
    for each, request in zip(wanted, requests, strict=True):
        if each not in known:
            known[each] = new[each] = request.player
    players = [(player.id, who, player.name) for (_, who), player in new.items()]
    sql.insert(cursor, "players", "id, who, name", players, "ON CONFLICT DO NOTHING")
    add_players(cursor, [(device, player) for (device, _), player in new.items()])
    return [known[each] for each in wanted]


def add_players(cursor: Cursor, links: Iterable[tuple[str, Player]]) -> None:
    rows = [(device, name_key(player.name), player.id, clock.now()) for device, player in links]
    sql.insert(cursor, "device_players", "device, who, player, since", rows)


def _players(cursor: Cursor, wanted: Sequence[NameOnDevice]) -> dict[NameOnDevice, Player]:
    query = """SELECT device, d.who, id, name
               FROM device_players AS d JOIN players ON players.id = d.player"""
    rows = sql.matching(cursor, query, "device, d.who", wanted)
    return {(device, who): Player(id, name) for device, who, id, name in rows}


def _remembered(player: str | None, name: str, settings: str) -> Remembered | Failed:
    try:
        fields, _ = Fields.from_json(settings, SETTINGS_VERSION)
    except Unreadable as error:
        return Failed(str(error))
    return Remembered(Player(player, name) if player else None, fields.all_but("version"))
