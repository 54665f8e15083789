"""The steps that bring a database of any released version up to date."""

from collections.abc import Callable

from hangman_cli.app.store import migration_3, migration_4, schema
from hangman_cli.game.storage.database import Cursor, Database
from hangman_cli.game.storage.errors import StoreError

# Step n takes a database from version n to n + 1. A released step is never edited.
MIGRATIONS: list[tuple[str | Callable[[Cursor], None], ...]] = [
    (
        """CREATE TABLE players (
            who TEXT NOT NULL, scope TEXT NOT NULL, name TEXT NOT NULL,
            played INTEGER NOT NULL, won INTEGER NOT NULL, points BIGINT NOT NULL,
            streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, wins_by_misses TEXT NOT NULL,
            PRIMARY KEY (who, scope))""",
        "CREATE INDEX leaderboard ON players (points DESC, won DESC, who, scope)",
        """CREATE TABLE results (
            who TEXT NOT NULL, scope TEXT NOT NULL, number INTEGER NOT NULL,
            round_id TEXT NOT NULL, day TEXT NOT NULL, word TEXT NOT NULL, won INTEGER NOT NULL,
            marks TEXT NOT NULL, ranked INTEGER NOT NULL, points INTEGER NOT NULL,
            abandoned INTEGER NOT NULL,
            PRIMARY KEY (who, scope, round_id))""",
        "CREATE INDEX results_in_order ON results (who, scope, number)",
        """CREATE TABLE saved (
            who TEXT NOT NULL, scope TEXT NOT NULL, slot TEXT NOT NULL, round_id TEXT NOT NULL,
            state TEXT NOT NULL, saved_at BIGINT NOT NULL,
            PRIMARY KEY (who, scope, slot))""",
        """CREATE TABLE preferences (
            scope TEXT PRIMARY KEY, who TEXT NOT NULL, name TEXT NOT NULL,
            difficulty TEXT NOT NULL, picture TEXT NOT NULL,
            strict_accents INTEGER NOT NULL, screen_reader INTEGER NOT NULL)""",
        "CREATE TABLE holders (seat TEXT PRIMARY KEY, holder TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE results ADD COLUMN helped INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE preferences ADD COLUMN quick_keys INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE preferences ADD COLUMN language TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE preferences ADD COLUMN locale TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE preferences ADD COLUMN room TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE preferences ADD COLUMN saved_at BIGINT NOT NULL DEFAULT 0",
        "CREATE INDEX players_by_scope ON players (scope)",
        "CREATE INDEX saved_by_scope ON saved (scope)",
        """CREATE TABLE rooms (
            code TEXT PRIMARY KEY, results_key TEXT NOT NULL UNIQUE, who TEXT NOT NULL,
            scope TEXT NOT NULL, homework INTEGER NOT NULL, title TEXT NOT NULL,
            setup TEXT NOT NULL, closed INTEGER NOT NULL, expires_at BIGINT NOT NULL)""",
        "CREATE INDEX rooms_by_host ON rooms (scope, who)",
        "CREATE INDEX rooms_by_expiry ON rooms (expires_at)",
        """CREATE TABLE room_events (
            code TEXT NOT NULL, number INTEGER NOT NULL, kind TEXT NOT NULL, player TEXT NOT NULL,
            word INTEGER NOT NULL, text TEXT NOT NULL, connection TEXT NOT NULL, at BIGINT NOT NULL,
            PRIMARY KEY (code, number))""",
        """CREATE TABLE moves (
            ticket TEXT PRIMARY KEY, scope TEXT NOT NULL, expires_at BIGINT NOT NULL)""",
        # Version 1 hid a finished round's saved copy; now the result deletes it.
        """DELETE FROM saved WHERE EXISTS (
            SELECT 1 FROM results AS r WHERE r.who = saved.who AND r.scope = saved.scope
            AND r.round_id = saved.round_id AND r.abandoned = 0)""",
        # A round that one window wrote off while another kept it can still be finished.
        """UPDATE results SET round_id = 'written off: ' || round_id WHERE EXISTS (
            SELECT 1 FROM saved AS s WHERE s.who = results.who AND s.scope = results.scope
            AND s.round_id = results.round_id)""",
        # Only version 1 uses this table. Its servers may still be running during an upgrade.
        "DELETE FROM holders",
    ),
    (
        *migration_3.PEOPLE,
        *migration_3.DESKS,
        *migration_3.ROOMS,
        *migration_3.TEACHING,
        *migration_3.LEARNING,
        *migration_3.CLEARING_UP,
        *migration_3.INDEXES,
    ),
    (*migration_4.PLAYERS, *migration_4.LISTS, *migration_4.LEARNING, *migration_4.CLASSROOM),
]


def migrate(database: Database) -> None:
    """Brings the schema up to date in one transaction, and leaves a newer one alone."""
    # Look without writing first: a store that is up to date may be read-only.
    with database.transaction(write=False) as cursor:
        if _known(database.version(cursor)) == len(MIGRATIONS):
            return
    with database.transaction(write=True) as cursor:
        version = _known(database.version(cursor))
        for step in MIGRATIONS[version:] if version else [schema.STATEMENTS]:
            for statement in step:
                if isinstance(statement, str):
                    cursor.execute(statement)
                else:
                    statement(cursor)
        database.set_version(cursor, len(MIGRATIONS))


def _known(version: int) -> int:
    if not 0 <= version <= len(MIGRATIONS):
        raise StoreError("the scores were saved by a newer version of Hangman")
    return version
