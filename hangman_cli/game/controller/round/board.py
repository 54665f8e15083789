"""Turns a round into the values that show it."""

from collections.abc import Iterable
from functools import lru_cache

from hangman_cli.game.alphabets.alphabet import Alphabet, Letter
from hangman_cli.game.model.round import Round
from hangman_cli.game.pictures import pictures
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.question import clue_of
from hangman_cli.game.view.art import Drawing
from hangman_cli.game.view.board import BoardView, Key


def board_of(
    round: Round, over: bool, clue: str, article: str = "", picture: str = "", most_lives: int = 0
) -> BoardView:
    """The values that show a round, by default with its own picture and number of lives."""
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
    most_lives = most_lives or round.starting_lives
    won = round.won if over else None
    return BoardView(
        _drawing(round, picture or round.picture, most_lives)._replace(won=won),
        _capitals(alphabet, round.word.glyphs()),
        tried,
        tuple(keys.values()),
        clue_of(Entry(round.secret, clue)) if clue and not over else clue,
        won=won,
        answer=_capitals(alphabet, round.word.reveal_all().glyphs()) if lost else (),
        right_to_left=round.right_to_left,
        language=alphabet.code,
        signs=_signs(alphabet, round.secret),
        article=article,
        just_found=_just_found(round),
        trail="".join("+" if round.hits(it) else "x" for it in round.history.done) if over else "",
        hearts=most_lives,
    )


def gentler(chosen_by_another: str, own: str) -> str:
    """The picture to show. A player's own choice wins over a gallows that someone else chose."""
    return own if own and chosen_by_another == pictures.GALLOWS else chosen_by_another


def _drawing(round: Round, picture: str, most_lives: int) -> Drawing:
    if (picture, most_lives) != (round.picture, round.starting_lives):
        return Drawing.at(picture, most_lives, round.lives)
    undrawn, drawn = tuple(iter(round.undrawn)), tuple(iter(round.drawn))
    return Drawing(picture, undrawn, drawn, has_missed=len(undrawn) < most_lives)


def _just_found(round: Round) -> list[int]:
    letters = set(round.history.done[-1].letters) if round.history.can_undo else set()
    shown = enumerate(round.word.glyphs()) if letters.difference(round.missed) else ()
    return [place for place, it in shown if letters.intersection(round.alphabet.letters_in(it))]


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
