"""The program as scripts see it."""

import csv
import json
import os
import subprocess
import sys

import pytest

from hangman_cli import __version__
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage import codes
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from tests.helpers import PROGRAM, ROOT, hangman

BANANA = ("play", "--name", "Sam", "--word", "banana")


def win(name):
    return hangman("play", f"--name={name}", "--word", "a", typed="a\n")


def test_a_piped_game_is_a_plain_transcript_with_a_board_after_every_input():
    done = hangman(*BANANA, typed="z\r\nz\n/help\n" + "\n".join("qwxyk") + "\nn\n")
    lives = [line[7:] for line in done.stdout.splitlines() if line.startswith("Lives: ")]
    assert lives == list("655543210")
    assert "\nThe word was BANANA\n" in done.stdout
    assert "\x1b" not in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "typed", ["", "Sam\n", "Sam\n2\n", "Sam\n\ne", "Sam\nmore\nmatch\n", "/quit\n"]
)
def test_the_end_of_input_ends_the_game_cleanly(typed):
    done = hangman(typed=typed)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("line", "reason"),
    [(b"\xff", "not text"), (b"\0", "control"), (b"q" * 3_000_000, "too long")],
    ids=["bytes", "nul", "huge"],
)
def test_garbage_gets_one_line_and_costs_nothing(line, reason):
    shown = hangman(*BANANA, typed=line + b"\na\n").stdout
    assert shown.count(reason) == 1
    assert shown.count("Lives: 6") == shown.count("Lives:") == 3


def test_a_terminal_that_cannot_show_a_character():
    done = hangman("--name", "Zoë", "--word", "é", typed="e\n", env={"PYTHONIOENCODING": "ascii"})
    assert "Congratulations" in done.stdout


@pytest.mark.parametrize("arguments", [BANANA, ("words",)])
def test_a_closed_pipe_is_no_error(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*PROGRAM, *arguments], input=b"a\n", stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--bogus", "unrecognized"),
        ("plya", "invalid choice"),
        ("--json words", "unrecognized"),
        ("play --language klingon", "nearest"),
        ("words --language spansh", "Spanish (es)"),
        ("--invented --language es", "English only"),
        ("play --locale xx", "speaks en"),
        ("play --lives 0", "1 to 10"),
        ("play --lives x", "invalid int"),
        ("play --word 123", "one letter"),
        ("play --word=", "one letter"),
        ("play --name \x1b[2J", "control"),
        ("play -m 99", "99 letters"),
        ("play --evil -m 99", "99 letters"),
        ("play --invented -m 99", "at most 10"),
        ("words --category food -m 99", "99 letters"),
        ("play --category ../easy", "animals, birds"),
        ("play --daily --evil", "only one"),
        ("play --challenge HM1AAAA", "cut short"),
        ("play -d missing\x1b.txt", "No such file"),
        ("play -d .", "directory"),
        ("challenge", "No word"),
        ("challenge cat dog --clue pet", "one --clue"),
        ("challenge cat --link example", "address"),
        ("scores --forget Nobody", "No player"),
        ("scores --json --csv", "only one"),
        ("solve cat", "needs an _"),
        ("solve c_t --missed t", "both"),
    ],
)
def test_bad_options_exit_2_with_one_line(arguments, reason):
    done = hangman(*arguments.split(" "))
    assert (done.returncode, done.stdout) == (2, "")
    assert reason in done.stderr.splitlines()[-1]
    assert done.stderr.count("\n") == 1 or arguments == "challenge"  # That one prompts first.
    assert "\x1b" not in done.stderr


def test_the_module_and_run_py_are_the_same_program():
    module = subprocess.check_output([sys.executable, "-m", "hangman_cli", "--version"], cwd=ROOT)
    assert module.decode() == hangman("--version").stdout == f"hangman {__version__}\n"


def test_words_prints_what_the_options_select(tmp_path):
    assert hangman("words").stdout.split() == library.words(Source())
    long_words = hangman("-m", "12", "words", "--difficulty", "hard").stdout.split()
    assert long_words == [
        word for word in library.words(Source(difficulty="hard")) if len(word) == 12
    ]
    listed = hangman("words", "--category", "Town", "--language", "de").stdout
    assert "Straße\tthe street\n" in listed
    (tmp_path / "copy").write_text(listed + "42\n", encoding="utf-8")
    again = hangman("words", "-d", tmp_path / "copy")
    assert again.stdout == listed
    assert f"line {len(listed.splitlines()) + 1} skipped" in again.stderr


def test_a_seed_repeats_and_no_seed_does_not():
    def words(*options):
        shown = hangman("play", "--name", "Sam", *options, typed="/giveup\ny\n" * 3).stdout
        return [line for line in shown.splitlines() if line.startswith("The word was")]

    assert words("--seed", "0") == words("--seed", "0") != words() != words()


