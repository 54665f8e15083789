"""When a word comes back. This is Leitner's schedule, as a pure function of a player's outcomes.

Spelled right first time, a word returns after 1, 3, 7, 21 and then 60 days; wrong, tomorrow.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from hangman_cli.game.rules.outcome import Outcome

GAPS = (1, 3, 7, 21, 60)  # days
KNOWN_AFTER = 7  # A word is known once it is spelled right after a gap of this many days.
SPELLING = ("learn", "test")  # The activities in which a word is spelled whole.


class Schedule(NamedTuple):
    due: date
    known: bool = False
    rights: int = 0  # In a row, each on or after the day that it was due.


def plan(outcomes: Iterable[Outcome]) -> Schedule:
    """Works out when a word is due, from all of one player's outcomes on it.

    A word that has been played but never spelled is due the day after it was last played.
    """
    in_order = sorted(outcomes, key=lambda it: (it.day, it.at))
    first_tries: dict[date, bool] = {}
    for outcome in in_order:
        if outcome.activity in SPELLING:
            first_tries.setdefault(date.fromisoformat(outcome.day), outcome.found)
    if not first_tries:
        return Schedule(date.fromisoformat(in_order[-1].day) + timedelta(1))
    last_tried = min(first_tries)
    so_far = Schedule(due=last_tried)
    for day, right in first_tries.items():
        so_far, last_tried = _after(so_far, day, right, (day - last_tried).days), day
    return so_far


def _after(before: Schedule, day: date, right: bool, gap: int) -> Schedule:
    if not right:
        return Schedule(day + timedelta(1))
    known = before.known or gap >= KNOWN_AFTER
    if day < before.due:  # Homework may ask for a word early. That does not lengthen its gap.
        return before._replace(known=known)
    wait = GAPS[min(before.rights, len(GAPS) - 1)]
    return Schedule(day + timedelta(wait), known, before.rights + 1)
