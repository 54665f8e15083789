"""The player thinks of a word, and the computer guesses."""

import re
from collections.abc import Sequence

from hangman_cli.computer.requests import Advice, GuessNext, Knows
from hangman_cli.computer.rules import MAX_LENGTH, Duel
from hangman_cli.computer.storage import FORM
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue, Show
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.sentences import NO, NOTHING_TO_REDO, PLAY_AGAIN, REDO, UNDO
from hangman_cli.game.text import clean_secret
from hangman_cli.game.view.art import Drawing
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.board import BoardView, Turn
from hangman_cli.game.view.context import Listing
from hangman_cli.game.view.locales import DEFAULT, LOCALES
from hangman_cli.game.words.requests import IsOffensive

DUEL_TITLE = Sentence("the computer guesses")
YOU_WIN = Sentence("You win!", "strong")
_WHERE = Question(
    Sentence("Its positions (like 2 4), or no:"), (Button("no", NO, Sentence("it is not there")),)
)
_WHAT = Question(Sentence("What was your word?"))
_AGAIN = Question(PLAY_AGAIN, prompts.YES_OR_NO, yes_or_no=True)


def deal(session: Session, _: None) -> Dialogue[Game[Duel]]:
    yield Show([Sentence("Think of an English word, and I will guess it.")])
    length = yield from prompts.ask(Question(Sentence("How many letters has it?")), _read_length)
    terms = dealer.new_terms(session, MODE, "duel")
    return saving.new_game(session, Duel(length, session.lives, session.picture, terms))


def run(session: Session, mode: Mode, game: Game[Duel]) -> Dialogue[Choice]:
    duel, news = game.current, Reply()
    ending: Reply | None = None  # What came of the player's telling their word.
    in_doubt = False  # They have told a word that does not fit their answers.
    fresh = True
    yield from saving.begin(session, game)
    while True:
        answers = duel.history.done
        unfit = all(duel.pattern) and (
            yield from IsOffensive("".join(filter(None, duel.pattern))).ask()
        )
        advice = None
        if not duel.over:
            advice = yield from GuessNext(
                duel.pattern, frozenset(duel.missed), len(duel.parts()[0])
            ).ask()
        remarks, question = _remarks(duel, advice, unfit, ending)
        try:
            facts, lasting = (session.player.name, DUEL_TITLE), [*saving.warning(game), *news]
            yield session.screen(
                Turn(facts, _board(duel, unfit), [*lasting, *remarks], fresh=fresh)
            )
            buttons = (*question.buttons, *COMMANDS.buttons(duel, ("/undo", "/redo", "/menu")))
            text, news = (
                (yield from prompts.read(question._replace(buttons=buttons, with_bar=True))),
                [],
            )
            if is_command(text):
                news = yield from COMMANDS.run(duel, text)
            elif advice:
                duel.answer(advice.letter, _read_places(session, text))
            elif question is _WHAT and not (in_doubt and prompts.is_yes_or_no(session, text)):
                ending = yield from _check(duel, text, in_doubt)
                in_doubt = in_doubt or ending is None
                if ending is None:
                    news = [
                        *_untruths(duel, text),
                        Sentence(
                            "If that was a typo, type the word again. "
                            "If not, this one has no winner."
                        ),
                    ]
            elif prompts.yes_or_no(session, text):
                return Choice(mode.name)
            else:
                raise session.leaving()
        except Refused as refusal:
            news = [refusal.reason]
        if fresh := duel.history.done != answers:
            ending, in_doubt = None, False
            yield from (saving.close if duel.over else saving.keep)(session, game)


def _remarks(
    duel: Duel, advice: Advice | None, unfit: bool, ending: Reply | None
) -> tuple[Reply, Question]:
    if advice:
        known = (
            Plural("I know {count} word like this.", "I know {count} words like this.", "strong")(
                count=advice.fitting
            )
            if advice.fitting
            else Sentence(
                "I know no such word, so I am going by spelling. /undo mends a slip.", "strong"
            )
        )
        return [
            known,
            Sentence("Is there any {letter}?", "strong")(letter=advice.letter.upper()),
        ], _WHERE
    if all(duel.pattern):
        return [
            (
                Plural(
                    "I found it, with {count} miss, but I would rather not spell it out.",
                    "I found it, with {count} misses, but I would rather not spell it out.",
                    "strong",
                )
                if unfit
                else Plural(
                    "I found it, with {count} miss.", "I found it, with {count} misses.", "strong"
                )
            )(count=len(duel.missed))
        ], _AGAIN
    return (
        ([Sentence("I am out of lives.", "strong")], _WHAT) if ending is None else (ending, _AGAIN)
    )