def test_a_challenge_code_stands_alone_and_plays(tmp_path):
    code = hangman("challenge", "otter", "--lives", "3", "ice cream").stdout
    assert code.count("\n") == 1
    shown = hangman("--name", "Bo", "--challenge", code, typed="/solve otter\ny\n").stdout
    assert "word 2 of 2" in shown and "Lives: 3" in shown
    assert codes.decode(hangman("challenge", typed="lynx\n").stdout).entries == (Entry("lynx"),)
    (tmp_path / "a.csv").write_text("niño,boy\n", encoding="utf-8")
    options = "--strict-accents", "--picture", "snowman", "--link", "https://example.org/"
    link = hangman("challenge", "-d", tmp_path / "a.csv", *options).stdout
    assert link.startswith("https://example.org/#HM3")
    assert codes.decode(link)[:4] == ((Entry("niño", "boy"),), 6, True, "snowman")


def test_scores_are_exported_as_text_and_can_be_forgotten():
    assert json.loads(hangman("scores", "--json").stdout) == []
    for name in ("=1+1", "a;@b", "Zoë", "ZOË"):
        win(name)
    best = json.loads(hangman("scores", "--json").stdout)[0]
    assert [best[key] for key in ("name", "played", "won", "points")] == ["Zoë", 2, 2, 0]
    rows = csv.DictReader(hangman("scores", "--csv").stdout.splitlines())
    assert [row["name"] for row in rows] == ["Zoë", "'=1+1", "a;'@b"]
    assert "played 2, won 2" in hangman("scores").stdout
    hangman("scores", "--forget", "zoë")
    assert "zoë" not in (hangman("scores").stdout + hangman().stdout).lower()


def test_data_lives_under_xdg_data_home(tmp_path):
    hangman(*BANANA, env={"HANGMAN_HOME": "", "XDG_DATA_HOME": str(tmp_path), "DATABASE_URL": "x"})
    assert (tmp_path / "hangman/hangman.db").exists()


def test_a_relative_xdg_data_home_is_ignored_and_the_folder_is_private(tmp_path):
    environment = {"HANGMAN_HOME": "", "XDG_DATA_HOME": "here", "HOME": str(tmp_path)}
    hangman(*BANANA, env=environment, cwd=tmp_path)
    assert not (tmp_path / "here").exists()
    assert (tmp_path / ".local/share/hangman").stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(
    ("arguments", "shown"), [("words --language hi", "क"), ("scores --csv", "Жанна")]
)
def test_an_export_is_utf_8_under_cp1252(arguments, shown):
    win("Жанна")
    assert shown in hangman(*arguments.split(), env={"PYTHONIOENCODING": "cp1252"}).stdout


@pytest.mark.parametrize("arguments", ["languages", "--name Я --daily"])
def test_output_redirected_under_cp1252(arguments):
    done = subprocess.run(
        [*PROGRAM, *arguments.split()],
        input=b"e\n/giveup\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert (done.returncode, done.stderr, b"\\u" in done.stdout) == (0, b"", True)


def test_help_is_never_coloured():
    shown = hangman("play", "--no-color", "--help", env={"FORCE_COLOR": "1"}).stdout
    assert "--daily" in shown and "\x1b" not in shown


def test_a_category_on_the_command_line_leaves_the_menus_random_word_alone():
    shown = hangman("--name", "Sam", "--category", "animals", typed="/menu\n\n").stdout
    assert "Sam | normal |" in shown.rpartition("Random word (Enter)")[2]


@pytest.mark.parametrize("variable", ["DYNO", "HANGMAN_SHARED"])
def test_a_shared_home_remembers_nobody_but_keeps_the_leaderboard(variable):
    shared = {variable: "1"}
    typed = "Sam\nchoose\nlevel\n1\nb\n2\nab\n\na\nb\ny\nsecret\n\ns\n/menu\nc\n"
    first = hangman(typed=typed, env=shared).stdout
    assert "Word: S _" in first.rpartition("Continue")[2]
    second = hangman(typed="Sam\nscores\n", env=shared).stdout
    assert "Your name: " in second and "Random word: normal" in second
    assert "Continue" not in second and "played 1, won 1" in second


def test_solve(tmp_path):
    answer = json.loads(hangman("solve", "_ A _ A _ A", "--missed", "e,s", "--json").stdout)
    assert "banana" in answer["words"]
    assert any(answer["letter"] in word for word in answer["words"])
    (tmp_path / "rude").write_text("shit\nship\n")
    assert hangman("solve", "shi_", "-d", tmp_path / "rude").stdout.endswith("1 word fits:\nship\n")


def test_a_plain_round_imports_nothing_that_it_does_not_need():
    imported = hangman(
        "play", "--name", "Sam", typed="e\n", env={"PYTHONPROFILEIMPORTTIME": "1"}
    ).stderr
    assert "hangman_cli.game.model.aword" in imported
    for heavy in ("guesser.engine", "checkers", "server", "classroom.rooms", "asyncio", "wcwidth"):
        assert heavy not in imported


@pytest.mark.parametrize("command", ["serve", "host", "join http://127.0.0.1:1/join/BCDFHJ"])
def test_without_the_web_extra_it_says_how_to_install_it(command, tmp_path):
    (tmp_path / "aiohttp.py").write_text("raise ImportError")
    done = hangman(*command.split(), env={"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 2
    assert 'pip install ".[web]"' in done.stderr


@pytest.mark.parametrize("arguments", [["--help"], ["play", "--help"], ["languages"]])
def test_output_to_a_pipe_that_has_closed_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PROGRAM, *arguments], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""
