"""Who may do what. A new command, message or route is a new row.

Everyone who may not tries first, and must change nothing. Then each of those who may tries in a
school of their own, and the row's ``worked`` must see it.
"""

import re
from collections.abc import Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

import pytest

from hangman_cli.classroom.desk import web as desk
from hangman_cli.classroom.rooms.controller import homework, live, teacher
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from tests.classroom.desk.teaching import Browser
from tests.classroom.desk.teaching import teacher as at_a_desk
from tests.helpers import FlakyStore
from tests.server.hosting import asynchronous, in_process, room, signed_in
from tests.storing import tables

NAMES = {
    "stranger": "Stranger",  # Has the room's code, and has not used it.
    "namesake": "Host",  # Has joined under the teacher's name, from another browser.
    "pupil": "Pupil",
    "removed pupil": "Removed",
    "another teacher": "Another",  # Has a desk, and has joined.
}
TEACHER = {"teacher"}
PLAYERS = {"namesake", "pupil", "another teacher"}
EVERYONE = {*NAMES, *TEACHER}

# Each scene's fields for the room, and the teacher's lines that lead to it.
SCENES = {
    "lobby": ({"drawn_from": ["easy", ""]}, []),
    "locked": ({}, ["/lock"]),
    "in a word": ({"seconds": 0}, ["/start"]),
    "between words": ({}, ["/start", "/skip"]),
    "over": ({}, ["/end"]),
    "homework": ({"homework": True}, []),
    "in a test": ({"seconds": 0, "activity": "test"}, ["/start"]),
    "test homework": ({"homework": True, "activity": "test"}, []),
    "closed homework": ({"homework": True}, ["/close"]),
}


class Row(NamedTuple):
    scene: str
    # Lines parted by "|", a message, or "GET /path". {code}, {results} and {desk} are filled in.
    attempt: str | dict
    allowed: set[str]
    worked: Callable[["Seen"], object]


class Seen(NamedTuple):
    """What came of an attempt."""

    text: str  # Of the last reply, or of the response with its status first.
    view: dict
    events: list[str]  # The kinds that were stored.
    rooms: int  # How many more there are.


def stores(kind):
    return lambda seen: kind in seen.events


def says(text):
    return lambda seen: text in seen.text


def is_spoken(seen):
    return "say" in seen.view


def is_the_host(seen):
    return "results" in seen.view


