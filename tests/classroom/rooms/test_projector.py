"""What a live room's host shows the class, through the socket."""

import json

import pytest

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from tests.server.hosting import (
    Visitor,
    asynchronous,
    in_process,
    players,
    results,
    room,
    signed_in,
)

PERSON = "/ws?locale=en"  # A socket that names no locale is a script.


def doing(view):
    return dict(view["stage"]["players"])


def projected(host):
    return json.dumps([host.view["screen"], host.view["stage"]])


def button(visitor, line):
    return next(each for each in visitor.view["buttons"] if each["line"] == line)


async def started(host, *pupils):
    await host.say("/start")
    for pupil in pupils:
        await pupil.phase("playing")


@pytest.mark.parametrize(
    ("activity", "right", "wrong", "states"),
    [
        ("hangman", ["/solve otter"], ["/giveup"], ["found", "out", "guessing"]),
        (
            "learn",
            ["/solve otter", "", "otter"],
            ["/giveup"],
            ["handed-in", "spelling", "guessing"],
        ),
        ("test", ["otter"], ["oter"], ["handed-in", "handed-in", "spelling"]),
    ],
)
@asynchronous
async def test_each_activity_shows_who_is_working_but_no_word_and_no_figure(
    activity, right, wrong, states
):
    async with in_process() as (web, server):
        host, amy, bo, _ = await room(
            web, server, "otter:swims", "vole", players=["Amy", "Bo", "Cy"], activity=activity
        )
        await started(host, amy, bo)
        assert ("say" in host.view) == (activity == "test")
        await amy.say(*right)
        await bo.say(*wrong)
        await host.until(lambda view: list(doing(view).values()) == states)
        shown = projected(host)
        assert "swims" in shown and ("_ _ _" in shown) == (activity != "test")
        assert "otter" not in shown.lower() and '"art"' not in shown and "+--" not in shown
        await host.say("/skip")
        assert set(doing(host.view).values()) == {"waiting"}
        assert [it["name"] for it in host.view["stage"]["leaders"]] == ["Amy"]


@asynchronous
async def test_the_last_of_a_small_class_is_not_ranked():
    async with in_process() as (web, server):
        host, *pupils = await room(web, server, "otter", players="ABCD")
        await started(host, *pupils)
        for pupil in pupils:
            await pupil.say("/solve otter")
        await host.phase("over")
        assert [it["name"] for it in host.view["stage"]["leaders"]] == ["A", "B", "C"]
        assert "4006" not in host.screen + pupils[0].screen and "4006" in pupils[3].screen


@asynchronous
async def test_a_latecomer_is_noted_and_both_screens_say_that_time_is_up():
    async with in_process() as (web, server):
        host, amy = await room(web, server, "otter", "vole", players=["Amy"], seconds=1)
        await host.say("/start")
        assert "Just joined" not in host.screen
        await (await signed_in(web, server, "Bo")).send({"join": host.code})
        await host.until(lambda view: "Just joined: Bo" in host.screen)
        for visitor in (host, amy):
            await visitor.phase("between")
            assert "Time is up" in visitor.screen
        await host.say("/next", "/skip")
        assert "Just joined" not in host.screen and "Time is up" not in host.screen


@asynchronous
async def test_a_removed_name_is_not_printed_again_and_a_locked_room_takes_nobody_new():
    async with in_process() as (web, server):
        host, amy, pest = await room(web, server, "otter", "vole", players=["Amy", "Pest"])
        await started(host, amy, pest)
        await pest.say("/solve otter")
        await host.say("/kick Pest")
        host.heard = json.dumps(host.view)
        assert "locked" in await host.say("/skip", "/lock")
        bo = await signed_in(web, server, "Bo")
        assert "locked" in (await bo.send({"join": host.code}))["error"]
        assert "room" in (await amy.reload(server.address)).view
        await host.say("/unlock")
        assert "room" in await bo.send({"join": host.code})
        await host.say("/end", "/again")
        # Only the button that lets a player back is given the name.
        assert "Pest" not in host.heard.replace('"removed": ["Pest"]', "")


@asynchronous
async def test_a_person_needs_a_player_to_start_and_buttons_ask_before_breaking_off_a_word():
    async with in_process() as (web, server):
        host = await signed_in(web, server, "Host", path=PERSON)
        await host.send({"host": {"challenge": encode(Challenge((Entry("otter"),)))}})
        assert "needs a player" in await host.say("") and not button(host, "/start")["enabled"]
        assert not button(host, "/menu")["confirm"]
        amy = await signed_in(web, server, "Amy")
        await amy.send({"join": host.view["room"]["code"]})
        assert button(amy, "/notyou")["pinned"]
        await started(host, amy)
        assert all(
            button(*it)["confirm"] for it in [(host, "/end"), (host, "/menu"), (amy, "/menu")]
        )
        await host.say("/end")
        assert host.view["room"]["phase"] == "over"
        assert "/results/" not in projected(host) + host.view["text"]


@asynchronous
async def test_a_second_tab_leaves_the_projector_running():
    async with in_process() as (web, server):
        host, amy = await room(web, server, "otter", players=["Amy"])
        tab = await Visitor(web, "0").connect(server.address)
        await tab.say("/menu")
        await started(host, amy)
        await amy.say("t")
        await host.until(lambda view: players(view)["Amy"] == (6, 3))
        assert "closing" not in host.heard


@asynchronous
async def test_again_takes_everyone_reshuffles_and_keeps_the_results_within_reach():
    async with in_process() as (web, server):
        host, asleep = await room(web, server, "otter", "vole", players=["Asleep"])
        amy = await signed_in(web, server, "Amy", "x", PERSON)
        await amy.send({"join": host.code})
        await started(host, amy)
        await amy.say("/solve otter")
        await host.say("/end")
        links = [host.view["results"]]
        await amy.phase("over")
        assert "may start another" in await amy.say("")
        await asleep.socket.close()
        await host.say("/again")
        await amy.phase("waiting")
        await started(host, amy)
        await amy.say("/solve vole")
        assert await results(web, server, host) == ["Amy,vole,found,0,0"]
        links.append(host.view["results"])
        await host.say("/end", "/again")
        assert "/results/" not in projected(host)
        await asleep.connect(server.address)
        assert asleep.view["room"]["code"] == host.view["room"]["code"]
        assert "Asleep" in players(asleep.view)
        asked_for = await host.say("/results")
        assert all(link in asked_for for link in links) and host.view["results"] not in asked_for


@asynchronous
async def test_a_message_starts_teams_on_a_code():
    async with in_process() as (web, server):
        teacher = await signed_in(web, server, "Teacher")
        assert (await teacher.send({"teams": {"challenge": "HM1x"}}))["error"]
        code = encode(Challenge((Entry("otter"), Entry("vole"))))
        assert "word 1 of 2" in (await teacher.send({"teams": {"challenge": code}}))["text"]
        assert "Score: Red 2, Blue 0\nTurn: Blue" in await teacher.say("t")
        assert "otter" not in teacher.heard.lower()
