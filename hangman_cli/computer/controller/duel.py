"""The player thinks of a word, and the computer guesses."""

import re
from collections.abc import Sequence

from hangman_cli.computer.guesser.advice import Advice
from hangman_cli.computer.rules import MAX_LENGTH, Duel
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit, Show
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.rules.attempt import Slot
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.text import clean_secret
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.board import BoardView, Turn
from hangman_cli.game.view.context import Listing
from hangman_cli.game.view.locales import DEFAULT, LOCALES
from hangman_cli.game.view.sentences import general, rounds
from hangman_cli.game.view.sentences import modes as said
from hangman_cli.game.words.requests import GuessNext, IsOffensive, Knows

_WHERE = Question(said.POSITIONS, (Button("no", general.NO, said.NOT_THERE),))
_WHAT = Question(said.YOUR_WORD)
_AGAIN = Question(rounds.PLAY_AGAIN, prompts.YES_OR_NO, yes_or_no=True)


def deal(session: Session, _: None) -> Dialogue[Game[Duel]]:
    yield Show([said.THINK])
    length = yield from prompts.ask(Question(said.HOW_LONG), _read_length)
    terms = dealer.new_terms(session, MODE, Slot.DUEL)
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
            facts, lasting = (session.player.name, said.DUEL_TITLE), [*saving.warning(game), *news]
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
                    news = [*_untruths(duel, text), said.A_TYPO]
            elif prompts.yes_or_no(session, text):
                return Choice(mode.name)
            else:
                raise BackToMenu if session.hosted else Quit
        except Refused as refusal:
            news = [refusal.reason]
        if fresh := duel.history.done != answers:
            ending, in_doubt = None, False
            yield from (saving.close if duel.over else saving.keep)(session, game)


def _remarks(
    duel: Duel, advice: Advice | None, unfit: bool, ending: Reply | None
) -> tuple[Reply, Question]:
    if advice:
        known = said.I_KNOW(count=advice.fitting) if advice.fitting else said.I_KNOW_NONE
        return [known, said.IS_THERE(letter=advice.letter.upper())], _WHERE
    if all(duel.pattern):
        return [
            (said.I_WILL_NOT_SPELL if unfit else said.I_FOUND_IT)(count=len(duel.missed))
        ], _AGAIN
    return ([said.OUT_OF_LIVES], _WHAT) if ending is None else (ending, _AGAIN)


def _board(duel: Duel, unfit: bool) -> BoardView:
    undrawn, drawn = duel.parts()
    glyphs = ["_" if unfit or not letter else letter.upper() for letter in duel.pattern]
    tried = sorted(
        (letter.upper(), "hit" if places else "miss") for letter, places in duel.history.done
    )
    return BoardView(tuple(drawn), duel.picture, glyphs, len(undrawn), tried, numbered=True)


def _check(duel: Duel, text: str, in_doubt: bool) -> Dialogue[Reply | None]:
    """None if the word does not fit the answers, and so is to be asked for again."""
    if not text.strip():
        return [said.NO_WINNER if in_doubt else said.YOU_WIN]
    if _untruths(duel, text):
        return None
    is_known = yield from Knows(clean_secret(text)).ask()
    return [said.KNEW_IT if is_known else said.NEW_TO_ME, said.YOU_WIN]


def _untruths(duel: Duel, text: str) -> list[Sentence]:
    untruth = _untruth(duel, clean_secret(text))
    return [untruth] if untruth else []


def _untruth(duel: Duel, word: str) -> Sentence | None:
    if (length := len(Alphabet.of().letters_in(word))) != duel.length:
        return said.OTHER_LENGTH(count=length, said=duel.length)
    if not (contradiction := duel.contradiction(word)):
        return None
    given, true = contradiction
    letter, there, claimed = given.letter.upper(), _listing(true.places), _listing(given.places)
    if not given.places:
        return said.SAID_NOWHERE(letter=letter, true=there)
    if not true.places:
        return said.IS_NOWHERE(letter=letter, said=claimed)
    return said.IS_ELSEWHERE(letter=letter, true=there, said=claimed)


def _listing(places: Sequence[int]) -> Listing:
    return Listing(tuple(map(str, places)))


def _read_length(text: str) -> int:
    if not re.fullmatch(r"\d{1,2}", text.strip()) or not 1 <= int(text) <= MAX_LENGTH:
        raise Refused(said.A_NUMBER, most=MAX_LENGTH)
    return int(text)


def _read_places(session: Session, text: str) -> list[int]:
    answer = text.strip().lower()
    if answer in f"0 {LOCALES[DEFAULT].no} {LOCALES[session.locale].no}".split():
        return []
    places = answer.replace(",", " ").split()
    if not places or not all(re.fullmatch(r"\d{1,3}", place) for place in places):
        raise Refused(said.TYPE_POSITIONS)
    return [int(place) for place in places]


COMMANDS: Commands[Duel] = Commands(
    Command(
        "/undo",
        rounds.UNDO,
        said.UNDO_DOES,
        lambda duel, _: [said.TOOK_BACK(letter=duel.history.undo().letter.upper())],
        lambda duel: None if duel.history.can_undo else said.NOTHING_TO_UNDO,
    ),
    Command(
        "/redo",
        rounds.REDO,
        said.REDO_DOES,
        lambda duel, _: [said.REPLAYED(letter=duel.history.redo().letter.upper())],
        lambda duel: None if duel.history.can_redo else rounds.NOTHING_TO_REDO,
    ),
)

MODE = Mode("duel", deal, run, lambda _: said.DUEL_TITLE)
