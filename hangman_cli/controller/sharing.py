"""Making a challenge for someone else to play."""

from collections.abc import Sequence

from hangman_cli.controller import prompts
from hangman_cli.controller.dialogue import Dialogue, Show
from hangman_cli.controller.session import Session
from hangman_cli.model.sentence import Refused
from hangman_cli.rules.challenge import MAX_WORDS, Challenge, check_size
from hangman_cli.rules.entry import Entry
from hangman_cli.storage import codes
from hangman_cli.view.asking import Question
from hangman_cli.view.look import Shown
from hangman_cli.view.page import Code, Notice
from hangman_cli.view.sentences import modes as said
from hangman_cli.wordlists.requests import ReadList

MAX_PASTE = 20_000
WARNINGS_SHOWN = 10


def make(session: Session) -> Dialogue[None]:
    entries = [(yield from prompts.ask_entry())]
    while len(entries) < MAX_WORDS and (yield from prompts.confirm(session, said.ANOTHER_WORD)):
        entries.append((yield from prompts.ask_entry()))
    yield from _hand_over(session, entries, session.strict_accents)


def make_from_paste(session: Session) -> Dialogue[None]:
    yield Show([said.HOW_TO_PASTE(most=MAX_WORDS)])
    while True:
        text = yield from prompts.ask(
            Question(said.YOUR_LIST, multiline=True, limit=MAX_PASTE), str
        )
        try:
            entries, warnings = yield ReadList(text)
            check_size(entries)
            break
        except Refused as refusal:
            yield Show([refusal.reason])
    unshown = len(warnings) - WARNINGS_SHOWN
    yield Show(
        [
            said.UNDERSTOOD(count=len(entries)),
            *(said.WITH_CLUE(word=word, clue=clue) if clue else word for word, clue in entries),
            *map(Notice, warnings[:WARNINGS_SHOWN]),
            *[said.AND_MORE(count=unshown)] * (unshown > 0),
        ]
    )
    strict = session.strict_accents
    if not strict and not all(entry.word.isascii() for entry in entries):
        strict = yield from prompts.confirm(session, said.ACCENTS_APART)
    yield from _hand_over(session, entries, strict)


def invitation(session: Session, challenge: Challenge) -> list[Shown]:
    if challenge.picture == "gallows":  # The default never overrides a gentler choice.
        challenge = challenge._replace(picture="")
    code = codes.encode(challenge)
    if session.hosted:
        return [said.SEND_LINK, Code(f"{session.world.site}/#{code}")]
    return [said.SEND_CODE, Code(code)]


def _hand_over(session: Session, entries: Sequence[Entry], strict: bool) -> Dialogue[None]:
    challenge = Challenge(
        tuple(entries),
        session.lives,
        strict,
        session.settings.picture,
        language=session.named_language,
    )
    yield Show(["", *invitation(session, challenge), ""])
    yield from prompts.pause()
