"""The one way to make a room's Setup, for a menu, a form and a socket alike."""

from typing import Any

from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES
from hangman_cli.classroom.rooms.rules.setup import LIMITS, MAX_HINTS, MAX_SECONDS, Setup
from hangman_cli.game.rules.challenge import Challenge, check
from hangman_cli.game.sentence import Refused
from hangman_cli.lists.kept import clean_title


def build_setup(challenge: Challenge, **chosen: Any) -> Setup:
    """Checks a room's words and the fields that were chosen. The rest take Setup's defaults."""
    setup = Setup(challenge._replace(sender="", tallies=()), **chosen)
    check(setup.challenge, LIMITS[setup.pace].words)
    if setup.activity not in list(ACTIVITIES):
        raise Refused("The activities are {names}.", names=", ".join(ACTIVITIES))
    if not _is_up_to(MAX_SECONDS, setup.seconds):
        raise Refused(
            "The seconds for a word run from 0, for no clock, to {most}.", most=MAX_SECONDS
        )
    if not (setup.hints is None or _is_up_to(MAX_HINTS, setup.hints)):
        raise Refused("The hints for a word run from 0 to {most}.", most=MAX_HINTS)
    return setup._replace(title=clean_title(setup.title))


def _is_up_to(most: int, number: object) -> bool:
    return type(number) is int and 0 <= number <= most
