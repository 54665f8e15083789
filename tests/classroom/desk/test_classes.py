"""A class through its year: cards, homework, what the teacher sees, and what is deleted."""

import re

from hangman_cli.game.storage import clock
from hangman_cli.game.storage.requests import Forget, OfferMove, Rename, SaveDevice
from hangman_cli.server.guards import device_of
from tests.classroom.desk.teaching import Browser, teacher
from tests.server.hosting import asynchronous, client, in_process, room, signed_in
from tests.storing import stored, tidying_at

DAY = 24 * 3600
RIVERS = "otter\tswims\nheron\twades"


@asynchronous
async def test_three_weeks_of_a_class(database_url):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server, "Cy", "Amy", "Bo")
        await lee.set(RIVERS, due="2027-01-31")
        amy = await lee.pupil("Amy")
        assert re.search(r"Week 1, Test, 2 words left, due .*31 January", amy.screen)
        await amy.say("")
        assert "heron" not in amy.heard
        await amy.say("oter")
        at_home = await lee.pupil("Amy", "h")
        assert "word 2 of 2" in await at_home.say("")
        await at_home.say("heron")
        await (await lee.pupil("Bo")).say("", "otter")
        assert await lee.marks() == [
            ["Amy", "Week 1", "otter", "missed", "0", "0", "oter"],
            ["Amy", "Week 1", "heron", "found", "0", "0", "heron"],
            ["Bo", "Week 1", "otter", "found", "0", "0", "otter"],
            ["Bo", "Week 1", "heron", "not begun", "", "", ""],
            ["Cy", "Week 1", "otter", "not begun", "", "", ""],
            ["Cy", "Week 1", "heron", "not begun", "", "", ""],
        ]
        some = [lee.ids["Amy"], lee.ids["Bo"]]
        await lee.set("vole\tdigs", "Week 2", own_words=5, pupil=some)
        second = [(row[0], row[2]) for row in await lee.marks() if row[1] == "Week 2"]
        assert second == [("Amy", "vole"), ("Amy", "otter"), ("Bo", "vole")]
        page = (await lee.get(lee.group)).text
        assert "Amy not begun 1/2 Bo not begun 1/1 1 to do Cy not set not begun" in page
        assert re.search("due .*31 January.* Not begun: Cy", page)
        page = (await lee.get(lee.pages["Amy"])).text
        assert re.search("Missed last time .* otter ✗ oter .* Right last time .* heron ✓", page)
        assert "otter 1 of 2 Amy ( oter )" in (await lee.get(f"{lee.group}/words")).text
        assert "swims</textarea>" in (await lee.get(f"{lee.group}/missed")).html
        await at_home.say("/menu", "", "vole", "otter")
        await lee.set("owl", "Week 3", own_words=5)  # She has spelled it right since.
        assert {row[2] for row in await lee.marks() if row[1] == "Week 3"} == {"owl"}
        await lee.post(f"{lee.pages['Amy']}/name", name="Amelia")
        assert {row[0] for row in await lee.marks()} == {"Amelia", "Bo", "Cy"}
        assert "3 pupils 3 pieces of homework" in (await lee.get("/desk")).text


@asynchronous
async def test_names_stay_text_and_a_workbook_has_those_who_did_nothing():
    names = ["#N/A", "<i>Al</i>", "=1+1", "Zo\uffff"]
    async with in_process() as (web, server):
        lee = await teacher(web, server, *names)
        homework = await lee.get(await lee.set("otter", "=title"))
        for path in (lee.group, lee.door, f"{lee.group}/cards", homework.path):
            assert "<i>" not in (await lee.get(path)).html
        for path in (f"{lee.group}.xlsx", homework.one(r"/desk/rooms/\w+\.xlsx")):
            for sheet in (await lee.get(path)).workbook:
                cells = [(it.value, it.data_type) for it in sheet["A"][1:]]
                assert cells == [(name.replace("\uffff", "?"), "s") for name in names]
        assert ["'=1+1", "'=title"] in [row[:2] for row in await lee.marks()]


@asynchronous
async def test_not_you_signs_a_pupil_out_and_their_name_does_not_sign_them_in():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        code = (await lee.set(RIVERS)).rpartition("/")[2]
        amy = await lee.pupil("Amy")
        assert lee.door in await amy.say("", "/notyou")
        assert "Choose your name" in amy.screen
        await amy.say("/menu", "Amy")
        assert "Week 1" not in amy.screen
        await server.async_store.ask(SaveDevice(device_of("A" * 43), lee.ids["Amy"], {}))
        await amy.reload(server.address)
        assert "Choose your name" in (await amy.send({"join": code}))["text"]
        bo = await lee.pupil("Bo", "A")
        assert (await amy.farewell())[1] == 4001 and "Not you, Bo?" in bo.screen
        await bo.say("n")
        assert "Your name" in (await bo.reload(server.address)).view["prompt"]


@asynchronous
async def test_a_pupil_plays_live_as_themselves_but_is_not_ranked_renamed_or_moved():
    async with in_process() as (web, server):
        lee = await teacher(web, server, token="1")
        amy, [host] = await lee.pupil("Amy"), await room(web, server, "otter")
        assert "Rename" not in await amy.say("settings")
        id, device = lee.ids["Amy"], device_of("A" * 43)
        for request in (Rename(id, "X"), OfferMove(id, device, "t"), Forget(id, device)):
            assert "Your school" in str(await server.async_store.ask(request))
        await amy.say("b", "1", "z", "/giveup", "/menu")
        sam = await signed_in(web, server, "Sam")
        assert (
            "Amy" not in await sam.say("1", "z", "/giveup", "/menu", "scores")
            and "Sam" in sam.screen
        )
        await amy.send({"join": host.code})
        await host.until(lambda view: "Amy" in str(view["room"]["players"]))


