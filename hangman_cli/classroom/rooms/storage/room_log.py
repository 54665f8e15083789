"""A room's events, as rows. The log stays short: a finished word leaves only its outcome."""

from collections import defaultdict
from collections.abc import Mapping

from hangman_cli.classroom.rooms.requests import StoredRoom
from hangman_cli.classroom.rooms.rules.events import MOVES, Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.race import Race
from hangman_cli.classroom.rooms.rules.referee import Referee
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.storage import clock, outcomes, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.learning.storage import words

COLUMNS = "code, kind, player, word, text, device, server, at, number, zone"

_KINDS = {kind.value: kind for kind in EventKind}
_OF_A_WORD = ", ".join(sorted(f"'{kind.value}'" for kind in (*MOVES, EventKind.FINISHED)))
MOVE_KINDS = ", ".join(sorted(f"'{kind.value}'" for kind in MOVES))  # As a list in SQL.
_SEATING = (EventKind.JOINED, EventKind.FINISHED, EventKind.REMOVED, EventKind.READMITTED)
_ENDING = (
    EventKind.CLOSED,
    EventKind.REOPENED,
    EventKind.SKIPPED,
    EventKind.TIMED_OUT,
    EventKind.ALL_DONE,
)


def read(cursor: Cursor, after: Mapping[str, int]) -> dict[str, list[sql.Row]]:
    """The rows of each room's events after that number, in order."""
    query = f"SELECT {COLUMNS} FROM room_events"
    rows = sql.meeting(cursor, query, "code = ? AND number > ?", list(after.items()))
    found: dict[str, list[sql.Row]] = defaultdict(list)
    for code, *row in sorted(rows, key=lambda row: row[-2]):
        found[code].append(row)
    return found


def events(rows: list[sql.Row]) -> list[Event]:
    try:
        return [Event(_KINDS[kind], *rest) for kind, *rest in rows]
    except KeyError:
        raise Unreadable("a room was played in by a newer version of Hangman") from None


def replay(cursor: Cursor, room: StoredRoom) -> Race:
    race = Race(room.setup)
    for event in events(read(cursor, {room.code: 0})[room.code]):
        race.apply(event)
    return race


def write(cursor: Cursor, referees: Mapping[str, Referee]) -> None:
    """Stores what each room's referee has recorded, with all that follows from it."""
    recorded = [(code, event) for code, referee in referees.items() for event in referee.events]
    append(cursor, recorded)
    _write_outcomes(cursor, referees)
    words.take_in(cursor, [it for referee in referees.values() for it in referee.to_learn])
    spent, seats, closed = {}, {}, {}
    for code, event in recorded:
        race = referees[code].race
        if event.kind is EventKind.FINISHED:
            spent[code, event.player] = race.pace.last_spent(event.word), event.number
        if event.kind in _SEATING:
            seats[event.player, code] = _seat(race, event.player)
        if event.kind in _ENDING:
            closed[code] = race.pace.phase is Phase.OVER
    condition = f"code = ? AND player = ? AND word <= ? AND number < ? AND kind IN ({_OF_A_WORD})"
    sql.delete_meeting(cursor, "room_events", condition, _rows(spent))
    sql.upsert(cursor, "seats", "player, code", "number, to_do", _rows(seats))
    for code, is_closed in closed.items():
        cursor.execute("UPDATE rooms SET closed = ? WHERE code = ?", [int(is_closed), code])


def append(cursor: Cursor, recorded: list[tuple[str, Event]]) -> None:
    rows = [(code, it.kind.value, *it[1:]) for code, it in recorded]
    sql.insert(cursor, "room_events", COLUMNS, rows)


def append_next(cursor: Cursor, code: str, event: Event) -> None:
    """Adds an event that needs no referee. Each server finds it when it next reads the log."""
    query = "SELECT coalesce(max(number), 0) FROM room_events WHERE code = ?"
    [(last,)] = sql.select(cursor, query, code)
    append(cursor, [(code, event._replace(at=clock.now(), number=last + 1))])


def _write_outcomes(cursor: Cursor, referees: Mapping[str, Referee]) -> None:
    """Each is dated in its player's own time zone."""

    def dated(code: str, it: Outcome) -> Outcome:
        seat = referees[code].race.roster.seats.get(it.player)
        return it._replace(room=code, day=clock.day_of(it.at, seat.zone if seat else ""))

    first = [dated(code, it) for code, referee in referees.items() for it in referee.outcomes]
    again = [dated(code, it) for code, referee in referees.items() for it in referee.remarked]
    outcomes.write(cursor, first)
    sql.delete(
        cursor,
        "outcomes",
        "player, room, number",
        [(it.player, it.room, it.number) for it in again],
    )
    outcomes.write(cursor, again)


def _seat(race: Race, player: str) -> tuple[int, int]:
    """Its number, and how many words its player can come back to at any time."""
    roster, progress = race.roster, race.progress(player)
    is_theirs_to_do = player in roster.seats and not race.pace.minds_presence
    to_do = len(list(progress.to_do())) if is_theirs_to_do else 0
    return roster.numbers[player], to_do


def _rows(by_key: Mapping[tuple[str, str], tuple[int, int]]) -> list[sql.Row]:
    return [(*key, *values) for key, values in by_key.items()]
