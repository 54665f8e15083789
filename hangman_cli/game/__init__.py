"""Hangman itself. It imports nothing beside it: ``app`` joins each feature to it."""
