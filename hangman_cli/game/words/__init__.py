"""The words that come with the game, and the readers of users' own lists."""
