"""The computer at a real round: taking a turn, and looking back over a player's."""

from typing import NamedTuple

from hangman_cli.guesser.engine import Advice, Engine
from hangman_cli.guesser.position import Position
from hangman_cli.model.round import Move, Round


class Step(NamedTuple):
    move: Move
    hit: bool
    advice: Advice  # As things stood before the move.


def advise(engine: Engine, round: Round) -> Advice:
    return engine.advise(Position.of(round), round.scripts)


def steps(engine: Engine, round: Round) -> list[Step]:
    replay = round.afresh(round.secret)
    found = []
    for move in round.history.done:
        advice = advise(engine, replay)
        found.append(Step(move, replay.play(move), advice))
    return found


def play_out(engine: Engine, round: Round) -> Round:
    """The same word from the start, played by the computer."""
    replay = round.afresh(round.secret)
    while not replay.over:
        replay.guess(advise(engine, replay).letter)
    return replay
