"""What was stored in each released format must open for good. Add cases; never edit one."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from hangman_cli.model import codes
from hangman_cli.storage.values import Player, Saved
from tests.helpers import ROOT, Talk

CODE_V1 = "HM1AAV6DBMF44Z6CNHEJTF4SL2PFXRIZSR7XSNCWONRQTJ3GRFBUC2KRKEYWPOJB23QM5XGUKJHM6HASAA"


def test_challenge_code_version_1():
    entries, results = (("cat", "It purrs"), ("Émeu", "")), ((True, 1), (False, 4))
    assert codes.decode(CODE_V1) == (entries, 4, True, "flower", "Zoë", results)


def test_store_and_saved_round_version_1(home, store):
    home.mkdir()
    with closing(sqlite3.connect(home / "hangman.db")) as database:
        database.executescript((ROOT / "tests/formats/store-v1.sql").read_text(encoding="utf-8"))
    assert store.record(Player("zoë"))[:6] == ("Zoë", 2, 2, 60, 1, 1)
    assert store.preferences("")[:3] == ("Zoë", "normal", "snowman")
    talk = Talk(store, name="Zoë", mode="resume")
    assert "word 2 of 2" in talk.text
    assert (talk.field("Word"), talk.field("Lives")) == ("_ M _ _", "3")
    assert "Replayed É" in talk.say("/redo")
    assert "Zoë wins the challenge" in talk.win()


def test_saved_checkers_game_version_1(store):
    room = pytest.importorskip("hangman_cli.web.checkers_room", exc_type=ImportError)
    state = (
        '{"version": 1, "moves": ["11-15", "22-18"], "undone": 1, '
        '"begun_jump": [], "just_undone": true}'
    )
    store.save([Saved(Player("", "visitor"), "checkers", "checkers", state)])
    services = SimpleNamespace(world=SimpleNamespace(scope="visitor"))
    game = room.CheckersRoom(services)._load(store)
    assert (game.board.turn, game.arrow(), game.can_redo) == ("white", (18, 22), True)