def _board(duel: Duel, unfit: bool) -> BoardView:
    lives = duel.starting_lives
    drawing = Drawing.at(duel.picture, lives, lives - len(duel.missed))
    glyphs = ["_" if unfit or not letter else letter.upper() for letter in duel.pattern]
    tried = sorted(
        (letter.upper(), "hit" if places else "miss") for letter, places in duel.history.done
    )
    return BoardView(drawing, glyphs, tried, numbered=True, hearts=lives)


def _check(duel: Duel, text: str, in_doubt: bool) -> Dialogue[Reply | None]:
    """None if the word does not fit the answers, and so is to be asked for again."""
    if not text.strip():
        return [Sentence("So this one has no winner.", "strong") if in_doubt else YOU_WIN]
    if _untruths(duel, text):
        return None
    is_known = yield from Knows(clean_secret(text)).ask()
    return [
        Sentence("I know that one, and still missed it.")
        if is_known
        else Sentence("That word is new to me."),
        YOU_WIN,
    ]


def _untruths(duel: Duel, text: str) -> list[Sentence]:
    untruth = _untruth(duel, clean_secret(text))
    return [untruth] if untruth else []


def _untruth(duel: Duel, word: str) -> Sentence | None:
    if (length := len(Alphabet.of().letters_in(word))) != duel.length:
        return Plural(
            "That has {count} letter, but you said {said}.",
            "That has {count} letters, but you said {said}.",
            "notice",
        )(count=length, said=duel.length)
    if not (contradiction := duel.contradiction(word)):
        return None
    given, true = contradiction
    letter, there, claimed = given.letter.upper(), _listing(true.places), _listing(given.places)
    if not given.places:
        return Sentence("It has {letter} at {true}, but you said nowhere.", "notice")(
            letter=letter, true=there
        )
    if not true.places:
        return Sentence("It has {letter} nowhere, but you said at {said}.", "notice")(
            letter=letter, said=claimed
        )
    return Sentence("It has {letter} at {true}, but you said at {said}.", "notice")(
        letter=letter, true=there, said=claimed
    )


def _listing(places: Sequence[int]) -> Listing:
    return Listing(tuple(map(str, places)))


def _read_length(text: str) -> int:
    if not re.fullmatch(r"\d{1,2}", text.strip()) or not 1 <= int(text) <= MAX_LENGTH:
        raise Refused("Type a number from 1 to {most}.", most=MAX_LENGTH)
    return int(text)


def _read_places(session: Session, text: str) -> list[int]:
    answer = text.strip().lower()
    if answer in f"0 {LOCALES[DEFAULT].no} {LOCALES[session.locale].no}".split():
        return []
    places = answer.replace(",", " ").split()
    if not places or not all(re.fullmatch(r"\d{1,3}", place) for place in places):
        raise Refused("Type the letter's positions, counting from 1, or no.")
    return [int(place) for place in places]


COMMANDS: Commands[Duel] = Commands(
    Command(
        "/undo",
        UNDO,
        Sentence("take back an answer"),
        lambda duel, _: [
            Sentence("Took back your answer about {letter}.")(
                letter=duel.history.undo().letter.upper()
            )
        ],
        lambda duel: None if duel.history.can_undo else Sentence("No answer to take back."),
    ),
    Command(
        "/redo",
        REDO,
        Sentence("replay an answer that you took back"),
        lambda duel, _: [
            Sentence("Replayed your answer about {letter}.")(
                letter=duel.history.redo().letter.upper()
            )
        ],
        lambda duel: None if duel.history.can_redo else NOTHING_TO_REDO,
    ),
)

MODE = Mode("duel", deal, run, lambda _: DUEL_TITLE, form=FORM)
