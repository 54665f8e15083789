"""What each release stored must open for good, through the public interface alone.

Add cases; never edit one.
"""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from tests.helpers import ROOT, hangman
from tests.web.hosting import Server, Visitor, asynchronous

CODE_V1 = "HM1AAV6DBMF44Z6CNHEJTF4SL2PFXRIZSR7XSNCWONRQTJ3GRFBUC2KRKEYWPOJB23QM5XGUKJHM6HASAA"


def restore(home, sample, *statements):
    home.mkdir()
    with closing(sqlite3.connect(home / "hangman.db")) as database:
        database.executescript((ROOT / "tests/formats" / sample).read_text(encoding="utf-8"))
        database.executescript(";".join(statements))


def test_challenge_code_version_1():
    typed = "/clue\nz\n/solve cat\ny\ne\né\nm\nu\n"
    shown = hangman("play", "--name", "Bo", "--challenge", CODE_V1, typed=typed).stdout
    for fact in ("Zoë has challenged you", "Lives: 4", "Clue: It purrs", ",,,,", "Word: _ _ E _"):
        assert fact in shown
    assert re.search(r"CAT +won, 1 miss +won, 1 miss\nÉMEU +won, 0 misses +lost", shown)


def test_store_and_saved_round_version_1(home):
    restore(home, "store-v1.sql")
    [row] = json.loads(hangman("scores", "--json").stdout)
    totals = [row[key] for key in ("name", "played", "won", "points", "streak", "best_streak")]
    assert totals == ["Zoë", 2, 2, 60, 1, 1]
    shown = hangman("--resume", typed="\n/redo\n/solve Émeu\n/menu\n9\n").stdout
    for fact in ("Your name [Zoë]", "word 2 of 2", "Word: _ M _ _\nLives: 3", "Replayed É"):
        assert fact in shown
    assert "Zoë wins the challenge" in shown
    assert "Picture: snowman" in shown


@asynchronous
async def test_saved_checkers_game_version_1(home):
    aiohttp = pytest.importorskip("aiohttp", reason="needs the web extra")
    scope = "66d34fba71f8f450f7e45598853e53bf"  # Of the cookie that is 43 times "a".
    state = (
        '{"version": 1, "moves": ["11-15", "22-18"], "undone": 1, '
        '"begun_jump": [], "just_undone": true}'
    )
    row = f"INSERT INTO saved VALUES ('', '{scope}', 'checkers', 'checkers', '{state}', 1)"
    restore(home, "store-v1.sql", row)
    with Server([]) as server:
        async with aiohttp.ClientSession() as web:
            view = (await Visitor(web, "a").connect(server.address, "/checkers/ws")).view
    assert (view["turn"], view["arrow"], view["commands"]["redo"]) == ("white", [18, 22], True)
