"""The ordinary accidents of a class: a late pupil, a posted link, a second tab, a typo."""

import pytest

from hangman_cli.game.storage import clock
from hangman_cli.server.guards import device_of
from tests.classroom.desk.teaching import BASED_ON, Browser, teacher
from tests.server.hosting import Visitor, asynchronous, in_process, room, signed_in
from tests.storing import stored, tidying_at

RIVERS = "otter\tswims\nheron\twades"


def code_of(path):
    return path.rpartition("/")[2]


async def at_the_door(web, server, token, code):
    visitor = await Visitor(web, token).connect(server.address)
    await visitor.send({"join": code, "door": True})
    return visitor


async def live_test(lee):
    await lee.keep("otter", clue="swims")
    form = {"activity": "test", "class": code_of(lee.group)}
    code = code_of((await lee.post("/desk/lists/list1/live", **form)).path)
    host = await lee.play()
    await host.send({"join": code})
    return host, code


@asynchronous
async def test_a_homeworks_link_asks_for_a_name_and_a_masked_pin_and_then_goes_on():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        amy = await at_the_door(web, server, "a", code_of(await lee.set(RIVERS)))
        assert "Choose your name" in amy.screen and "not on the list" not in amy.screen
        await amy.say("amy")
        assert amy.view["secret"]
        assert "not the PIN" in await amy.say("x")
        await amy.say(lee.pins["Amy"], "otter")
        assert (await lee.marks())[0][:4] == ["Amy", "Week 1", "otter", "found"]
        assert lee.pins["Amy"] not in amy.screen


@asynchronous
async def test_a_guest_is_named_as_one_and_their_marks_can_be_given_to_a_pupil(database_url):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server)
        host, code = await live_test(lee)
        amy, guest = [await at_the_door(web, server, token, code) for token in "ag"]
        await amy.say("amy", lee.pins["Amy"])
        await guest.say("g", "Bobby")
        await host.until(lambda _: "not on the list: Bobby" in host.screen)
        await host.say("/start")
        for pupil in (amy, guest):
            await pupil.phase("playing")
            await pupil.say("otter")
        page = await lee.get(f"/desk/rooms/{code}")
        assert "Bobby (guest)" in page.text
        assert "Bobby (guest)" in (await lee.get(f"{page.path}.csv")).html
        who = page.one(r'name="player">\s*<option value="(\w+)"')
        taken = await lee.post(f"{page.path}/merge", player=who, into=lee.ids["Amy"])
        assert "a mark of their own" in taken.text
        await lee.post(f"{page.path}/merge", player=who, into=lee.ids["Bo"])
        assert [(row[0], row[3]) for row in await lee.marks()] == [
            ("Amy", "found"),
            ("Bo", "found"),
        ]


@asynchronous
async def test_a_late_pupil_gets_the_open_homework_and_can_be_added_to_any(database_url):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server, "Amy")
        closed = await lee.set("vole", "Week 1")
        await lee.post(f"{closed}/close")
        await lee.set("otter", "Week 2")
        await lee.post(f"{lee.group}/pupils", pupils="Cy")
        assert [row[1] for row in await lee.marks() if row[0] == "Cy"] == ["Week 2"]
        cy = (await lee.get(closed)).one(r'name="pupil" value="(\w+)"')
        await lee.post(f"{closed}/pupils", pupil=cy)
        assert [row[1] for row in await lee.marks() if row[0] == "Cy"] == ["Week 1", "Week 2"]


@pytest.mark.parametrize("ending", ["/desk/sign-out", "/desk/link/replace"])
@asynchronous
async def test_a_hosts_access_ends_on_another_server_before_the_next_word(database_url, ending):
    async with in_process(database_url) as (web, one), in_process(database_url) as (_, two):
        lee = await teacher(web, one)
        await lee.keep("otter", "heron")
        code = code_of((await lee.post("/desk/lists/list1/live", activity="test")).path)
        host, amy = await Visitor(web, "0").connect(two.address), await signed_in(web, one, "Al")
        for visitor in (amy, host):
            await visitor.send({"join": code})
        at_home = Browser(web, one.address, "h")
        await at_home.get(lee.key)
        await (at_home if "replace" in ending else lee).post(ending, sure="yes")
        await host.say("/start")
        assert "signed out" in host.view["error"] and "otter" not in host.heard


@asynchronous
async def test_a_replaced_key_takes_the_links_to_results_with_it():
    async with in_process() as (web, server):
        [host] = await room(web, server, "otter", homework=True)
        lee, old = Browser(web, server.address, "0"), host.view["results"]
        assert (await lee.get(old)).status == 200
        await lee.post("/desk/link/replace", showing="1", results="yes")
        assert (await lee.get(old)).status == 404
        assert (await lee.get(f"/desk/rooms/{host.code}")).status == 200


@asynchronous
async def test_a_key_is_typed_into_a_form_and_a_preview_of_its_link_does_not_keep_it():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await Browser(web, server.address, "p").get(lee.key)
        assert "Keep your key" in (await lee.post("/desk/sign-out")).text
        at_home = Browser(web, server.address, "h")
        assert 'autocomplete="current-password"' in (await at_home.get("/desk/sign-in")).html
        assert "opens nothing" in (await at_home.post("/desk/sign-in", key="x")).text
        assert "Otters" in (await at_home.post("/desk/sign-in", key=f" {code_of(lee.key)}")).text


