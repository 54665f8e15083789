"""Puts each act to its room's referee, inside the transaction that stores what comes of it.

Writers take turns, so the race that is judged is the whole log, whichever server wrote it.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

from hangman_cli.classroom import desks
from hangman_cli.classroom.rooms.requests import Act
from hangman_cli.classroom.rooms.rules import powers
from hangman_cli.classroom.rooms.rules.events import MOVES, Event, EventKind
from hangman_cli.classroom.rooms.rules.race import Race
from hangman_cli.classroom.rooms.rules.referee import UNATTENDED, Referee
from hangman_cli.classroom.rooms.storage import room_log, rooms
from hangman_cli.classroom.rooms.storage.records import Events, ReadEvents, Report, Submission
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import Failed
from hangman_cli.game.storage.store import Handler, Store, at_once
from hangman_cli.lists.storage import of_a_player

RACES_KEPT = 200
ROOMS_A_NOTICE = 200  # A notice holds under 8,000 bytes.


def handlers(store: Store) -> list[Handler]:
    referees = Refereeing(store.database.announce)
    store.on_rollback = referees.forget
    # Reading comes first. A finished word's moves are deleted, so a later read could skip the
    # last of them, which only the answer to its submission still holds.
    return [
        at_once(ReadEvents, read_events),
        Handler((Submission, Report), referees.answer, writes=True),
    ]


class Refereeing:
    def __init__(self, announce: Callable[[Cursor, str], None]) -> None:
        self._announce = announce
        # By results key, which no later room can have again. The last used is last.
        self._races: dict[str, Race] = {}

    def forget(self) -> None:
        """Drops the races in memory, which after a rollback are ahead of the log."""
        self._races.clear()

    def answer(self, cursor: Cursor, requests: Sequence[Submission | Report]) -> list[object]:
        """Judges a batch for any number of rooms, with a few statements in all."""
        heads = _heads(cursor, requests)
        races = {code: self._race(cursor, code, key) for code, (key, _, _) in heads.items()}
        after = _earliest(requests)
        for code, race in races.items():
            after[code] = min(after[code], race.last_event) if race else after[code]
        logs = _read(cursor, heads, after)
        referees = {}
        for code, race in races.items():
            log = logs[code]
            if race and not isinstance(log, Failed):
                for event in log:
                    if event.number > race.last_event:
                        race.apply(event)
                referees[code] = Referee(race)
        wanted = [request for request in requests if request.code in referees]
        batch = _RefereeBatch(cursor, referees, {code: heads[code][1] for code in referees}, wanted)
        refusals = [batch.answer(it) if it.code in referees else None for it in requests]
        batch.write_back()
        self._tell_other_servers(cursor, referees)
        for code, referee in referees.items():
            if not isinstance(log := logs[code], Failed):
                logs[code] = [*log, *referee.events]
        return [
            refusal or logs.get(request.code)
            for request, refusal in zip(requests, refusals, strict=True)
        ]

    def _race(self, cursor: Cursor, code: str, results_key: str) -> Race | None:
        race = self._races.pop(results_key, None)
        if not race and (room := rooms.by_code(cursor, [code]).get(code)):
            race = Race(room.setup)
        if race:
            self._races[results_key] = race
        if len(self._races) > RACES_KEPT:
            del self._races[next(iter(self._races))]
        return race

    def _tell_other_servers(self, cursor: Cursor, referees: dict[str, Referee]) -> None:
        news = [f"{code}:{it.race.last_event}" for code, it in referees.items() if it.events]
        for start in range(0, len(news), ROOMS_A_NOTICE):
            self._announce(cursor, " ".join(news[start : start + ROOMS_A_NOTICE]))


class _RefereeBatch:
    """One batch: who each request comes from, and what the referees make of it."""

    def __init__(
        self,
        cursor: Cursor,
        referees: dict[str, Referee],
        desk_of_room: dict[str, str],
        requests: Sequence[Submission | Report],
    ) -> None:
        self._cursor = cursor
        self._referees = referees
        self._desk_of_room = desk_of_room
        acts = [it.act for it in requests if isinstance(it, Submission)]
        devices = [it.device for it in acts if powers.depends_on_the_desk(it.event)]
        self._desk_of_device = desks.of_devices(cursor, devices)
        claims = [(it.player, it.device) for it in acts if self._needs_its_device(it)]
        query = "SELECT player, device, since FROM device_players"
        known = sql.matching(cursor, query, "player, device", claims)
        self._known_since = {(player, device): since for player, device, since in known}
        live = [(code,) for code, it in referees.items() if it.race.pace.minds_presence]
        self._reports: dict[str, dict[str, int]] = defaultdict(dict)
        query = "SELECT code, server, at FROM reports"
        for code, server, at in sql.matching(cursor, query, "code", live):
            self._reports[code][server] = at
        self._new_reports: dict[tuple[str, str], int] = {}

    def answer(self, request: Submission | Report) -> Refused | None:
        referee, reports = self._referees[request.code], self._reports[request.code]
        at = request.at if isinstance(request, Report) else request.act.event.at
        last_report = max(reports.values(), default=0)
        referee.make_up_for_absence(last_report, at)
        if isinstance(request, Report):
            # A silence of all servers says nothing about any one, so each begins afresh.
            excused = list(reports) if at - last_report > UNATTENDED else []
            for server in (request.server, *excused):
                reports[server] = self._new_reports[request.code, server] = at
            referee.take_the_register(request.server, request.seen, reports, at)
            return None
        try:
            self._judge(referee, request.act)
        except Refused as refusal:
            return refusal
        return None

    def write_back(self) -> None:
        room_log.write(self._cursor, self._referees)
        rows = [(code, server, at) for (code, server), at in self._new_reports.items()]
        sql.upsert(self._cursor, "reports", "code, server", "at", rows)

    def _judge(self, referee: Referee, act: Act) -> None:
        held = self._desk_of_device.get(act.device), of_a_player(act.player)
        is_host = self._desk_of_room[act.code] in held
        powers.check(act.event, act.player, is_host, referee.race.setup)
        claim = act.player, act.device
        if self._needs_its_device(act) and claim not in self._known_since:
            raise Refused("Your record is no longer on this device. Reload, and give your name.")
        if act.event.kind is EventKind.JOINED:
            referee.admit(act.event._replace(device=act.device), self._known_since[claim])
        else:
            referee.judge(act.event._replace(device="", server=""))

    def _needs_its_device(self, act: Act) -> bool:
        """Must the player still be signed in at that device for this act?"""
        is_for_a_class = self._referees[act.code].race.setup.pupils is not None
        return act.event.kind is EventKind.JOINED or (is_for_a_class and act.event.kind in MOVES)


def read_events(cursor: Cursor, requests: Sequence[ReadEvents]) -> list[Events | Failed]:
    logs = _read(cursor, _heads(cursor, requests), _earliest(requests))
    return [logs.get(request.code) for request in requests]


_Head = tuple[str, str, int]  # A room's results key, its desk, and the number of its last event.


def _heads(
    cursor: Cursor, requests: Sequence[Submission | Report | ReadEvents]
) -> dict[str, _Head]:
    query = """SELECT code, results_key, desk,
               (SELECT max(number) FROM room_events AS e WHERE e.code = r.code) FROM rooms AS r"""
    found = sql.matching(cursor, query, "code", [(request.code,) for request in requests])
    return {code: (key, desk, last or 0) for code, key, desk, last in found}


def _earliest(requests: Sequence[Submission | Report | ReadEvents]) -> dict[str, int]:
    after: dict[str, int] = {}
    for request in requests:
        after[request.code] = min(request.after, after.get(request.code, request.after))
    return after


def _read(
    cursor: Cursor, heads: dict[str, _Head], after: dict[str, int]
) -> dict[str, list[Event] | Failed]:
    behind = {code: after[code] for code, (_, _, last) in heads.items() if after[code] < last}
    rows = room_log.read(cursor, behind)
    logs: dict[str, list[Event] | Failed] = {}
    for code in heads:
        try:
            logs[code] = room_log.events(rows[code])
        except Unreadable as error:
            logs[code] = Failed(str(error))
    return logs
