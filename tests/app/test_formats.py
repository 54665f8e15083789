"""What each release stored must open for good, through the public interface alone.

Add cases; never edit one.
"""

import json
import re
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from hangman_cli.app.stores import open_store
from hangman_cli.game.storage.requests import LoadDevice
from hangman_cli.server.guards import device_of
from tests import storing
from tests.classroom.desk.teaching import Browser
from tests.helpers import ROOT, hangman
from tests.server.hosting import (
    Server,
    Visitor,
    asynchronous,
    client,
    in_process,
    results,
    signed_in,
)

CODE_V1 = "HM1AAV6DBMF44Z6CNHEJTF4SL2PFXRIZSR7XSNCWONRQTJ3GRFBUC2KRKEYWPOJB23QM5XGUKJHM6HASAA"
CODE_V2 = "HM2AAMDQTF37CZ6ANHA4SGMUP54TIZ3LGBL6HYMM7COZZZMGDAA"


def restore(home, sample, *statements):
    home.mkdir()
    with closing(sqlite3.connect(home / "hangman.db")) as database:
        database.executescript((ROOT / "tests/formats" / sample).read_text(encoding="utf-8"))
        database.executescript(";".join(statements))


def test_challenge_code_version_1():
    typed = "/clue\nz\n/solve cat\ny\ne\né\nm\nu\n"
    shown = hangman("play", "--name", "Bo", "--challenge", CODE_V1, typed=typed).stdout
    for fact in ("Zoë has challenged you", "Lives: 4", "Clue: It purrs", ",,,,", "Word: _ _ E _"):
        assert fact in shown
    assert re.search(r"CAT +won, 1 miss +won, 1 miss\nÉMEU +won, 0 misses +lost", shown)


def test_store_and_saved_round_version_1(home):
    restore(home, "store-v1.sql")
    [row] = json.loads(hangman("scores", "--json").stdout)
    totals = [row[key] for key in ("name", "played", "won", "points", "streak", "best_streak")]
    assert totals == ["Zoë", 2, 2, 60, 1, 1]
    shown = hangman("--resume", typed="\n/redo\n/solve Émeu\n/menu\nsettings\n").stdout
    for fact in ("Your name [Zoë]", "word 2 of 2", "Word: _ M _ _\nLives: 3", "Replayed É"):
        assert fact in shown
    assert "Zoë wins the challenge" in shown
    assert "Picture: snowman" in shown


@asynchronous
async def test_saved_checkers_game_version_1(home):
    aiohttp = pytest.importorskip("aiohttp", reason="needs the web extra")
    scope = "66d34fba71f8f450f7e45598853e53bf"  # Of the cookie that is 43 times "a".
    state = (
        '{"version": 1, "moves": ["11-15", "22-18"], "undone": 1, '
        '"begun_jump": [], "just_undone": true}'
    )
    row = f"INSERT INTO saved VALUES ('', '{scope}', 'checkers', 'checkers', '{state}', 1)"
    restore(home, "store-v1.sql", row)
    with Server([], forked=True) as server:
        async with aiohttp.ClientSession() as web:
            view = (await Visitor(web, "a").connect(server.address, "/checkers/ws")).view
    assert (view["turn"], view["arrow"], view["commands"]["redo"]) == ("white", [18, 22], True)


def test_challenge_code_version_2():
    shown = hangman("play", "--name", "Bo", "--challenge", CODE_V2, typed="n\n/solve año\n").stdout
    for fact in ("Zoë has challenged you", "Spanish", "Lives: 8", "No N in the word"):
        assert fact in shown
    assert re.search("AÑO +won, 1 miss +won with help, 1 miss", shown)


def settings_of_the_shell():
    with open_store("") as store:
        return store.answer([LoadDevice("")])[0].settings


def test_store_and_saved_games_version_2(home):
    restore(home, "store-v2.sql")
    [row] = json.loads(hangman("scores", "--json").stdout)
    assert [row[key] for key in ("name", "played", "won", "points")] == ["Zoë", 1, 1, 50]
    shown = hangman(typed="\nc\n/redo\n/menu\nsettings\n").stdout
    for fact in (
        "Your name [Zoë]",
        "Random word: easy, Swedish",
        "Word: _ _ _ W\nLives: 7",
        "Word: _ Ó _ W",
    ):
        assert fact in shown
    assert settings_of_the_shell()["quick_keys"] is True
    assert "1 2 3 4 5\nLives: 8" in hangman(typed="\nd\n").stdout
    assert "match, word 2 of 2" in hangman(typed="\ne\n").stdout


