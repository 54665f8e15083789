"""A room's setup, as JSON. Its version is also that of the room's events.

Version 2 added activity, hints, pupils and an entry's later fields, and has pace for homework.
"""

from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIMITS, Drawn, Setup
from hangman_cli.game.rules.challenge import Challenge, check
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.fields import Fields, entry_fields, to_json

VERSION = 2
UNJUDGED = 1  # The one version whose events were stored without a referee.


def dump(setup: Setup) -> str:
    challenge, drawn, pupils = setup.challenge, setup.drawn_from, setup.pupils
    return to_json(
        {
            "version": VERSION,
            "entries": list(map(entry_fields, challenge.entries)),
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


def load(text: str) -> tuple[Setup, int]:
    """The setup, and the version that it was stored at."""
    state, version = Fields.from_json(text, VERSION)
    try:
        return _setup(state, version), version
    except Refused as refusal:
        raise Unreadable(f"a room is damaged ({refusal})") from None


def _setup(state: Fields, version: int) -> Setup:
    challenge = Challenge(
        entries=state.entries("entries"),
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
