"""Changing who is playing: handing the device over, and renaming, moving or deleting a record."""

from contextlib import suppress
from typing import NoReturn

from hangman_cli.game.controller import player, prompts, setting_table
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Show
from hangman_cli.game.controller.session import NOBODY, Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import CANNOT_RENAME, NAME_FIRST, YOUR_NAME, YOUR_NAME_OR_LAST
from hangman_cli.game.storage.browser_requests import (
    Forget,
    OfferMove,
    ShowDesk,
    SignOut,
    SignPupilOut,
)
from hangman_cli.game.storage.requests import Failed, Rename
from hangman_cli.game.text import clean_name
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.page import Code

SIGN_OUT = Sentence("Sign out")
CANNOT_SIGN_OUT = Sentence("You cannot be signed out just now, so the name stays as it is.")
_SIGN_OUT = Question(
    Sentence("Press Enter to sign out, or type the next player's name:"),
    (Button("", SIGN_OUT, SIGN_OUT),),
)


def hand_over(session: Session) -> Dialogue[None]:
    """For a shared computer. The last player's record stays, under their own name."""
    name, last = "", session.player.name
    if (yield from _show_the_way_back(session)):
        name = yield from prompts.ask(_SIGN_OUT, lambda text: text.strip() and clean_name(text))
        if isinstance((yield from SignOut(session.world.device).ask()), Failed):
            raise Refused(CANNOT_SIGN_OUT)
        yield from player.choose(session, setting_table.ROOM, "")
        yield Show([], fresh=True)
    if session.is_a_pupil:
        yield from _sign_the_pupil_out(session)
        name = yield from _ask_who_is_next(session, name)
    elif not (name and (yield from prompts.may_be_shown(session, name))):
        name = yield from prompts.ask_name(session, YOUR_NAME_OR_LAST(name=last), last)
    yield from player.sign_in(session, name)


def change_player(session: Session) -> Dialogue[NoReturn]:
    yield from hand_over(session)
    raise BackToMenu


def rename(session: Session) -> Dialogue[NoReturn]:
    old = session.player
    while True:
        name = yield from prompts.ask_name(
            session, Sentence("New name (Enter to keep {name}):")(name=old.name), old.name
        )
        renamed = Failed("") if session.guest else (yield from Rename(old.id, name).ask())
        if isinstance(renamed, Failed):
            raise Refused(CANNOT_RENAME)
        if renamed:
            session.player = session.last_player = old._replace(name=name)
            raise BackToMenu
        yield Show(
            [
                Refused(
                    '{name} already has a record here. To play as them, choose "Not you?".',
                    name=name,
                ).reason
            ]
        )


def offer_move(session: Session) -> Dialogue[NoReturn]:
    ticket = session.world.new_id()
    offer = OfferMove(session.player.id, session.world.device, ticket)
    if session.guest or isinstance((yield from offer.ask()), Failed):
        raise Refused(CANNOT_RENAME)
    yield Show(
        [
            Sentence(
                "Open this private link in the other browser within a day. It works once, and then "
                "your scores, saved games and homework are in both."
            ),
            Code(f"{session.world.site}/move/{ticket}"),
            "",
        ]
    )
    yield from prompts.pause()
    raise BackToMenu


def delete(session: Session) -> Dialogue[None]:
    yield from _show_the_way_back(session)
    if not (
        yield from prompts.confirm(
            session,
            Sentence("Delete the name, scores, saved games, answers and rooms of {name}?")(
                name=session.player.name
            ),
        )
    ):
        return
    forget = Forget(session.player.id, session.world.device)
    if session.guest or isinstance((yield from forget.ask()), Failed):
        raise Refused(CANNOT_RENAME)
    yield from player.leave_as_deleted(session)


def _sign_the_pupil_out(session: Session) -> Dialogue[None]:
    if isinstance((yield from SignPupilOut(session.world.device).ask()), Failed):
        raise Refused(CANNOT_SIGN_OUT)
    door = Code(f"{session.world.site}/class/{session.class_code}")
    session.change_to(NOBODY)
    session.last_player = None
    yield Show(
        [
            Sentence(
                "You are signed out. For homework, scan your card or choose your name at this "
                "link. "
                "Or give any name, just to play."
            ),
            door,
            "",
        ],
        fresh=True,
    )


def _ask_who_is_next(session: Session, given: str) -> Dialogue[str]:
    """Nobody is signed in, so there is no menu to go back to."""
    if given and (yield from prompts.may_be_shown(session, given)):
        return given
    while True:
        with suppress(BackToMenu):
            return (yield from prompts.ask_name(session, YOUR_NAME))
        yield Show([NAME_FIRST])


def _show_the_way_back(session: Session) -> Dialogue[bool]:
    """False if this device is signed in to no desk."""
    if not session.hosted:
        return False
    desk = yield from ShowDesk(session.world.device).ask()
    if isinstance(desk, Failed):
        raise Refused(CANNOT_SIGN_OUT)
    if desk:
        yield Show(
            [
                Sentence(
                    "This browser is about to be signed out of your rooms and homework. "
                    "Keep this private link, which is your way back to them:"
                ),
                Code(f"{session.world.site}/desk/key/{desk.key}"),
                "",
            ]
        )
    return bool(desk)
