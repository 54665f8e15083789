"""The rules of the game. Nothing here reads, prints or knows the time."""
