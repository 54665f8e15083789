"""The way into a class's room for somebody who is not signed in: their name, and their PIN."""

from __future__ import annotations

from hangman_cli.classroom.requests import ConfirmSignIn, GivePin, ShowDoor
from hangman_cli.classroom.rooms.requests import Entered, needed
from hangman_cli.classroom.rooms.rules.setup import LIVE
from hangman_cli.classroom.sentences import SIGNS_A_TEACHER_OUT
from hangman_cli.classroom.session import ROOM, membership
from hangman_cli.game.controller import choosing, player, prompts
from hangman_cli.game.controller.choosing import Item
from hangman_cli.game.controller.commands import narrow
from hangman_cli.game.controller.dialogue import Dialogue, Show
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Shown
from hangman_cli.game.view.page import Heading

A_GUEST = ""  # In place of a pupil's id.
_PIN = Question(Sentence("The PIN on your card (Enter to go back):"), secret=True, in_digits=True)


def stands_before(session: Session, entered: Entered) -> bool:
    """Is this a class's room, and the visitor not yet known in it?"""
    room, who = entered.room, session.player.id
    is_a_pupil = room.door == membership(session).class_code
    return bool(room.door) and not (entered.is_host or is_a_pupil or who in room.race.roster.seats)


def pass_through(session: Session, entered: Entered) -> Dialogue[None]:
    """Ends with a pupil of the class signed in, or with a guest who has a name."""
    room = entered.room
    if (
        not stands_before(session, entered)
        or (room.door, session.player.id) in session.already_told
    ):
        return
    yield from player.choose(session, ROOM, room.code)
    door = needed((yield from ShowDoor(room.door).ask()))
    items = [Item(name, pupil) for pupil, name in door.names.items()]
    if room.race.setup.pace == LIVE:
        items.append(Item(Sentence("I am not on the list"), A_GUEST, key="g"))
    top: list[Shown] = [Heading([door.title]), "", Sentence("Choose your name.", "strong"), ""]
    while pupil := (yield from choosing.choose(session, top, items, columns=4)):
        if (yield from _sign_in(session, room.door, pupil, door.names[pupil])):
            return
    if not session.player.name:
        yield from player.sign_in(session, (yield from prompts.insist_on_a_name(session)))
    session.already_told.add((room.door, session.player.id))


def _sign_in(session: Session, door: str, pupil: str, name: str) -> Dialogue[bool]:
    device = session.world.device
    yield session.screen(Heading([name]), "")
    while pin := (yield from prompts.ask(_PIN, lambda text: narrow(text).strip())):
        try:
            is_in = needed((yield from GivePin(door, pupil, pin, device).ask()))
        except Refused as refusal:
            yield Show([refusal.reason])
            continue
        if not is_in:
            yield Show([SIGNS_A_TEACHER_OUT])
            is_agreed = yield from prompts.confirm(session, Sentence("Sign out and go on?"))
            is_in = needed((yield from ConfirmSignIn(device, is_agreed).ask()))
        if is_in:
            session.device_is_read = False  # It now names the pupil.
            yield from player.sign_in(session, name)
        return is_in
    return False
