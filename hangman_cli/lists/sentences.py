"""Sentences that several files use. One that is used once stands where it is used."""

from hangman_cli.game.sentence import Sentence

BIG_UPLOAD = Sentence("A file can be at most 1 MB here.")
