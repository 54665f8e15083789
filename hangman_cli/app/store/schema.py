"""The store's tables as they are today. A new store is made from these.

A change here needs a step in ``migrations``, and a test checks that the two agree.
"""

GAME = (
    # ``who`` is the name in the form in which names are compared. Somebody else looks after a
    # ``managed`` player, who is on no leaderboard and cannot sign in by name.
    """CREATE TABLE players (
        id TEXT PRIMARY KEY, who TEXT NOT NULL, name TEXT NOT NULL,
        played INTEGER NOT NULL DEFAULT 0, won INTEGER NOT NULL DEFAULT 0,
        points BIGINT NOT NULL DEFAULT 0, streak INTEGER NOT NULL DEFAULT 0,
        best_streak INTEGER NOT NULL DEFAULT 0,
        wins_by_misses TEXT NOT NULL DEFAULT '0 0 0 0 0 0 0 0 0 0',
        managed INTEGER NOT NULL DEFAULT 0, best_run INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX leaderboard ON players (points DESC, won DESC, who, id) WHERE played > 0",
    # ``player`` is whoever used it last.
    """CREATE TABLE devices (
        id TEXT PRIMARY KEY, player TEXT NOT NULL, settings TEXT NOT NULL,
        saved_at BIGINT NOT NULL)""",
    """CREATE TABLE device_players (
        device TEXT NOT NULL, who TEXT NOT NULL, player TEXT NOT NULL, since BIGINT NOT NULL,
        PRIMARY KEY (device, who))""",
    "CREATE INDEX devices_of_players ON device_players (player)",
    """CREATE TABLE results (
        player TEXT NOT NULL, number INTEGER NOT NULL,
        round_id TEXT NOT NULL, day TEXT NOT NULL, word TEXT NOT NULL, won INTEGER NOT NULL,
        marks TEXT NOT NULL, ranked INTEGER NOT NULL, points INTEGER NOT NULL,
        abandoned INTEGER NOT NULL, helped INTEGER NOT NULL,
        PRIMARY KEY (player, round_id))""",
    "CREATE INDEX results_in_order ON results (player, number)",
    """CREATE TABLE saved (
        player TEXT NOT NULL, slot TEXT NOT NULL, round_id TEXT NOT NULL,
        state TEXT NOT NULL, saved_at BIGINT NOT NULL,
        PRIMARY KEY (player, slot))""",
    # How one player did on one word, alone or in a room.
    """CREATE TABLE outcomes (
        player TEXT NOT NULL, word TEXT NOT NULL, language TEXT NOT NULL, activity TEXT NOT NULL,
        mark TEXT NOT NULL, misses INTEGER NOT NULL, hints INTEGER NOT NULL, typed TEXT NOT NULL,
        room TEXT NOT NULL, number INTEGER NOT NULL, day TEXT NOT NULL, at BIGINT NOT NULL)""",
    "CREATE INDEX outcomes_of_players ON outcomes (player, language, word)",
    "CREATE INDEX outcomes_of_rooms ON outcomes (room) WHERE room <> ''",
    # How a player did the first time, in each challenge that they have finished or sent.
    """CREATE TABLE challenges (
        player TEXT NOT NULL, digest TEXT NOT NULL, tallies TEXT NOT NULL,
        PRIMARY KEY (player, digest))""",
    # Tickets for moving a record to another browser, by their hashes.
    """CREATE TABLE moves (
        ticket TEXT PRIMARY KEY, player TEXT NOT NULL, device TEXT NOT NULL,
        expires_at BIGINT NOT NULL)""",
)

LISTS = (
    # An ``owner`` is a desk's id, or "player" and a player's. ``size`` counts the ``words``.
    """CREATE TABLE lists (
        id TEXT PRIMARY KEY, owner TEXT NOT NULL, title TEXT NOT NULL, language TEXT NOT NULL,
        size INTEGER NOT NULL, saved_at BIGINT NOT NULL, words TEXT NOT NULL,
        bytes INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX lists_of_owners ON lists (owner)",
)
LEARNING = (
    # The words that a player has met. ``due`` is NULL for one that is dropped.
    """CREATE TABLE words (
        player TEXT NOT NULL, language TEXT NOT NULL, word TEXT NOT NULL,
        clue TEXT NOT NULL, sentence TEXT NOT NULL, article TEXT NOT NULL, written TEXT NOT NULL,
        also_right TEXT NOT NULL, note TEXT NOT NULL, state TEXT NOT NULL, due TEXT,
        misses INTEGER NOT NULL, overruled TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (player, language, word))""",
    "CREATE INDEX words_by_due ON words (player, due)",
    # Where a player's new words come from: a ``list`` of their own, or else the game's.
    """CREATE TABLE courses (
        player TEXT PRIMARY KEY, language TEXT NOT NULL, difficulty TEXT NOT NULL,
        category TEXT NOT NULL, list TEXT NOT NULL)""",
)

CLASSROOM = (
    # A key is made when it is first shown. A host from version 2 has never seen theirs, so their
    # desk opens for ``heir``, their player, until they have.
    """CREATE TABLE desks (
        id TEXT PRIMARY KEY, key TEXT UNIQUE, heir TEXT NOT NULL, used_at BIGINT NOT NULL,
        key_is_kept INTEGER NOT NULL DEFAULT 0, key_is_used INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX desks_of_heirs ON desks (heir) WHERE heir <> ''",
    "CREATE TABLE desk_devices (device TEXT PRIMARY KEY, desk TEXT NOT NULL)",
    # ``host`` is the player who opened it. That gives them no powers, but a word for a friend
    # has "player" and their id for its ``desk``. They have seen ``results_seen`` of its results.
    # ``shown_title`` is the title with a gap for any of its words.
    # ``form``, here and in ``classes``, is the digest of the form that made it, if any.
    """CREATE TABLE rooms (
        code TEXT PRIMARY KEY, results_key TEXT NOT NULL UNIQUE, desk TEXT NOT NULL,
        host TEXT NOT NULL, pace TEXT NOT NULL, for_a_friend INTEGER NOT NULL,
        title TEXT NOT NULL, setup TEXT NOT NULL, closed INTEGER NOT NULL,
        opened_at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        class TEXT NOT NULL DEFAULT '', due TEXT NOT NULL DEFAULT '',
        activity TEXT NOT NULL DEFAULT 'hangman', form TEXT NOT NULL DEFAULT '',
        results_seen INTEGER NOT NULL DEFAULT 0, shown_title TEXT NOT NULL DEFAULT '',
        list_version TEXT NOT NULL DEFAULT '', bytes INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX rooms_of_desks ON rooms (desk)",
    "CREATE INDEX rooms_of_classes ON rooms (class)",
    "CREATE INDEX rooms_by_expiry ON rooms (expires_at)",
    """CREATE TABLE room_events (
        code TEXT NOT NULL, number INTEGER NOT NULL, kind TEXT NOT NULL, player TEXT NOT NULL,
        word INTEGER NOT NULL, text TEXT NOT NULL, server TEXT NOT NULL, at BIGINT NOT NULL,
        device TEXT NOT NULL DEFAULT '', zone TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (code, number))""",
    # Which rooms a player is in, and how many words of homework they have left there.
    """CREATE TABLE seats (
        player TEXT NOT NULL, code TEXT NOT NULL, number INTEGER NOT NULL, to_do INTEGER NOT NULL,
        PRIMARY KEY (player, code))""",
    "CREATE INDEX seats_of_rooms ON seats (code)",
    # When each server last said that it had someone in a live room.
    """CREATE TABLE reports (
        code TEXT NOT NULL, server TEXT NOT NULL, at BIGINT NOT NULL,
        PRIMARY KEY (code, server))""",
    # Two rows of one homework that its teacher has said are one child.
    """CREATE TABLE merges (
        code TEXT NOT NULL, player TEXT NOT NULL, same_as TEXT NOT NULL,
        PRIMARY KEY (code, player))""",
    # The words of set work, once for each version that a desk has set.
    """CREATE TABLE list_versions (
        owner TEXT NOT NULL, digest TEXT NOT NULL, words TEXT NOT NULL, bytes INTEGER NOT NULL,
        PRIMARY KEY (owner, digest))""",
    # A sign-in that waits to be confirmed, since it would sign a teacher out.
    """CREATE TABLE sign_ins (
        device TEXT PRIMARY KEY, pupil TEXT NOT NULL, desk TEXT NOT NULL,
        expires_at BIGINT NOT NULL)""",
    """CREATE TABLE classes (
        id TEXT PRIMARY KEY, desk TEXT NOT NULL, code TEXT NOT NULL UNIQUE, title TEXT NOT NULL,
        used_at BIGINT NOT NULL, form TEXT NOT NULL)""",
    "CREATE INDEX classes_of_desks ON classes (desk)",
    # A card can be printed again, so its token and PIN are kept as they are.
    """CREATE TABLE pupils (
        player TEXT PRIMARY KEY, class TEXT NOT NULL, place INTEGER NOT NULL,
        token TEXT NOT NULL UNIQUE, pin TEXT NOT NULL,
        wrong_pins INTEGER NOT NULL DEFAULT 0, wrong_at BIGINT NOT NULL DEFAULT 0)""",
    "CREATE INDEX pupils_of_classes ON pupils (class)",
)

STATEMENTS = (*GAME, *LISTS, *LEARNING, *CLASSROOM)
