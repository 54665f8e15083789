"""Each statement is a round trip to PostgreSQL, so a class must cost no more than one pupil."""

import pytest

from hangman_cli.app.stores import open_store
from hangman_cli.game.storage import players
from hangman_cli.game.storage.requests import LoadPlayer
from tests.storing import enrolling, finished, saving


class Counting:
    def __init__(self, cursor):
        self._cursor, self.statements = cursor, 0
        self.fetchall = cursor.fetchall

    def execute(self, *statement):
        self.statements += 1
        self._cursor.execute(*statement)


@pytest.mark.parametrize("size", [1, 30])
def test_loading_players_takes_three_statements(database_url, size):
    ids = [f"p{number}" for number in range(size)]
    with open_store(database_url) as store:
        store.answer([enrolling(each, each) for each in ids])
        for each in ids:
            commit = finished("a", each)
            commit = commit._replace(result=commit.result._replace(word=each))
            store.answer([commit, finished("b", each), saving("c", "", each, each)])
        with store.transaction(write=False) as cursor:
            counting = Counting(cursor)
            loaded = players.load({}, counting, [LoadPlayer(each, "2027-01-31") for each in ids])
    assert counting.statements == 3
    assert [(it.recent_words, it.saved) for it in loaded] == [
        (["cat", each], [("c", each)]) for each in ids
    ]
