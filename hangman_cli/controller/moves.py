"""Making a move, and saying what came of it."""

from typing import NamedTuple

from hangman_cli.controller.board import name_of
from hangman_cli.controller.dialogue import Dialogue
from hangman_cli.controller.session import Session
from hangman_cli.model.game import Game
from hangman_cli.model.round import Move
from hangman_cli.view.styled import Line, count, say


class Table(NamedTuple):
    """What a round's commands act on."""

    session: Session
    game: Game


def make(table: Table, move: Move) -> Dialogue[list[Line]]:
    round = table.game.round
    if table.game.terms.mode == "evil":
        from hangman_cli.controller import computer

        yield from computer.dodge(table, move)
    blanks = round.word.pattern().count(None)
    hit = round.play(move)
    if move.whole:
        return (
            say("That is the answer!", "hit") if hit else say(f"It is not {name_of(move)}.", "miss")
        )
    if not hit:
        return say(f"No {name_of(move)} in the word.", "miss")
    found = blanks - round.word.pattern().count(None)
    return say(f"Yes! {name_of(move)} fills {count(found, 'blank')}.", "hit")
