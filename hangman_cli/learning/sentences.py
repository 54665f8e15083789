"""Sentences that several files use. One that is used once stands where it is used."""

from hangman_cli.game.sentence import Sentence

FROM_MEMORY = Sentence("Now spell it from memory.")
HAS_THE_LETTER = Sentence("Try {letter}: the word has it.")
LISTEN = Sentence("Listen, and spell the word.")
RIGHT_WORD = Sentence("Right: {word}", "hit")
NO_SOUND = Sentence("This word cannot be spoken here.")
PASTE_A_LIST = Sentence("Paste or upload a list")
A_CATEGORY = Sentence("A category")
