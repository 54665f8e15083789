"""One round: the REPL that reads guesses, and the screen that follows it."""

from hangman_cli.controller import board, ledger, moves
from hangman_cli.controller.commands import YES_OR_NO, is_command, yes_or_no
from hangman_cli.controller.dialogue import Ask, Dialogue, Quit
from hangman_cli.controller.moves import Table
from hangman_cli.controller.round_commands import COMMANDS
from hangman_cli.controller.session import Session
from hangman_cli.model import scoring
from hangman_cli.model.game import Game
from hangman_cli.model.letters import capitals
from hangman_cli.model.text import Refused
from hangman_cli.view import reports
from hangman_cli.view.styled import Line, count, notice, say

_INTRODUCTIONS = {
    "evil": "Evil host: the word keeps changing to dodge you, but no answer is a lie.",
    "invented": "This word is made up. Go by how it would sound.",
}


def play(session: Session, game: Game) -> Dialogue[list[Line]]:
    """Plays until the round is over and counted, and returns what to say about it."""
    table, message = Table(session, game), _opening(session, game)
    older = ledger.displaced(session, game)
    if older and older.begun:
        cost = "gives up your saved round, as a loss" if older.at_stake else "ends your saved round"
        message += notice(f"Playing this {cost}. /menu can continue it.")
    else:
        yield from ledger.keep(session, game)
    while not game.over:
        before = game.progress()
        question = Ask("Guess a letter: ", COMMANDS.buttons(table), board.keys(game))
        try:
            text = yield from board.turn(session, board.of_game(session, game), message, question)
            if is_command(text):
                message = yield from COMMANDS.run(table, text)
            else:
                message = yield from moves.make(table, game.round.read_letter(text))
        except Refused as refusal:
            message = notice(refusal)
        if not game.over and game.progress() != before:
            yield from ledger.keep(session, game)
    yield from ledger.finish(session, game, game.guesser)
    return verdict(session, game)


def play_again(session: Session, game: Game, ending: list[Line], offer: str = "") -> Dialogue[None]:
    """Shows how the round ended. Returns if the player wants another, and quits if not."""
    table, message = Table(session, game), ending
    question = Ask(f"Play again? {offer}(y/n) ", [*YES_OR_NO, *COMMANDS.buttons(table)])
    shown = board.of_game(session, game)
    while True:
        try:
            text = yield from board.turn(session, shown, message, question)
            if is_command(text):
                message = yield from COMMANDS.run(table, text)
            elif yes_or_no(text):
                return
            else:
                raise Quit
        except Refused as refusal:
            message = notice(refusal)
        shown = shown._replace(banner=())


def verdict(session: Session, game: Game) -> list[Line]:
    round, terms, result = game.round, game.terms, game.result()
    word = capitals(round.secret)
    if round.won:
        lines = say(f"Congratulations, {game.guesser or session.player.name}! It is {word}", "hit")
    else:
        lines = say(f"The word was {word}", "miss")
    if game.practice:
        lines += say(f"No points: practice ({game.practice}).", "dim")
    elif round.won:
        lines += reports.points(
            result.points,
            scoring.WORD_POINTS[terms.level],
            round.lives,
            scoring.LIFE_POINTS,
            len(game.hinted),
            scoring.HINT_COST,
        )
    else:
        lines += say("No points" + ("; your streak starts over." if result.ranked else "."), "dim")
    if terms.mode == "daily":
        lines += reports.daily(terms.day, result.won, result.marks)
    return lines


def _opening(session: Session, game: Game) -> list[Line]:
    blanks = game.round.word.pattern().count(None)
    opening = f"{count(blanks, 'letter')} to find."
    if game.guesser:
        opening = f"{game.guesser}'s turn to guess: {opening}"
    if game.terms.clue and not game.clue_shown:
        opening += " /clue has a clue."
    if game.round.strict_accents:
        opening += " Accents count."
    if session.spoken:
        kind = "practice" if game.practice else f"streak {session.record.streak}"
        opening = f"{game.terms.title.capitalize()}, {kind}. {opening} /help lists the commands."
    introduction = _INTRODUCTIONS.get(game.terms.mode)
    return (notice(introduction) if introduction else []) + say(opening)
