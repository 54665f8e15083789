"""The projector and the teams' screen, in Chromium."""

from playwright.sync_api import expect

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from tests.classroom.rooms.classroom import OUT_OF_SIGHT, SMALLEST_TEXT, WINDOWS, classroom, resize
from tests.server.pages import button, enter, shows


def fits_every_window(page):
    for window in WINDOWS:
        resize(page, *window)
        assert page.evaluate(OUT_OF_SIGHT) == [], window


# In one step, since the server's next message sets the clock back.
CLOCK_AT_TEN_SECONDS = """async () => {
    (await import("/static/clock.js")).setClock(10, () => {});
    return document.querySelector(".clock").className;
}"""


def test_no_phase_of_a_lesson_scrolls_and_a_tap_removes_a_player(serve, open_page):
    server = serve()
    host = open_page(server.address)
    words = "otter\tswims\nthe early bird catches the worm\t" + "a long clue " * 16
    enter(host, "Teacher", "more games", "host", "1", words, "")
    code = host.locator(".large").inner_text()
    with classroom(server.address) as pupils:

        def shows_the_class(text):
            shows(host, text)
            fits_every_window(host)
            expect(host.locator(".tile")).to_have_count(40)
            expect(host.locator(".large")).to_have_text(code)
            assert host.evaluate(SMALLEST_TEXT) >= 18
            expect(host.locator("#line")).to_be_hidden()

        pupils.fill(code, 39)
        pupils.join(code, "W" * 24)
        shows_the_class("40 players")
        button(host, "Start").click()
        expect(host.locator("#countdown")).to_be_visible()
        expect(host.locator(".clock")).to_have_class("clock")
        assert host.evaluate(CLOCK_AT_TEN_SECONDS) == "clock nearly-up"
        enter(host, "/skip")
        shows_the_class("OTTER")
        enter(host, "/next")
        pupils.say([39, 3, 29, 38, 36], "/solve the early bird catches the worm")
        shows_the_class("Found: 5")
        pupils.join(code, "Latecomer")
        shows(host, "41 players")
        expect(host.locator(".tile")).to_have_count(0)
        fits_every_window(host)
        enter(host, "/kick Latecomer")
        host.locator(".tile", has_text="Oliver").click()
        button(host, "Remove").click()
        shows(host, "39 players")
        assert "Oliver" not in host.content() and "/results/" not in host.content()
        for name in ("More", "Let a player back", "Latecomer"):
            button(host, name).click()
        shows(host, "40 players")
        enter(host, "/end")
        expect(host.locator(".step")).to_have_count(3, timeout=15_000)
        expect(host.locator(".tile")).to_have_count(0)
        fits_every_window(host)
    button(host, "Results").click()
    with host.context.expect_page() as opened:
        button(host, "Open in a new tab").click()
    expect(opened.value.locator("table").first).to_contain_text("Points")


def test_teams_are_played_from_a_link_by_their_buttons(serve, open_page):
    code = encode(Challenge((Entry("otter", "swims"),)))
    page = open_page(f"{serve().address}/teams#{code}")
    enter(page, "Teacher")
    button(page, "T").click()
    next_up = page.locator('.team[aria-current="true"]')
    expect(next_up).to_have_text("Blue 0")
    expect(next_up).to_have_css("background-color", "rgb(27, 89, 178)")  # Blue, as it is called.
    page.reload()
    expect(page.locator(".team")).to_have_text(["Red 2", "Blue 0"])
    fits_every_window(page)
    enter(page, "/solve otter")
    expect(page.locator(".winner")).to_have_text("Blue 6")
    fits_every_window(page)
    button(page, "Full screen").click()
    page.wait_for_function("() => document.fullscreenElement")
