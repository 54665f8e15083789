"""The page on a line that has died without a word, and on an old browser."""

import re

import pytest
from playwright.sync_api import expect

from hangman_cli.server.pages import STATIC
from tests.server.pages import enter, shows

# Safari 15.0 lacks each of these, by MDN's compatibility tables.
TOO_NEW = (
    r"requestSubmit|\.at\(|\.findLast|structuredClone|Object\.hasOwn|showModal|<dialog|\binert\b"
    r"|\.to(Sorted|Reversed)|\(\?<[=!]|:has\(|@container|@layer|color-mix|\d(cq[wh]|[dsl]v[wh])\b"
    r"|overflow-wrap: anywhere"
)


class Line:
    """Stands between the page and its server. A socket that is cut stays open, and silent."""

    def __init__(self, page):
        self.sockets, self.dead, self.pongs = [], [], 0
        page.route_web_socket("**/ws?*", self._relay)

    def cut(self):
        self.dead = list(self.sockets)

    def _relay(self, socket):
        def to_the_page(text):
            if socket not in self.dead:
                socket.send(text)
                self.pongs += text.count('"pong"')

        self.sockets.append(socket)
        socket.connect_to_server().on_message(to_the_page)


@pytest.fixture
def playing(address, open_page):
    page = open_page(address)
    line = Line(page)
    page.clock.install()
    page.reload()
    enter(page, "Sam", "2", "banana", "", "a")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    return page, line


def comes_back(page):
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")
    page.clock.resume()
    expect(page.get_by_role("alert")).not_to_contain_text("Connection lost")
    enter(page, "b")
    shows(page, "B A _ A _ A")


def test_a_dead_line_is_noticed_without_typing(playing):
    page, line = playing
    line.cut()
    page.clock.run_for(13_100)  # One second has gone already.
    comes_back(page)


@pytest.mark.parametrize(
    ("target", "event"), [("window", "online"), ("document", "visibilitychange")]
)
def test_a_dead_line_is_noticed_on_waking(playing, target, event):
    page, line = playing
    line.cut()
    page.evaluate(f"{target}.dispatchEvent(new Event('{event}'))")
    page.clock.run_for(1_600)
    comes_back(page)


def test_a_quiet_line_is_left_alone(playing):
    page, line = playing
    for pings in range(1, 5):
        page.clock.run_for(6_100)
        for _ in range(500):
            if line.pongs < pings:
                page.wait_for_timeout(20)
    assert (len(line.sockets), line.pongs) == (1, 4)


def test_no_file_uses_what_safari_15_lacks():
    for path in STATIC.iterdir():
        if path.suffix in (".js", ".css", ".html"):
            assert not re.search(TOO_NEW, path.read_text(encoding="utf-8")), path.name
