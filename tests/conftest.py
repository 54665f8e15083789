import gc
import os
from contextlib import closing

import pytest
from hypothesis import settings

from hangman_cli.app.store.handlers import store_on
from hangman_cli.game.storage.sqlite import SQLite
from tests.pty_terminal import Terminal
from tools import scratch_postgres

pytest_plugins = ["tests.server.fixtures"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One worker more than there are cores, since some tests wait for a clock or a database."""
    return (yield) + 1


def pytest_collection_finish():
    # Else each collection of garbage would walk through all the tests, and the words they loaded.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def plain_environment(tmp_path_factory):
    """No test touches the real scores, or a real database."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HANGMAN_HOME", str(tmp_path_factory.mktemp("home")))
        for name in ("DATABASE_URL", "PORT", "NO_COLOR", "DYNO", "HANGMAN_SHARED"):
            patch.delenv(name, raising=False)
        patch.setenv("LANGUAGE", "en")
        # The game is started hundreds of times, and compiling it would double each start.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HANGMAN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def store(home):
    with closing(SQLite(str(home / "hangman.db"))) as database:
        yield store_on(database)


@pytest.fixture(scope="session")
def postgres():
    if not scratch_postgres.programs():
        pytest.skip("needs PostgreSQL's server programs")
    with scratch_postgres.ScratchPostgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test on each database. Empty means SQLite."""
    return request.getfixturevalue("postgres").new_database() if request.param == "postgres" else ""


@pytest.fixture
def terminal():
    opened = []

    def start(*arguments, size=(80, 24), prompt="Guess a letter: ", **environment):
        opened.append(Terminal(arguments, *size, environment))
        opened[-1].press("", prompt)
        return opened[-1]

    yield start
    for each in opened:
        each.close()


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("HANGMAN_NO_SKIPS") and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test is a failure here.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
