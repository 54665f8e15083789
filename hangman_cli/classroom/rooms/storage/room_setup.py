"""A room's setup, as JSON. Its version is also that of the room's events.

Version 2 added activity, hints, pupils and an entry's later fields, and has pace for homework.
Version 3 keeps the entries apart, once for each version of a list, and has their number as size.
It added the events that mend a setup, put a word off, or carry a draft or a late answer.
"""

import hashlib

from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIMITS, Drawn, Setup
from hangman_cli.game.rules.challenge import Challenge, check
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.fields import Fields, entry_fields, to_json
from hangman_cli.lists import storage as lists

VERSION = 3
SEAT_BYTES = 200  # About what each pupil's seat takes, with its indexes.
# Select ``setup, words`` from this, for ``load``.
WITH_WORDS = "rooms LEFT JOIN list_versions ON owner = rooms.desk AND digest = list_version"
UNJUDGED = 1  # The one version whose events were stored without a referee.


def dump(setup: Setup) -> str:
    challenge, drawn, pupils = setup.challenge, setup.drawn_from, setup.pupils
    return to_json(
        {
            "version": VERSION,
            "size": len(challenge.entries),
            "lives": challenge.lives,
            "strict_accents": challenge.strict_accents,
            "picture": challenge.picture,
            "language": challenge.language,
            "title": setup.title,
            "pace": setup.pace,
            "seconds": setup.seconds,
            "sender": setup.sender,
            "drawn_from": drawn and {"difficulty": drawn.difficulty, "category": drawn.category},
            "activity": setup.activity,
            "hints": setup.hints,
            "pupils": None
            if pupils is None
            else {player: list(map(entry_fields, own)) for player, own in pupils.items()},
        }
    )


def store(cursor: Cursor, code: str, setup: Setup) -> None:
    """Writes a room's setup, and its words unless its desk has that version of them already."""
    text, words = dump(setup), lists.dump(setup.challenge.entries)
    digest = hashlib.sha256(words.encode()).hexdigest()[:32]
    cursor.execute(
        """INSERT INTO list_versions SELECT desk, ?, ?, ? FROM rooms WHERE code = ?
           ON CONFLICT DO NOTHING""",
        [digest, words, len(words.encode()), code],
    )
    size = len(text.encode()) + SEAT_BYTES * (1 + len(setup.pupils or ()))
    cursor.execute(
        """UPDATE rooms SET setup = ?, list_version = ?, bytes = ?, title = ?, shown_title = ?
           WHERE code = ?""",
        [text, digest, size, setup.title, setup.shown_title, code],
    )


def read(cursor: Cursor, code: str) -> tuple[Setup, int] | None:
    for text, words in sql.select(
        cursor, f"SELECT setup, words FROM {WITH_WORDS} WHERE code = ?", code
    ):
        return load(text, words)
    return None


def load(text: str, words: str | None) -> tuple[Setup, int]:
    """The setup, and the version that it was stored at."""
    state, version = Fields.from_json(text, VERSION)
    try:
        entries = lists.entries_in(words or "") if version > 2 else state.entries("entries")
        return _setup(state, entries, version), version
    except Refused as refusal:
        raise Unreadable(f"a room is damaged ({refusal})") from None


def size_of(text: str) -> int:
    """How many words it has, without reading them."""
    state, version = Fields.from_json(text, VERSION)
    return state.get("size", int) if version > 2 else len(state.get("entries", list))


def _setup(state: Fields, entries: tuple[Entry, ...], version: int) -> Setup:
    challenge = Challenge(
        entries=entries,
        lives=state.get("lives", int),
        strict_accents=state.get("strict_accents", bool),
        picture=state.get("picture", str),
        language=state.get("language", str),
    )
    setup = Setup(
        check(challenge, LIMITS[HOMEWORK].words),
        title=state.get("title", str),
        seconds=state.get("seconds", int),
        sender=state.get("sender", str),
        drawn_from=_drawn(state.group("drawn_from")) if state.has("drawn_from") else None,
    )
    if version == 1:
        is_homework = state.get("homework", bool)
        return setup._replace(pace=HOMEWORK) if is_homework else setup._replace(hints=0)
    pupils = state.group("pupils") if state.has("pupils") else None
    return setup._replace(
        pace=state.get("pace", str, LIMITS),
        activity=state.get("activity", str, ACTIVITIES),
        hints=state.get("hints", int) if state.has("hints") else None,
        pupils={player: pupils.entries(player) for player in pupils.all_but()} if pupils else None,
    )


def _drawn(state: Fields) -> Drawn:
    return Drawn(state.get("difficulty", str), state.get("category", str))
