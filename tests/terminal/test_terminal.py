"""Real games on a pty, read through a terminal emulator."""

import io
import shlex
from contextlib import closing

import pytest

from hangman_cli.terminal.window import Window
from tests.helpers import PROGRAM
from tests.pty_terminal import Terminal

BANANA = ("play", "--name", "Sam", "--word", "banana")
UP, CTRL_C, CTRL_D, CTRL_Z = "\x1b[A", "\x03", "\x04", "\x1a"


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_a_whole_game_redraws_in_place_and_fits(terminal, size):
    game = terminal(*BANANA, size=size)
    for line in ("a", "z", "ab", "/undo", *"qwxyk"):
        shown = game.guess(line)
        assert shown.count("Word: _ A _ A _ A") == 1
        assert shown.index("====") < shown.index("Word:") < shown.index("Lives:")
    shown = game.guess("j", then="(y/n) ")
    assert "/ \\" in shown and "The word was BANANA" in shown
    assert game.exit_status("n\r") == 0


def test_a_win_fits_with_its_banner(terminal):
    shown = terminal(*BANANA).guess(*"zban", then="(y/n) ")
    assert shown.startswith("HANGMAN")
    assert "\\ \\ / /" in shown and "Congratulations" in shown


def test_the_template_conditions_with_a_hidden_secret(terminal):
    """No arguments, 80x24 and TERM=xterm-color, as Code Institute's template runs it."""
    game = terminal(prompt="Your name: ", TERM="xterm-color")
    game.press("Sam\r", "Your choice: ")
    game.press("2\r", "Secret word or phrase: ")
    game.press("quokka\r", "(Enter for none): ")
    game.guess("")
    assert "Lives: 6" in game.guess("k", UP + UP)
    assert "Type a letter" in game.text
    assert b"quokka" not in game.raw.lower()
    assert game.exit_status(CTRL_C) == 130


def test_the_large_screen_has_a_face_a_strip_and_four_commands(terminal):
    game = terminal(*BANANA)
    shown = game.guess("a", "z")
    assert "( o_o )" in shown and "\n. B C D E F G H I J K L M N O P Q R S T U V W X Y .\n" in shown
    assert "Guessed" not in shown and "Missed" not in shown
    assert "\n/undo  /solve  /hint  /help\n" in shown
    assert "Word: [B] A [N] A [N] A" in game.guess("/giveup", then="(y/n) ")


@pytest.mark.parametrize("rows", [3, 4])
def test_the_word_stays_in_sight_in_a_sliver(terminal, rows):
    game = terminal(*BANANA, size=(40, rows))
    for line in ("a", "/help", "/nonsense"):
        assert "Word: _ A _ A _ A" in game.guess(line)


def test_an_ending_is_animated_unless_a_key_is_pressed(terminal):
    def frames(keys):
        game = terminal(*BANANA)
        game.press(keys, "(y/n) " + keys.partition("\r")[2])
        return game.raw.count(b"Congratulations")

    assert frames("/solve banana\r") > 5
    assert frames("/solve banana\rn") <= 2


def test_quick_keys_take_a_key_a_command_and_never_a_paste(terminal):
    game = terminal(*BANANA, "--quick-keys")
    assert "Lives: 5" in game.press("z", "Guess a letter: ")
    for paste in ("qwx", "q\rw\rx\r", "\x1b[200~q\x1b[201~", "\x1b[200~/solve x\r\x1b[201~"):
        shown = game.press(paste, "Guess a letter: ")
        assert "Pasted text" in shown and "Lives: 5" in shown
    game.press("/", "Guess a letter: /", new_line=False)
    assert "Took back Z" in game.guess("undo")
    assert game.exit_status(CTRL_D) == 0


def test_quick_keys_survive_ctrl_z_and_fg():
    with closing(Terminal(["--norc", "-i"], 80, 24, {"PS1": "$ "}, ["bash"])) as shell:
        shell.press(shlex.join([*PROGRAM, *BANANA, "--quick-keys"]) + "\r", "Guess a letter: ")
        for lives, key in ((5, "z"), (4, "q")):
            assert "Stopped" in shell.press(CTRL_Z, "$ ")
            shell.press("fg\r", "Guess a letter: ")
            assert f"Lives: {lives}" in shell.press(key, "Guess a letter: ")
        shell.press(CTRL_D, "$ ")


def test_tab_completes_a_command(terminal):
    game = terminal(*BANANA)
    assert "Took back Z" in game.guess("z", "/un\t")
    assert game.exit_status(CTRL_D) == 0


def test_a_long_phrase_wraps_between_its_words(terminal):
    game = terminal("--name", "Sam", "--word", "the early bird catches the worm", size=(40, 24))
    assert "\n_ _ _ _ _ E _   _ _ E" in game.guess("e")


def test_colour_can_be_turned_off(terminal):
    def colours(*arguments, **environment):
        game = terminal(*BANANA, *arguments, **environment)
        game.guess("a", "/giveup", then="(y/n) ")
        return {cell.fg for row in game.screen.buffer.values() for cell in row.values()}

    assert colours() == {"default", "red"}
    assert colours("--no-color") == colours(NO_COLOR="1") == {"default"}


def test_a_screen_reader_gets_no_redraw(terminal):
    game = terminal(*BANANA, "--screen-reader")
    shown = game.guess("a", "z")
    assert shown.count("Lives:") == 3
    assert b"\x1b[J" not in game.raw and b"\x1b[0J" not in game.raw


def test_a_window_writes_to_the_stream_that_colorama_puts_in_place(monkeypatch):
    converted = io.StringIO()
    monkeypatch.setattr(
        "colorama.just_fix_windows_console", lambda: monkeypatch.setattr("sys.stdout", converted)
    )
    Window(colour=True).write("Hello")
    assert converted.getvalue() == "Hello"