@asynchronous
async def test_rooms_version_1_and_saved_checkers_game_version_2(home):
    restore(home, "store-v2.sql", "UPDATE rooms SET expires_at = 99999999999")
    with Server([], forked=True) as server:
        async with client() as web:
            table = await web.get(f"{server.address}/results/3C3QcwrPJ_4Mzvbi2a-ZVlhF.csv")
            rows = (await table.text()).splitlines()[1:]
            assert rows == ["Bo,otter,found,1,1", "Bo,heron,playing,0,0"]
            pupil = await Visitor(web, "B").connect(server.address)
            assert "Week 3" in pupil.screen
            assert "Word: H _ _ _ _" in pupil.screen
            room = (await Visitor(web, "C").connect(server.address)).view["room"]
            assert (room["code"], room["word"]) == ("QYFVMC", 2)
            assert room["players"] == [{"name": "Cy", "points": 3509, "lives": 5, "blanks": 3}]
            checkers = await Visitor(web, "a").connect(server.address, "/checkers/ws")
            assert (await checkers.send({"command": "undo"}))["arrow"] == [11, 15]


def test_each_kind_of_saved_round_version_1(home):
    restore(home, "rounds-v1.sql")
    for name, word, ending in (
        ("Al", "elephant", "+26 points"),
        ("Bo", "oatmeal", "Bo wins"),
        ("Cy", "beneficiary", "+55 points"),
        ("Di", "ano", "It is AÑO"),
        ("Ed", "shadowy", "+80 points"),
    ):
        assert ending in hangman("--resume", "--name", name, typed=f"/solve {word}\n").stdout


def restore_to(database_url, sample, *statements):
    script = (ROOT / "tests/formats" / sample).read_text(encoding="utf-8")
    storing.restore(database_url, script, *statements)


NOT_EXPIRED = "UPDATE rooms SET expires_at = 99999999999"


@asynchronous
async def test_a_browsers_record_and_round_version_1(database_url):
    restore_to(database_url, "visitor-v1.sql")
    async with in_process(database_url) as (web, server):
        gus = await Visitor(web, "G").connect(server.address)
        assert "Word: _ A _ A _ A\nLives: 5" in gus.view["text"]
        assert "Congratulations" in await gus.say("b", "n")
        assert "Gus: played 2" in await gus.say("/menu", "scores")


@asynchronous
async def test_a_school_version_2_carries_on_from_mid_word(database_url):
    restore_to(database_url, "school-v2.sql", NOT_EXPIRED)
    async with in_process(database_url) as (web, server):
        host, di, amy = [await Visitor(web, token).connect(server.address) for token in "0DA"]
        assert host.view["results"] == "/results/XN3DKGnR7_1E9zD_IU5R6NkO"
        points = [(each["name"], each["points"]) for each in host.view["room"]["players"]]
        assert points == [("Ed", 4009), ("Di", 3509), ("Flo", 0)]
        assert "Word: V _ _ _\nLives: 5" in di.view["text"]
        await di.say("/solve vole")
        await host.say("/end")
        # As that release's own file had it, less the words that the host cut short.
        assert await results(web, server, host) == [
            "Di,badger,found,1,0",
            "Di,vole,found,1,0",
            "Ed,badger,missed,0,0",
            "Ed,stoat,found,0,0",
            "Flo,badger,missed,1,0",
        ]
        desk = await (await host.get(f"{server.address}/desk")).text()
        await host.send({"join": re.search(r'/desk/rooms/(\w+)"><bdi>Week 3', desk)[1]})
        assert host.view["results"] == "/results/EYfT70g_tgnBs_Njuu12flzz"
        assert await results(web, server, host) == [
            "Amy,otter,found,1,1",
            "Amy,heron,missed,0,0",
            "Amy,émeu,playing,0,0",
            "Amy 2,otter,playing,1,0",
            "Bo,otter,playing,0,0",
            "Cy,otter,found,0,0",
        ]
        assert "Word: É M E _" in await amy.say("e")
        silly = await Visitor(web, "S").connect(server.address)
        assert "removed you" in (await silly.send({"join": "4KBPNH"}))["error"]
        namesake = await signed_in(web, server, "Host", "n")
        assert "results" not in await namesake.send({"join": "4KBPNH"})


@pytest.mark.parametrize("opened", [[], ["4KBPNH", "4N4W6M"]])
def test_a_name_from_version_2_is_forgotten_whether_or_not_its_rooms_were_opened(opened):
    restore_to("", "school-v2.sql", NOT_EXPIRED)

    @asynchronous
    async def visit(codes):
        async with in_process() as (web, server):
            visitor = await Visitor(web, "B").connect(server.address)
            for code in codes:
                assert "room" in await visitor.send({"join": code})

    visit(opened)
    for name in ("Host", "Silly", "Flo"):
        hangman("scores", "--forget", name)
    assert not re.search(r"[/'](host|silly|flo)'", str(storing.stored().values()), re.IGNORECASE)
    visit(["4KBPNH"])


CODE_V3 = "HM3AAPU6BEH3YZ6GNHA4R2MVZ2MZXR4ZTBLJPGSWSKN4FFMVSJPZLR6ILBXAIAA"


