"""What everyone in a live room is told once a word has ended: the word, and who leads."""

from hangman_cli.classroom.rooms.controller import dictation, words
from hangman_cli.classroom.rooms.controller.room_session import LEADERS, RoomSession
from hangman_cli.classroom.rooms.rules.events import EventKind
from hangman_cli.classroom.rooms.view.standings import Place
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round.loop import meaning, verdict
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view.context import Listing

FINDERS_NAMED = 5
PODIUM = 3

_FOUND = (
    Sentence("Found by {names}."),
    Plural("Found by {names} and {count} other.", "Found by {names} and {count} others."),
    Sentence("Nobody found it."),
)
_SPELLED = (
    Sentence("Spelled right by {names}."),
    Plural(
        "Spelled right by {names} and {count} other.",
        "Spelled right by {names} and {count} others.",
    ),
    Sentence("Nobody spelled it right."),
)


def of_the_word(visitor: RoomSession) -> Dialogue[Reply]:
    word = visitor.race.pace.word
    if not word:
        return []
    work, gloss = visitor.race.work(visitor.player, word), (yield from words.gloss(visitor, word))
    named = verdict(work.attempt.round, visitor.name, gloss).told
    told: Reply = [named if visitor.seat else named._replace(tone="strong")]
    if visitor.seat and work.is_spelled:
        told = yield from dictation.marked(visitor, word, work.typed, work.over and work.right)
    if visitor.race.pace.ended_by is EventKind.TIMED_OUT:
        told = [Sentence("Time is up.", "notice"), *told]
    return [*told, *meaning(work.entry.word, gloss), *_finders(visitor)]


def leaders(visitor: RoomSession) -> list[Place]:
    """The places to show: those with points, in the upper half. So nobody is shown as last."""
    standings = visitor.race.standings()
    most = min(LEADERS, max(PODIUM, len(standings) // 2))
    return [it for it in places(visitor, most)[:most] if it.points]


def places(visitor: RoomSession, most: int) -> list[Place]:
    """The first so many, and then the visitor if they are further down."""
    own = visitor.seat
    return [
        Place(it.place, it.seat.name, it.points, it.seat is own)
        for order, it in enumerate(visitor.race.standings())
        if order < most or it.seat is own
    ]


def _finders(visitor: RoomSession) -> list[Sentence]:
    pace, seats = visitor.race.pace, visitor.race.roster.seats
    by, by_many, by_nobody = _SPELLED if visitor.race.activity.is_spelled else _FOUND
    names = tuple(seats[player].name for player in pace.finders if player in seats)
    told = []
    if len(names) > FINDERS_NAMED:
        first, others = ", ".join(names[:FINDERS_NAMED]), len(names) - FINDERS_NAMED
        told.append(by_many(names=first, count=others))
    elif names:
        told.append(by(names=Listing(names)))
    if pace.ended_by in (EventKind.SKIPPED, EventKind.CLOSED):
        told.append(
            Sentence("The host ended this word. It does not count for those who had not finished.")
        )
    return told or [by_nobody]
