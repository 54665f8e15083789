"""The dialogues in which the computer takes part."""
