"""A whole sitting, from the title to the goodbye."""

from hangman_cli.controller import account
from hangman_cli.controller.dialogue import Ask, BackToMenu, Dialogue, Quit, Show
from hangman_cli.controller.session import Session
from hangman_cli.model.text import Refused
from hangman_cli.view import art
from hangman_cli.view.styled import BLANK, say


def sitting(session: Session) -> Dialogue[None]:
    try:
        # The page comes back to a round by itself; the shell offers it in the menu.
        resuming = False
        if not session.player.name:
            resuming = (yield from _welcome(session)) and bool(session.saved)
        for warning in session.options.warnings:
            session.tell(warning)
        mode = session.options.mode or ("resume" if resuming else "")
        session.options = session.options._replace(mode="")
        yield from _play(session, mode)
    except Quit:
        yield Show([BLANK, *say("Thanks for playing!")])


def sittings(session: Session) -> Dialogue[None]:
    """One after another, for a page, which has no shell to go back to."""
    while True:
        yield from sitting(session)
        yield Ask("Press Enter to start again. ")


def _welcome(session: Session) -> Dialogue[bool]:
    """Signs the player in. True for a hosted visitor who has been here before."""
    yield from account.recall(session)
    known = session.remembered.name if session.hosted else ""
    name = session.options.name or known
    if not name:
        title = say("Hangman") if session.spoken else art.TITLE
        yield session.screen([*title, BLANK, *say("Guess the word a letter at a time."), BLANK])
        name = yield from account.ask_name(session)
    yield from account.sign_in(session, name)
    return bool(known)


def _play(session: Session, mode: str) -> Dialogue[None]:
    # Imported here so that the first prompt does not wait for it.
    from hangman_cli.controller import modes

    while True:
        try:
            mode = yield from modes.start(session, mode)
        except BackToMenu:
            mode = ""
        except Refused as refusal:
            session.tell(refusal)
            mode = ""
