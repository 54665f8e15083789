"""The desk itself, its lists, and homework that has no class."""

import asyncio
import io

import openpyxl
import pytest

from hangman_cli.classroom import rules as classes
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage import clock, codes
from tests.classroom.desk.teaching import Browser, teacher
from tests.helpers import FlakyStore, hangman
from tests.server.hosting import Visitor, asynchronous, in_process, room, signed_in
from tests.storing import tidying_at

WORDS = r'name="word" value="([^"]+)"'


def resent(page):
    """What the editor's form carries about where its list came from."""
    names = page.all(r'type="hidden" name="(\w+)"')
    return {name: page.one(rf'type="hidden" name="{name}" value="([^"]*)"') for name in names}


@asynchronous
async def test_the_link_shows_until_it_is_kept_opens_any_browser_and_can_be_replaced():
    async with in_process() as (web, server):
        lee, home = await teacher(web, server), Browser(web, server.address, "h")
        assert "Make my desk" in (await home.get("/desk")).text
        assert lee.key in (await lee.post("/desk/sign-out")).html  # Not signed out: it is not kept.
        assert lee.key not in (await lee.post("/desk/link/kept")).html
        opened = await home.get(lee.key)
        assert opened.path == "/desk" and "Otters" in opened.text
        assert opened.headers["Cache-Control"] == "no-store"
        new_key = (await lee.post("/desk/link/replace")).one(r"/desk/key/[\w-]+")
        assert (await home.get(lee.group)).status == 403
        assert (await home.get(lee.key)).status == 404
        assert "Otters" in (await home.get(new_key)).text
        assert "Keep your key" in (await home.post("/desk/sign-out")).text
        assert "Make my desk" in (await home.post("/desk/sign-out", sure="yes")).text


@asynchronous
async def test_a_room_from_a_socket_is_on_the_desk_and_its_screen_shows_nothing_private():
    async with in_process() as (web, server):
        [host] = await room(web, server, "otter", homework=True, title="Week 3")
        assert "/results/" not in host.screen and f"{server.address}/desk" in host.screen
        page = await Browser(web, server.address, "h").get(host.view["desk"])
        assert f"Week 3 homework Hangman {host.code}" in page.text
        await host.say("/menu")
        assert "desk" not in host.view
        assert f"{server.address}/desk" in await host.say("more games", "your desk")


@asynchronous
async def test_signing_out_ends_the_game_that_was_open_as_the_host():
    async with in_process() as (web, server):
        [host] = await room(web, server, "otter", homework=True)
        await Browser(web, server.address, "0").post("/desk/sign-out", sure="yes")
        assert (await host.farewell())[1] == 4001
        assert "results" not in (await host.connect(server.address)).view


@asynchronous
async def test_a_paste_is_mended_in_place_and_no_error_loses_what_was_typed():
    async with in_process(store=(store := FlakyStore())) as (web, server):
        lee = await teacher(web, server)
        draft = await lee.post("/desk/lists", words="otter\nneccessary\nheron\nvole\n42")
        assert draft.all(WORDS) == ["otter", "neccessary", "heron", "vole"]
        assert draft.all(r'id="about-(\d)" class="note"') == ["2"]
        assert "If left empty" in draft.text and "needs at least one letter" in draft.text
        path = draft.one(r"/desk/lists/\w+")
        typed = {"title": "<b>Mine", "word": ["otter", "7", "heron"], "clue": ["</textarea>", "x"]}
        refused = await lee.post(path, **typed)
        assert refused.status == 400 and "Mend row 2" in refused.text
        assert refused.all(WORDS) == typed["word"] and "&lt;/textarea&gt;" in refused.html
        store.down = True
        down = await lee.post(path, **typed, remove=2)
        assert down.status == 503 and down.all(WORDS) == ["otter", "heron"]
        store.down = False
        await server.async_store.flush()
        filled = await lee.post(path, **typed, remove=2, then="meanings")
        assert "If left empty" not in filled.text and "bird" in filled.text
        for _ in range(2):
            saved = await lee.post(path, **typed, remove=2, put_back="vole\tdigs")
        assert saved.all(WORDS) == ["otter", "heron", "vole"] and "<b>" not in saved.html
        assert (await lee.get("/desk")).text.count("<b>Mine 3 words") == 1
        for words, notes in (("neccessary\notter", 1), ("Hund\nKatze\nhand", 0)):
            assert (await lee.post("/desk/lists", words=words)).text.count("dictionary") == notes
        nothing = await lee.post("/desk/lists", words="12\n34")
        assert nothing.status == 400 and "12\n34</textarea>" in nothing.html


