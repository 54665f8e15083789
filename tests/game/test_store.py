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

from hangman_cli.app.store import erasure, migrations
from hangman_cli.app.stores import open_store
from hangman_cli.game.rules.scoring import Record
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.errors import StoreError
from hangman_cli.game.storage.requests import LoadDevice, LoadStandings, SaveDevice, Stale
from tests.helpers import PROGRAM, ROOT, hangman, profile
from tests.storing import SAM, enrolling, finished, restore, saving, tables
from tools.scratch_postgres import free_port

WIN = ("play", "--name", "Sam", "--word", "a")


@pytest.fixture
def either(database_url):
    with open_store(database_url) as store:
        store.answer([enrolling(), enrolling("Bo")])
        yield store


def test_results_add_up_once_each_however_they_are_batched(either):
    [odd] = either.answer([enrolling("O'Neil ?%s $1")])
    batch = [
        finished("1"),
        finished("1")._replace(resent=True),
        finished("1"),
        finished("1", odd.id),
    ]
    first, again, other, _ = either.answer(batch)
    assert (first.played, again, type(other)) == (1, first, Stale)
    either.answer([finished(f"n{n}") for n in range(100)])
    assert either.answer([enrolling("SAM", id="another")]) == [(SAM, "Sam")]
    [record, standings] = either.answer([finished("2"), LoadStandings(odd.id)])
    assert record == ("Sam", 102, 102, 1020, 102, 102, (0, 102, *[0] * 8), 0)
    assert [(each.record.name, each.own) for each in standings] == [
        ("Sam", False),
        (odd.name, True),
    ]


def test_a_game_is_changed_only_as_it_was_last_seen(either):
    writes = [saving("1", "", "a"), saving("1", "a", "b"), saving("1", "a", "b")]
    assert either.answer(writes) == [None] * 3
    stale = either.answer(
        [saving("1", "a", "c"), saving("1", "", "c"), finished("1", replaces="a")]
    )
    assert list(map(type, stale)) == [Stale] * 3
    assert profile(either)[:3] == (Record("Sam"), [], [("1", "b")])
    assert either.answer([finished("1", replaces="b")])[0].played == 1
    assert type(either.answer([saving("1", "b", "c")])[0]) is Stale
    assert profile(either)[1:3] == (["cat"], [])


def test_the_same_name_on_another_device_is_another_player(either):
    either.answer([enrolling("Sam", "a visitor", "another")])
    either.answer([saving("1", "", "state"), finished("1", "another")])
    assert (profile(either).saved, profile(either, device="a visitor").saved) == (
        [("1", "state")],
        [],
    )
    assert profile(either).record.played == 0


def test_one_damaged_record_costs_no_one_else_their_result(either):
    either.answer([finished("1")])
    with either.transaction(write=True) as cursor:
        cursor.execute("UPDATE players SET wins_by_misses = 'torn' WHERE who = 'sam'")
    damaged, sound = either.answer([finished("2"), finished("2", "bo")])
    assert ("damaged" in damaged.reason, sound.played) == (True, 1)
    with either.transaction(write=False) as cursor:
        assert sql.select(cursor, "SELECT wins_by_misses FROM players WHERE who = 'sam'") == [
            ("torn",)
        ]


def test_our_own_bug_is_not_reported_as_damage(either, monkeypatch):
    monkeypatch.setattr(Record, "after", lambda *_: int("bug"))
    with pytest.raises(ValueError, match="bug"):
        either.answer([saving("2", "", "state"), finished("1")])
    assert profile(either).saved == []


def test_forgetting_removes_every_trace_of_a_name(either):
    settings = {"difficulty": "hard", "strict_accents": True, "language": "pl"}
    either.answer([finished("1"), finished("1", "bo"), saving("2", "", "state")])
    either.answer([SaveDevice("", SAM, settings)])
    with either.transaction(write=True) as cursor:
        assert erasure.forget_name(cursor, "SAM") and not erasure.forget_name(cursor, "Sam")
    assert SAM not in str(tables(either)).lower()
    kept, nothing, standings = either.answer([LoadDevice(""), LoadDevice("x"), LoadStandings(SAM)])
    assert (kept, nothing, len(standings)) == ((None, settings), None, 1)


def test_many_connections_migrating_and_writing_at_once_lose_nothing(database_url):
    def write(worker):
        with open_store(database_url) as store:
            for n in range(5):
                store.answer([enrolling(), finished(f"{worker}-{n}"), finished("shared")])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write, range(6)))
    with open_store(database_url) as store:
        assert profile(store).record.played == 31


def test_the_first_releases_store_migrates_whole(database_url):
    sample = (ROOT / "tests/formats/store-v1.sql").read_text(encoding="utf-8")
    rounds = {"c42ef43b58ab4dc9bc71312af8e7ea1d": "ranked", "lost": "daily"}
    statements = [
        f"INSERT INTO saved VALUES ('zoë', '', '{rounds[r]}', '{r}', 'x', 1)" for r in rounds
    ]
    statements += ["INSERT INTO results VALUES ('zoë', '', 3, 'lost', '', 'a', 0, 'x', 1, 0, 1)"]
    restore(database_url, sample, *statements)
    with open_store(database_url) as store:
        record, recent, saved, *_ = profile(store, "Zoë")
        assert (record[:6], recent) == (("Zoë", 2, 2, 60, 1, 1), ["a", "cat", "cling"])
        assert [key for key, _ in saved] == ["daily", "practice"]
        [(player, settings)] = store.answer([LoadDevice("")])
        assert (player.name, settings["picture"]) == ("Zoë", "snowman")
        commit = finished("lost", player.id, replaces="x")
        assert store.answer([commit._replace(save=commit.save._replace(key="daily"))])[0].won == 3


def test_a_migration_keeps_the_data_and_an_older_version_then_keeps_off(database_url, monkeypatch):
    with open_store(database_url) as store:
        store.answer([enrolling(), finished("1")])
    with monkeypatch.context() as newer:
        step = ("ALTER TABLE players ADD COLUMN hat TEXT",)
        newer.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, (*step, "NOT SQL")])
        with open_store(database_url) as store, pytest.raises(StoreError):
            profile(store)
        newer.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS[:-1], step])
        with open_store(database_url) as store:
            assert profile(store).record.played == 1
    with open_store(database_url) as store, pytest.raises(StoreError, match="newer"):
        profile(store)


def test_a_failed_connection_gives_its_reason_but_not_its_password():
    address = f"postgres://sam:hunter2@127.0.0.1:{free_port()}/hunter2"
    done = hangman("scores", "--database", address)
    assert (done.returncode, "refused" in done.stderr, "hunter2" in done.stderr) == (2, True, False)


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
        results, played = shown.count("The word was"), profile(store, name).record.played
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


SPOILINGS = [
    "junk",
    "byte",
    "cut",
    "newer",
    "foreign",
    "v3",
    "typed",
    "torn",
    "prefs",
    "read-only",
    "full",
]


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
        (lambda path: change(path, "UPDATE saved SET state = '{\"version\": 3}'"), None),
        (
            lambda path: change(path, "UPDATE saved SET state = json_set(state, '$.terms.day', 5)"),
            None,
        ),
        (lambda path: change(path, "UPDATE saved SET state = 'torn'"), None),
        (lambda path: change(path, "UPDATE devices SET settings = 'torn'"), None),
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
    assert ("the disk is full" in done.stdout) == (limit is fill_the_disk)
