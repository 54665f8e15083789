"""When a word comes back. This is Leitner's schedule, as a pure function of a player's outcomes.

Spelled right first time, a word returns after 1, 3, 7, 21 and then 60 days; wrong, tomorrow.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from hangman_cli.game.rules.outcome import Outcome

GAPS = (1, 3, 7, 21, 60)  # days
KNOWN_AFTER = 7  # A word is known once it is spelled right after a gap of this many days.
SPELLING = ("learn", "practice", "test")  # The activities in which a word is spelled whole.


SHORTEST_NIGHT = 4 * 3600 * 1000  # milliseconds


class Schedule(NamedTuple):
    due: date
    known: bool = False
    rights: int = 0  # In a row, each on or after the day that it was due.


def plan(outcomes: Iterable[Outcome]) -> Schedule:
    """Works out when a word is due, from all of one player's outcomes on it."""
    in_order = sorted(outcomes, key=lambda it: (it.day, it.at))
    so_far, last_spelled = Schedule(due=_day(in_order[0])), None
    for outcome in in_order:
        tomorrow = _day(outcome) + timedelta(1)
        if outcome.activity in SPELLING:
            gap = _days_between(last_spelled, outcome) if last_spelled else None
            so_far = _after_a_right(so_far, outcome, gap) if outcome.found else Schedule(tomorrow)
            last_spelled = outcome
        elif not (outcome.found and last_spelled):  # Lost in a round, or only ever played in one.
            so_far = Schedule(tomorrow, so_far.known, max(0, so_far.rights - 1))
    return so_far


def _after_a_right(before: Schedule, outcome: Outcome, gap: int | None) -> Schedule:
    known = before.known or (gap or 0) >= KNOWN_AFTER
    if gap is not None and (gap == 0 or _day(outcome) < before.due):  # Early lengthens no gap.
        return before._replace(known=known)
    wait = GAPS[min(before.rights, len(GAPS) - 1)]
    return Schedule(_day(outcome) + timedelta(wait), known, before.rights + 1)


def _days_between(earlier: Outcome, later: Outcome) -> int:
    """Two tries that are minutes apart across midnight are not a day apart."""
    days = (_day(later) - _day(earlier)).days
    return 0 if days == 1 and later.at - earlier.at < SHORTEST_NIGHT else days


def _day(outcome: Outcome) -> date:
    return date.fromisoformat(outcome.day)
