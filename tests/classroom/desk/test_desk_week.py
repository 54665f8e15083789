"""What a new teacher meets in a first week: Friday's test, double clicks, and a shared computer."""

import asyncio

import pytest

from hangman_cli.game.storage import clock
from tests.classroom.desk.teaching import BASED_ON, Browser, teacher
from tests.server.hosting import asynchronous, in_process, room
from tests.storing import tidying_at

SHOWING = r'name="showing" value="(\w+)"'
DAY = 24 * 3600


async def open_live(lee, **fields):
    """Returns the host's game, once it is in the room."""
    await lee.keep("otter", title="Friday")
    page = await lee.post("/desk/lists/list1/live", activity="test", **fields)
    host = await lee.play()
    host.code = page.path.rpartition("/")[2]
    await host.send({"join": host.code})
    return host


@asynchronous
async def test_a_live_test_is_kept_with_its_class(database_url):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server, "Amy", "Bo", "Cy")
        group = lee.group.rpartition("/")[2]
        host = await open_live(lee, **{"class": group})
        form = (await lee.get("/desk/lists/list1/live")).html
        assert 'value="test" checked' in form and f'value="{group}" required checked' in form
        amy, bo = await lee.pupil("Amy"), await lee.pupil("Bo")
        assert "Homework" not in amy.screen
        await bo.send({"join": host.code})
        await bo.say("/menu")
        await amy.send({"join": host.code})
        await host.say("/start")
        await amy.phase("playing")
        await amy.say("oter")
        await host.phase("over")
        await lee.post(f"{lee.pages['Cy']}/delete")
        await lee.post(f"{lee.pages['Amy']}/name", name="Amelia")
        await server.async_store.ask(tidying_at(clock.seconds() + 100 * DAY))
        assert await lee.marks() == [
            ["Amelia", "Friday", "otter", "missed", "0", "0", "oter"],
            ["Bo", "Friday", "", "not begun", "", "", ""],
        ]
        page = (await lee.get(lee.group)).text
        assert "live room Amelia 0/1 Bo not begun" in page and "Not begun:" not in page
        assert "otter ✗ oter" in (await lee.get(lee.pages["Amy"])).text
        assert "2 pupils 0 pieces of homework" in (await lee.get("/desk")).text
        await host.say("/again")
        await bo.send({"join": host.view["room"]["code"]})
        assert bo.view["room"]["phase"] == "waiting"
        assert {row[1] for row in await lee.marks()} == {"Friday", "Friday (2)"}
        another = await teacher(web, server, token="1")
        await another.keep("owl", id="list2")
        assert (await another.post("/desk/lists/list2/live", **{"class": group})).status == 404


@asynchronous
async def test_homework_from_one_list_is_told_apart():
    async with in_process() as (web, server):
        lee = await teacher(web, server, "Amy")
        for activity in ("hangman", "learn", "test"):
            await lee.set("otter", "Rivers", activity)
        assert [row[1] for row in await lee.marks()] == ["Rivers", "Rivers (2)", "Rivers (3)"]
        assert "Rivers (2), Learn, 1 word left" in await (await lee.pupil("Amy")).say("i")
        assert "Rivers (2) homework Learn" in (await lee.get("/desk")).text
        assert "1 pupil Rivers (3) Test" in (await lee.get(lee.group)).text


@asynchronous
async def test_a_form_that_is_sent_twice_makes_one_thing(database_url):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server)
        await lee.keep("otter")
        homework, live = f"{lee.group}/homework", "/desk/lists/list1/live"
        for shown_at, path, fields in (
            ("/desk", "/desk/classes", {"pupils": "Al", "checked": "yes"}),
            (f"{homework}?list=list1", homework, {"list": "list1"}),
            (live, live, {}),
        ):
            first, second = [(await lee.get(shown_at)).one(SHOWING) for _ in range(2)]
            sent = [(first, "A"), (first, "A"), (first, "B"), (second, "A"), ("", "A"), ("", "A")]
            pages = await asyncio.gather(
                *(lee.post(path, showing=it, title=title, **fields) for it, title in sent)
            )
            assert pages[0].path == pages[1].path and len({it.path for it in pages}) == 5, path
        editor = await lee.get("/desk/lists/list1")
        form = {"showing": editor.one(SHOWING), "based_on": editor.one(BASED_ON), "then": "live"}
        first, second = await asyncio.gather(*(lee.keep("heron", **form) for _ in range(2)))
        assert first.path == second.path and first.path.startswith("/join/")


