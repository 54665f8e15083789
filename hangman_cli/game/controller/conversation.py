"""A whole session, from the title to the goodbye."""

from contextlib import suppress

from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.dialogue import Ask, BackToMenu, Dialogue, Quit, Show
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.sentences import NAME_FIRST, YOUR_NAME, YOUR_NAME_OR_LAST
from hangman_cli.game.storage.requests import Failed, LoadDevice
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.page import Title


def converse(session: Session) -> Dialogue[None]:
    try:
        name = session.player.name or (yield from welcome(session))
        # All the rest of the game, which the first prompt need not wait for.
        from hangman_cli.game.controller.playing import go_on_as

        yield from go_on_as(session, name)
    except Quit:
        yield Show(["", Sentence("Thanks for playing!")])


def converse_for_ever(session: Session) -> Dialogue[None]:
    """For a page, which has no shell to go back to."""
    while True:
        yield from converse(session)
        yield Ask(Question(Sentence("Press Enter to start again.")))


def welcome(session: Session) -> Dialogue[str]:
    remembered = yield from LoadDevice(session.world.device).ask()
    if not isinstance(remembered, Failed):
        session.adopt(remembered)
    last = session.last_player.name if session.last_player else ""
    if session.hosted and last:  # The page comes back to its round by itself.
        session.options = session.options._replace(resume=True)
        return last
    if session.options.name:
        return session.options.name
    yield session.screen(Title())
    prompt = YOUR_NAME_OR_LAST(name=last) if last else YOUR_NAME
    while True:
        with suppress(BackToMenu):
            return (yield from prompts.ask_name(session, prompt, last))
        yield Show([NAME_FIRST])
