"""Rooms in which words are spelled, and hints are the teacher's choice."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers import hangman
from tests.server.hosting import Visitor, asynchronous, in_process, results, room
from tests.server.pages import enter, shows, tap

DIE_AT_THE_NEXT_MESSAGE = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.close() };
}"""
# As strict as an iPad: silent until it has once spoken inside a tap. Its voices come late.
VOICES = """
window.said = [];
let isFree = false, voices = [];
setTimeout(() => {
  voices = [["Albert", "en-US"], ["Sam", "en-US"], ["Anna", "de_DE"]]
    .map(([name, lang]) => ({ name, lang }));
}, 700);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices,
  cancel() {},
  speak(it) {
    isFree ||= window.event?.isTrusted && window.event.type === "click";
    if (!isFree || !it.text) return;
    said.push([it.text, it.voice.name]);
    it.onstart();
  },
} });
"""


async def page_of(web, server, host):
    return await (await web.get(server.address + host.view["results"])).text()


@asynchronous
async def test_a_spelling_test_is_written_once_and_marked_at_the_end(database_url):
    async with in_process(database_url) as (web, server):
        host, amy, bo = await room(
            web,
            server,
            "believe",
            "otter:swims",
            players=["Amy", "Bo"],
            homework=True,
            activity="test",
        )
        assert amy.view["say"]["text"].startswith("believe. ") and "otter" not in amy.heard
        assert "Clue: to feel sure" in amy.screen and "believe" not in amy.screen + amy.view["text"]
        assert "_ _" not in amy.screen and amy.view["room"]["players"][0]["blanks"] == 0
        assert "only for finding" in await amy.say("/hint")
        assert "Spell the whole word" in await amy.say("")
        assert "BELIEVE" not in await amy.say("beleive")
        assert (amy.view["say"]["text"], amy.view["say"]["language"]) == ("otter", "en")
        assert "You spelled 1 of 2" in await amy.say("otter") and "bel[ei]ve" in amy.screen
        await bo.say("believe")
        assert bo.view["room"]["players"][0]["points"] == 0
        await bo.say("=1+1")
        assert await results(web, server, host) == [
            "Amy,believe,missed,0,0,beleive",
            "Amy,otter,found,0,0,otter",
            "Bo,believe,found,0,0,believe",
            "Bo,otter,missed,0,0,'=1+1",
        ]
        assert "<bdi>beleive</bdi> (1)" in await page_of(web, server, host)
        assert "English" in await amy.say("/menu", "learn", "progress")


@asynchronous
async def test_a_word_to_learn_is_found_then_spoken_and_marked_by_its_spelling():
    async with in_process() as (web, server):
        host, amy, bo = await room(
            web,
            server,
            "otter:swims",
            players=["Amy", "Bo"],
            homework=True,
            activity="learn",
            hints=1,
        )
        assert "have had your hints" in await amy.say("/hint", "t", "/hint")
        assert '"say"' not in amy.heard
        await amy.say("/solve otter")
        assert amy.view["say"]["text"] == "otter"
        assert "from memory" in await amy.say("") and amy.view["prompt"] == "Spell it: "
        assert "O T T E R" not in amy.screen
        await amy.say("otter")
        await bo.say("z", "/solve otter", "", "oter")
        assert await results(web, server, host) == [
            "Amy,otter,found,0,1,otter",
            "Bo,otter,missed,1,0,oter",
        ]
        page = await page_of(web, server, host)
        assert "Amy</bdi></th><td>0/1</td><td>1</td>" in page and "1 hint" in page


@asynchronous
async def test_in_a_live_test_only_the_hosts_screen_speaks_and_shows_no_word():
    async with in_process() as (web, server):
        host, amy, bo = await room(
            web, server, "otter:swims", players=["Amy", "Bo"], activity="test"
        )
        await host.say("/start")
        assert host.view["say"]["text"] == "otter" and "otter" not in host.screen.lower()
        await amy.phase("playing")
        assert "handed in" in await amy.say("oter") and "OTTER" not in amy.heard
        await bo.say("otter")
        await amy.phase("over")
        assert "o[t]ter" in amy.screen and '"say"' not in amy.heard + bo.heard


@asynchronous
async def test_a_word_lost_in_homework_returns_unless_a_friend_set_it_and_bad_choices_are_refused():
    async with in_process() as (web, server):
        host, amy = await room(web, server, "otter:swims", "heron", players=["Amy"], homework=True)
        assert "h Homework: " in await amy.say("/giveup", "/menu")
        await host.say("/menu", "more games", "send", "vole", "digs")
        await amy.send({"join": host.view["room"]["code"]})
        assert "omework" not in await amy.say("/giveup") + host.screen
        assert "Learning (1): otter\n" in await amy.say("/menu", "learn", "progress")
        code = (
            (await amy.say("/menu", "2", "cat", "", "/giveup", "/share")).split("#")[1].split()[0]
        )
        for bad in ({"activity": "dance"}, {"activity": []}, {"hints": -1}, {"hints": True}):
            assert (await host.send({"host": {"challenge": code, **bad}}))["error"]


def test_a_word_is_learned_on_a_phone_by_tapping_and_heard_only_in_its_own_voice(serve, open_page):
    page = open_page("about:blank", "phone")
    page.add_init_script(VOICES)
    page.goto(serve().address)
    enter(page, "Sam", "learn", "3", "3")
    tap(page, "H", "A", "L", "O")
    page.wait_for_function("() => said.length")
    assert page.evaluate("said") == [["hallo", "Anna"]]
    tap(page, "Cover it")
    expect(page.locator(".phrase")).to_have_count(0)
    tap(page, "H", "A", "L", "O")
    page.locator("#send").tap()
    shows(page, "hal[l]o")
    expect(page.locator("#line")).to_be_hidden()


