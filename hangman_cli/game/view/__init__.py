"""Turns values into styled lines, in the player's language. It knows no escape code."""
