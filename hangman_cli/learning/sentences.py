"""Sentences that several files use. One that is used once stands where it is used."""

from hangman_cli.game.sentence import Sentence

FROM_MEMORY = Sentence("Now spell it from memory.")
LISTEN = Sentence("Listen, and spell the word.")
RIGHT_WORD = Sentence("Right: {word}", "hit")
NO_SOUND = Sentence("This word cannot be spoken here.")


LEARNING = Sentence("learning")
HEAR_IT = Sentence("Hear it")
SAY_DOES = Sentence("hear the word")
