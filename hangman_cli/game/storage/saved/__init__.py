"""The stored form of each kind of game. ``saved_game`` has their version, and tells them apart."""
