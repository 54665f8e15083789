"""Brings a room of version 1 up to date, when it is first opened.

Version 1 stored every proposal, and left the judging to whoever replayed them. So its events are
put to today's referee, and are replaced by what that records, with the outcomes.
"""

from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.race import Race
from hangman_cli.classroom.rooms.rules.referee import Referee
from hangman_cli.classroom.rooms.storage import room_log, room_setup
from hangman_cli.game.storage.database import Cursor

EVENTS_AT_ONCE = 2000  # PostgreSQL cuts off a transaction that is silent for long.


def upgrade(cursor: Cursor, code: str) -> None:
    if stored := room_setup.read(cursor, code):
        setup, version = stored
        if version != room_setup.UNJUDGED:  # Another server was quicker.
            return
        old = room_log.read(cursor, {code: 0})[code]
        cursor.execute("DELETE FROM room_events WHERE code = ?", [code])
        translator = _Translator(Race(setup))
        for start in range(0, len(old), EVENTS_AT_ONCE):
            referee = Referee(translator.race)
            for kind, player, word, text, _, connection, at, *_ in old[start:][:EVENTS_AT_ONCE]:
                event = Event(EventKind.JOINED, player, word, text, at=at)
                translator.put(referee, kind, event, connection)
            room_log.write(cursor, {code: referee})
        room_setup.store(cursor, code, setup)


class _Translator:
    def __init__(self, race: Race) -> None:
        self.race = race
        self._connections: dict[str, str] = {}  # Each player's latest.
        self._paused_until = 0

    def put(self, referee: Referee, kind: str, event: Event, connection: str) -> None:
        pace = self.race.pace
        match kind:
            case "joined":
                if event.player not in self.race.roster.removed:
                    self._connections[event.player] = connection
                    referee.keep_time(event.at)
                    referee.seat(event._replace(device=event.player.partition("/")[0]))
            case "left":
                if self._connections.get(event.player) == connection:
                    referee.judge(event._replace(kind=EventKind.LEFT))
            case "kicked":
                referee.judge(event._replace(kind=EventKind.REMOVED))
            case "ended":  # If it was by the clock, judging anything finds that out first.
                referee.judge(event._replace(kind=EventKind.SKIPPED))
            case "started":
                referee.judge(event._replace(kind=EventKind.SKIPPED, word=event.word - 1))
                referee.judge(event._replace(kind=EventKind.STARTED))
            case "paused":  # Its text was when the pause began. Each server reported it.
                length = event.at - max(int(event.text), self._paused_until)
                self._paused_until = max(self._paused_until, event.at)
                pause = event._replace(kind=EventKind.PAUSED, text=str(max(0, length)))
                if pace.accepts(pause):
                    referee.record(pause)
            case "erased":  # This release wrote it, and deleted that player's events too.
                pass
            case _:
                referee.judge(event._replace(kind=EventKind(kind)))
