"""What a socket says and is told about a room. Scripts depend on every name here."""

from hangman_cli.controller.rooms.requests import Watching
from hangman_cli.controller.rooms.setups import clean_title
from hangman_cli.model.sentence import Refused
from hangman_cli.rules.challenge import MAX_WORDS, check_size
from hangman_cli.rules.race import (
    DEFAULT_SECONDS,
    MAX_HOMEWORK_WORDS,
    MAX_SECONDS,
    Phase,
    Setup,
)
from hangman_cli.storage.codes import decode
from hangman_cli.web.wire import Message

_PHASES = {
    Phase.WAITING: "waiting",
    Phase.PLAYING: "playing",
    Phase.BETWEEN: "between",
    Phase.OVER: "over",
}


def setup(fields: Message) -> Setup:
    defaults = {
        "title": "",
        "homework": False,
        "seconds": DEFAULT_SECONDS,
        "more": [],
        "drawn_from": None,
    }
    match defaults | fields:
        case {
            "challenge": str(code),
            "title": str(title),
            "homework": bool(homework),
            "seconds": int(seconds),
            "more": list(more),  # Further codes, for more words than one holds.
            "drawn_from": None | [str(), str()] as source,
        } if type(seconds) is int and 0 <= seconds <= MAX_SECONDS and len(more) < 4:
            challenge = decode(code)._replace(sender="", outcomes=())
            entries = challenge.entries + tuple(
                e for each in more for e in decode(str(each)).entries
            )
            check_size(entries, MAX_HOMEWORK_WORDS if homework else MAX_WORDS)
            if source and source[0] not in ("", "easy", "normal", "hard"):
                raise Refused("The difficulties are easy, normal and hard.")
            drawn_from = (source[0], clean_title(source[1])) if source else None
            challenge = challenge._replace(entries=entries)
            return Setup(challenge, clean_title(title), homework, seconds, drawn_from=drawn_from)
    raise Refused(
        'A room is opened with {"host": {"challenge": "HM1...", "title": "", "homework": false, '
        f'"seconds": 0 to {MAX_SECONDS}}}}}.'
    )


def room(watching: Watching) -> Message:
    it = watching.room
    fields = {
        "code": it.code,
        "phase": _PHASES[it.race.phase],
        "word": watching.word,
        "words": it.race.size,
        "players": [
            {"name": seat.name, "points": seat.points, "lives": seat.lives, "blanks": seat.blanks}
            for seat in watching.seats
        ],
        "seconds": None if it.paused_since else it.seconds_left,
        "homework": it.race.setup.homework,
    }
    if not watching.is_host:
        return {"room": fields}
    results = f"/results/{it.results_key}"
    return {"room": fields | {"results": results}, "results": results}