@asynchronous
async def test_no_address_on_the_desk_works_once_it_is_signed_out():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        path = await lee.set("otter")
        await (await lee.pupil("Amy")).say("", "oter", "/menu")
        page = await lee.get(path)
        assert not page.all("/results/|/again/")
        links = [f"{path}.csv", f"{path}.xlsx", f"{path}/missed"]
        assert set(links) <= set(page.all('href="([^"]*)"'))
        assert [(await lee.get(it)).status for it in links] == [200] * 3
        await lee.post("/desk/sign-out", sure="yes")
        assert [(await lee.get(it)).status for it in links] == [403] * 3


@asynchronous
async def test_only_those_who_have_played_have_begun(database_url):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server, "Amy", "Bo", "Cy")
        path = await lee.set("otter\nheron", activity="hangman")
        await (await lee.pupil("Amy")).say("")
        await (await lee.pupil("Bo")).say("", "z")
        page = (await lee.get(path)).text
        assert "begun by 1 of 3" in page and "Amy not begun Bo 0/2" in page
        assert "Cy not begun" in page and "Not finished: Bo (0 of 2) The" in page
        assert "Amy not begun Bo 2 to do Cy not begun" in (await lee.get(lee.group)).text


@asynchronous
async def test_neither_a_lobby_seat_nor_a_removed_player_has_begun(database_url):
    async with in_process(database_url) as (web, server):
        host, amy, bo = await room(web, server, "otter", players=["Amy", "Bo"])
        desk = Browser(web, server.address, "0")
        assert "begun by 0" in (await desk.get("/desk")).text
        await host.say("/start")
        for player in (amy, bo):
            await player.phase("playing")
            await player.say("z")
        assert "begun by 2" in (await desk.get("/desk")).text
        await host.say("/kick Bo")
        assert "begun by 1" in (await desk.get("/desk")).text


@pytest.mark.parametrize(
    "word, sentence, is_noted",
    [
        ("necessary", "It is neccessary.", True),
        ("until", "Wait untill noon.", True),
        ("until", "Until noon, wait.", False),
        ("ねこ", "ねこがすきです。", False),
        ("until", "", False),
    ],
)
@asynchronous
async def test_a_sentence_that_lacks_its_word_is_noted(word, sentence, is_noted):
    async with in_process() as (web, server):
        page = await (await teacher(web, server)).keep(word, sentence=sentence)
        assert page.status == 200 and ("does not hold the word" in page.text) == is_noted


@asynchronous
async def test_signing_out_forgets_the_room_that_was_hosted():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await open_live(lee)
        await server.async_store.flush()
        await lee.post("/desk/sign-out", sure="yes")
        assert "room" not in (await lee.play()).view


@asynchronous
async def test_a_due_date_that_has_passed_is_noted():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        path = await lee.set("otter", due="2020-01-31")
        assert "due date has passed" in (await lee.get(path)).text
        today = clock.day_of(clock.now())
        assert "due date has passed" not in (await lee.post(f"{path}/due", due=today)).text


@asynchronous
async def test_a_word_that_may_be_a_title_is_named():
    async with in_process() as (web, server):
        words = "Rivers\notter\tswims\nheron\twades\nvole\tdigs"
        page = await (await teacher(web, server)).post("/desk/lists", words=words)
        assert 'line 1: "Rivers" was read as a word' in page.text
