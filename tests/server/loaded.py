"""Importing this does the slow part of a server's start."""

from hangman_cli.server import process
from hangman_cli.server.guards import Limits

process._prepare_process(Limits())
