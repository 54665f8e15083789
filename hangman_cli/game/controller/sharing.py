"""Making a challenge for someone else to play."""

from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.dialogue import Dialogue, Show
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage import codes
from hangman_cli.game.storage.requests import NoteChallenge
from hangman_cli.game.view.context import Shown
from hangman_cli.game.view.page import Code


def make(session: Session) -> Dialogue[None]:
    """Asks for some secret words, and shows the code that holds them."""
    entries = [(yield from prompts.ask_entry())]
    while len(entries) < MAX_WORDS and (
        yield from prompts.confirm(session, Sentence("Add another word?"))
    ):
        entries.append((yield from prompts.ask_entry()))
    rules = session.lives, session.strict_accents, session.picture
    challenge = Challenge(tuple(entries), *rules, language=session.named_language)
    no_results = Sentence("You hear how it went only if they share their result.", "dim")
    yield Show(["", *invitation(session, challenge), no_results, ""])
    yield from prompts.pause()


def invitation(session: Session, challenge: Challenge) -> list[Shown]:
    if challenge.picture == "gallows":  # The default never overrides a gentler choice.
        challenge = challenge._replace(picture="")
    code = codes.encode(challenge)
    if session.hosted:
        return session.share(Sentence("Send this link:"), Code(f"{session.world.site}/#{code}"))
    return session.share(
        Sentence("Send this code. It is played with: hangman --challenge CODE"), Code(code)
    )


def note_as_sent(session: Session, challenge: Challenge) -> Dialogue[None]:
    """Keeps the sender's result, to show them when this code or a reply to it is opened."""
    if not session.guest:
        yield from NoteChallenge(
            session.player.id, challenge.of_any_sender(), challenge.tallies
        ).ask()
