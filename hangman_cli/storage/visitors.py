"""A hosted visitor's whole record: moving it to another browser, deleting it, and tidying up."""

import hashlib
import time

from hangman_cli.storage import rooms, sql
from hangman_cli.storage.database import Cursor
from hangman_cli.storage.requests import Forget, MoveHere, OfferMove
from hangman_cli.storage.room_requests import Tidy

TICKET_SECONDS = 24 * 3600
IDLE_SECONDS = 30 * 24 * 3600

# Results are indexed by name first.
_RESULTS = "scope = ? AND who IN (SELECT who FROM players WHERE scope = ?)"


def forget(cursor: Cursor, request: Forget) -> None:
    cursor.execute(f"DELETE FROM results WHERE {_RESULTS}", [request.scope] * 2)
    rooms.delete_where(cursor, "scope = ?", request.scope)
    for table in ("players", "saved", "preferences", "moves"):
        cursor.execute(f"DELETE FROM {table} WHERE scope = ?", [request.scope])


def offer_move(cursor: Cursor, request: OfferMove) -> None:
    """A new ticket ends the one before."""
    cursor.execute("DELETE FROM moves WHERE scope = ?", [request.scope])
    row = _hashed(request.ticket), request.scope, int(time.time()) + TICKET_SECONDS
    sql.insert(cursor, "moves", "ticket, scope, expires_at", [row])


def move_here(cursor: Cursor, request: MoveHere) -> bool | str:
    query = "SELECT scope FROM moves WHERE ticket = ? AND expires_at > ?"
    found = sql.select(cursor, query, _hashed(request.ticket), int(time.time()))
    if not found or found[0][0] == request.scope:
        return bool(found)
    old, new = found[0][0], request.scope
    # Checkers is saved under no name. A browser that has a game of its own keeps that.
    names = "SELECT who FROM players WHERE scope = ? UNION SELECT who FROM saved WHERE scope = ?"
    there, here = ({who for (who,) in sql.select(cursor, names, s, s)} for s in (old, new))
    if clashes := sorted(there & here - {""}):
        return str(clashes[0])
    cursor.execute(f"UPDATE results SET scope = ? WHERE {_RESULTS}", [new, old, old])
    cursor.execute("UPDATE players SET scope = ? WHERE scope = ?", [new, old])
    cursor.execute("UPDATE rooms SET scope = ? WHERE scope = ?", [new, old])
    stays = " AND who <> ''" * ("" in here)
    cursor.execute(f"UPDATE saved SET scope = ? WHERE scope = ?{stays}", [new, old])
    cursor.execute("DELETE FROM preferences WHERE scope = ?", [new])
    cursor.execute("UPDATE preferences SET scope = ?, room = '' WHERE scope = ?", [new, old])
    cursor.execute("DELETE FROM moves WHERE scope = ?", [old])
    return True


def tidy(cursor: Cursor, request: Tidy) -> None:
    """Never a score or a saved game, nor the settings of anyone who has one."""
    rooms.delete_where(cursor, "expires_at <= ?", request.now)
    cursor.execute("DELETE FROM moves WHERE expires_at <= ?", [request.now])
    cursor.execute("DELETE FROM holders")
    nanoseconds = request.now * 10**9
    cursor.execute("UPDATE preferences SET saved_at = ? WHERE saved_at = 0", [nanoseconds])
    has_nothing = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {table} AS t WHERE t.scope = preferences.scope)"
        for table in ("players", "saved", "rooms")
    )
    cursor.execute(
        f"""DELETE FROM preferences WHERE scope <> '' AND saved_at < ? AND {has_nothing}
            AND (room = '' OR NOT EXISTS (SELECT 1 FROM rooms WHERE code = preferences.room))""",
        [nanoseconds - IDLE_SECONDS * 10**9],
    )


def _hashed(ticket: str) -> str:
    return hashlib.sha256(ticket.encode(errors="replace")).hexdigest()
