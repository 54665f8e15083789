"""The store of scores, settings and saved games, and every format that the game writes."""