@asynchronous
async def test_another_sheet_and_other_columns_can_be_chosen():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["otter", "swims"])
    birds = book.create_sheet("Birds")
    birds.append(["heron", "wades", "Reiher"])
    birds.append(["owl", "hoots", "Eule"])
    book.save(file)
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        page = await lee.upload("week3.xlsx", file.getvalue())
        path = page.one(r"/desk/lists/\w+")
        assert 'value="week3"' in page.html
        page = await lee.post(path, **resent(page), then="sheet", new_sheet="Birds")
        assert page.all(WORDS) == ["heron", "owl"]
        page = await lee.post(path, **resent(page), then="columns", new_words=3, new_clues=1)
        assert page.all(WORDS) == ["Reiher", "Eule"] and "heron</textarea>" in page.html
        assert "at most 1 MB" in (await lee.upload("big.txt", b"a\n" * 2**21)).text


@asynchronous
async def test_one_list_sets_homework_opens_a_room_and_starts_teams_and_no_edit_reaches_them():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await lee.keep("otter", "heron", title="Rivers")
        await lee.post(f"{lee.group}/homework", list="list1", activity="test")
        page, _, code = (await lee.keep("owl", "heron", then="teams")).path.partition("#")
        assert (page, [it.word for it in codes.decode(code).entries]) == (
            "/teams",
            ["owl", "heron"],
        )
        live = await lee.keep("vole", then="live")
        host = await lee.play()
        await host.send({"join": live.path.removeprefix("/join/")})
        assert host.view["room"]["phase"] == "waiting" and "results" in host.view
        assert 'Delete the list "Rivers"' in (await lee.get("/desk/lists/list1/delete")).text
        await lee.post("/desk/lists/list1/delete")
        assert [row[1:3] for row in await lee.marks()][:2] == [
            ["Rivers", "otter"],
            ["Rivers", "heron"],
        ]


@asynchronous
async def test_the_longest_list_is_saved_whole_and_a_longer_one_is_refused():
    words = [f"word {a}{b}" for a in "abcdefghijk" for b in "abcdefghijklmnopqrst"]
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        notes = {field: ["x"] * 200 for field in ("clue", "sentence", "article", "written")}
        assert (await lee.keep(*words[:200], title="All", **notes)).all(WORDS) == words[:200]
        assert "A lesson holds 50 words" in (await lee.post("/desk/lists/list1/live")).text
        refused = await lee.keep(*words)
        assert "1 to 200 words" in refused.text and refused.all(WORDS) == words
        drawn = await lee.post("/desk/categories", language="de", category="basics", size=5)
        assert len(drawn.all(WORDS)) == 5 and 'value="de" selected' in drawn.html


@asynchronous
async def test_merged_rows_count_the_first_try_and_the_missed_words_open_in_the_editor():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        page = await lee.post("/desk/homework", words="otter\nheron", activity="test", title="W")
        path = page.path
        for name, token, answers in (("Amy", "a", ["oter"]), ("Amy B", "b", ["otter", "heron"])):
            pupil = await signed_in(web, server, name, token)
            await pupil.send({"join": path.rpartition("/")[2]})
            await pupil.say(*answers)
        amy, amy_b = (await lee.get(path)).all(r'<option value="(\w+)"')[:2]
        assert (await lee.post(f"{path}/merge", player=amy, into=amy)).status == 400
        merged = await lee.post(f"{path}/merge", player=amy, into=amy_b)
        assert "otter 1 of 1 Amy B ( oter )" in merged.text
        rows = (await lee.get(f"{path}.csv")).rows[1:]
        assert [row[:3] for row in rows] == [
            ["Amy B", "otter", "missed"],
            ["Amy B", "heron", "found"],
        ]
        assert (await lee.post(f"{path}/merge", player=amy_b, into=amy)).status == 400
        again = await lee.get(merged.one(r"/desk/rooms/\w+/missed"))
        assert again.all(WORDS) == ["otter"] and 'value="Most missed: W"' in again.html
        await lee.post(f"{path}/part", player=amy)
        assert len((await lee.get(f"{path}.csv")).rows) == 5