@asynchronous
async def test_a_colleagues_link_asks_first_and_shows_the_way_back():
    async with in_process() as (web, server):
        lee, kim = [await teacher(web, server, token=token) for token in "01"]
        asked = await lee.get(kim.key)
        assert code_of(lee.key) in asked.html and (await lee.get(lee.group)).status == 200
        await lee.post(asked.path, sure="yes")
        assert (await lee.get(kim.group)).status == 200


@asynchronous
async def test_an_expired_room_of_another_desk_never_shows_and_a_removed_pupil_leaves_no_device():
    async with in_process() as (web, server):
        lee, kim = [await teacher(web, server, token=token) for token in "01"]
        page = await kim.post("/desk/homework", words="badger\tit digs", activity="test")
        amy = await lee.pupil("Amy")
        await amy.send({"join": code_of(page.path)})
        await amy.say("bajer")
        await server.async_store.ask(tidying_at(clock.seconds() + 200 * 24 * 3600))
        assert "rooms" not in stored()
        assert "bajer" not in (await lee.get(lee.pages["Amy"])).text
        await lee.post(f"{lee.pages['Amy']}/delete")
        assert device_of("A" * 43) not in str(stored())


@asynchronous
async def test_a_save_from_an_older_tab_loses_nothing_and_add_rows_saves():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        tab = {"showing": "1", "based_on": (await lee.keep("otter")).one(BASED_ON)}
        await lee.keep("otter", "heron", then="rows", **tab)
        older = await lee.keep("otter", "vole", **tab)
        assert "changed in another tab" in older.text and 'value="vole"' in older.html
        assert 'value="heron"' in (await lee.get("/desk/lists/list1")).html


@asynchronous
async def test_a_classs_test_never_gives_way_to_other_live_rooms():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        host, code = await live_test(lee)
        await host.say("/end")
        for _ in range(55):
            await lee.post("/desk/lists/list1/live")
        assert (await lee.get(f"/desk/rooms/{code}")).status == 200


@asynchronous
async def test_an_empty_desk_whose_key_was_kept_lasts_as_any_other():
    async with in_process() as (web, server):
        kept, unkept = (Browser(web, server.address, token) for token in "ku")
        for browser in (kept, unkept):
            await browser.post("/desk")
        await kept.post("/desk/link/kept")
        await server.async_store.ask(tidying_at(clock.seconds() + 399 * 24 * 3600))
        assert len(stored()["desks"]) == 1 and (await kept.get("/desk/link")).status == 200


@asynchronous
async def test_a_typo_is_mended_under_the_same_link_and_the_word_is_asked_again(database_url):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server, "Amy")
        await lee.keep("freind", "heron", clue=["a pal", "wades"])
        work = await lee.set("", list="list1")
        amy = await lee.pupil("Amy")
        await amy.say("", "friend", "heron", "/menu")
        await lee.post(f"{work}/mend", number=1, word="friend")
        assert (await lee.marks())[0][2:4] == ["friend", "not begun"]
        await amy.send({"join": code_of(work)})
        await amy.say("friend")
        assert [row[2:4] for row in await lee.marks()] == [["friend", "found"], ["heron", "found"]]
        assert "freind" not in str([stored(database_url)[it] for it in ("words", "lists")])


@asynchronous
async def test_own_words_count_and_a_download_has_those_who_never_began():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await lee.set("otter\tswims")
        amy = await lee.pupil("Amy")
        await amy.say("", "oter", "/menu")
        work = await lee.set("vole\tdigs", "Week 2", own_words=1)
        await amy.send({"join": code_of(work)})
        await amy.say("vole", "otta")
        assert "otta" in (await lee.get(work)).text
        assert 'value="otter"' in (await lee.get(f"{work}/missed")).html
        assert ["Bo", "vole", "not begun"] in [it[:3] for it in (await lee.get(f"{work}.csv")).rows]


@asynchronous
async def test_doing_a_thing_twice_is_no_failure_and_a_past_due_date_is_queried():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await lee.keep("otter", "heron")
        form = {"list": "list1", "due": "2001-01-01", "showing": "1"}
        queried = await lee.post(f"{lee.group}/homework", **form)
        assert "has passed" in queried.text and await lee.marks() == []
        work = (await lee.post(f"{lee.group}/homework", list="list1")).path
        assert (await lee.get(f"{work}/words")).path == "/desk/lists/list1"
        for path in (f"{work}/close", f"{work}/delete", f"{lee.pages['Bo']}/delete"):
            assert [(await lee.post(path, showing="1")).status for _ in range(2)] == [200, 200], (
                path
            )
        for path in ("/desk/lists/list1/delete", f"{lee.group}/delete"):
            assert [(await lee.post(path, showing="1")).status for _ in range(2)] == [200, 200], (
                path
            )


@asynchronous
async def test_a_pupil_practises_a_tests_words_only_once_they_have_taken_it():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await lee.set("otter\tswims")
        amy = await lee.pupil("Amy")
        assert "Week 1" not in await amy.say("learn")
        await amy.say("/menu", "", "oter", "/menu")
        assert "Week 1" in await amy.say("learn")
        await amy.say("week", "oter")
        assert "their marks stand" in await amy.say("/right")
