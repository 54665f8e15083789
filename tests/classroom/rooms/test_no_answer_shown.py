"""Nothing that a pupil or the projector is shown holds a word before it is over."""

import asyncio
import re
from random import Random

import pytest

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.other_words import SHORTEST_TELLING
from hangman_cli.game.storage.codes import encode
from tests.classroom.desk.teaching import Browser, teacher
from tests.server.hosting import Visitor, asynchronous, in_process, room, signed_in

WORDS = ("island", "yacht", "their", "rhythm", "castle", "knight", "zorblat", "señor", "two")
CLUES = (
    "",
    "a clue that tells nothing",
    "We all like the {word}.",
    "{Word}: see {word}s",
    "({WORD})",
    "It comes before {last}.",
)


def a_list(rng):
    words = rng.sample(WORDS, 3)
    last = words[-1] if len(words[-1]) >= SHORTEST_TELLING else "long"
    clues = [
        rng.choice(CLUES).format(word=it, Word=it.title(), WORD=it.upper(), last=last)
        for it in words
    ]
    return words, "".join(f"{word}\t{clue}\n" for word, clue in zip(words, clues, strict=True))


def assert_hidden(words, *visitors):
    for view in (it.view for it in visitors):
        shown = repr({name: value for name, value in view.items() if name != "say"}).lower()
        assert [word for word in words if re.search(rf"\b{word}\b", shown)] == [], view["text"]


async def finish_the_word(pupil, activity):
    lines = {"hangman": ["/giveup"], "learn": ["/giveup", "", "wrong"], "test": ["wrong"]}
    await pupil.say(*lines[activity])
    if activity != "test" and "handed in" not in pupil.screen:
        await pupil.say("y")


async def with_voices(web, server, token, voices):
    return await Visitor(web, token).connect(server.address, f"/ws?voices={voices}")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("voices", ["", "en"])
@pytest.mark.parametrize("activity", ["hangman", "learn", "test"])
@asynchronous
async def test_homework(seed, voices, activity):
    rng = Random(f"{seed} {voices} {activity}")
    words, text = a_list(rng)
    async with in_process() as (web, server):
        lee = await teacher(web, server, "Amy")
        await lee.set(text, title=rng.choice(["", f"All about {words[1]}"]), activity=activity)
        await Browser(web, server.address, "a").get(lee.cards["Amy"])
        amy = await with_voices(web, server, "a", voices)
        assert_hidden(words, amy)
        await amy.say("")
        while amy.view["keys"] and "room" in amy.view:
            number = amy.view["room"]["word"]
            for line in ("/help", "/clue", "/say", "/nonsense"):
                await amy.say(line)
                assert_hidden(words if activity == "test" else words[number - 1 :], amy)
            await finish_the_word(amy, activity)
        unasked = {row[2] for row in await lee.marks() if row[3] != "missed"}
        assert len(unasked) <= (text.count("\t\n") + text.count("\t(")) * (not voices)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("voices", ["", "en"])
@pytest.mark.parametrize("activity", ["hangman", "learn", "test"])
@asynchronous
async def test_a_live_room(seed, voices, activity):
    words, text = a_list(Random(f"{seed} {voices} {activity}"))
    async with in_process() as (web, server):
        lee = await teacher(web, server, "Amy")
        rows = [line.split("\t") for line in text.splitlines()]
        await lee.keep(*words, clue=[clue for _, clue in rows])
        code = (await lee.post("/desk/lists/list1/live", activity=activity)).path.split("/")[-1]
        host, bo = [await with_voices(web, server, token, voices) for token in "0b"]
        await bo.say("Bo")
        for visitor in (host, bo):
            await visitor.send({"join": code})
        assert_hidden(words, host, bo)
        for number in range(len(words)):
            await host.say("/next" if number else "/start")
            await bo.until(lambda view, number=number: view["room"]["word"] == number + 1)
            for line in ("/help", "/clue", "/say"):
                await asyncio.gather(host.say(line), bo.say(line))
                assert_hidden(words[number:], host, bo)
            await host.say("/skip")


@pytest.mark.parametrize("activity", ["hangman", "learn", "test"])
@asynchronous
async def test_a_clue_leaves_out_another_word_of_its_list(activity):
    async with in_process() as (web, server):
        lee = await teacher(web, server, "Amy")
        await lee.keep("yacht", "island", clue=["It sails to islands.", "land in the sea"])
        await lee.set("", list="list1", activity=activity)
        amy = await lee.pupil("Amy")
        assert "It sails to …." in await amy.say("")
        await amy.say("/giveup")
        assert "island" not in amy.screen
        for page in ("/desk/lists/list1/sheets?kind=test", f"{lee.group}/homework?list=list1"):
            assert "It sails to …." in (await lee.get(page)).text


@asynchronous
async def test_an_example_after_a_word_leaves_out_one_that_is_still_to_come():
    async with in_process() as (web, server):
        _, amy = await room(web, server, "accept", "thanks", players=["Amy"], homework=True)
        assert "Example: Please ___ this gift with our …." in await amy.say("/solve accept")


@asynchronous
async def test_a_drawn_words_picture_is_shown_once():
    words = Challenge((Entry("gorila"), Entry("kiwi")), language="es")
    async with in_process() as (web, server):
        host, amy = await signed_in(web, server, "Host"), await signed_in(web, server, "Amy")
        fields = {"challenge": encode(words), "homework": True, "drawn_from": ["easy", ""]}
        await amy.send({"join": (await host.send({"host": fields}))["room"]["code"]})
        assert amy.screen.count("🦍") == 1


@pytest.mark.parametrize("activity", ["hangman", "test"])
@asynchronous
async def test_a_translation_is_shown_whole_though_it_looks_like_a_later_word(activity):
    words = encode(Challenge((Entry("pied"), Entry("foot")), language="fr"))
    fields = {"homework": True, "activity": activity, "drawn_from": ["easy", ""]}
    async with in_process() as (web, server):
        host, amy = await signed_in(web, server, "Host"), await signed_in(web, server, "Amy")
        opened = await host.send({"host": {"challenge": words, **fields}})
        await amy.send({"join": opened["room"]["code"]})
        assert "the foot" in amy.screen
