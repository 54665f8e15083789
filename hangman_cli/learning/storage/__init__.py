"""Each player's words and course, and the saved form of a sitting."""
