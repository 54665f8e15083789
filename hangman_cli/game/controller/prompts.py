"""The ways of asking a question."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from hangman_cli.game.controller.commands import BASICS, Commands, is_command, narrow
from hangman_cli.game.controller.dialogue import Ask, BackToMenu, Dialogue, Show
from hangman_cli.game.controller.session import Session
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.sentences import ENTER_FOR_MENU, NO, UNKIND_NAME, YOUR_NAME, YOUR_NAME_OR_LAST
from hangman_cli.game.text import TOO_LONG, clean_clue, clean_name, clean_secret
from hangman_cli.game.view.asking import AGAIN, Button, Question
from hangman_cli.game.view.locales import DEFAULT, LOCALES
from hangman_cli.game.words.requests import IsOffensive

YES = Sentence("Yes")
T = TypeVar("T")

YES_OR_NO = (Button("yes", YES, YES), Button("no", NO, NO))
AGAIN_OR_NOT = (AGAIN, Button("no", NO, NO, on_a_page=False))  # There, Menu is the way out.


def read(question: Question) -> Dialogue[str]:
    return within_limit(question, (yield from Ask(question).ask()))


def within_limit(question: Question, text: str) -> str:
    if len(text) > question.limit:
        raise Refused(TOO_LONG, limit=question.limit)
    return text


def ask(
    question: Question,
    understand: Callable[[str], T],
    commands: Commands[Any] = BASICS,
    context: object = None,
    wanted: tuple[str, ...] = ("/menu",),
    offers_the_menu: bool = True,
) -> Dialogue[T]:
    """Asks until ``understand`` stops refusing the answer."""
    offered = (
        it for it in commands.buttons(context, wanted) if offers_the_menu or it.line != "/menu"
    )
    question = question._replace(buttons=(*question.buttons, *offered))
    while True:
        try:
            text = yield from read(question)
            # A secret may begin with a slash.
            if commands.knows(text) if question.secret else is_command(text):
                yield Show((yield from commands.run(context, text)))
            else:
                return understand(text)
        except Refused as refusal:
            yield Show([refusal.reason])


def yes_or_no(session: Session, text: str) -> bool:
    answer = narrow(text).strip().lower()
    for locale in (LOCALES[session.locale], LOCALES[DEFAULT]):
        if answer in f"{locale.yes} {locale.no}".split():
            return answer in locale.yes.split()
    if answer in ("m", "menu"):
        raise BackToMenu
    raise Refused("Type y for yes or n for no.")


def is_yes_or_no(session: Session, text: str) -> bool:
    locales = LOCALES[session.locale], LOCALES[DEFAULT]
    return any(text.strip().lower() in f"{it.yes} {it.no}".split() for it in locales)


def confirm(session: Session, prompt: Sentence) -> Dialogue[bool]:
    return ask(Question(prompt, YES_OR_NO, yes_or_no=True), lambda text: yes_or_no(session, text))


def read_whole_answer(session: Session, round: Round, text: str) -> Move:
    """Reads an answer, and spares a person the life that one of the wrong length would cost."""
    move = round.read_answer(text)
    given, wanted = (len(round.alphabet.letters_in(it)) for it in (move.text, round.secret))
    if given == wanted or round.hits(move) or session.world.is_piped:
        return move
    raise Refused(
        Plural(
            "That has {count} letter, and the word has {wanted}. No life is lost.",
            "That has {count} letters, and the word has {wanted}. No life is lost.",
        ),
        count=given,
        wanted=wanted,
    )


def pause() -> Dialogue[str]:
    return ask(Question(ENTER_FOR_MENU, only_commands=True), str)


def ask_name(session: Session, prompt: Sentence, default: str = "") -> Dialogue[str]:
    while True:
        name = yield from ask(
            Question(prompt),
            lambda text: clean_name(text.strip() or default),
            offers_the_menu=bool(session.player.name),
        )
        if (yield from may_be_shown(session, name)):
            return name


def insist_on_a_name(session: Session, last: str = "") -> Dialogue[str]:
    """Asks who is playing while nobody is signed in, and so there is no menu to go back to."""
    while True:
        with suppress(BackToMenu):
            return (
                yield from ask_name(
                    session, YOUR_NAME_OR_LAST(name=last) if last else YOUR_NAME, last
                )
            )
        yield Show([Sentence("Give a name first, and the menu comes next.", "notice")])


def may_be_shown(session: Session, name: str) -> Dialogue[bool]:
    """A hosted name is public. Says so if it cannot be."""
    if session.hosted and (yield from IsOffensive(name, as_a_name=True).ask()):
        yield Show([Refused(UNKIND_NAME).reason])
        return False
    return True


def ask_entry() -> Dialogue[Entry]:
    return Entry((yield from ask_secret()), (yield from ask_clue()))


def ask_secret() -> Dialogue[str]:
    yield Show([Sentence("What you type next is hidden, so that the guesser cannot see it.")])
    return (yield from ask(Question(Sentence("Secret word or phrase:"), secret=True), clean_secret))


def ask_clue() -> Dialogue[str]:
    return ask(Question(Sentence("Clue (Enter for none):")), clean_clue)
