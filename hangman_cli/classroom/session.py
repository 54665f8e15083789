"""What the classroom keeps in a session: the player's part in it, and the room that they are in."""

from hangman_cli.classroom.requests import MEMBERSHIP, Membership
from hangman_cli.game.controller.dialogue import BackToMenu
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.controller.setting_table import Setting

ROOM = Setting("room", "")  # The code of the one that a device is in, and comes back to.


def membership(session: Session) -> Membership:
    found = session.facts.get(MEMBERSHIP)
    return found if isinstance(found, Membership) else Membership()


def resume(session: Session) -> None:
    """Takes a visitor back to their room, or a pupil to the menu that has their homework."""
    if code := session.setting(ROOM):
        raise GoTo(Choice("room", code))
    if membership(session).class_code and membership(session).assignments:
        raise BackToMenu