def test_challenge_code_store_and_saved_games_version_3(home):
    today = date.today().isoformat()
    restore(
        home, "store-v3.sql", f"UPDATE saved SET state = replace(state, '2026-12-26', '{today}')"
    )
    assert hangman("learn", "--progress").stdout == "Tisch\tde\tlearning\t2026-12-27\n"
    assert re.fullmatch(r"My list \(de\)\tde\t2\t0\n", hangman("learn", "--lists").stdout)
    assert "Article: die\nWord: K _ _ _ _" in hangman("learn", "--name", "Zoë").stdout
    assert "Score: Owls 2, Foxes 0\nTurn: Owls" in hangman(typed="\nd\n").stdout
    shown = hangman(typed="\nd\n/menu\nsettings\n").stdout
    assert (
        "Article: die\nWord: _ _ _ _ _ _ _ E _" in shown
        and settings_of_the_shell()["sound"] is False
    )
    shown = hangman("--name", "Zoë", "--challenge", CODE_V3).stdout
    assert "made up" in shown and re.search("BLORN +won, 1 miss +won, 2 misses", shown)


@asynchronous
async def test_a_desk_a_class_and_a_room_version_2_in_a_store_version_3(database_url):
    in_use = (f"UPDATE {table} SET used_at = 99999999999" for table in ("desks", "classes"))
    restore_to(database_url, "store-v3.sql", NOT_EXPIRED, *in_use)
    async with in_process(database_url) as (web, server):
        lee, amy = (Browser(web, server.address, token) for token in "xy")
        assert "Rivers" in (await lee.get("/desk/key/RMnEy7RrqY-KUdkwfX7JXD2gQa_wOdyt")).text
        assert "5131" in (await lee.get("/desk/classes/8339ee3d363c7ccc/cards")).text
        await amy.get("/pupil/fGnqUwHc4U-t487NkK4M_DD7")
        pupil = await amy.play()
        await pupil.say("")
        assert "Word: H _ _ _ _" in pupil.screen
        await pupil.say("/solve heron", "", "heron")
        marks = (await lee.get("/desk/classes/8339ee3d363c7ccc.csv")).rows[1:4]
        assert [",".join(row) for row in marks] == [
            "Amy,Week 1,otter,missed,1,0,oter",
            "Amy,Week 1,heron,found,0,0,heron",
            "Bo,Week 1,otter,not begun,,,",
        ]


@asynchronous
async def test_a_pupil_who_was_signed_in_at_store_version_3_still_is_and_only_by_card(database_url):
    in_use = (f"UPDATE {table} SET used_at = 99999999999" for table in ("desks", "classes"))
    device, amy = device_of("z" * 43), "(SELECT player FROM pupils WHERE place = 1)"
    signed_in = (
        f"INSERT INTO device_players VALUES ('{device}', '\tpupil', {amy}, 0)",
        f"""INSERT INTO devices VALUES ('{device}', {amy}, '{{"version":1}}', 0)""",
    )
    restore_to(database_url, "store-v3.sql", NOT_EXPIRED, *in_use, *signed_in)
    async with in_process(database_url) as (web, server):
        pupil = await Browser(web, server.address, "z").play()
        assert "Week 1" in pupil.screen
        assert "Rename" not in await pupil.say("settings")
        await pupil.say("not", "Amy")
        assert "Week 1" not in pupil.screen


def test_a_round_and_a_course_from_a_category_that_has_gone_go_on(home):
    restore(
        home,
        "store-v3.sql",
        "UPDATE courses SET language = 'en', category = 'spanish', is_a_list = 0",
    )
    hangman("--name", "Bo", "--category", "basics", "--language", "es", typed="/hint\n")
    with closing(sqlite3.connect(home / "hangman.db")) as database, database:
        database.execute("""UPDATE saved SET state = replace(state, '"basics"', '"spanish"')""")
        assert database.execute("SELECT language, category FROM courses").fetchall() == [
            ("es", "basics")
        ]
    shown = hangman("--name", "Bo", "--resume", typed="/auto\n/giveup\n/review\ny\n").stdout
    assert "Bo | spanish" in shown and "The computer would have" in shown


@asynchronous
async def test_a_title_that_version_3_made_of_the_words_is_mended(database_url):
    restore_to(
        database_url,
        "store-v3.sql",
        NOT_EXPIRED,
        *(f"UPDATE {table} SET used_at = 99999999999" for table in ("desks", "classes")),
        "UPDATE lists SET title = 'otter, heron'",
        "UPDATE rooms SET title = 'otter, heron', setup = replace(setup, 'Week 1', 'otter, heron')",
    )
    async with in_process(database_url) as (web, server):
        lee, amy = (Browser(web, server.address, token) for token in "xy")
        desk = await lee.get("/desk/key/RMnEy7RrqY-KUdkwfX7JXD2gQa_wOdyt")
        assert "List 1" in desk.text and "heron" not in desk.text
        await amy.get("/pupil/fGnqUwHc4U-t487NkK4M_DD7")
        pupil = await amy.play()
        await pupil.say("")
        assert "List 2" in pupil.heard and "heron" not in pupil.heard
