"""What the computer player does in a round: hints, moves, dodges and the review."""

from functools import lru_cache

from hangman_cli.controller import moves
from hangman_cli.controller.board import name_of
from hangman_cli.controller.dialogue import Dialogue, think
from hangman_cli.controller.moves import Table
from hangman_cli.guesser import evil, review
from hangman_cli.guesser.engine import Advice, Engine
from hangman_cli.guesser.position import Position
from hangman_cli.model.entry import Entry
from hangman_cli.model.letters import capital
from hangman_cli.model.round import Move, Round
from hangman_cli.model.scoring import HINT_COST
from hangman_cli.storage import library
from hangman_cli.view import reports
from hangman_cli.view.styled import Line, count, say


def hint(table: Table) -> Dialogue[list[Line]]:
    game = table.game
    advice = yield from _advise(table)
    text = f"Try {capital(advice.letter)}: {_reason(advice, game.round)}."
    if advice.letter not in game.hinted:  # The same hint again is free.
        game.hinted.append(advice.letter)
        text += "" if game.practice else f" That cost {HINT_COST} points."
    return say(text)


def auto(table: Table) -> Dialogue[list[Line]]:
    advice = yield from _advise(table)
    move = table.game.round.read_letter(advice.letter)
    note = "" if table.game.practice else " This is now a practice round."
    table.game.make_practice("/auto")
    made = yield from moves.make(table, move)
    return [*say(f"The computer guessed {name_of(move)}.{note}"), *made]


def dodge(table: Table, move: Move) -> Dialogue[None]:
    round = table.game.round
    position = Position.of(round)
    mood = "seeded" if table.session.options.seeded else table.game.terms.round_id
    word = yield from think(lambda: evil.dodge(library.engine("general"), position, move, mood))
    if word:
        round.switch_secret(word)


def look_back(table: Table) -> Dialogue[list[Line]]:
    steps = yield from think(lambda: review.steps(_engine(table), table.game.round))
    own = yield from play_out(table)
    rows = [
        reports.Step(
            "/solve" if move.whole else name_of(move),
            hit,
            advice.fitting,
            None if move.whole else advice.chances.get(move.text, 0.0),
            capital(advice.letter),
        )
        for move, hit, advice in steps
    ]
    result = reports.outcome(own.won, len(own.missed))
    guesses = " ".join(map(capital, own.guessed))
    ending = say(f"The computer would have {result}: {guesses}")
    return [*reports.review(rows, table.session.spoken), *ending]


def play_out(table: Table) -> Dialogue[Round]:
    return think(lambda: review.play_out(_engine(table), table.game.round))


def _advise(table: Table) -> Dialogue[Advice]:
    return think(lambda: review.advise(_engine(table), table.game.round))


def _reason(advice: Advice, round: Round) -> str:
    letter, chance = capital(advice.letter), advice.chances.get(advice.letter)
    if chance is None:
        return "no word that I know fits, so this is a stab in the dark"
    if not advice.fitting:
        return f"no word that I know fits, but spelling like this gives it a {chance:.0%} chance"
    fit = f"{count(advice.fitting, 'word')} {'fits' if advice.fitting == 1 else 'fit'}"
    if len(Position.of(round).words(False)) > 1:
        return f"{fit} the parts, which gives it a {chance:.0%} chance"
    return f"{fit}; {chance:.0%} have {'an' if letter in 'AEFHILMNORSX' else 'a'} {letter}"


def _engine(table: Table) -> Engine:
    """The engine that knows the list in play, or else the dictionary."""
    game, strict = table.game, table.game.round.strict_accents
    if game.terms.mode == "category" and game.terms.title in library.categories():
        return _list_engine(frozenset(library.category(game.terms.title)), strict)
    if game.series and game.series.kind == "list":
        return _list_engine(frozenset(game.series.entries), strict)
    return library.engine("dictionary", strict)


@lru_cache(maxsize=16)
def _list_engine(entries: frozenset[Entry], strict_accents: bool) -> Engine:
    return Engine(sorted(entry.word for entry in entries), strict_accents)
