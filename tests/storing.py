"""Requests for the store, and a look at its tables. An id is the name in small letters."""

from hangman_cli.app.stores import open_store
from hangman_cli.game.rules.scoring import Result
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.requests import Commit, Enrol, Player, SaveGame
from hangman_cli.game.storage.sqlite import SQLite

SAM = "sam"


def enrolling(name="Sam", device="", id=""):
    return Enrol(device, Player(id or name.lower(), name))


def finished(round_id, player=SAM, won=True, replaces=""):
    result = Result(round_id, "2026-01-01", "cat", won, "x+", True, 10 if won else 0)
    return Commit(SaveGame(player, round_id, round_id, replaces, ""), result)


def saving(round_id, replaces, state, player=SAM):
    return SaveGame(player, round_id, round_id, replaces, state)


def tables(store):
    """The rows of each table that has any, so that no new table escapes a test."""
    query = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    if isinstance(store.database, SQLite):
        query = "SELECT name FROM sqlite_master WHERE type = 'table'"
    with store.transaction(write=False) as cursor:
        names = [name for (name,) in sql.select(cursor, query) if "version" not in name]
        found = {name: sql.select(cursor, f"SELECT * FROM {name}") for name in names}
    return {name: rows for name, rows in found.items() if rows}


def stored(database_url=""):
    with open_store(database_url) as store:
        return tables(store)


def restore(database_url, script, *changes):
    """Fills an empty database of either kind from SQLite's dump of an old store."""
    version, *statements = script.split(";\n")
    with open_store(database_url) as store, store.database.transaction(write=True) as cursor:
        for statement in statements:
            if statement.startswith(("CREATE", "INSERT")):
                cursor.execute(statement)
        for statement in changes:
            cursor.execute(statement)
        store.database.set_version(cursor, int(version.split()[-1]))
