"""Taking a pasted list, and telling its owner what was understood."""

import re

from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.choosing import Back
from hangman_cli.game.controller.dialogue import Dialogue, Show
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.challenge import check_size
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Shown
from hangman_cli.lists.listed import WordList
from hangman_cli.lists.requests import ReadList

MAX_PASTE = 50_000
REMARKS_SHOWN = 10


def ask_list(session: Session, most: int) -> Dialogue[WordList]:
    return (yield from ask_text(session, most))[1]


def ask_text(session: Session, most: int) -> Dialogue[tuple[str, WordList]]:
    """Asks until a paste can be read. Returns it, and what is in it."""
    how = Sentence(
        "Paste up to {most} words, one a line, or columns of a spreadsheet.\n"
        "A clue follows its word after a tab, comma, semicolon or colon."
    )
    yield Show([how(most=most)])
    question = Question(Sentence("Your list:"), multiline=True, limit=MAX_PASTE)
    while True:
        text = yield from (prompts.ask(question, str) if session.hosted else _ask_lines())
        if not text.strip():
            raise Back
        try:
            listed = yield from ReadList(text).ask()
            check_size(listed.entries, most)
            return text, listed
        except Refused as refusal:
            yield Show([refusal.reason])


def _ask_lines() -> Dialogue[str]:
    """A shell takes a paste a line at a time."""
    yield Show([Sentence("An empty line ends the list. A file is loaded with -d FILE.", "dim")])
    lines: list[str] = []
    while True:
        question = Question(Sentence("Line {number}:")(number=len(lines) + 1), is_a_row=True)
        if not (line := (yield from prompts.ask(question, str.strip))):
            return "\n".join(lines)
        lines.append(line)


def account_of(listed: WordList) -> list[Shown]:
    """What was understood. A list that needs mending is for the desk's editor."""
    unshown = len(listed.remarks) + listed.unremarked - REMARKS_SHOWN
    return [
        Plural("Understood {count} word.", "Understood {count} words.", "strong")(
            count=len(listed.entries)
        ),
        *(decision.sentence for decision in listed.decisions if decision.doubtful),
        *(remark.sentence for remark in listed.remarks[:REMARKS_SHOWN]),
        *([Sentence("... and {count} more.", "notice")(count=unshown)] if unshown > 0 else []),
    ]


def read_columns(text: str) -> tuple[int, int]:
    """
    >>> read_columns("1, 3"), read_columns("2")
    ((0, 2), (1, -1))
    """
    numbers = re.fullmatch(r" *([1-9]\d?)(?:[ ,]+([1-9]\d?))? *", text, re.ASCII)
    if not numbers or numbers[1] == numbers[2]:
        raise Refused("Give the number of the words' column, and then perhaps that of the clues'.")
    return int(numbers[1]) - 1, int(numbers[2] or 0) - 1
