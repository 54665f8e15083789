"""What whoever set a room's words sees in the game: a friend's results, or homework's link.

Homework may be projected, so its screen shows nothing private. It is managed at the desk.
"""

from contextlib import suppress
from typing import NoReturn

from hangman_cli.classroom.rooms.controller import guessing, seating
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.requests import (
    DeleteRoom,
    NoteSeen,
    ReadOutcomes,
    Unavailable,
    needed,
)
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIMITS
from hangman_cli.classroom.rooms.view.standings import Invitation
from hangman_cli.classroom.sentences import END, HOST_PROMPT, IS_CLOSED, WORD_IS_CLOSED
from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.commands import Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.round import series
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.sentences import ONLY_UNTIL_A_RESTART
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.card import EndCard, tally_of
from hangman_cli.game.view.page import Code, Heading

CLOSE_DOES = Sentence("take no more answers")
FOR_A_FRIEND = ("/menu", "/close", "/reopen")
FRIENDS_SHOWN = 20


def oversee(visitor: RoomSession) -> Dialogue[NoReturn]:
    news, again = Reply(), False
    while True:
        screen = [Heading(visitor.facts(0)), "", *(yield from _overview(visitor)), "", *news]
        wanted = FOR_A_FRIEND if _is_for_a_friend(visitor) else ("/menu",)
        question = Question(
            HOST_PROMPT, TEACHERS.buttons(visitor, wanted), continued=again, only_commands=True
        )
        try:
            text = yield from visitor.ask([*screen, *visitor.notices()], question, 0)
            if text is not None:
                news = (
                    (yield from guessing.obey(visitor, TEACHERS, text)) if is_command(text) else []
                )
        except Refused as refusal:
            news = [refusal.reason]
        again = True


def way_to_the_desk(session: Session) -> Reply:
    return [
        Sentence("Lists, classes, homework and results are on your desk:"),
        Code(f"{session.world.site}/desk"),
    ]


def _overview(visitor: RoomSession) -> Dialogue[Reply]:
    race, for_a_friend = visitor.race, _is_for_a_friend(visitor)
    finished = sum(1 for _, progress in race.seated() if not any(progress.to_do()))
    kept = [
        Plural("It is deleted after {count} day.", "It is deleted after {count} days.", "dim")(
            count=LIMITS[HOMEWORK].hours // 24
        )
    ]
    overview: Reply = [
        Sentence("Send this link:") if for_a_friend else Sentence("Send this link to the class:"),
        Invitation(visitor.code, visitor.link),
        "",
        *(
            (kept if visitor.session.world.is_durable else [ONLY_UNTIL_A_RESTART])
            if for_a_friend
            else way_to_the_desk(visitor.session)
        ),
        "",
        Sentence("Begun: {begun}. Finished: {finished}.", "strong")(
            begun=len(race.roster.seats), finished=finished
        ),
    ]
    if for_a_friend and finished:
        with suppress(Unavailable):
            overview = [EndCard((yield from _friends_results(visitor))), "", *overview]
    closed = WORD_IS_CLOSED if for_a_friend else IS_CLOSED
    return overview if _is_open(visitor) else [*overview, closed]


def _friends_results(visitor: RoomSession) -> Dialogue[Reply]:
    outcomes = needed((yield from ReadOutcomes(visitor.code).ask()))
    yield from NoteSeen(visitor.code, len(outcomes)).ask()
    seats = visitor.race.roster.seats
    return [
        Sentence("{name}: {outcome}")(name=seats[it.player].name, outcome=tally_of(it.tally))
        for it in sorted(outcomes, key=lambda it: it.at)[:FRIENDS_SHOWN]
        if it.player in seats
    ]


def _close(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    yield from visitor.act(Event(EventKind.CLOSED))
    return []


def _reopen(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    yield from visitor.act(Event(EventKind.REOPENED))
    return []


def _delete(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    if not (
        yield from prompts.confirm(visitor.session, Sentence("Delete it, with all of its results?"))
    ):
        return []
    yield from DeleteRoom(visitor.code, visitor.session.world.device, visitor.player).ask()
    visitor.session.tell(Sentence("It is deleted.", "notice"))
    raise BackToMenu


def _try(visitor: RoomSession, _: str) -> NoReturn:
    challenge = visitor.race.setup.challenge
    raise GoTo(series.practise(challenge.entries, challenge.language, challenge.round(0)))


def _is_for_a_friend(visitor: RoomSession) -> bool:
    return bool(visitor.race.setup.sender)


def _is_open(visitor: RoomSession) -> bool:
    return visitor.phase is not Phase.OVER


TEACHERS: Commands[RoomSession] = Commands(
    Command("/close", Sentence("Close"), CLOSE_DOES, _close, listed=_is_open),
    Command("/end", END, CLOSE_DOES, _close, listed=False),
    Command(
        "/reopen",
        Sentence("Reopen"),
        Sentence("take answers again"),
        _reopen,
        listed=lambda it: not _is_open(it),
    ),
    Command("/try", Sentence("Try it"), Sentence("play these words yourself, as practice"), _try),
    seating.KICK,
    seating.UNKICK,
    Command("/delete", Sentence("Delete"), Sentence("delete it, with its results"), _delete),
    seating.NOT_YOU,
)
