"""Which pupils a teacher should look at this week, and the orders that a class can be put in."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from hangman_cli.classroom.desk.records import Markbook, PieceOfWork, Pupil, PupilTally
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.game.text import name_key

WEEK = timedelta(7)
WEAK_SHARE = 0.6  # of the words right


class Concern(NamedTuple):
    pupil: Pupil
    piece: PieceOfWork
    tally: PupilTally
    is_overdue: bool


def is_overdue(piece: PieceOfWork, today: str) -> bool:
    return bool(piece.due) and piece.due < today


def concerns(
    book: Markbook, today: str, day_of: Callable[[int], str]
) -> dict[Pupil, list[Concern]]:
    """Work of this week that is overdue or went badly, by pupil. The most in need comes first."""
    a_week_ago = (date.fromisoformat(today) - WEEK).isoformat()
    recent = [it for it in book.pieces if max(day_of(it.opened_at), it.due) >= a_week_ago]
    found = defaultdict(list)
    for pupil, piece in product(book.group.pupils, recent):
        if tally := book.tallies.get((pupil.id, piece.code)):
            is_late = bool(tally.to_do) and piece.pace == HOMEWORK and is_overdue(piece, today)
            is_weak = not tally.to_do and tally.right < WEAK_SHARE * tally.done
            if is_late or is_weak:
                found[pupil].append(Concern(pupil, piece, tally, is_late))
    return dict(sorted(found.items(), key=lambda it: (-len(it[1]), name_key(it[0].name))))


def in_order(book: Markbook, by: str) -> list[Pupil]:
    """By name; or, the weakest first, by "all" of the work or by the code of one piece."""
    codes = [it.code for it in book.pieces if by in ("all", it.code)]

    def share_right(pupil: Pupil) -> float:
        tallies = [book.tallies[key] for it in codes if (key := (pupil.id, it)) in book.tallies]
        if not tallies:
            return 2.0
        done = sum(it.done for it in tallies)
        return sum(it.right for it in tallies) / done if done else -1.0

    return sorted(book.group.pupils, key=lambda it: (share_right(it), name_key(it.name)))
