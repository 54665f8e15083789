"""The step from version 2 to 3, which rebuilds most tables. ``schema`` has them as they are today.

Version 2 knew a player by a name (``who``) on a device (``scope``). Joined by a slash, those two
become that player's id, which is what the events of its rooms already call them.
"""

_ID = "scope || '/' || who"
_REPLACED = ("players", "results", "saved", "rooms", "moves")


def _switch(column: str) -> str:
    return f"""',"{column}":' || CASE {column} WHEN 0 THEN 'false' ELSE 'true' END"""


def _text(column: str) -> str:
    return f"""',"{column}":"' || {column} || '"'"""


_SETTINGS = " || ".join(
    [
        """'{"version":1'""",
        *map(_text, ("difficulty", "picture", "language", "locale", "room")),
        *map(_switch, ("strict_accents", "screen_reader", "quick_keys")),
        "'}'",
    ]
)

PEOPLE = (
    *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in _REPLACED),
    # Each name that was used anywhere. A game of checkers is saved under the empty one.
    """CREATE TABLE old_names AS
        SELECT scope, who, name, 1 AS choice FROM old_players
        UNION SELECT scope, who, name, 2 FROM preferences WHERE who <> ''
        UNION SELECT substr(player, 1, 32), substr(player, 34), text, 3
              FROM room_events WHERE kind = 'joined'
        UNION SELECT scope, who, who, 4 FROM old_saved
        UNION SELECT scope, who, who, 4 FROM old_rooms""",
    # ``who`` is the name in the form in which names are compared.
    """CREATE TABLE players (
        id TEXT PRIMARY KEY, who TEXT NOT NULL, name TEXT NOT NULL,
        played INTEGER NOT NULL DEFAULT 0, won INTEGER NOT NULL DEFAULT 0,
        points BIGINT NOT NULL DEFAULT 0, streak INTEGER NOT NULL DEFAULT 0,
        best_streak INTEGER NOT NULL DEFAULT 0,
        wins_by_misses TEXT NOT NULL DEFAULT '0 0 0 0 0 0 0 0 0 0')""",
    f"""INSERT INTO players SELECT {_ID}, who, name, played, won, points, streak, best_streak,
        wins_by_misses FROM old_players""",
    f"""INSERT INTO players (id, who, name) SELECT {_ID}, who, name FROM old_names
        WHERE choice > 1 ORDER BY choice ON CONFLICT DO NOTHING""",
    """CREATE TABLE device_players (
        device TEXT NOT NULL, who TEXT NOT NULL, player TEXT NOT NULL, since BIGINT NOT NULL,
        PRIMARY KEY (device, who))""",
    f"INSERT INTO device_players SELECT DISTINCT scope, who, {_ID}, 0 FROM old_names",
    # ``player`` is whoever used it last.
    """CREATE TABLE devices (
        id TEXT PRIMARY KEY, player TEXT NOT NULL, settings TEXT NOT NULL,
        saved_at BIGINT NOT NULL)""",
    f"""INSERT INTO devices SELECT scope, CASE who WHEN '' THEN '' ELSE {_ID} END, {_SETTINGS},
        saved_at / 1000000 FROM preferences""",
    # A browser that has only played checkers had no settings. Its time counts from the upgrade.
    """INSERT INTO devices SELECT DISTINCT scope, '', '{"version":1}', 0 FROM old_saved
        WHERE scope <> '' ON CONFLICT DO NOTHING""",
    """CREATE TABLE results (
        player TEXT NOT NULL, number INTEGER NOT NULL,
        round_id TEXT NOT NULL, day TEXT NOT NULL, word TEXT NOT NULL, won INTEGER NOT NULL,
        marks TEXT NOT NULL, ranked INTEGER NOT NULL, points INTEGER NOT NULL,
        abandoned INTEGER NOT NULL, helped INTEGER NOT NULL,
        PRIMARY KEY (player, round_id))""",
    f"""INSERT INTO results SELECT {_ID}, number, round_id, day, word, won, marks, ranked, points,
        abandoned, helped FROM old_results""",
    """CREATE TABLE saved (
        player TEXT NOT NULL, slot TEXT NOT NULL, round_id TEXT NOT NULL,
        state TEXT NOT NULL, saved_at BIGINT NOT NULL,
        PRIMARY KEY (player, slot))""",
    f"INSERT INTO saved SELECT {_ID}, slot, round_id, state, saved_at FROM old_saved",
    """CREATE TABLE outcomes (
        player TEXT NOT NULL, word TEXT NOT NULL, language TEXT NOT NULL, activity TEXT NOT NULL,
        mark TEXT NOT NULL, misses INTEGER NOT NULL, hints INTEGER NOT NULL, typed TEXT NOT NULL,
        room TEXT NOT NULL, number INTEGER NOT NULL, day TEXT NOT NULL, at BIGINT NOT NULL)""",
    """CREATE TABLE moves (
        ticket TEXT PRIMARY KEY, player TEXT NOT NULL, device TEXT NOT NULL,
        expires_at BIGINT NOT NULL)""",
    """INSERT INTO moves SELECT ticket, player, scope, expires_at
        FROM old_moves JOIN devices ON devices.id = old_moves.scope""",
)

