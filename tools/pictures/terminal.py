"""Plays a real round on a pty, and draws what a terminal emulator shows."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

from tests.pty_terminal import Terminal

COLUMNS, ROWS, CELL_WIDTH, CELL_HEIGHT, MARGIN = 80, 24, 10, 21, 14
DARK, LIGHT = ("#14171f", "#e4e4e4"), ("#ffffff", "#1c1c1c")  # A background, and its text.
GUESS = "Guess a letter: "
MISSES = "tsnrdlcmpb"


def draw(screen: pyte.Screen, theme: tuple[str, str] = DARK) -> Image.Image:
    background, plain = theme
    size = screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, background)
    pen = ImageDraw.Draw(image)
    usual, bold = (ImageFont.truetype(f"DejaVuSansMono{it}.ttf", 17) for it in ("", "-Bold"))
    for row in range(screen.lines):
        for column, cell in screen.buffer[row].items():
            colour = plain if cell.fg == "default" else f"#{cell.fg}"
            pen.text(_corner(column, row), cell.data, colour, bold if cell.bold else usual)
    x, y = _corner(screen.cursor.x, screen.cursor.y)
    pen.rectangle((x, y + 2, x + CELL_WIDTH - 2, y + CELL_HEIGHT - 2), plain)
    return image


def record_a_round(path: Path) -> None:
    frames: list[tuple[Image.Image, int]] = []
    with closing(Terminal([], COLUMNS, ROWS, {"TERM": "xterm-256color"})) as game:

        def keep(milliseconds: int) -> None:
            game.read_for(0.02)
            frames.append((draw(game.screen), milliseconds))

        game.press("", "Your name: ")
        game.press("Sam\r", "Your choice: ")
        keep(1500)
        game.press("\r", GUESS)
        keep(900)
        *letters, last = _guesses(_secret())
        for letter in letters:
            game.press(letter, GUESS + letter, new_line=False)
            keep(250)
            game.press("\r", GUESS)
            keep(700)
        game.press(f"{last}\r", "(Y/n) ")
        for _ in range(8):
            keep(110)
        keep(3500)
    images, durations = zip(*frames, strict=True)
    images[0].save(path, save_all=True, append_images=images[1:], duration=durations, loop=0)


def _secret() -> str:
    """The word of the saved round, so that the recording always ends in a win."""
    with closing(sqlite3.connect(Path(os.environ["HANGMAN_HOME"], "hangman.db"))) as database:
        [(state,)] = database.execute("SELECT state FROM saved")
    return json.loads(state)["secret"]


def _guesses(secret: str) -> list[str]:
    """The word's letters, vowels first, with four misses among them."""
    guesses = sorted(set(secret), key=lambda letter: (letter not in "aeiou", letter))
    misses = [letter for letter in MISSES if letter not in secret][:4]
    for place, miss in enumerate(misses):
        guesses.insert(min(1 + 2 * place, len(guesses) - 1), miss)
    return guesses


def _corner(column: int, row: int) -> tuple[int, int]:
    return MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