def test_what_is_tapped_in_when_time_runs_out_is_the_answer(serve, open_page):
    address = serve().address
    host = open_page(address)
    enter(host, "Teacher", "more games", "host", "1", "cat,purrs\ndog,barks", "activity", "3", "")
    amy = open_page("about:blank", "phone")
    amy.clock.install()
    amy.goto(f"{address}/join/{host.locator('.large').inner_text()}")
    enter(amy, "Amy")
    enter(host, "/start")
    amy.locator("#answer").fill("cat")
    amy.clock.run_for(1000)
    expect(amy.locator("#answer")).to_have_value("cat")
    amy.clock.fast_forward(88_500)
    shows(amy, "Spelled right by Amy")


@asynchronous
async def test_a_wrong_accent_is_marked_wrong_in_a_room():
    async with in_process() as (web, server):
        host, amy, bo = await room(
            web, server, "café:a drink", players=["Amy", "Bo"], homework=True, activity="test"
        )
        assert "only an accent is wrong" in await amy.say("cafe")
        await bo.say("café")
        assert await results(web, server, host) == [
            "Amy,café,missed,0,0,cafe",
            "Bo,café,found,0,0,café",
        ]


@pytest.mark.parametrize("has_tapped", [True, False])
def test_a_word_counts_as_heard_only_once_the_device_has_spoken(serve, open_page, has_tapped):
    command = "host", "--homework", "--server", serve().address, "--activity", "test"
    link = hangman(*command, "zorblat", "otter").stdout.split()[0]
    page = open_page("about:blank", "phone")
    page.add_init_script(VOICES)
    page.goto(link)
    if has_tapped:
        page.locator("#line").tap()
    enter(page, "Amy")
    if has_tapped:
        page.wait_for_function("() => said.length")
        assert page.evaluate("said") == [["zorblat", "Sam"]]
        shows(page, "Listen")
    else:
        shows(page, "It begins with o and has 5 letters")
    assert "zorblat" not in page.inner_text("body")


def test_a_shell_does_a_test_and_a_pipe_is_not_asked_the_word_that_it_cannot_hear(serve):
    command = "host", "--homework", "--server", serve().address, "--activity", "test"
    done = hangman(*command, "zorblat", "cat", "dog")
    assert "no meaning for them: zorblat" in done.stderr
    shown = hangman("join", done.stdout.split()[0], "--name", "Bo", typed="kat\ndog\n").stdout
    assert (
        "zorblat" not in shown
        and "You spelled 1 of 2" in shown
        and "1 word is still to do" in shown
    )


@asynchronous
async def test_a_word_with_no_clue_and_no_voice_stays_to_be_done_and_both_are_told_why():
    async with in_process() as (web, server):
        [host] = await room(web, server, "zorblat", "cat", "dog", homework=True, activity="test")
        assert (
            "no meaning for them: zorblat\n" in host.view["text"] and "zorblat" not in host.screen
        )
        amy = await Visitor(web, "a").connect(server.address, "/ws?voices=de")
        await amy.say("Amy")
        assert "It begins with c and has 3 letters" in (await amy.send({"join": host.code}))["text"]
        assert "could not be spoken here" in await amy.say("cat", "dog")
        assert "1 word left" in await amy.say("/menu") and "zorblat" not in amy.heard
        assert re.search("Amy could not be asked.*zorblat", await page_of(web, server, host))
        await (await amy.reload(server.address)).say("h")
        assert amy.view["say"]["text"] == "zorblat"
        assert "You spelled 3 of 3" in await amy.say("zorblat")
        assert "could not be asked" not in await page_of(web, server, host)


@asynchronous
async def test_what_is_typed_is_handed_in_when_the_host_ends_the_word_and_a_late_answer_counts():
    async with in_process() as (web, server):
        host, amy, bo = await room(
            web, server, "otter:swims", "heron:wades", players=["Amy", "Bo"], activity="test"
        )
        await host.say("/start")
        for pupil in (amy, bo):
            await pupil.phase("playing")
        await amy.socket.send_json({"draft": "otter", "word_id": amy.view["word_id"]})
        await amy.say("/help")
        held_up = {"line": "otter", "word_id": bo.view["word_id"]}
        await host.say("/skip", "/next")
        await bo.reload(server.address)
        await bo.send(held_up)
        assert bo.view["spelling"] and bo.view["room"]["word"] == 2
        marks = [row.split(",")[:3] for row in await results(web, server, host)]
        assert [row for row in marks if row[1] == "otter"] == [
            ["Amy", "otter", "found"],
            ["Bo", "otter", "found"],
        ]


def test_a_spelling_outlasts_a_reload_and_one_lost_on_the_way_is_sent_again(serve, open_page):
    command = "host", "--homework", "--server", serve().address, "--activity", "test"
    page = open_page(hangman(*command, "otter", "heron").stdout.split()[0], "phone")
    enter(page, "Amy")
    tap(page, "O", "T")
    page.reload()
    expect(page.locator("#answer")).to_have_value("OT")
    tap(page, "T", "E", "R")
    page.evaluate(DIE_AT_THE_NEXT_MESSAGE)
    page.locator("#send").tap()
    expect(page.locator("#facts")).to_contain_text("word 2 of 2", timeout=15_000)
    page.locator("#answer").fill("heron")
    page.locator("#answer").press("Enter")
    shows(page, re.compile("2 ?(of|/) ?2"))
