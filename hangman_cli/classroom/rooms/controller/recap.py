"""What everyone in a live room is told once a word has ended: the word, and who leads."""

from hangman_cli.classroom.rooms.controller import dictation, words
from hangman_cli.classroom.rooms.controller.room_session import LEADERS, Stay
from hangman_cli.classroom.rooms.rules.events import Kind
from hangman_cli.classroom.rooms.view.standings import Place
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round.loop import meaning, verdict
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.context import Listing
from hangman_cli.game.view.sentences import rooms as said

FINDERS_NAMED = 5
PODIUM = 3

_FOUND = said.FOUND_BY, said.FOUND_BY_MANY, said.FOUND_BY_NOBODY
_SPELLED = said.SPELLED_BY, said.SPELLED_BY_MANY, said.SPELLED_BY_NOBODY


def of_the_word(stay: Stay) -> Dialogue[Reply]:
    word = stay.race.pace.word
    if not word:
        return []
    work, gloss = stay.race.work(stay.player, word), (yield from words.gloss(stay, word))
    named, *_ = verdict(work.attempt.round, stay.name, gloss)
    told: Reply = [named if stay.seat else named._replace(tone="strong")]
    if stay.seat and work.is_spelled:
        told = yield from dictation.marked(stay, word, work.typed, work.over and work.right)
    if stay.race.pace.ended_by is Kind.TIMED_OUT:
        told = [said.TIME_IS_UP, *told]
    return [*told, *meaning(work.entry.word, gloss), *_finders(stay)]


def leaders(stay: Stay) -> list[Place]:
    """Only those with points, and past the podium only the upper half: nobody is shown as last."""
    standings = stay.race.standings()
    most = min(LEADERS, max(PODIUM, len(standings) // 2))
    return [it for it in places(stay, most)[:most] if it.points]


def places(stay: Stay, most: int) -> list[Place]:
    """The first so many, and then the visitor if they are further down."""
    own = stay.seat
    return [
        Place(it.place, it.seat.name, it.points, it.seat is own)
        for order, it in enumerate(stay.race.standings())
        if order < most or it.seat is own
    ]


def _finders(stay: Stay) -> list[Sentence]:
    pace, seats = stay.race.pace, stay.race.roster.seats
    by, by_many, by_nobody = _SPELLED if stay.race.activity.is_spelled else _FOUND
    names = tuple(seats[player].name for player in pace.finders if player in seats)
    told = []
    if len(names) > FINDERS_NAMED:
        first, others = ", ".join(names[:FINDERS_NAMED]), len(names) - FINDERS_NAMED
        told.append(by_many(names=first, count=others))
    elif names:
        told.append(by(names=Listing(names)))
    if pace.ended_by in (Kind.SKIPPED, Kind.CLOSED):
        told.append(said.CUT_SHORT)
    return told or [by_nobody]