@asynchronous
async def test_wrong_pins_slow_one_pupil_and_never_their_card(monkeypatch):
    now = clock.seconds()
    monkeypatch.setattr(clock, "seconds", lambda: now)
    async with in_process() as (web, server):
        lee, shared = await teacher(web, server), Browser(web, server.address, "s")

        async def give(name, pin=""):
            page = await shared.post(lee.door, pupil=lee.ids[name], pin=pin or lee.pins[name])
            return page.status

        door = await shared.get(lee.door.lower())
        assert "Amy Bo" in door.text and "/pupil/" not in door.html
        assert [await give("Amy", "é") for _ in range(4)] == [400, 400, 400, 429]
        assert (await give("Amy"), await give("Bo")) == (429, 200)
        assert "Amy" in (await lee.pupil("Amy")).screen
        now += 15
        assert await give("Amy") == 200 and "Amy" in (await shared.play()).screen


@asynchronous
async def test_a_card_neither_inherits_a_desk_nor_signs_it_out_unasked():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        warned = await lee.get(f"{lee.cards['Amy']}?sure=yes")
        assert "will sign it out" in warned.text and (await lee.get(lee.group)).status == 200
        assert (await lee.post(warned.path, sure="yes")).path == "/"
        assert (await lee.get(lee.group)).status == 403
        await lee.get(lee.key)
        assert "Amy" not in (await lee.play()).screen


@asynchronous
async def test_a_replaced_card_stops_a_game_that_is_open_on_another_server(database_url):
    async with in_process(database_url) as (web, one), in_process(database_url) as (_, two):
        lee = await teacher(web, one)
        await lee.set(RIVERS)
        amy = await lee.pupil("Amy", address=two.address)
        await amy.say("", "otter")
        new = (await lee.post(f"{lee.pages['Amy']}/card")).all(r"/pupil/[\w-]+")
        await amy.say("heron")
        assert [row[3] for row in await lee.marks()][:2] == ["found", "not begun"]
        assert "Amy" not in (await amy.reload(two.address)).screen
        assert (await Browser(web, two.address, "x").get(lee.cards["Amy"])).status == 404
        [lee.cards["Amy"]] = new
        assert "word 2 of 2" in await (await lee.pupil("Amy")).say("")


@asynchronous
async def test_a_kill_loses_nothing(serve):
    async with client() as web:
        lee = await teacher(web, server := serve())
        await lee.set(RIVERS)
        await (await lee.pupil("Amy")).say("", "oter")
        server.process.kill()
        lee.address = serve().address
        assert (await lee.marks())[0][3:] == ["missed", "0", "0", "oter"]


@asynchronous
async def test_deleting_a_pupil_or_a_class_leaves_nothing_of_them(database_url):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server, "Amelia", "Boris")
        await lee.set(RIVERS)
        await (await lee.pupil("Boris")).say("", "otter")
        await (await lee.pupil("Amelia")).say("", "ottter", "heron", "/menu", "1", "z")
        await lee.set("vole", own_words=5)
        assert "Remove Amelia" in (await lee.get(f"{lee.pages['Amelia']}/delete")).text
        await lee.post(f"{lee.pages['Amelia']}/delete")
        left = str(stored(database_url))
        assert not re.search(f"(?i)amelia|ottter|{lee.ids['Amelia']}", left)
        assert (await lee.marks())[0][:4] == ["Boris", "Week 1", "otter", "found"]
        await lee.post(f"{lee.group}/delete")
        assert set(stored(database_url)) == {"desks", "desk_devices"}


@asynchronous
async def test_a_class_is_kept_until_400_days_after_its_last_use(database_url, monkeypatch):
    async with in_process(database_url) as (web, server):
        lee, start = await teacher(web, server), clock.seconds()
        await lee.keep("owl")
        await lee.set(RIVERS)
        amy = await lee.pupil("Amy")
        await server.async_store.ask(tidying_at(start + 399 * DAY))
        assert len(stored(database_url)["pupils"]) == 2 and "lists" in stored(database_url)
        monkeypatch.setattr(clock, "now", lambda: 1000 * (start + 100 * DAY))
        await amy.say("", "otter")
        await server.async_store.ask(tidying_at(start + 499 * DAY))
        assert {"outcomes", "rooms", "classes", "desks"} <= set(stored(database_url))
        await server.async_store.ask(tidying_at(start + 501 * DAY))
        assert stored(database_url) == {}


@asynchronous
async def test_a_pupils_page_shows_nothing_that_they_did_for_another_desk():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await lee.set("heron\tit wades")
        other = await teacher(web, server, "Cy", token="1")
        page = await other.post("/desk/homework", words="badger\tit digs", activity="test")
        amy = await lee.pupil("Amy")
        await amy.say("", "herron")
        await amy.send({"join": page.path.rpartition("/")[2]})
        await amy.say("bajer")
        assert "bajer" in (await other.get(page.path)).text
        shown = (await lee.get(lee.pages["Amy"])).text
        assert "herron" in shown and "bajer" not in shown and "badger" not in shown
