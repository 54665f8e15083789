"""Homework and its results, through the socket."""

from tests.helpers import hangman
from tests.server.hosting import Visitor, asynchronous, client, in_process, results, room, signed_in
from tests.storing import stored


@asynchronous
async def test_a_pupil_stops_comes_back_and_is_in_the_table_once(serve, database_url):
    server = serve(database=database_url)
    async with client() as web:
        words = "émeu:a bird", "otter", "=heron"
        host, amy = await room(
            web, server, *words, players=["Amy"], homework=True, title="<Week 3>"
        )
        for fact in ("<Week 3>", "word 1 of 3", "teacher sees", "Amy's work. Not you?"):
            assert fact in amy.view["text"]
        assert "every guess is your own" in await amy.say("z", "/undo")
        assert "Congratulations" in await amy.say("/hint", "/hint", *"emu")
        await amy.say("y", "t", "/menu", "2", "banana", "", "a", "/menu")
        assert "otter" not in amy.heard.lower()
        assert "Word: _ T T _ _" in (await amy.send({"join": host.code}))["text"]
        assert "The word was OTTER" in await amy.say("/giveup")
        server.process.kill()
        server = serve(database=database_url)
        assert "word 3 of 3" in (await amy.connect(server.address)).view["text"]
        await amy.say("q")
        assert await results(web, server, host) == [
            "Amy,émeu,found,1,1",
            "Amy,otter,missed,0,0",
            "Amy,'=heron,playing,1,0",
        ]
        page = await web.get(server.address + host.view["results"])
        assert page.headers["Referrer-Policy"] == "no-referrer"
        text = await page.text()
        assert "&lt;Week 3&gt;" in text and "Not finished: Amy (2 of 3)" in text
        assert text.index("otter") < text.index("émeu")
        await amy.say("/solve heron", "n")
        assert "Replay the 1 word" in (await amy.send({"join": host.code}))["prompt"]
        assert "Congratulations" in await amy.say("y", "/solve otter")
        assert "Amy,otter,missed,0,0" in await results(web, server, host)
        assert "/results/" not in amy.heard
        assert (await web.get(f"{server.address}/results/{host.code}")).status == 404


@asynchronous
async def test_two_pupils_at_one_computer():
    async with in_process() as (web, server):
        host, pupil = await room(web, server, "otter", players=["Amy"], homework=True)
        shown = await pupil.say("t", "/notyou", "Bo")
        assert "Bo's work" in shown and "Word: _ _ _ _ _" in shown
        assert "Word: _ T T _ _" in await pupil.say("z", "/notyou", "amy")
        assert await results(web, server, host) == ["Amy,otter,playing,0,0", "Bo,otter,playing,1,0"]


@asynchronous
async def test_reopened_homework_goes_on_after_a_reload():
    async with in_process() as (web, server):
        host, amy = await room(web, server, "otter", "heron", players=["Amy"], homework=True)
        await amy.say("/solve otter", "y")
        await host.say("/close")
        await amy.until(lambda view: "closed" in view["text"])
        await amy.socket.close()
        await host.say("/reopen")
        await amy.connect(server.address)
        assert "word 2 of 2" in amy.screen and "closed" not in amy.screen
        assert "Word: H _" in await amy.say("h")


@asynchronous
async def test_a_repeated_join_or_hint_stores_nothing_and_nor_does_closed_homework():
    async with in_process() as (web, server):
        host, amy = await room(web, server, "otter", players=["Amy"], homework=True)
        late = await signed_in(web, server, "Late")
        await amy.say("/hint")
        for command, pupils in (("/reopen", [amy]), ("/close", [amy, late])):
            await host.say(command)
            events = stored()["room_events"]
            for pupil in pupils * 2:
                await pupil.send({"join": host.code})
                await pupil.say("/hint")
                await pupil.reload(server.address)
            await host.say(command)
            assert stored()["room_events"] == events
        assert [event[2] for event in events] == ["joined", "hinted", "closed"]


@asynchronous
async def test_a_word_for_a_friend_comes_back_to_its_sender():
    async with in_process() as (web, server):
        sam = await signed_in(web, server, "Sam")
        await sam.say("more games", "send", "otter", "")
        bo = await Visitor(web, "b").connect(server.address)
        await bo.send({"join": sam.view["room"]["code"]})
        assert "Sam set you a word" in await bo.say("Bo")
        await bo.say("z", "/solve otter")
        await sam.until(lambda _: "Bo: won, 1 miss" in sam.screen)


@asynchronous
async def test_an_upload_comes_back_as_text_or_with_its_reason(serve):
    address = serve().address + "/lists"
    async with client() as web:
        for data, status, text in (
            (b'{"otter": "swims"}', 200, '"otter"\t"swims"'),
            ("é".encode("cp1252"), 400, "UTF-8"),
            (b"".join(b"otter and heron %d\n" % n for n in range(4000)), 400, "too long"),
        ):
            response = await web.post(address, data=data)
            assert response.status == status and text in await response.text()


def test_the_shell_sets_two_hundred_words_and_a_pipe_plays_them(serve, tmp_path):
    address, path = serve().address, tmp_path / "list.txt"
    words = [a + b + "x" for a in "abcdefghij" for b in "abcdefghijklmnopqrst"]
    path.write_text("\n".join(words))
    command = "host", "--homework", "--server", address, "-d", path
    link, private = hangman(*command, "--title", "Week 3").stdout.splitlines()
    assert link.startswith(f"{address}/join/") and private.startswith(f"{address}/results/")
    assert "Congratulations" in hangman("join", link, "--name", "Bo", typed="a\nx\n").stdout
    assert "Week 3 | word 2 of 200" in hangman("join", link, typed="Bo\n").stdout
    path.write_text("\n".join([*words, "more"]))
    assert "1 to 200 words" in hangman(*command).stderr
