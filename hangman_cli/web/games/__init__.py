"""One adapter for each game that can be hosted."""
