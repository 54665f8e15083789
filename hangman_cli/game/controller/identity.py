"""Changing who is playing: handing the device over, and renaming, moving or deleting a record."""

from typing import NoReturn

from hangman_cli.game.controller import player, prompts
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Show
from hangman_cli.game.controller.session import NOBODY, Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import CANNOT_RENAME
from hangman_cli.game.storage.requests import Failed, Forget, OfferMove, Rename, SaveDevice
from hangman_cli.game.view.page import Code


def sign_out(session: Session) -> Dialogue[str]:
    """Leaves nobody signed in, even after a reload. Returns the next name, if it was typed."""
    name = ""
    for sign_out_of_a_feature in session.features.on_handing_over:
        name = (yield from sign_out_of_a_feature(session)) or name
    if not session.guest:
        yield from SaveDevice(session.world.device, "", session.settings).ask()
    session.change_to(NOBODY)
    session.last_player = None
    return name


def hand_over(session: Session) -> Dialogue[None]:
    """Signs the next person in at a shared computer. The last player's record stays theirs."""
    name = yield from sign_out(session)
    if not (name and (yield from prompts.may_be_shown(session, name))):
        name = yield from prompts.insist_on_a_name(session)
    yield from player.sign_in(session, name)


def not_you(session: Session) -> Sentence:
    """The label of a menu's way to hand over."""
    return Sentence("Not you, {name}?")(name=session.player.name)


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
    session.has_other_devices = True
    yield Show(
        [
            Sentence(
                "Open this private link in the other browser within a day. It works once, and then "
                "your record is in both."
            ),
            Code(f"{session.world.site}/move/{ticket}"),
            "",
        ]
    )
    yield from prompts.pause()
    raise BackToMenu


def delete(session: Session) -> Dialogue[None]:
    for warn in session.features.before_deleting:
        yield from warn(session)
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
