"""The word keeps changing to dodge the player, though every answer stays true."""

from hangman_cli.computer.requests import Dodge
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import saving
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.round.loop import one_round
from hangman_cli.game.controller.session import Session
from hangman_cli.game.model.round import Move
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.words.requests import ListWords

# The host's lengths and the player's lives, by difficulty: short words dodge best.
LENGTHS = {"easy": (9, 10), "normal": (7, 8), "hard": (6, 7)}
LIVES = {"easy": 10, "normal": 10, "hard": 9}


def deal(session: Session, _: None) -> Dialogue[Game[Attempt]]:
    level, language = session.difficulty, session.language
    words = yield from ListWords(dealer.source(session)).ask()
    if language == ENGLISH:
        length = max(session.world.rng.choice(LENGTHS[level]), session.options.min_length)
        pool, lives = [word for word in words if len(word) == length], LIVES[level]
    else:  # A pack has far fewer words to hide among, so the player has the usual lives.
        pool, lives = [word for word in words if not set(word) & set(" -'’")], 0
    round = dealer.new_round(session, dealer.draw(session, pool or words), language, lives)
    return saving.new_game(session, dealer.new_attempt(session, MODE, round, "hard"))


def dodge(session: Session, attempt: Attempt, move: Move) -> Dialogue[None]:
    if set(attempt.hinted).difference(attempt.round.guessed):
        return  # A hint must stay true until it is used.
    mood = "seeded" if session.options.seeded else attempt.terms.round_id
    if word := (yield from Dodge(attempt.round, move, mood).ask()):
        attempt.round.switch_secret(word)


MODE = Mode(
    "evil",
    deal,
    one_round,
    lambda _: Sentence("evil host"),
    introduction=Sentence(
        "Evil host: the word keeps changing to dodge you, but no answer is a lie.", "notice"
    ),
    keeps_lost_words=True,
    before_move=dodge,
)
