import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.pictures import pages, terminal

DOCS = Path(__file__).parents[2] / "docs"

with TemporaryDirectory() as home:
    os.environ.update(HANGMAN_HOME=home, LANGUAGE="en")
    terminal.record_a_round(DOCS / "round.gif")
with TemporaryDirectory() as home:
    os.environ.update(HANGMAN_HOME=home)
    pages.take_all(DOCS)