@asynchronous
async def test_homework_is_closed_reopened_and_deleted_from_another_browser():
    async with in_process() as (web, server):
        host, amy = await room(web, server, "otter", "heron", players=["Amy"], homework=True)
        home, path = Browser(web, server.address, "h"), f"/desk/rooms/{host.code}"
        await home.get(host.view["desk"])
        await home.post(f"{path}/close")
        await amy.until(lambda view: "closed" in view["text"])
        await home.post(f"{path}/reopen")
        await amy.phase("playing")
        assert "31 January" in (await home.post(f"{path}/due", due="2027-01-31")).text
        assert f'Delete "{host.code}", set ' in (await home.get(f"{path}/delete")).text
        await home.post(f"{path}/delete")
        await amy.until(lambda view: "deleted" in view["text"])


BAD_FORMS = [
    ("/desk/classes", {"title": "", "pupils": "Al"}, "Give the class a name"),
    ("/desk/classes", {"title": "A", "pupils": "Al\nal"}, "Two pupils would be called al"),
    ("/desk/classes", {"title": "A", "pupils": "Al\n\x00"}, "Line 2: That holds control"),
    ("/desk/classes", {"title": "A", "pupils": "Al\n" * 101}, "at most 100 pupils"),
    ("{group}/homework", {"words": "owl", "activity": "quiz"}, '"activity" holds none'),
    ("{group}/homework", {"words": "owl", "due": "31/1"}, "like 2027-01-31"),
    ("{group}/homework", {"words": "owl", "own_words": "6"}, "from 0 to 5"),
    ("{group}/homework", {"words": "owl", "lives": "²"}, "from 1 to 10"),
    ("{group}/homework", {"words": "owl", "pupil": "nobody"}, "at least one pupil"),
    ("{group}/homework", {"words": "owl", "title": "x" * 61}, "at most 60"),
    ("{group}/homework", {"list": "\x00"}, "control characters"),
    ("/desk/categories", {"category": "nothing"}, "No such category"),
    ("/desk/lists/a", {"word": "owl", "origin": "é"}, "could not be read"),
]


@asynchronous
async def test_a_bad_form_is_refused_with_its_cause_and_shown_again():
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        for path, fields, cause in BAD_FORMS:
            page = await lee.post(path.format(group=lee.group), **fields)
            assert page.status == 400 and cause in page.text, fields
            assert fields.get("words", fields.get("pupils", "")) in page.html
        damaged = {"Content-Type": "multipart/form-data; boundary=x"}
        assert (await lee.post("/desk/lists", damaged, words="owl")).status == 400
        assert await lee.marks() == []


@pytest.mark.parametrize("limit", ["MAX_CLASSES", "MAX_HOMEWORK", "MAX_LISTS"])
@asynchronous
async def test_each_limit_holds(limit, monkeypatch):
    monkeypatch.setattr(classes, limit, 1)
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await lee.keep("owl")
        await lee.post(f"{lee.group}/homework", list="list1")
        seconds = {
            "MAX_CLASSES": await lee.post("/desk/classes", title="B", pupils="Al"),
            "MAX_HOMEWORK": await lee.post(f"{lee.group}/homework", list="list1"),
            "MAX_LISTS": await lee.keep("owl", id="list2"),
        }
        assert [name for name, page in seconds.items() if "Delete one first" in page.text] == [
            limit
        ]


@asynchronous
async def test_a_desk_that_a_script_made_stays_once_its_link_has_been_opened():
    async with in_process() as (web, server):
        script = await Visitor(web, "").connect(server.address)
        await script.say("Script")
        code = codes.encode(Challenge((Entry("otter"),)))
        link = (await script.send({"host": {"challenge": code, "homework": True}}))["desk"]
        home = Browser(web, server.address, "h")
        await home.get(link)
        await home.post("/desk/sign-out", sure="yes")
        await server.async_store.ask(tidying_at(clock.seconds() + 2 * 24 * 3600))
        assert "1 word" in (await home.get(link)).text


@asynchronous
async def test_a_shell_prints_its_desks_link_apart_from_what_a_script_reads():
    async with in_process() as (web, server):
        call = "host", "otter", "--homework", "--server", server.address, "--title", "Week 3"
        done = await asyncio.to_thread(hangman, *call)
        assert len(done.stdout.splitlines()) == 2 and "/desk" not in done.stdout
        link = done.stderr.split()[-1].removeprefix(server.address)
        assert "Week 3" in (await Browser(web, server.address, "h").get(link)).text
