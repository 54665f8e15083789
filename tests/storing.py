"""Requests for the store, and a look at its tables. An id is the name in small letters."""

from collections import defaultdict

from hangman_cli.app.store import tidying
from hangman_cli.app.stores import open_store
from hangman_cli.classroom.rooms.requests import OpenRoom
from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.game.rules.scoring import Result
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.requests import Commit, Enrol, Player, SaveGame
from hangman_cli.game.storage.sqlite import SQLite
from hangman_cli.server.async_store import WriteJob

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


def columns(store):
    """Each table's columns, with their types and defaults."""
    query = """SELECT table_name, column_name, data_type, column_default
               FROM information_schema.columns WHERE table_schema = current_schema()"""
    if isinstance(store.database, SQLite):
        query = """SELECT t.name, c.name, c.type, c.dflt_value, c."notnull", c.pk
                   FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"""
    found = defaultdict(list)
    with store.transaction(write=False) as cursor:
        for table, *column in sql.select(cursor, query):
            found[table].append(column)
    return {table: each for table, each in found.items() if table != "schema_version"}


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


def job(function, *arguments):
    """The request that has a server's store call a plain function."""
    return WriteJob(lambda cursor: function(cursor, *arguments))


def opening(setup, host):
    """Opens a room for a player who is at a device of the same name."""
    return job(rooms.create, OpenRoom(setup, host, host))


def tidying_at(now):
    return job(tidying.tidy, now)
