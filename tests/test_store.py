"""The store on both databases, and what the shell does when it cannot be used."""

import ctypes
import json
import os
import random
import resource
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hangman_cli.model.scoring import Result
from hangman_cli.storage.values import Finished, Player, Preferences, Saved

from hangman_cli.cli.stores import open_store
from hangman_cli.storage import database, sql
from hangman_cli.storage.database import StoreError
from tests.helpers import PROGRAM, hangman

SAM = Player("Sam")
WIN = ("play", "--name", "Sam", "--word", "a")


def finished(round_id, player=SAM, won=True, abandoned=False):
    return Finished(
        player, Result(round_id, "2026-01-01", "cat", won, "x+", True, 10 * won, abandoned), player
    )


@pytest.fixture
def either(database_url):
    with open_store(database_url) as store:
        yield store


def test_results_add_up_once_each_however_they_are_batched(either):
    odd = Player("O'Neil ?%s $1")
    batch = [finished("1"), finished("1"), finished("2", won=False, abandoned=True), finished("2")]
    either.finish([*batch, finished("1", odd), *(finished(f"n{n}") for n in range(100))])
    [record] = either.finish([finished("1", Player("SAM"))])
    assert record == ("Sam", 102, 102, 1020, 102, 102, (0, 102, *[0] * 8))
    assert [standing.player for standing in either.leaderboard()] == [SAM, odd]


def test_the_same_name_in_another_scope_is_another_player(either):
    other = Player("Sam", "a visitor")
    either.save([Saved(SAM, "ranked", "1", "state")])
    either.finish([finished("1", other)])
    assert (either.profile(SAM).saved, either.profile(other).saved) == (["state"], [])
    assert either.record(SAM).played == 0


def test_forgetting_removes_every_trace_of_a_name(either):
    either.finish([finished("1"), finished("1", Player("Bo"))])
    either.save([Saved(SAM, "ranked", "2", "state")])
    either.remember("", Preferences("Sam", "hard", strict_accents=True))
    assert either.forget("SAM") and not either.forget("Sam")
    assert either.profile(SAM) == (("Sam", 0, 0, 0, 0, 0, (0,) * 10), [], [])
    assert either.preferences("") == Preferences("", "hard", strict_accents=True)
    assert len(either.leaderboard()) == 1


def test_many_connections_migrating_and_writing_at_once_lose_nothing(database_url):
    def write(worker):
        with open_store(database_url) as store:
            for n in range(5):
                store.finish([finished(f"{worker}-{n}"), finished("shared")])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write, range(6)))
    with open_store(database_url) as store:
        assert store.record(SAM).played == 31


def test_finishing_locks_saved_rounds_in_the_order_that_saving_does(postgres):
    """In any other order, the two could deadlock."""
    players = [Player("b"), Player("a")]
    with open_store(postgres.new_database()) as store, ThreadPoolExecutor(1) as thread:
        for player in players:
            store.save([Saved(player, "ranked", "1", "state")])
        with store.database.transaction(write=True) as saving:
            saving.execute("SELECT 1 FROM saved WHERE who = 'a' FOR UPDATE")
            finishing = thread.submit(
                store.finish, [finished("1", p, abandoned=True) for p in players]
            )
            while not finishing.done() and not sql.select(
                saving, "SELECT 1 FROM pg_locks WHERE NOT granted"
            ):
                time.sleep(0.01)
            saving.execute("SELECT 1 FROM saved WHERE who = 'b' FOR UPDATE NOWAIT")
        assert [record.played for record in finishing.result()] == [1, 1]


def test_a_migration_keeps_the_data_and_an_older_version_then_keeps_off(database_url, monkeypatch):
    with open_store(database_url) as store:
        store.finish([finished("1")])
    with monkeypatch.context() as newer:
        step = ("ALTER TABLE players ADD COLUMN hat TEXT",)
        newer.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, (*step, "NOT SQL")])
        with open_store(database_url) as store, pytest.raises(StoreError):
            store.record(SAM)
        newer.setattr(database, "MIGRATIONS", [*database.MIGRATIONS[:-1], step])
        with open_store(database_url) as store:
            assert store.record(SAM).played == 1
    with open_store(database_url) as store, pytest.raises(StoreError, match="newer"):
        store.record(SAM)


def test_twenty_processes_finishing_at_once_lose_nothing():
    games = [
        subprocess.Popen([*PROGRAM, *WIN], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        for _ in range(20)
    ]
    for game in games:
        game.stdin.write(b"a\n" + b"y\ne\n/giveup\n" * 2)
        game.stdin.flush()
    assert not any(b"without saving" in game.communicate()[0] for game in games)
    [row] = json.loads(hangman("scores", "--json").stdout)
    assert (row["played"], row["won"]) == (60, 20)


def test_a_kill_at_any_moment_leaves_every_shown_result_and_the_round(store):
    rng = random.Random(1)
    for attempt in range(10):
        name = f"P{attempt}"
        command = [*PROGRAM, "play", "--name", name, "--lives", "10"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            game.stdin.write(b"q\nz\nx\n/giveup\ny\n" * 300)
            game.stdin.flush()
            shown = game.stdout.readline()
            time.sleep(rng.uniform(0, 0.08))
            game.kill()
            shown = (shown + game.stdout.read()).decode()
        results, played = shown.count("The word was"), store.record(Player(name)).played
        assert played in (results, results + 1)
        if played == results and shown.rstrip().endswith("Guess a letter:"):
            resumed = hangman("play", "--name", name, "--resume").stdout
            assert "no saved round" not in resumed
            assert set(guessed(shown)) <= set(guessed(resumed))


def guessed(transcript):
    return transcript.rpartition("Guessed:")[2].partition("\n")[0].split()


def change(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def obey_file_modes():
    if os.geteuid() == 0:  # Root would write to a read-only file.
        drop_capability, override_permissions = 24, 1
        ctypes.CDLL(None).prctl(drop_capability, override_permissions)


SPOILINGS = ["junk", "byte", "cut", "newer", "foreign", "v2", "torn", "prefs", "read-only", "full"]


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


@pytest.mark.parametrize(
    ("spoil", "limit"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), None),
        (lambda path: path.write_bytes(b"x"), None),
        (lambda path: os.truncate(path, 9000), None),
        (lambda path: change(path, "PRAGMA user_version = 99"), None),
        (lambda path: change(path, "PRAGMA user_version = 0"), None),
        (lambda path: change(path, "UPDATE saved SET state = '{\"version\": 2}'"), None),
        (lambda path: change(path, "UPDATE saved SET state = 'torn'"), None),
        (lambda path: change(path, "UPDATE preferences SET picture = 'gone'"), None),
        (lambda path: path.chmod(0o444), obey_file_modes),
        (lambda path: None, fill_the_disk),
    ],
    ids=SPOILINGS,
)
def test_an_unusable_store_is_reported_once_and_left_as_it_is(home, spoil, limit):
    hangman(*WIN, typed="z\n")
    spoil(home / "hangman.db")
    before = (home / "hangman.db").read_bytes()
    done = hangman(*WIN, typed="q\na\ny\ne\n/scores\n", preexec_fn=limit)
    assert done.returncode == 0
    assert done.stdout.count("without saving") == 1
    assert "Congratulations" in done.stdout
    assert (home / "hangman.db").read_bytes() == before
