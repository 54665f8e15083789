"""How many lives a round may have."""

from hangman_cli.game.sentence import Refused

MAX_LIVES = 10  # One for each part of a picture.


def check_lives(lives: int) -> int:
    if not 1 <= lives <= MAX_LIVES:
        raise Refused("Lives must be from 1 to {most}.", most=MAX_LIVES)
    return lives
