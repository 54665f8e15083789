"""How each player did the first time, in the challenges that they have finished or sent."""

from collections.abc import Sequence

from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.fields import Fields, to_json
from hangman_cli.game.storage.requests import LoadChallenge, NoteChallenge

VERSION = 1


def note(cursor: Cursor, request: NoteChallenge) -> None:
    tallies = [[it.won, it.misses, it.helped] for it in request.tallies]
    cursor.execute(
        "INSERT INTO challenges SELECT id, ?, ? FROM players WHERE id = ? ON CONFLICT DO NOTHING",
        [request.digest, to_json({"version": VERSION, "tallies": tallies}), request.player],
    )


def load(cursor: Cursor, request: LoadChallenge) -> Sequence[Tally] | None:
    query = "SELECT tallies FROM challenges WHERE player = ? AND digest = ?"
    for digest in request.digests:
        for (text,) in sql.select(cursor, query, request.player, digest):
            fields, _ = Fields.from_json(text, VERSION)
            return [Tally(*each) for each in fields.rows("tallies", bool, int, bool)]
    return None
