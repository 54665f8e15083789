"""A made-up word that sounds like an English one."""

from hangman_cli.computer.requests import Invent
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import saving
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.round.loop import one_round
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.sentence import Sentence


def deal(session: Session, _: None) -> Dialogue[Game[Attempt]]:
    seed, drawn = session.world.rng.getrandbits(64), frozenset(session.drawn_words)
    word = yield from Invent(seed, session.options.min_length, drawn).ask()
    session.drawn_words.add(word)
    round = dealer.new_round(session, word, ENGLISH)
    return saving.new_game(session, dealer.new_attempt(session, MODE, round, "hard"))


MODE = Mode(
    "invented",
    deal,
    one_round,
    lambda _: Sentence("invented word"),
    introduction=Sentence("This word is made up. Go by how it would sound.", "notice"),
)
