"""What a socket says and is told about a room. Scripts depend on every name here."""

from hangman_cli.classroom.rooms.controller.setups import clean_title
from hangman_cli.classroom.rooms.requests import Listen
from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES
from hangman_cli.classroom.rooms.rules.setup import (
    DEFAULT_SECONDS,
    HOMEWORK,
    LIMITS,
    LIVE,
    MAX_HINTS,
    MAX_SECONDS,
    Drawn,
    Setup,
)
from hangman_cli.game.rules.challenge import check_size
from hangman_cli.game.rules.entry import Entry, clean_entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.codes import decode
from hangman_cli.server.wire import Message


def setup(fields: Message) -> Setup:
    defaults = {
        "title": "",
        "homework": False,
        "seconds": DEFAULT_SECONDS,
        "more": [],
        "drawn_from": None,
        "notes": [],
    }
    match defaults | fields:
        case {
            "challenge": str(code),
            "title": str(title),
            "homework": bool(homework),
            "seconds": int(seconds),
            "more": list(more),  # Further codes, for more words than one holds.
            "notes": list(notes),  # Each word's sentence, article and written form.
            "drawn_from": None | [str(), str()] as source,
        } if type(seconds) is int and 0 <= seconds <= MAX_SECONDS and len(more) < 4:
            challenge = decode(code)._replace(sender="", tallies=())
            entries = challenge.entries + tuple(
                e for each in more for e in decode(str(each)).entries
            )
            pace = HOMEWORK if homework else LIVE
            check_size(entries, LIMITS[pace].words)
            if source and source[0] not in ("", "easy", "normal", "hard"):
                raise Refused("The difficulties are easy, normal and hard.")
            drawn_from = Drawn(source[0], clean_title(source[1])) if source else None
            challenge = challenge._replace(entries=_with_notes(entries, notes))
            plain = Setup(challenge, clean_title(title), pace, seconds, drawn_from=drawn_from)
            return _with_its_activity(plain, fields)
    raise Refused(
        'A room is opened with {"host": {"challenge": "HM1...", "title": "", "homework": false, '
        f'"seconds": 0 to {MAX_SECONDS}}}}}.'
    )


def _with_its_activity(setup: Setup, fields: Message) -> Setup:
    """Left out, hints are unlimited; but a race that names no activity has none, as ever."""
    activity = fields.get("activity", setup.activity)
    hints = fields.get("hints", None if setup.pace == HOMEWORK or "activity" in fields else 0)
    if not (isinstance(activity, str) and activity in ACTIVITIES):
        raise Refused(f"The activities are {', '.join(ACTIVITIES)}.")
    if not (hints is None or (type(hints) is int and 0 <= hints <= MAX_HINTS)):
        raise Refused(f"Hints are a number from 0 to {MAX_HINTS}, or null for any number.")
    return setup._replace(activity=activity, hints=hints)


def _with_notes(entries: tuple[Entry, ...], notes: list[object]) -> tuple[Entry, ...]:
    noted = list(entries)
    for place, (entry, fields) in enumerate(zip(entries, notes, strict=False)):
        match fields:
            case [str(sentence), str(article), str(written)]:
                noted[place] = clean_entry(entry.word, entry.clue, sentence, article, written)
    return tuple(noted)


def room(listening: Listen) -> Message:
    it = listening.room
    fields = {
        "code": it.code,
        "phase": it.race.pace.phase.value,
        "word": listening.word,
        "words": len(it.race.setup.entries_for(listening.player)),
        "players": [
            {"name": seat.name, "points": points, "lives": lives, "blanks": blanks}
            for _, seat, points, lives, blanks in listening.standings
        ],
        "seconds": None if it.paused_since else it.seconds_left,
        "activity": it.race.setup.activity,
        "homework": it.race.setup.pace == HOMEWORK,
    }
    if not listening.is_host:
        return {"room": fields}
    results = f"/results/{it.results_key}"
    return {"room": fields | {"results": results}, "results": results}
