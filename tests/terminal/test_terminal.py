"""Real games on a pty, read through a terminal emulator."""

import io
import re
import shlex
from contextlib import closing

import pytest

from hangman_cli.terminal.window import Window
from tests.helpers import PROGRAM, AtATerminal
from tests.pty_terminal import Terminal

BANANA = ("play", "--name", "Sam", "--word", "banana")
AGAIN, SIZES = "(Y/n) ", [(60, 20), (80, 24), (120, 40)]
DOWN, UP, CTRL_C, CTRL_D, CTRL_Z = "\x1b[B", "\x1b[A", "\x03", "\x04", "\x1a"


def squeezed(text):
    return re.sub(" +", " ", text)


@pytest.mark.parametrize("size", [(40, 14), *SIZES[:2]])
def test_a_whole_game_redraws_in_place_and_fits(terminal, size):
    game = terminal(*BANANA, size=size)
    for line in ("a", "z", "ab", "/undo", *"qwxyk"):
        shown = squeezed(game.guess(line))
        assert shown.count("_ A _ A _ A") == 1
        assert shown.index("====") < shown.index("_ A _") < shown.index("Lives:")
    shown = squeezed(game.guess("j", then=AGAIN))
    assert "The word was BANANA" in shown and ("/ \\" in shown or size not in SIZES)
    assert game.exit_status("n\r") == 0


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


@pytest.mark.parametrize("size", SIZES)
def test_the_board_is_centred_with_the_misses_under_the_lives_to_the_end(terminal, size):
    game = terminal(*BANANA, size=size)
    for shown in (game.guess("a", "z", "q"), game.guess("b", "n", then=AGAIN)):
        rows = shown.split("\n")
        [lives] = [row for row in rows if "Lives: 4" in row]
        assert rows[rows.index(lives) + 1].strip() == "Missed: Q Z"
        left = len(lives) - len(lives.lstrip())
        assert abs(left - (size[0] - len(lives))) <= 2
    assert rows[0].split()[0] == "HANGMAN" and "Congratulations" in shown


def test_a_large_window_gets_a_large_word(terminal):
    usual, large = (terminal(*BANANA, size=size).guess("a") for size in SIZES[1:])
    assert "█" not in usual and large.count("█") > 10


def test_a_terminal_that_has_only_ascii_is_sent_nothing_else(terminal):
    game = terminal(*BANANA, size=(120, 40), PYTHONIOENCODING="ascii", PYTHONUTF8="0")
    game.guess("a", "z", "/solve banana", then=AGAIN)
    assert game.raw.isascii() and b"\\u" not in game.raw and b"\\x" not in game.raw


@pytest.mark.parametrize("keys", [CTRL_C, CTRL_D, "n\r"])
def test_every_way_out_gives_the_screen_back_and_leaves_a_few_lines(terminal, keys):
    game = terminal(*BANANA)
    game.guess("/solve banana", then=AGAIN)
    game.exit_status(keys)
    assert game.raw.count(b"\x1b[?1049h") == game.raw.count(b"\x1b[?1049l") == 1
    assert b"Found: banana" in game.raw.partition(b"\x1b[?1049l")[2]


def test_a_resize_redraws_at_once_and_keeps_what_is_typed(terminal):
    game = terminal(*BANANA)
    game.press("/sol", "/sol", new_line=False)
    game.resize(60, 20)
    game.press("", "Guess a letter: /sol")
    assert "Congratulations" in game.press("ve banana\r", AGAIN)


def test_arrows_move_the_marker_and_enter_picks(terminal):
    game = terminal("--name", "Sam", prompt="Your choice: ")
    game.press(DOWN * 3, "Your choice: ")
    game.press("\r", "Guess a letter: ")
    assert "Survival, word 1" in game.text


def test_what_would_end_a_streak_asks_first_and_is_not_on_the_bar():
    talk = AtATerminal()
    talk.win()
    talk.say("y")
    talk.miss()
    assert not re.search("/undo|/giveup|/auto|/reset", talk.screen)
    assert "ends your streak of 1" in talk.say("/undo")
    talk.say("n")
    assert talk.session.record.streak == 1 and talk.game.round.lives == 5


@pytest.mark.parametrize("rows", [3, 4])
def test_the_word_stays_in_sight_in_a_sliver(terminal, rows):
    game = terminal(*BANANA, size=(40, rows))
    for line in ("a", "/nonsense"):
        assert "_ A _ A _ A" in squeezed(game.guess(line))


def test_an_ending_is_animated_unless_a_key_is_pressed(terminal):
    def frames(keys):
        game = terminal(*BANANA)
        game.press(keys, AGAIN + keys.partition("\r")[2])
        game.read_for(1.5)
        return game.raw.count(b"Congratulations")

    assert frames("/solve banana\r") > 5
    assert frames("/solve banana\rn") <= 2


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


def test_quick_keys_take_a_key_and_a_command_but_no_paste(terminal):
    game = terminal(*BANANA, "--quick-keys")
    assert "Lives: 5" in game.press("z", "Guess a letter: ")
    assert "Lives: 5" in game.press("qwx", "Guess a letter: qwx", new_line=False)
    game.press("\x15", "Guess a letter: ", new_line=False)
    game.press("/", "Guess a letter: /", new_line=False)
    assert "Took back Z" in game.guess("undo")
    assert game.exit_status(CTRL_D) == 0


def test_a_long_phrase_wraps_between_its_words(terminal):
    game = terminal("--name", "Sam", "--word", "the early bird catches the worm", size=(40, 24))
    rows = [row.split() for row in game.guess("e").split("\n") if "_ _" in row]
    assert [len(row) for row in rows] == [12, 14]


def test_colour_can_be_turned_off(terminal):
    def colours(*arguments, **environment):
        game = terminal(*BANANA, *arguments, **environment)
        game.guess("a", "/giveup", then=AGAIN)
        return {cell.fg for row in game.screen.buffer.values() for cell in row.values()}

    assert len(colours()) > 3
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


def test_a_list_is_pasted_whole_and_escape_goes_back(terminal):
    game = terminal("learn", "--name", "Sam", prompt="Your choice: ")
    game.press("1\r", "Line 1: ")
    game.press("\x1b[200~otter\tswims\r\rheron\twades\r\x1b[201~", "Line 3: ")
    assert re.search(r"otter +swims\s+heron +wades", game.press("\r", "Your choice: "))
    game.press("\x1b", "Your choice: ")
    game.wait_for("What would you like to learn?")
