"""The words that come with the game, and their meanings."""
