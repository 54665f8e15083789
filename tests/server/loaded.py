"""Importing this does the slow part of a server's start."""

from hangman_cli.app import hosting

hosting.warm_up()
