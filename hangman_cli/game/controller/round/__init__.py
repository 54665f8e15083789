"""Rounds: dealing one, its loop, its commands and hints, and playing a series of them."""
