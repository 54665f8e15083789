"""Sentences that several files use. One that is used once stands where it is used."""

from hangman_cli.game.sentence import Sentence

FROM_MEMORY = Sentence("Now spell it from memory.")
LISTEN = Sentence("Listen, and spell the word.")
RIGHT_WORD = Sentence("Right: {word}", "hit")


LEARNING = Sentence("learning")
HEAR_IT = Sentence("Hear it")
SAY_DOES = Sentence("hear the word")


LEARN_WORDS = Sentence("Learn words")
PRACTISE = Sentence("Practise")
