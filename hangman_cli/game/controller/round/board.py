"""Turns a round into the values that show it."""

from collections.abc import Iterable
from functools import lru_cache

from hangman_cli.game.alphabets.alphabet import Alphabet, Letter
from hangman_cli.game.model.lives import drawn_with
from hangman_cli.game.model.round import Round
from hangman_cli.game.pictures import pictures
from hangman_cli.game.view.board import BoardView, Key


def board_of(
    round: Round, over: bool, clue: str, article: str = "", own_picture: str = ""
) -> BoardView:
    """The values that show a round. The player's ``own_picture`` wins over a gallows."""
    alphabet, missed = round.alphabet, round.missed
    tried = [
        _key(alphabet, letter, "miss" if letter in missed else "hit")
        for letter in sorted(round.guessed)
    ]
    keys = _keyboard(alphabet, round.scripts).copy()
    for key in tried:
        if key[0] in keys:
            keys[key[0]] = key
    lost = over and not round.won
    picture, drawn = round.picture, round.drawn
    if picture == pictures.GALLOWS and own_picture not in ("", picture):
        picture = own_picture
        drawn = drawn_with(picture, round.starting_lives, round.lives)
    return BoardView(
        tuple(drawn),
        picture,
        _capitals(alphabet, round.word.glyphs()),
        round.lives,
        tried,
        tuple(keys.values()),
        clue,
        won=round.won if over else None,
        answer=_capitals(alphabet, round.word.reveal_all().glyphs()) if lost else (),
        right_to_left=round.right_to_left,
        language=alphabet.code,
        signs=_signs(alphabet, round.secret),
        article=article,
    )


def _capitals(alphabet: Alphabet, glyphs: Iterable[str]) -> list[str]:
    return list(map(alphabet.capital, glyphs))


@lru_cache(maxsize=256)
def _keyboard(alphabet: Alphabet, scripts: tuple[str, ...]) -> dict[str, Key]:
    return {key: (key, "") for key in map(alphabet.capital, alphabet.keys_for(scripts))}


@lru_cache(maxsize=4096)
def _signs(alphabet: Alphabet, secret: str) -> tuple[str, ...]:
    return alphabet.signs_for(secret)


@lru_cache(maxsize=4096)  # So that all boards share them.
def _key(alphabet: Alphabet, letter: Letter, state: str) -> Key:
    return alphabet.capital(letter), state
