"""Who is let in to a server that is busy or full, and what a page is sent once it is in."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from hangman_cli.server import admission as module
from hangman_cli.server import wire
from hangman_cli.server.admission import MOST_A_TICK, TICK_SECONDS, AdmissionControl
from hangman_cli.server.guards import Limits
from tests.server.hosting import Visitor, asynchronous, eventually, room, signed_in, within

IDLE, FLAT_OUT, BEHIND = (TICK_SECONDS, 0), (TICK_SECONDS, TICK_SECONDS), (0.2, 0.1)


async def queue_up(entrance, returning):
    waiting = [asyncio.create_task(entrance.wait(each)) for each in returning]
    await asyncio.sleep(0)
    return waiting


async def let_in_after(entrance, tick, waiting):
    entrance.tick(*tick)
    await asyncio.sleep(0)
    return [each.done() and each.result() for each in waiting]


@asynchronous
async def test_a_crowd_comes_in_a_few_at_a_time_and_those_returning_first():
    entrance = AdmissionControl(patience_seconds=60)
    assert sum(entrance.lets_straight_in() for _ in range(100)) == MOST_A_TICK
    waiting = await queue_up(entrance, [False] * MOST_A_TICK + [True])
    assert await let_in_after(entrance, IDLE, waiting) == [True] * (MOST_A_TICK - 1) + [False, True]
    assert all(await let_in_after(entrance, IDLE, waiting))


@asynchronous
async def test_newcomers_wait_while_the_loop_is_behind():
    entrance = AdmissionControl(patience_seconds=60)
    waiting = await queue_up(entrance, [False, True])
    assert await let_in_after(entrance, BEHIND, waiting) == [False, True]
    assert await let_in_after(entrance, IDLE, waiting) == [True, True]


def test_a_rush_is_let_in_but_not_one_that_lasts():
    entrance = AdmissionControl(patience_seconds=60)

    def is_open_after(seconds, tick):
        for _ in range(int(seconds / TICK_SECONDS)):
            entrance.tick(*tick)
        return entrance.lets_straight_in()

    assert is_open_after(4, FLAT_OUT)
    assert not is_open_after(4, FLAT_OUT)
    assert is_open_after(1, IDLE)


def test_a_process_that_is_starved_stays_shut_through_a_lull():
    entrance = AdmissionControl(patience_seconds=60)
    for tick in [(0.2, 0.01)] * 10 + [IDLE]:
        entrance.tick(*tick)
    assert not entrance.lets_straight_in()


@asynchronous
async def test_a_busy_server_turns_newcomers_away_but_not_a_pupil_after_a_restart(
    store, monkeypatch
):
    async with within(store, Limits()) as (web, address):
        server = SimpleNamespace(address=address)
        await room(web, server, "otter", players=["Amy"])
        await signed_in(web, server, "Bo")
    monkeypatch.setattr(module, "SPRINT_SECONDS", 0)  # It never has time to spare.
    async with within(store, Limits(visitors_however_busy=1, patience_seconds=0)) as (web, address):
        first = await Visitor(web, "x").connect(address)
        assert "screen" in first.view
        for token in "yB":
            assert (await Visitor(web, token).connect(address)).view["closing"] == 1013
        assert (await Visitor(web, "A").connect(address)).view["room"]["phase"] == "waiting"


@pytest.mark.parametrize("grace_seconds", [60, 0])
@asynchronous
async def test_a_full_server_keeps_a_dropped_pupils_place_for_a_while(store, grace_seconds):
    async with within(store, Limits(visitors=2, grace_seconds=grace_seconds)) as (web, address):
        _, amy = await room(web, SimpleNamespace(address=address), "otter", players=["Amy"])
        await amy.socket.close()

        async def she_has_gone():
            return (await (await web.get(f"{address}/healthz")).json())["visitors"] == 1

        async def a_newcomer_gets_in():
            return "screen" in (await Visitor(web, "x").connect(address)).view

        await eventually(she_has_gone)
        if grace_seconds:
            assert not await a_newcomer_gets_in()
            assert "room" in (await amy.connect(address)).view
        else:
            await eventually(a_newcomer_gets_in)


@asynchronous
async def test_a_pages_messages_add_up_to_a_scripts(store):
    async with within(store, Limits()) as (web, address):
        script = await Visitor(web, "a").connect(address)
        page = await Visitor(web, "b").connect(address, "/ws?lean=1")
        whole = dict(page.view)
        for line in ("Sam", "2", "banana", "", "a", "a", "z", "/help", "b"):
            await script.say(line)
            changes = await page.send({"line": line})
            whole = {k: v for k, v in (whole | changes).items() if k not in changes.get("gone", ())}
            ignored = {"text": "", "question": "", "gone": "", "screen": "", "parts": ""}
            assert whole | ignored == script.view | ignored
        assert script.view["text"] and changes.keys().isdisjoint({"text", "buttons", "prompt"})


def test_a_field_that_goes_is_named_and_one_changed_in_place_is_sent():
    changes, players = wire.Changes(), ["Amy"]
    changes.of({"players": players, "error": "No.", "saving": True})
    players.append("Bo")
    assert json.loads(wire.write(changes.of({"players": players, "saving": True}))) == {
        "players": ["Amy", "Bo"],
        "gone": ["error"],
    }


@pytest.mark.parametrize("is_silent", [True, False])
def test_a_working_server_lets_in_few_who_have_yet_to_give_a_name(is_silent):
    entrance, let_in = AdmissionControl(patience_seconds=60), 0
    for _ in range(50):
        entrance.tick(*FLAT_OUT)
        while entrance.lets_straight_in():
            let_in += 1
            if not is_silent:
                entrance.note_a_first_line()
    assert let_in == (module.MOST_PROMISES if is_silent else 50 * MOST_A_TICK)
