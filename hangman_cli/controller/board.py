"""Hands the view the plain values of a round."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from hangman_cli.controller.commands import read
from hangman_cli.controller.dialogue import Ask, Dialogue, Show
from hangman_cli.controller.session import Session
from hangman_cli.model.aword import Pattern
from hangman_cli.model.body import BodyPartList
from hangman_cli.model.game import Game
from hangman_cli.model.letters import capital, capitals, is_letter, letter_of
from hangman_cli.model.round import Move
from hangman_cli.view import art, board
from hangman_cli.view.board import Board
from hangman_cli.view.styled import Line


def values(
    facts: Sequence[str],
    pattern: Pattern,
    parts: tuple[BodyPartList, BodyPartList],
    guessed: Iterable[str],
    missed: Sequence[str],
) -> Board:
    undrawn, drawn = parts
    canvas = art.TextCanvas()
    drawn.paint(canvas)
    return Board(
        facts,
        canvas.lines(),
        [cell and (capital(cell) if is_letter(cell) else cell) for cell in pattern],
        len(undrawn),
        [(capital(letter), letter not in missed) for letter in sorted(guessed)],
    )


def of_game(session: Session, game: Game) -> Board:
    round = game.round
    standing = "practice" if game.practice else f"streak {session.record.streak}"
    facts = [game.guesser or session.player.name, game.terms.title, standing]
    parts = round.undrawn, round.drawn
    return values(facts, round.word.pattern(), parts, round.guessed, round.missed)._replace(
        clue=game.terms.clue if game.clue_shown else "",
        banner=(art.WIN if round.won else art.LOSS) if game.over else (),
    )


def keys(game: Game) -> list[tuple[str, str]]:
    round = game.round
    states = dict.fromkeys(round.guessed, "hit") | dict.fromkeys(round.missed, "miss")
    keyboard = _keyboard(game.terms.keys, round.strict_accents)
    return [(label, states.get(letter, "")) for label, letter in keyboard]


@lru_cache(maxsize=64)
def _keyboard(keys: str, strict_accents: bool) -> list[tuple[str, str]]:
    return [(capital(key), letter_of(key, strict_accents)) for key in keys]


def name_of(move: Move) -> str:
    return f'"{capitals(move.text)}"' if move.whole else capital(move.text)


def turn(session: Session, shown: Board, message: list[Line], question: Ask) -> Dialogue[str]:
    """Shows the board with a message under it, and reads one line."""
    speech = board.spoken(shown, message)
    yield session.screen(speech if session.spoken else board.drawn(shown, message), speech)
    if not (session.spoken or session.hosted):  # The page has buttons instead.
        commands = [(b.line, b.enabled) for b in question.buttons if b.line.startswith("/")]
        yield Show([board.command_bar(commands)])
    return (yield from read(question))
