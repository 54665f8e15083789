"""What docs/architecture.md promises, where neither a doctest nor import-linter can check it."""

import ast
import re
import shutil
import subprocess
import sys

import pytest

from hangman_cli.game.pictures.large_pictures import ROWS
from tests.helpers import ROOT

PACKAGE = ROOT / "hangman_cli"
MIDDLE = ("controller", "checkers", "view", "guesser", "rules", "model")
PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
PROGRAMS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def nodes(path, kind):
    return [n for n in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(n, kind)]


@pytest.mark.parametrize("package", MIDDLE)
def test_the_middle_does_not_print_read_or_ask_the_time(package):
    outside = re.compile(r"print|input|open|(date|datetime)\.(today|now|utcnow)")
    calls = [
        (path.name, ast.unparse(call.func))
        for path in (PACKAGE / package).rglob("*.py")
        for call in nodes(path, ast.Call)
        if outside.fullmatch(ast.unparse(call.func))
    ]
    assert calls == ([("catalogues.py", "open")] if package == "view" else [])


def test_each_mode_is_one_file_and_one_row():
    files = {path.stem for path in (PACKAGE / "controller/modes").glob("[a-z]*.py")}
    assert files == set(ROWS)


@pytest.mark.parametrize(
    ("guesses", "shown"),
    [
        ("z z ab b a n", ["already", "b a n a n a    Lives: 5", "Well done, Sam!"]),
        ("q r s t u v", ["/|\\", "Lives: 0", "The word was banana."]),
    ],
)
def test_the_pages_first_program_plays_a_whole_round(guesses, shown):
    typed = "\n".join(["Sam", *guesses.split()])
    command = [sys.executable, "-c", PROGRAMS[0]]
    printed = subprocess.check_output(command, input=typed, text=True, cwd=ROOT)
    assert [text for text in shown if text not in printed] == []


def test_the_pages_new_mode_can_be_chosen_played_and_continued(tmp_path):
    _, file, row = PROGRAMS
    copy = shutil.copytree(PACKAGE, tmp_path / "hangman_cli")
    shutil.copytree(ROOT / "words", tmp_path / "words")
    (copy / "controller/modes/short.py").write_text(file)
    table = copy / "controller/mode_table.py"
    table.write_text(table.read_text().replace("ROWS = {\n", "ROWS = {\n" + row))

    def play(*arguments, typed):
        command = [sys.executable, "-m", "hangman_cli", "--name", "Sam", *arguments]
        return subprocess.check_output(command, input=typed, text=True, cwd=tmp_path)

    assert "Word: _ _ _\n" in play("--short", typed="/clue\n")
    assert "Continue: short words" in play(typed="")
    assert "Sam | short words" in play(typed="6\n4\n")


def test_every_file_that_the_page_names_exists():
    named = set(re.findall(r"`(?:hangman_cli/)?(\w+(?:/\w+)+\.py)`", PAGE))
    missing = {name for name in named if not any((at / name).exists() for at in (PACKAGE, ROOT))}
    assert missing == {"controller/modes/short.py"}
