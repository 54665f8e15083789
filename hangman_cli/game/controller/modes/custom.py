"""A word that one player sets for another."""

from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer, loop
from hangman_cli.game.controller.round.solo import Solo
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.rules.attempt import Attempt, Practice
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.page import Heading

TITLE = Sentence("custom word")


def deal(session: Session, given: str | None) -> Dialogue[Game[Attempt]]:
    if not given:
        yield session.screen(Heading([session.player.name, TITLE]), "")
    entry = Entry(given) if given else (yield from prompts.ask_entry())
    attempt = dealer.new_attempt(
        session, MODE, dealer.new_round(session, entry.word, session.named_language)
    )
    attempt.terms = attempt.terms._replace(clue=entry.clue)
    game = saving.new_game(session, attempt)
    game.from_a_flag = bool(given)
    return game


def run(session: Session, mode: Mode, game: Game[Attempt]) -> Dialogue[Choice]:
    if not game.from_a_flag:
        return (yield from loop.one_round(session, mode, game))
    solo = Solo(session, mode, game)  # Nobody is there to set another.
    yield from loop.guess(solo)
    return (yield from loop.move_on(solo, (yield from loop.count(solo))))


MODE = Mode("custom", deal, run, lambda _: TITLE, Practice.CUSTOM)
