"""Homework, as whoever set it sees it."""

from typing import NoReturn

from hangman_cli.controller import mode_table, prompts
from hangman_cli.controller.commands import Command, Commands, Reply, is_command
from hangman_cli.controller.dialogue import BackToMenu, Dialogue
from hangman_cli.controller.mode import GoTo
from hangman_cli.controller.rooms import homework, live, setups
from hangman_cli.controller.rooms.presence import Presence
from hangman_cli.controller.rooms.requests import HOMEWORK_DAYS, Delete, OpenRoom, Room
from hangman_cli.controller.round import series
from hangman_cli.rules.race import Kind, Phase
from hangman_cli.view import reports
from hangman_cli.view.asking import Question
from hangman_cli.view.page import Code, Heading
from hangman_cli.view.rooms import Invitation
from hangman_cli.view.sentences import rooms as said

WANTED = ("/menu", "/close", "/reopen", "/reuse")


def oversee(me: Presence) -> Dialogue[NoReturn]:
    def take(text: str) -> Dialogue[Reply]:
        return (yield from me.run(TEACHERS, text)) if is_command(text) else []

    continued = False
    while True:
        screen = Heading(me.facts(0)), "", *_overview(me), "", *me.notices()
        question = Question(said.HOST_PROMPT, TEACHERS.buttons(me, WANTED), continued=continued)
        yield from me.turn(screen, question, 0, take)
        continued = True


def _overview(me: Presence) -> Reply:
    race, for_a_friend = me.race, bool(me.race.setup.sender)
    finished = [seat for seat in race.seats.values() if seat.finished == race.size]
    how_it_went: Reply = [said.PROGRESS(begun=len(race.seats), finished=len(finished))]
    if for_a_friend:
        how_it_went += [
            said.FRIENDS_RESULT(name=seat.name, outcome=reports.outcome(seat.outcomes()[0]))
            for seat in finished[:20]
        ]
    return [
        said.SEND_TO_FRIEND if for_a_friend else said.SEND_TO_CLASS,
        Invitation(me.room.code, me.link),
        "",
        said.RESULTS_AT,
        Code(me.results_link),
        said.KEPT_FOR(count=HOMEWORK_DAYS),
        "",
        *how_it_went,
        *[said.IS_CLOSED] * (race.phase is Phase.OVER),
    ]


def _close(me: Presence, _: str) -> Dialogue[Reply]:
    yield from me.act(Kind.CLOSED)
    return []


def _reopen(me: Presence, _: str) -> Dialogue[Reply]:
    yield from me.act(Kind.REOPENED)
    return []


def _reuse(me: Presence, _: str) -> Dialogue[NoReturn]:
    setup = yield from setups.homework_like(me.session, me.race.setup)
    room: Room = yield OpenRoom(setup, me.session.player)
    raise GoTo(mode_table.ROOM._replace(argument=room.code))


def _delete(me: Presence, _: str) -> Dialogue[Reply]:
    if not (yield from prompts.confirm(me.session, said.REALLY_DELETE)):
        return []
    yield Delete(me.room)
    me.session.tell(said.DELETED)
    raise BackToMenu


def _try(me: Presence, _: str) -> Dialogue[Reply]:
    challenge = me.race.setup.challenge
    raise GoTo(series.practise(challenge.entries, challenge.language, challenge.round(0)))


def _is_open(me: Presence) -> bool:
    return me.race.phase is not Phase.OVER


TEACHERS: Commands[Presence] = Commands(
    Command("/close", said.CLOSE, said.CLOSE_DOES, _close, listed=_is_open),
    Command("/end", said.END, said.CLOSE_DOES, _close, listed=False),
    Command("/reopen", said.REOPEN, said.REOPEN_DOES, _reopen, listed=lambda me: not _is_open(me)),
    Command("/reuse", said.REUSE, said.REUSE_DOES, _reuse),
    Command("/try", said.TRY, said.TRY_DOES, _try),
    Command("/kick", said.KICK, said.KICK_DOES, live.kick, usage=said.KICK_USAGE),
    Command("/delete", said.DELETE, said.DELETE_DOES, _delete),
    Command("/notyou", said.NOT_YOU, said.NOT_YOU_DOES, homework.not_you),
)