ROWS = [
    Row(
        "in a test",
        "/words",
        TEACHER,
        lambda seen: "/words" in seen.text and "/results/" in seen.text,
    ),
    Row("in a test", "GET /results/{code}/words", set(), lambda seen: "otter" in seen.text),
    Row("lobby", "/start", TEACHER, stores("started")),
    Row("lobby", "", TEACHER, stores("started")),
    Row("lobby", "/play", TEACHER, stores("joined")),
    Row("lobby", "/kick Pupil", TEACHER, stores("removed")),
    Row("lobby", "/unkick Removed", TEACHER, stores("readmitted")),
    Row("lobby", "/lock", TEACHER, stores("locked")),
    Row("locked", "/unlock", TEACHER, stores("unlocked")),
    Row("over", "/results", TEACHER, says("/results/")),
    Row("in a word", "/results", set(), says("/results/")),
    Row("in a word", "/skip", TEACHER, stores("skipped")),
    Row("in a word", "/end", TEACHER, stores("closed")),
    Row("in a word", "/play", set(), stores("joined")),
    Row("in a word", "/hint", PLAYERS, stores("hinted")),
    Row("in a word", "t", PLAYERS, stores("guessed")),
    Row("in a word", "/solve otter", PLAYERS, stores("finished")),
    Row("in a word", "/giveup", PLAYERS, stores("finished")),
    Row("in a word", {"join": "{code}"}, TEACHER, is_the_host),
    Row("in a word", "/say", set(), is_spoken),
    Row("in a test", "/say", TEACHER, is_spoken),
    Row("in a test", "otter", PLAYERS, stores("finished")),
    Row("test homework", "/say", PLAYERS, is_spoken),
    Row("test homework", "/hint", set(), stores("hinted")),
    Row("homework", "/say", set(), is_spoken),
    Row("between words", "/next", TEACHER, stores("started")),
    Row("over", "/again", TEACHER, stores("continued")),
    Row("homework", "t", PLAYERS, stores("guessed")),
    Row("homework", "/hint", PLAYERS, stores("hinted")),
    Row("homework", "/clue", PLAYERS, says("Here is the clue")),
    Row("homework", "/close", TEACHER, stores("closed")),
    Row("homework", "/end", TEACHER, stores("closed")),
    Row("homework", "/kick Pupil", TEACHER, stores("removed")),
    Row("homework", "/unkick", TEACHER, stores("readmitted")),
    Row("homework", "/try", TEACHER, says("practice")),
    Row("homework", "/delete|y", TEACHER, lambda seen: seen.rooms == -1),
    Row("homework", "/notyou", {*TEACHER, "another teacher"}, says("signed out of your desk")),
    Row("homework", "GET /desk", TEACHER, says("Week 3")),
    Row("homework", {"join": "{code}"}, EVERYONE - {"removed pupil"}, says("Week 3")),
    Row("homework", {"join": "{results}"}, set(), says("Week 3")),
    Row("homework", "GET /again/{code}", set(), says("Nobody has missed")),
    Row("homework", "GET /again/{results}", {*TEACHER, "another teacher"}, says("Nobody has")),
    Row("homework", {"move": "{desk}"}, set(), says("is now in this browser")),
    Row("homework", {"host": {"challenge": "{challenge}"}}, EVERYONE, is_the_host),
    Row("closed homework", "/reopen", TEACHER, stores("reopened")),
    Row("closed homework", "/solve otter", set(), stores("finished")),
    # A private link is its own proof. No cookie, name or code stands in for it.
    Row("homework", "GET /results/{results}", EVERYONE, says("Week 3")),
    Row("homework", "GET /results/{results}.csv", EVERYONE, says("player,word")),
    Row("homework", "GET /results/{results}.xlsx", EVERYONE, says("200 PK")),
    Row("homework", "GET /results/{code}.xlsx", set(), says("200 PK")),
    Row("homework", "GET /results/{code}", set(), says("Week 3")),
    Row("homework", "GET /results/{code}.csv", set(), says("player,word")),
    Row("homework", "GET /desk/key/{desk}", EVERYONE, says("303 ")),
    Row("homework", "GET /desk/key/{results}", set(), says("303 ")),
    Row("homework", "GET /desk/key/{code}", set(), says("303 ")),
]
GUARDED = ("rooms", "room_events", "outcomes", "seats", "desks", "desk_devices")


class School:
    def __init__(self, server, store, people, secrets):
        self.server, self.people, self.secrets = server, people, secrets
        self._store = store

    async def state(self):
        found = await self.server.async_store._call(lambda: tables(self._store))
        return {table: found.get(table, []) for table in GUARDED}

    async def attempt(self, who, attempt):
        visitor, before, attempt = self.people[who], await self.state(), self._filled(attempt)
        if isinstance(attempt, dict):
            view = await visitor.send(attempt)
            text = view.get("error") or view["text"]
        elif attempt.startswith("GET "):
            response = await visitor.get(self.server.address + attempt.removeprefix("GET "))
            text = f"{response.status} {await response.text(errors='replace')}"
        else:
            text = await visitor.say(*attempt.split("|"))
        after = await self.state()
        events = [row[2] for row in after["room_events"] if row not in before["room_events"]]
        return Seen(text, visitor.view, events, len(after["rooms"]) - len(before["rooms"]))

    def _filled(self, value):
        if isinstance(value, dict):
            return {key: self._filled(each) for key, each in value.items()}
        return value.format(**self.secrets)


@asynccontextmanager
async def school(scene):
    fields, lines = SCENES[scene]
    challenge = encode(Challenge((Entry("vole"),)))
    async with in_process(store=(store := FlakyStore())) as (web, server):
        [host] = await room(web, server, "otter:swims", "heron", title="Week 3", **fields)
        secrets = {"code": host.code, "results": host.view["results"].rpartition("/")[2]}
        secrets["desk"] = re.search(r"/desk/key/([\w-]+)", host.view["desk"])[1]
        people = {who: await signed_in(web, server, name) for who, name in NAMES.items()}
        await people["another teacher"].send({"host": {"challenge": challenge}})
        for who in sorted({*PLAYERS, "removed pupil"}):
            await people[who].send({"join": host.code})
        await host.say("/kick Removed", *lines)
        await people["removed pupil"].until(lambda view: "room" not in view)
        for who in PLAYERS:
            await people[who].phase(host.view["room"]["phase"])
        yield School(server, store, people | {"teacher": host}, secrets | {"challenge": challenge})


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row.scene}: {row.attempt}")
@asynchronous
async def test_who_may_do_what(row):
    async with school(row.scene) as it:
        for who in sorted(EVERYONE - row.allowed):
            seen = await it.attempt(who, row.attempt)
            assert not row.worked(seen), who
            assert seen.rooms == 0 and set(seen.events) <= {"joined", "guessed"}, who
            if who != "teacher":
                heard = it.people[who].heard + seen.text
                assert it.secrets["results"] not in heard and it.secrets["desk"] not in heard
    for who in sorted(row.allowed):
        async with school(row.scene) as it:
            assert row.worked(await it.attempt(who, row.attempt)), who


