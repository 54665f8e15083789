"""What whoever set a room's words sees in the game: a friend's results, or homework's link.

Homework may be projected, so its screen shows nothing private. It is managed at the desk.
"""

from contextlib import suppress
from typing import NoReturn

from hangman_cli.classroom.rooms.controller import guessing, seating
from hangman_cli.classroom.rooms.controller.room_session import Stay
from hangman_cli.classroom.rooms.requests import Delete, Unavailable, needed
from hangman_cli.classroom.rooms.rules.events import Event, Kind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.setup import ALLOWANCES, HOMEWORK
from hangman_cli.classroom.rooms.storage.records import ReadOutcomes
from hangman_cli.classroom.rooms.view.standings import Invitation
from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.commands import Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.round import series
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Refused
from hangman_cli.game.view import reports
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.page import Code, Heading
from hangman_cli.game.view.sentences import rooms as said

FOR_A_FRIEND = ("/menu", "/close", "/reopen")
FRIENDS_SHOWN = 20


def oversee(stay: Stay) -> Dialogue[NoReturn]:
    news, again = Reply(), False
    while True:
        screen = [Heading(stay.facts(0)), "", *(yield from _overview(stay)), "", *news]
        wanted = FOR_A_FRIEND if _is_for_a_friend(stay) else ("/menu",)
        question = Question(said.HOST_PROMPT, TEACHERS.buttons(stay, wanted), continued=again)
        try:
            text = yield from stay.ask([*screen, *stay.notices()], question, 0)
            if text is not None:
                news = (yield from guessing.obey(stay, TEACHERS, text)) if is_command(text) else []
        except Refused as refusal:
            news = [refusal.reason]
        again = True


def way_to_the_desk(session: Session) -> Reply:
    return [said.AT_THE_DESK, Code(f"{session.world.site}/desk")]


def _overview(stay: Stay) -> Dialogue[Reply]:
    race, for_a_friend = stay.race, _is_for_a_friend(stay)
    finished = sum(1 for _, progress in race.seated() if progress.finished == len(progress.entries))
    kept = [said.KEPT_FOR(count=ALLOWANCES[HOMEWORK].hours // 24)]
    overview: Reply = [
        said.SEND_TO_FRIEND if for_a_friend else said.SEND_TO_CLASS,
        Invitation(stay.code, stay.link),
        "",
        *(kept if for_a_friend else way_to_the_desk(stay.session)),
        "",
        said.PROGRESS(begun=len(race.roster.seats), finished=finished),
    ]
    if for_a_friend and finished:
        with suppress(Unavailable):
            overview += yield from _friends_results(stay)
    closed = said.WORD_IS_CLOSED if for_a_friend else said.IS_CLOSED
    return overview if _is_open(stay) else [*overview, closed]


def _friends_results(stay: Stay) -> Dialogue[Reply]:
    outcomes = needed((yield from ReadOutcomes(stay.code).ask()))
    seats = stay.race.roster.seats
    return [
        said.FRIENDS_RESULT(name=seats[it.player].name, outcome=reports.tally(it.tally))
        for it in sorted(outcomes, key=lambda it: it.at)[:FRIENDS_SHOWN]
        if it.player in seats
    ]


def _close(stay: Stay, _: str) -> Dialogue[Reply]:
    yield from stay.act(Event(Kind.CLOSED))
    return []


def _reopen(stay: Stay, _: str) -> Dialogue[Reply]:
    yield from stay.act(Event(Kind.REOPENED))
    return []


def _delete(stay: Stay, _: str) -> Dialogue[Reply]:
    if not (yield from prompts.confirm(stay.session, said.REALLY_DELETE)):
        return []
    yield from Delete(stay.code, stay.session.world.device).ask()
    stay.session.tell(said.DELETED)
    raise BackToMenu


def _try(stay: Stay, _: str) -> NoReturn:
    challenge = stay.race.setup.challenge
    raise GoTo(series.practise(challenge.entries, challenge.language, challenge.round(0)))


def _is_for_a_friend(stay: Stay) -> bool:
    return bool(stay.race.setup.sender)


def _is_open(stay: Stay) -> bool:
    return stay.phase is not Phase.OVER


TEACHERS: Commands[Stay] = Commands(
    Command("/close", said.CLOSE, said.CLOSE_DOES, _close, listed=_is_open),
    Command("/end", said.END, said.CLOSE_DOES, _close, listed=False),
    Command("/reopen", said.REOPEN, said.REOPEN_DOES, _reopen, listed=lambda it: not _is_open(it)),
    Command("/try", said.TRY, said.TRY_DOES, _try),
    seating.KICK,
    seating.UNKICK,
    Command("/delete", said.DELETE, said.DELETE_DOES, _delete),
    seating.NOT_YOU,
)
