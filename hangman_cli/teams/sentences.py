"""Sentences that several files use. One that is used once stands where it is used."""

from hangman_cli.game.sentence import Sentence

TEAMS_WORD_OF = Sentence("teams, word {number} of {size}")

COLOURS = (
    Sentence("Red"),
    Sentence("Blue"),
    Sentence("Green"),
    Sentence("Gold"),
    Sentence("Purple"),
    Sentence("Silver"),
)
