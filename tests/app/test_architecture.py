"""What docs/architecture.md promises, where neither a doctest nor import-linter can check it."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from tests.classroom.desk.teaching import teacher
from tests.helpers import ROOT
from tests.server.hosting import asynchronous, client

PACKAGE = ROOT / "hangman_cli"
PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
PROGRAMS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def nodes(path, kind):
    return [n for n in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(n, kind)]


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


@pytest.fixture
def copy(tmp_path):
    """A package to edit."""
    (tmp_path / "words").symlink_to(ROOT / "words")
    return shutil.copytree(PACKAGE, tmp_path / "hangman_cli")


def python(copy, *arguments, typed=""):
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, input=typed, text=True, cwd=copy.parent)


def play(copy, *arguments, typed=""):
    return python(copy, "-m", "hangman_cli", "--name", "Sam", *arguments, typed=typed)


def insert(path, after, text):
    assert after in path.read_text()
    path.write_text(path.read_text().replace(after, after + text, 1))


def test_rules_views_and_dialogues_do_not_print_read_or_ask_the_time():
    outside = re.compile(r"print|input|open|(date|datetime)\.(today|now|utcnow)")
    layers = {"model", "rules", "view", "controller"}
    calls = [
        (path.name, ast.unparse(call.func))
        for path in PACKAGE.rglob("*.py")
        if layers.intersection(path.relative_to(PACKAGE).with_suffix("").parts)
        for call in nodes(path, ast.Call)
        if outside.fullmatch(ast.unparse(call.func))
    ]
    assert calls == [("catalogues.py", "open")]


def test_the_game_knows_nothing_of_the_classroom():
    said = [
        path.name
        for path in (PACKAGE / "game").rglob("*.py")
        if re.search("(?i)pupil|homework|desk|teacher", path.read_text(encoding="utf-8"))
    ]
    assert said == []


def test_no_two_classes_have_one_name():
    names = Counter(it.name for path in PACKAGE.rglob("*.py") for it in nodes(path, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("feature", ["teams", "checkers"])
def test_the_rest_runs_without_a_feature_and_its_rows(copy, feature):
    shutil.rmtree(copy / feature)
    for table in (copy / "app/modes.py", copy / "app/hosting.py"):
        lines = table.read_text().splitlines(keepends=True)
        table.write_text(
            "".join(it for it in lines if not re.search(rf'[."]{feature}\b|{feature}\.add', it))
        )
    assert "Congratulations" in play(copy, "--word", "a", typed="a\n")
    python(copy, "-c", "from hangman_cli.app import hosting; hosting.warm_up()")


def test_a_shell_plays_without_the_server_and_the_classroom(copy):
    for folder in ("server", "classroom", "checkers"):
        shutil.rmtree(copy / folder)
    assert "Congratulations" in play(copy, typed="2\na\n\na\n")


def test_the_pages_new_command_works(copy):
    table = copy / "game/controller/round/commands.py"
    table.write_text(table.read_text().replace("\n_DURING: ", f"\n{PROGRAMS[1]}_DURING: "))
    insert(table, "_DURING: list[Command[Solo]] = [\n", "BLANKS,")
    assert "Blanks left: 3" in play(copy, "--word", "banana", typed="a\n/blanks\n")


def test_the_pages_new_mode_can_be_chosen_played_and_continued(copy):
    file, row = PROGRAMS[2:4]
    (copy / "game/controller/modes/short.py").write_text(file)
    in_modes, in_flags, in_the_menu = (f"{line}\n" for line in row.splitlines() if line[0] != "#")
    insert(copy / "app/modes.py", "MODES = {\n", in_modes)
    insert(copy / "app/modes.py", "FLAGS = {\n", in_flags)
    insert(copy / "app/modes.py", "WITH_FRIENDS = (\n", in_the_menu)
    assert "Word: _ _ _\n" in play(copy, "--short", typed="/clue\n")
    assert "Continue: short words" in play(copy)
    assert "Sam | short words" in play(copy, typed="more games\nshort\n")


@asynchronous
async def test_the_pages_new_desk_page_works(copy, serve):
    with (copy / "classroom/desk/web/home.py").open("a") as routes:
        routes.write(PROGRAMS[4])
    [template] = re.findall(r"```html\n(.*?)```", PAGE, re.DOTALL)
    (copy / "classroom/desk/templates/sizes.html").write_text(template)
    server = serve(command=[sys.executable, shutil.copy(ROOT / "run.py", copy.parent), "serve"])
    async with client() as web:
        lee = await teacher(web, server)
        await lee.keep("otter", "heron", title="Rivers")
        assert "Rivers: 2" in (await lee.get("/desk/sizes")).text


def test_every_file_that_the_page_names_exists():
    named = set(re.findall(r"`(?:hangman_cli/)?(\w+(?:/\w+)+\.(?:py|js|html))`", PAGE))
    missing = {name for name in named if not any((at / name).exists() for at in (PACKAGE, ROOT))}
    assert missing == {"game/controller/modes/short.py", "classroom/desk/templates/sizes.html"}
