"""A whole sitting, from the title to the goodbye."""

from hangman_cli.controller import account
from hangman_cli.controller.dialogue import BackToMenu, Dialogue, Quit, Show
from hangman_cli.controller.session import Session
from hangman_cli.model.text import Refused
from hangman_cli.view import art
from hangman_cli.view.styled import BLANK, say


def sitting(session: Session) -> Dialogue[None]:
    try:
        yield from account.recall(session)
        returning = session.hosted and session.remembered.name
        name = session.options.name or (session.remembered.name if returning else "")
        if not name:
            title = say("Hangman") if session.spoken else art.TITLE
            yield session.screen([*title, BLANK, *say("Guess the word a letter at a time."), BLANK])
            name = yield from account.ask_name(session)
        yield from account.sign_in(session, name)
        for warning in session.options.warnings:
            session.tell(warning)
        mode = session.options.mode or ("resume" if returning and session.saved else "")
        yield from _play(session, mode)
    except Quit:
        yield Show([BLANK, *say("Thanks for playing!")])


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
