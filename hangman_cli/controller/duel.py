"""The player thinks of a word, and the computer guesses."""

import re

from hangman_cli.controller import board
from hangman_cli.controller.commands import (
    YES_OR_NO,
    Command,
    Commands,
    Reply,
    ask,
    is_command,
    yes_or_no,
)
from hangman_cli.controller.dialogue import Ask, Button, Dialogue, Quit, Show, think
from hangman_cli.controller.session import Session
from hangman_cli.guesser.engine import Advice
from hangman_cli.guesser.position import Position
from hangman_cli.model.duel import MAX_LENGTH, Duel
from hangman_cli.model.letters import capital, clean_secret, letters_in
from hangman_cli.model.text import Refused
from hangman_cli.storage import library
from hangman_cli.view.styled import count, misses, notice, say


def _undo(duel: Duel, _: str) -> Reply:
    return say(f"Took back your answer about {capital(duel.history.undo().letter)}.")


def _redo(duel: Duel, _: str) -> Reply:
    return say(f"Replayed your answer about {capital(duel.history.redo().letter)}.")


COMMANDS: Commands[Duel] = Commands(
    Command(
        "/undo",
        "take back an answer",
        _undo,
        lambda duel: "" if duel.history.can_undo else "No answer to take back.",
    ),
    Command(
        "/redo",
        "replay an answer that you took back",
        _redo,
        lambda duel: "" if duel.history.can_redo else "Nothing to redo.",
    ),
)


def start(session: Session) -> Dialogue[None]:
    while True:
        yield Show(say("Think of an English word, and I will guess it."))
        length = yield from ask(Ask("How many letters has it? "), _read_length)
        yield from _play(session, Duel(length, session.lives, session.remembered.picture))


def _play(session: Session, duel: Duel) -> Dialogue[None]:
    message: Reply = []
    explained = None  # The lost position whose word the player has already told.
    while True:
        position = Position(duel.pattern, frozenset(duel.missed), len(duel.parts()[0]))
        advice = None if duel.over else (yield from _advise(position))
        if _offensive(duel):
            remark, question = "That is not a word for this game.", _AGAIN
        elif advice:
            remark, question = _guess(advice)
        elif all(duel.pattern):
            remark, question = _found(duel), _AGAIN
        elif explained != position:
            remark, question = "You win! I am out of lives.", Ask("What was your word? ")
        else:
            remark, question = "You win!", _AGAIN
        try:
            text = yield from _turn(session, duel, message + say(remark, "strong"), question)
            message = []
            if is_command(text):
                message = yield from COMMANDS.run(duel, text)
            elif advice:
                duel.answer(advice.letter, _read_places(text))
            elif question is not _AGAIN:
                message, explained = (yield from _check(duel, text)), position
            elif yes_or_no(text):
                return
            else:
                raise Quit
        except Refused as refusal:
            message = notice(refusal)


_AGAIN = Ask("Play again? (y/n) ", YES_OR_NO)


def _advise(position: Position) -> Dialogue[Advice]:
    return think(lambda: library.engine().advise(position))


def _turn(session: Session, duel: Duel, message: Reply, question: Ask) -> Dialogue[str]:
    facts = [session.player.name, "the computer guesses"]
    tried = [letter for letter, _ in duel.history.done]
    pattern = (None,) * duel.length if _offensive(duel) else duel.pattern
    shown = board.values(facts, pattern, duel.parts(), tried, duel.missed)
    question = question._replace(buttons=[*question.buttons, *COMMANDS.buttons(duel)])
    return board.turn(session, shown._replace(numbered=True), message, question)


def _guess(advice: Advice) -> tuple[str, Ask]:
    known = f"I know {count(advice.fitting, 'word')} like this."
    if not advice.fitting:
        known = "I know no such word, so I am going by spelling. /undo mends a slip."
    question = Ask("Its positions (like 2 4), or no: ", [Button("no", "it is not there")])
    return f"{known}\nIs there any {capital(advice.letter)}?", question


def _offensive(duel: Duel) -> bool:
    return all(duel.pattern) and library.is_offensive("".join(filter(None, duel.pattern)))


def _found(duel: Duel) -> str:
    return f"I found it, with {misses(len(duel.missed))}."


def _check(duel: Duel, text: str) -> Dialogue[Reply]:
    if not text.strip():
        return []
    word = clean_secret(text)
    if contradiction := duel.contradiction(word):
        return notice(contradiction)
    spelled = tuple(letters_in(word))
    known = yield from think(lambda: library.engine().lexicon.knows(spelled))
    return say("I know that one, and still missed it." if known else "That word is new to me.")


def _read_length(text: str) -> int:
    if not re.fullmatch(r"\d{1,2}", text.strip()) or not 1 <= int(text) <= MAX_LENGTH:
        raise Refused(f"Type a number from 1 to {MAX_LENGTH}.")
    return int(text)


def _read_places(text: str) -> list[int]:
    answer = text.strip().lower()
    if answer in ("n", "no", "0"):
        return []
    places = answer.replace(",", " ").split()
    if not places or not all(re.fullmatch(r"\d{1,3}", place) for place in places):
        raise Refused("Type the letter's positions, counting from 1, or no.")
    return [int(place) for place in places]
