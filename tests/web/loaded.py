"""Importing this does the slow part of a server's start."""

from hangman_cli.cli.serve import Limits
from hangman_cli.web import server

server._prepare_process(Limits())