DESKS = (
    # A key is made when it is first shown. A host from version 2 has never seen theirs, so their
    # desk opens for ``heir``, their player, until they have.
    """CREATE TABLE desks (
        id TEXT PRIMARY KEY, key TEXT UNIQUE, heir TEXT NOT NULL, used_at BIGINT NOT NULL,
        key_is_kept INTEGER NOT NULL DEFAULT 0)""",
    f"""INSERT INTO desks SELECT min(results_key), NULL, {_ID}, max(expires_at), 0
        FROM old_rooms GROUP BY scope, who""",
    "CREATE TABLE desk_devices (device TEXT PRIMARY KEY, desk TEXT NOT NULL)",
)

ROOMS = (
    # ``host`` is the player who opened it. That gives them no powers.
    # ``form``, here and in ``classes``, is the digest of the form that made it, if any.
    """CREATE TABLE rooms (
        code TEXT PRIMARY KEY, results_key TEXT NOT NULL UNIQUE, desk TEXT NOT NULL,
        host TEXT NOT NULL, pace TEXT NOT NULL, for_a_friend INTEGER NOT NULL,
        title TEXT NOT NULL, setup TEXT NOT NULL, closed INTEGER NOT NULL,
        opened_at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        class TEXT NOT NULL DEFAULT '', due TEXT NOT NULL DEFAULT '',
        activity TEXT NOT NULL DEFAULT 'hangman', form TEXT NOT NULL DEFAULT '')""",
    f"""INSERT INTO rooms SELECT code, results_key, desks.id, heir,
        CASE homework WHEN 0 THEN 'live' ELSE 'homework' END,
        CASE WHEN setup LIKE '%"sender":""%' THEN 0 ELSE 1 END, title, setup, closed,
        1000 * (expires_at - CASE homework WHEN 0 THEN 86400 ELSE 90 * 86400 END), expires_at,
        '', '', 'hangman', ''
        FROM old_rooms JOIN desks ON heir = {_ID}""",
    "ALTER TABLE room_events RENAME COLUMN connection TO server",
    "ALTER TABLE room_events ADD COLUMN device TEXT NOT NULL DEFAULT ''",
    # The host's events named them, which nothing needs and no erasure would find.
    """UPDATE room_events SET player = ''
        WHERE kind IN ('started', 'ended', 'closed', 'reopened', 'continued')""",
    # Which rooms a player is in, and how many words of homework they have left there.
    """CREATE TABLE seats (
        player TEXT NOT NULL, code TEXT NOT NULL, number INTEGER NOT NULL, to_do INTEGER NOT NULL,
        PRIMARY KEY (player, code))""",
    """INSERT INTO seats SELECT player, code, 0, 0 FROM room_events WHERE kind = 'joined'
        GROUP BY player, code""",
    # When each server last said that it had someone in a live room.
    """CREATE TABLE reports (
        code TEXT NOT NULL, server TEXT NOT NULL, at BIGINT NOT NULL,
        PRIMARY KEY (code, server))""",
)

