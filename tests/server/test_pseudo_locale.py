"""Every screen, in a made-up language that has no Latin letter and is a third longer.

The words are Greek and the names Russian, so any English that shows has slipped past.
"""

import json
import re
from gettext import NullTranslations

import pytest

from hangman_cli.app.stores import open_store
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.storage.codes import encode
from hangman_cli.game.view import catalogues
from hangman_cli.game.view.styled import Span, plain, width
from hangman_cli.server import display
from hangman_cli.server.guards import Limits, device_of
from hangman_cli.terminal import layout
from tests.classroom.desk.teaching import teacher
from tests.helpers import profile
from tests.server.hosting import Visitor, asynchronous, in_process, within
from tools import translations

LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопчрстувшщыз")
NOT_ENGLISH = r"HANGMAN|http\S+|(/|сласхъъ )[a-z]+|\b[A-Z0-9]{6}\b|[\w-]{32}"
ROUND = ("/help", "/x", "αβ", "1", "q", "α", "α", "/hint", "/clue", "/undo", "/redo", "/reset")
AFTERWARDS = ("/auto", "/giveup", "/review", "/share", "/scores", "/help", "?", "/menu")


def visit(*keys):
    """From the first menu and back to it."""
    return (*keys, "/menu")


SOLO = (
    *("/menu", "Аня", "/help", "?"),
    *visit("choose", "language", "greek", "level", "2"),
    *visit("", "α", "/solve β", "/giveup"),
    *visit("", "/hint", "/clue", "win", "/scores"),
    *visit("challenge", "α", "д", "/giveup"),
    *("1", *ROUND, *AFTERWARDS),
    *visit("daily", "α", "/giveup", "/calendar", "/day ?"),
    *visit("daily"),
    *visit("choose", "topic", "1", "α"),
    *visit("more games", "evil", "α"),
    *("scores", ""),
    *visit("more games", "duel", "?", "3", "?", "1", "/undo", *["н"] * 8, "α"),
    *visit("custom", "αβ", "γ", "/clue", "βα", "", "α", "β"),
    *visit("more games", "play", "?"),
    *visit("more games", "match", "", "Боря", "", "α", "", "/undo", "α", "д", "β", "", "/giveup"),
    *("more games", "teams", "/help", "/setup", "2", "3", "3", "?", "", "4", "1", "5", "2", "1"),
    *visit("α", "/undo", "/clue", "/giveup", "/undo", "/giveup", "", "/giveup"),
    *("more games", "teams", "/setup", "3", "α, α", "α, β"),
    *visit("4", "paste", "αβ,γ\n1", "1", "α", "β"),
    *visit("settings", "picture", "2", "move", ""),
    *visit("settings", "rename", "Анна", "settings", "delete", "н"),
)
LEARNING = (
    *("5", "a", "2", "b", "3", "b", "1", "άλφα,γ\nβήτα,δ", "3", "Тема"),
    *(
        "1",
        "/help",
        "/hint",
        "/say",
        "/solve άλφα",
        "",
        "/help",
        "αλφα",
        "/progress",
        "",
        "/giveup",
    ),
    *("", "β", "/right", "", "άλφα", "", "?", "/words", "p", "", "2", "4", "άλφα", "", "/words"),
    *visit("2", "3", "α", "/progress", "β", "/right", "/words", "2", "delete", "н"),
    *visit("settings", "reading", "1", "1", "2", "3", "challenge"),
)
CHALLENGE = Challenge(
    (Entry("α"), Entry("β")), sender="Боря", tallies=(Tally(True, 1, helped=True),) * 2
)
# Each line is the host's, or with a > the guest's.
TOGETHER = (
    *("more games", "join a room", "?", "", "more games", "host", "2", "seconds", "?", "30"),
    *("number", "2", "1", "join", "/help", ">α", ""),
    *(">/hint", ">/next", ">/giveup", "/kick ?", "/lock", "", "/skip", ">/help"),
    *(">", "/results", "/unlock", "/again", "/results", "/kick Боря"),
    *("/unkick ?", "/unkick", "", "/next", "/skip", "/end", "/end", "/play"),
    *(
        "/menu",
        "more games",
        "host",
        "1",
        "слово,перевод\nαβ,γ,δ\nγδ,ε\nγδ\n1",
        "/menu",
        "homework",
    ),
    *(
        "join",
        "/help",
        ">/help",
        ">/hint",
        ">/giveup",
        ">д",
        ">α",
        ">β",
        ">д",
        ">/giveup",
        ">/menu",
    ),
    *("results", "/close", "/menu", "more games", "your", "", "homework", "/delete", "д"),
    *("more games", "send", "α", "", "join", ">α"),
    "results",
    *("learn", "join", ">/hint", ">/hint", ">α", ">", ">β", ">д", ">β", ">", ">β", "results"),
    *("test", "join", ">/hint", ">β", ">β", "results", "learn", "join", ">/menu", ">h"),
)