def test_every_command_of_a_room_has_a_row():
    tried = {re.split(r"[ |]", row.attempt)[0] for row in ROWS if isinstance(row.attempt, str)}
    for commands in (live.HOSTS, teacher.TEACHERS, homework.PUPILS):
        assert {command.name for command in commands._own} <= tried


# Each of these routes is its own proof, or shows and changes only the caller's own desk.
BY_THEIR_SECRET = ("/desk/key/", "/again/", "/pupil/", "/class/")
OF_ONES_OWN = re.compile(r"/desk(/(link.*|sign-out|lists|typed|categories|classes))?")
DESTRUCTIVE_LAST = ("/rooms/{code}/delete", "{pupil}/delete", "{class}/delete", "{list}/delete")


@asynchronous
async def test_every_route_of_the_desk_is_for_its_own_teacher_on_its_own_site():
    """The routes are read from the server's table, so that no new one escapes."""
    async with in_process(store=(store := FlakyStore())) as (web, server):
        lee = await at_a_desk(web, server, "Amelia")
        another = await at_a_desk(web, server, "Zed", token="1")
        await lee.keep("otter", title="Secret")
        await lee.set("otter", "Secret")
        code = (await lee.post("/desk/homework", list="list1")).path.rpartition("/")[2]
        for player in (await lee.pupil("Amelia"), await signed_in(web, server, "Sam")):
            await player.send({"join": code})
            await player.say("/giveup", "/menu")
            assert "room" not in player.view  # Its deletion would make their game save, later on.
        await (await lee.pupil("Amelia", "h")).say("", "oter", "/menu")
        amelia, sam = (await lee.get(f"/desk/rooms/{code}")).all(r'<option value="(\w+)"')[:2]
        fields = {"title": "New", "pupils": "Al", "name": "Bo", "word": "owl", "list": "list1"}
        fields |= {"player": sam, "into": amelia}
        parts = {"class": lee.group.rpartition("/")[2], "pupil": amelia, "list": "list1"}
        parts |= {"code": code, "key": code, "token": amelia}

        async def attempt(who, route, headers=(), **other_parts):
            await server.async_store.flush()
            before = await server.async_store._call(lambda: tables(store))
            path = route.path.format_map(parts | other_parts)
            if route.method == "GET":
                page = await who.get(f"{path}?list=list1")
            else:
                page = await who.post(path, headers, **fields)
            return page, before == await server.async_store._call(lambda: tables(store))

        def lateness(route):
            return [route.path.endswith(it) for it in reversed(DESTRUCTIVE_LAST)], route.method

        stranger, pupil = Browser(web, server.address, "x"), Browser(web, server.address, "A")
        for route in sorted(desk.ROUTES, key=lateness):
            is_personal = OF_ONES_OWN.fullmatch(route.path)
            outsiders = [stranger, pupil] if is_personal else [stranger, pupil, another]
            if route.path in (
                "/desk",
                "/desk/sign-out",
                "/desk/sign-in",
                "/sign-in",
            ):  # These are open to all.
                outsiders = []
            for who in outsiders:
                page, is_unchanged = await attempt(who, route)
                assert page.status in (403, 404) and is_unchanged, (route, who.token)
                assert not re.search("Amelia|Secret|Otters|otter", page.html), route
            if "{pupil}" in route.path:  # By way of a class of their own.
                own = {"class": another.group.rpartition("/")[2]}
                page, is_unchanged = await attempt(another, route, **own)
                assert page.status == 404 and is_unchanged, route
            for origin in ("https://elsewhere.example", "null") if route.method == "POST" else ():
                page, is_unchanged = await attempt(lee, route, {"Origin": origin})
                assert page.status == 403 and is_unchanged, route
            if not route.path.startswith((*BY_THEIR_SECRET, "/desk/sign-", "/sign-in")):
                page, _ = await attempt(lee, route, {"Origin": server.address})
                # Homework that is for no class has no pupils to add.
                assert page.status == (404 if route.path.endswith("{code}/pupils") else 200), route