TEACHING = (
    """CREATE TABLE lists (
        id TEXT PRIMARY KEY, desk TEXT NOT NULL, title TEXT NOT NULL, language TEXT NOT NULL,
        size INTEGER NOT NULL, saved_at BIGINT NOT NULL, words TEXT NOT NULL)""",
    """CREATE TABLE classes (
        id TEXT PRIMARY KEY, desk TEXT NOT NULL, code TEXT NOT NULL UNIQUE, title TEXT NOT NULL,
        used_at BIGINT NOT NULL, form TEXT NOT NULL)""",
    # A card can be printed again, so its token and PIN are kept as they are.
    """CREATE TABLE pupils (
        player TEXT PRIMARY KEY, class TEXT NOT NULL, place INTEGER NOT NULL,
        token TEXT NOT NULL UNIQUE, pin TEXT NOT NULL,
        wrong_pins INTEGER NOT NULL DEFAULT 0, wrong_at BIGINT NOT NULL DEFAULT 0)""",
    # Two rows of one homework that its teacher has said are one child.
    """CREATE TABLE merges (
        code TEXT NOT NULL, player TEXT NOT NULL, same_as TEXT NOT NULL,
        PRIMARY KEY (code, player))""",
)

LEARNING = (
    # ``due`` is NULL for a word that is dropped, or still to come at its ``place`` in a list.
    """CREATE TABLE words (
        player TEXT NOT NULL, language TEXT NOT NULL, word TEXT NOT NULL,
        clue TEXT NOT NULL, sentence TEXT NOT NULL, article TEXT NOT NULL, written TEXT NOT NULL,
        state TEXT NOT NULL, due TEXT, place INTEGER NOT NULL,
        PRIMARY KEY (player, language, word))""",
    """CREATE TABLE courses (
        player TEXT PRIMARY KEY, language TEXT NOT NULL, difficulty TEXT NOT NULL,
        category TEXT NOT NULL, is_a_list INTEGER NOT NULL)""",
    # How a player did the first time, in each challenge that they have finished or sent.
    """CREATE TABLE challenges (
        player TEXT NOT NULL, digest TEXT NOT NULL, tallies TEXT NOT NULL,
        PRIMARY KEY (player, digest))""",
)

CLEARING_UP = tuple(
    f"DROP TABLE {table}"
    for table in ("preferences", "holders", "old_names", *(f"old_{name}" for name in _REPLACED))
)

INDEXES = (
    "CREATE INDEX leaderboard ON players (points DESC, won DESC, who, id) WHERE played > 0",
    "CREATE INDEX devices_of_players ON device_players (player)",
    "CREATE INDEX results_in_order ON results (player, number)",
    "CREATE INDEX outcomes_of_players ON outcomes (player, language, word)",
    "CREATE INDEX outcomes_of_rooms ON outcomes (room) WHERE room <> ''",
    "CREATE INDEX words_by_due ON words (player, due, place)",
    "CREATE INDEX desks_of_heirs ON desks (heir) WHERE heir <> ''",
    "CREATE INDEX rooms_of_desks ON rooms (desk)",
    "CREATE INDEX lists_of_desks ON lists (desk)",
    "CREATE INDEX classes_of_desks ON classes (desk)",
    "CREATE INDEX pupils_of_classes ON pupils (class)",
    "CREATE INDEX rooms_of_classes ON rooms (class)",
    "CREATE INDEX rooms_by_expiry ON rooms (expires_at)",
    "CREATE INDEX seats_of_rooms ON seats (code)",
)
