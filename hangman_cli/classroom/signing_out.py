"""Signing a device out of its desk, and its pupil out, when it is handed to someone else."""

from hangman_cli.classroom.requests import ShowDesk, SignOut
from hangman_cli.classroom.session import ROOM, membership
from hangman_cli.game.controller import player, prompts
from hangman_cli.game.controller.dialogue import Dialogue, Show
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.requests import Failed, SignManagedOut
from hangman_cli.game.text import clean_name
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.context import Shown
from hangman_cli.game.view.page import Code

CANNOT_SIGN_OUT = Sentence("You cannot be signed out just now, so the name stays as it is.")


SIGN_OUT = Sentence("Sign out")


_SIGN_OUT = Question(
    Sentence("Press Enter to sign out, or type the next player's name:"),
    (Button("", SIGN_OUT, SIGN_OUT),),
)


def from_the_desk(session: Session) -> Dialogue[str]:
    """Warns the teacher first. Returns the next player's name, if it was typed."""
    if not (yield from show_the_way_back(session)):
        return ""
    name = yield from prompts.ask(_SIGN_OUT, lambda text: text.strip() and clean_name(text))
    if isinstance((yield from SignOut(session.world.device).ask()), Failed):
        raise Refused(CANNOT_SIGN_OUT)
    yield from player.choose(session, ROOM, "")
    yield Show([], fresh=True)
    return name


def as_a_pupil(session: Session) -> Dialogue[str]:
    """Leaves nobody signed in, with the link to the class's door on the screen."""
    if class_code := membership(session).class_code:
        if isinstance((yield from SignManagedOut(session.world.device).ask()), Failed):
            raise Refused(CANNOT_SIGN_OUT)
        told = Sentence(
            "You are signed out. For homework, scan your card or choose your name at this link. "
            "Or give any name, just to play."
        )
        yield Show([told, Code(f"{session.world.site}/class/{class_code}"), ""], fresh=True)
    return ""


def show_the_way_back(session: Session) -> Dialogue[bool]:
    """Warns a teacher, and never shows their key. False if this device is signed in to no desk."""
    if not session.hosted:
        return False
    desk = yield from ShowDesk(session.world.device).ask()
    if isinstance(desk, Failed):
        raise Refused(CANNOT_SIGN_OUT)
    if desk:
        told: list[Shown] = [
            Sentence(
                "This browser is about to be signed out of your desk. Your key is the way back in."
            )
        ]
        if not desk.key_is_kept:
            keep_it = Sentence(
                "If you have not kept the key, do that first, away from the projector:", "notice"
            )
            told += [keep_it, Code(f"{session.world.site}/desk/link")]
        yield Show([*told, ""])
    return bool(desk)
