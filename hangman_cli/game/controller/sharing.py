"""Making a challenge for someone else to play."""

from collections.abc import Sequence

from hangman_cli.game.controller import mode_table, prompts
from hangman_cli.game.controller.dialogue import Dialogue, Show
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage import codes
from hangman_cli.game.storage.requests import NoteChallenge
from hangman_cli.game.view.context import Shown
from hangman_cli.game.view.page import Code
from hangman_cli.lists import controller as lists


def make(session: Session) -> Dialogue[None]:
    entries = [(yield from prompts.ask_entry())]
    while len(entries) < MAX_WORDS and (
        yield from prompts.confirm(session, Sentence("Add another word?"))
    ):
        entries.append((yield from prompts.ask_entry()))
    if session.hosted and len(entries) == 1 and not (session.guest or session.behind):
        raise GoTo(mode_table.ROOM._replace(argument=entries[0]))  # So that the sender hears back.
    yield from _hand_over(session, entries, session.strict_accents)


def make_from_paste(session: Session) -> Dialogue[None]:
    listed = yield from lists.ask_list(MAX_WORDS)
    entries = listed.entries
    understood, *remarks = lists.account_of(listed)
    yield Show([understood, *map(lists.label, entries), *remarks])
    strict = session.strict_accents
    if not strict and not all(entry.word.isascii() for entry in entries):
        strict = yield from prompts.confirm(
            session, Sentence("Must accents be guessed apart from plain letters?")
        )
    yield from _hand_over(session, entries, strict, listed.language)


def invitation(session: Session, challenge: Challenge) -> list[Shown]:
    if challenge.picture == "gallows":  # The default never overrides a gentler choice.
        challenge = challenge._replace(picture="")
    code = codes.encode(challenge)
    if session.hosted:
        return [Sentence("Send this link:"), Code(f"{session.world.site}/#{code}")]
    return [Sentence("Send this code. It is played with: hangman --challenge CODE"), Code(code)]


def note_as_sent(session: Session, challenge: Challenge) -> Dialogue[None]:
    """So that the sender is shown their real result when this code, or a reply to it, is opened."""
    if not session.guest:
        yield from NoteChallenge(
            session.player.id, challenge.of_any_sender(), challenge.tallies
        ).ask()


def _hand_over(
    session: Session, entries: Sequence[Entry], strict: bool, language: str = ""
) -> Dialogue[None]:
    challenge = Challenge(
        tuple(entries),
        session.lives,
        strict,
        session.picture,
        language=language or session.named_language,
    )
    yield Show(
        [
            "",
            *invitation(session, challenge),
            Sentence("You hear how it went only if they share their result.", "dim"),
            "",
        ]
    )
    yield from prompts.pause()