class Pseudo(NullTranslations):
    def __init__(self):
        ids = (message.id for message in translations.template())
        self.of_the_game = {
            message.id if isinstance(message.id, str) else message.id[0]
            for message in translations.template()
            if not any(re.search("desk|classes|reading", path) for path, _ in message.locations)
        }
        self.known, self.used = {each if isinstance(each, str) else each[0] for each in ids}, set()

    def gettext(self, message):
        return self.ngettext(message, message, 1)

    def ngettext(self, one, many, _):
        assert one in self.known
        self.used.add(one)

        def longer(found):
            word = found[0]
            return (
                word
                if word[0] in "{/"
                else word.lower().translate(LETTERS) + "ъ" * round(len(word) / 2.4)
            )

        return re.sub(r"\{\w+\}|/[a-z]+|[A-Za-z]+", longer, many)


@pytest.fixture
def pseudo(monkeypatch):
    catalogue = Pseudo()
    monkeypatch.setattr(catalogues, "_catalogue", lambda _: catalogue)
    forget_the_looks()
    yield catalogue
    forget_the_looks()


def forget_the_looks():
    catalogues.context_for.cache_clear()
    display.contexts.cache_clear()


def check(view):
    lines = [tuple(Span(*span) for span in line) for line in view["screen"]]
    if any("English" in plain(line) for line in lines):
        return  # The list of languages, which is searched by their English names too.
    labels = [text for each in view["buttons"] for text in (each["label"], each["help"])]
    said = [
        *(plain(line) for line in lines if layout.role_of(line) != "art"),
        *(view[name] for name in ("speech", "label", "spoken_label")),
        *labels,
    ]
    shown = re.sub(NOT_ENGLISH, "", "\n".join(said))
    assert not re.findall("[A-Za-z]{3,}", shown), shown
    for columns in (40, 80):
        rows = layout.fit(lines, columns, 23)
        wide = [row for row in rows if width(plain(row).rstrip()) > columns]
        assert [row for row in wide if row[0].role not in ("code", "private", "qr", "tile")] == []
    if view["keys"] and not view.get("spelling"):
        assert any(span.role == "word" for row in rows[-23:] for span in row)


@asynchronous
async def test_no_english_slips_past_and_every_screen_fits(store, pseudo):
    async with within(store, Limits(burst=1000)) as (web, address):
        host, guest = [await Visitor(web, t).connect(address, "/ws?locale=ru") for t in "ab"]
        await guest.say("Боря")
        for line in (*SOLO, *LEARNING, *TOGETHER):
            if line == "results":
                page = await web.get(
                    address + host.view["results"], headers={"Accept-Language": "ru"}
                )
                assert not re.findall("[A-Za-z]{3,}", re.sub("<[^>]*>", "", await page.text()))
            elif line == "win":
                await host.say("/scores")  # A read, so the round has been written.
                with open_store("") as reader:
                    saved = json.loads(profile(reader, "Аня", device_of("a" * 43)).saved[-1][1])
                check(await host.send({"line": f"/solve {saved['secret']}"}))
            elif line == "challenge":
                check(await host.send({"challenge": encode(CHALLENGE)}))
            elif line in ("homework", "learn", "test"):
                fields = {"challenge": encode(CHALLENGE), "homework": True, "title": "Тема"}
                fields |= {} if line == "homework" else {"activity": line, "hints": 1}
                check(await host.send({"host": fields}))
            elif line == "join":
                check(await guest.send({"join": host.view["room"]["code"]}))
            else:
                player = guest if line.startswith(">") else host
                check(await player.send({"line": line.removeprefix(">")}))
    assert len(pseudo.used) > len(pseudo.of_the_game) / 2  # The rest are rarer, or the page's.


@asynchronous
async def test_no_english_slips_onto_a_page_of_the_desk(pseudo):
    async with in_process() as (web, server):
        lee = await teacher(web, server, "Аня", "Боря")
        await lee.keep("кот", "дом", title="Тема")
        await lee.post(f"{lee.group}/title", title="Выдры")
        await lee.post("/desk/homework", list="list1")
        await lee.set("кот", "Тема", due="2027-01-31")
        await (await lee.pupil("Аня", "a")).say("", "кит")
        to_visit, seen = {"/desk", lee.door}, set()
        while to_visit:
            seen.add(path := to_visit.pop())
            page = await lee.get(path, **{"Accept-Language": "ru"})
            links = page.all(r'href="(/(?:desk|again)[^".]*)"')
            to_visit |= {it for it in links if not it.endswith("/teams")} - seen
            # A language that has no Russian name goes by its own.
            markup = re.sub(r'(?s)<select name="language">.*?</select>', "", page.html)
            shown = " ".join([re.sub("<[^>]*>", " ", markup), *page.all('aria-label="([^"]*)')])
            assert page.status == 200, path
            assert not re.findall("[A-Za-z]{3,}", re.sub(f"Hangman|{NOT_ENGLISH}", "", shown)), path
        assert len(seen) > 25
