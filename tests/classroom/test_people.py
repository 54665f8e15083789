"""Who is who: renaming, a second browser, namesakes, and a computer that a class shares."""

import re

from tests.classroom.desk.teaching import Browser
from tests.server.hosting import (
    Visitor,
    asynchronous,
    in_process,
    move_link,
    results,
    room,
    signed_in,
)
from tests.storing import stored

HAND_OVER, RENAME, DELETE = (
    ("/menu", "settings", "not"),
    ("/menu", "settings", "rename"),
    ("/menu", "settings", "delete", "y"),
)


def desk_link(text):
    return re.search(r"http://\S+/desk/key/[\w-]+", text)[0]


@asynchronous
async def test_a_pupil_who_renames_or_moves_keeps_the_same_seat_at_the_same_word():
    async with in_process() as (web, server):
        host, eve = await room(web, server, "otter", "heron", players=["Eve"], homework=True)
        await eve.say("/giveup", "y", "h", *RENAME, "Evie")
        assert "Word: H _ _ _ _" in (await eve.send({"join": host.code}))["text"]
        await eve.say("z", "/menu")
        phone = await Visitor(web, "p").connect(server.address)
        await phone.send({"move": await move_link(eve)})
        assert "Word: H _ _ _ _\nLives: 5" in (await phone.send({"join": host.code}))["text"]
        assert await results(web, server, host) == [
            "Evie,otter,missed,0,0",
            "Evie,heron,playing,1,0",
        ]


@asynchronous
async def test_a_teacher_who_renames_keeps_their_rooms():
    async with in_process() as (web, server):
        [host] = await room(web, server, "otter", homework=True, title="Week 3")
        await host.say(*RENAME, "Ms Lee")
        assert await host.rooms_on_the_desk(server.address) == [host.code]
        assert "Ms Lee" in (await host.send({"join": host.code}))["text"] and "results" in host.view


@asynchronous
async def test_a_namesake_gets_a_second_seat_and_is_told_why_until_they_begin():
    async with in_process() as (web, server):
        host, _ = await room(web, server, "otter", "heron", players=["Dev"], homework=True)
        twin = await signed_in(web, server, "Dev", "2")
        told = (await twin.send({"join": host.code}))["text"]
        assert "already called Dev, so you are Dev 2" in told and "move your record" in told
        assert "already called" not in await twin.say("/giveup")
    async with in_process() as (web, server):
        twin = await Visitor(web, "2").connect(server.address)
        assert "Dev 2" in twin.screen and "already called" not in twin.view["text"]


@asynchronous
async def test_after_a_move_the_old_tab_plays_on_in_the_one_record():
    async with in_process() as (web, server):
        old = await signed_in(web, server, "Sam")
        new = await Visitor(web, "n").connect(server.address)
        await new.send({"move": await move_link(old)})
        for tab in (old, new, old):
            await tab.say("1", "e", "/giveup", "/menu")
        assert "Sam: played 3" in await new.say("scores")
    assert len(stored()["players"]) == 1


@asynchronous
async def test_handing_over_signs_the_teacher_out_and_never_shows_the_key():
    async with in_process() as (web, server):
        [computer] = await room(web, server, "otter", homework=True)
        link = server.address + computer.view["desk"]
        assert "/desk/link" in await computer.say("/notyou") and link not in computer.screen
        await computer.say("Amy")
        assert link not in computer.screen
        computer.heard = ""
        # Under the teacher's name, this takes a seat like any pupil.
        assert "Host's work" in await computer.say("/notyou", "Host")
        assert "no such command" in (await computer.say("/close")).lower()
        await computer.reload(server.address)
        assert "/results/" not in computer.heard and "/desk/" not in computer.heard
        await Browser(web, server.address, "0").post("/desk/sign-in", key=link)
        await computer.reload(server.address)
        assert "results" in await computer.send({"join": computer.code})
        assert "is closed" in await computer.say("/close")


@asynchronous
async def test_a_pupil_who_deletes_their_record_takes_all_of_it_and_nothing_else():
    async with in_process() as (web, server):
        computer, bo = await room(web, server, "otter", "heron", players=["Bo"], homework=True)
        table = f"{server.address}{computer.view['results']}.csv"
        await bo.say("/solve otter")
        await computer.say("/notyou", "Annabel", "/solve ottter", "/giveup", "y", "z")
        assert "Annabel,otter" in await (await web.get(table)).text()
        assert "Your record is deleted" in await computer.say(*DELETE)
        assert (await (await web.get(table)).text()).splitlines()[1:] == ["Bo,otter,found,0,0"]
        assert "Word: H _" in await bo.say("y", "h")
    assert not re.search("annabel|ottter", str(stored()), re.IGNORECASE)
    assert len(stored()["players"]) == 2


@asynchronous
async def test_a_removal_is_of_one_player_bars_new_names_and_can_be_undone():
    async with in_process() as (web, server):
        host, computer = await room(web, server, "otter", "heron", players=["Ann"], homework=True)
        await computer.say("t", "/notyou", "Silly", "/solve otter")
        await host.say("/kick Silly")
        await computer.until(lambda view: "removed" in view["text"])
        assert await results(web, server, host) == ["Ann,otter,playing,0,0"]
        await computer.say(*HAND_OVER, "Sillier")
        assert "no new names" in (await computer.send({"join": host.code}))["error"]
        await computer.say(*HAND_OVER, "Ann")
        assert "Word: _ T T _ _" in (await computer.send({"join": host.code}))["text"]
        await host.say("/unkick")
        assert "Silly,otter,found,0,0" in await results(web, server, host)
        assert "word 2 of 2" in await computer.say("/notyou", "Silly")
        assert "word 1 of 2" in await computer.say("/notyou", "Sillier")


@asynchronous
async def test_a_removal_holds_in_the_next_room():
    async with in_process() as (web, server):
        host, silly = await room(web, server, "otter", players=["Silly"])
        await host.say("/kick Silly", "/end", "/again")
        again = {"join": host.view["room"]["code"]}
        assert again != {"join": host.code}
        await silly.until(lambda view: "room" not in view)
        assert "removed you" in (await silly.send(again))["error"]
        await silly.say(*HAND_OVER, "Sillier")
        assert "no new names" in (await silly.send(again))["error"]
        await host.say("/unkick Silly")
        assert "room" in await silly.send(again)
