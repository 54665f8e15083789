"""Each kind of screen on a small phone: axe, covered buttons, and what a finger is shown."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.classroom.desk.test_desk_pages import VIOLATIONS
from tests.helpers import hangman
from tests.server.pages import enter, shows

# Each button is scrolled into sight, and must then be on top at its middle and near its corners.
COVERED = """() => [...document.querySelectorAll("main button, nav a")]
    .filter(it => it.offsetParent && getComputedStyle(it).visibility === "visible")
    .filter(it => {
        it.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = it.getBoundingClientRect();
        return [[0.5, 0.5], [0.2, 0.2], [0.8, 0.8]].some(([across, down]) =>
            !it.contains(document.elementFromPoint(x + across * width, y + down * height)));
    }).map(it => it.textContent)"""
FIVE = "otter,swims\nheron,wades\nvole,digs\nstoat,hunts\nnewt,crawls"
TOUR = (
    *("Sam", "", "e", "/hint", "/giveup", "/review", "/share", "/menu", "scores", "/menu"),
    *("survival", "/giveup", "/menu", "daily", "e", "/giveup", "/menu", "daily", "/menu"),
    *("settings", "/menu", "choose", "topic", "/menu", "custom", "otter", "", "/solve otter"),
    *("/menu", "learn", "1", FIVE, "1", "/giveup", "", "oter", "/words", "2", "test"),
    *(["wrong"] * 5),
    *("/menu", "more games", "teams", "", "/menu"),
)


def check(page, where):
    assert page.evaluate(COVERED) == [], where
    assert page.evaluate(VIOLATIONS) == [], where
    shown = " ".join(page.locator("#terminal, .bar, #sheet").all_inner_texts())
    assert not re.findall(r"(?i)(?<![\w/])/[a-z]{3,}|\(y/n\)|\(Enter\)", shown), where


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_tour_of_the_game(serve, open_page, theme):
    page = open_page(serve().address, "360x640", color_scheme=theme, reduced_motion="reduce")
    page.evaluate(AXE_SCRIPT)
    for place, line in enumerate(TOUR):
        enter(page, line)
        check(page, TOUR[: place + 1][-4:])


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_test_with_five_wrong_words_and_a_live_room(serve, open_page, theme):
    address, look = serve().address, {"color_scheme": theme, "reduced_motion": "reduce"}
    words = [line.partition(",")[0] for line in FIVE.splitlines()]
    command = "host", "--homework", "--server", address, "--activity", "test"
    amy = open_page(hangman(*command, *words).stdout.split()[0], "360x640", **look)
    host = open_page(address, **look)
    for page in (amy, host):
        page.evaluate(AXE_SCRIPT)
    for line in ("Amy", *["wrong"] * 5):
        enter(amy, line)
        check(amy, line)
    enter(host, "Teacher", "more games", "host", "1", FIVE, "")
    enter(amy, "/menu", "more games", "join", host.locator(".large").inner_text())
    for line, shown in (("/start", "Time:"), ("/skip", "The word was"), ("/end", "is over")):
        enter(host, line)
        shows(amy, shown)
        check(amy, line)
        assert host.evaluate(COVERED) == host.evaluate(VIOLATIONS) == [], line
