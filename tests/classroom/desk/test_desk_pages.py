"""The desk in Chromium: a teacher's way through it, axe on every page, and the printed sheets."""

import re

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from hangman_cli.classroom.desk import view
from hangman_cli.classroom.desk.web import rendering
from hangman_cli.classroom.rooms.rules.results import ResultRow, Results
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, Setup
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from tests.server.pages import button, enter, shows

LONG = "Donaudampfschifffahrtsgesellschaftskapitän and the rest of a very long phrase"
# Only these leave the page: the list of what passed is slow to hand over.
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .map(({ help, nodes }) => [help, ...nodes.map(node => node.html)])"""


def link(page, name):
    return page.get_by_role("link", name=name).first


def sheets_of_paper(page, size):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))


def test_from_the_front_page_to_results_by_phone_with_no_fault_for_axe(serve, open_page):
    server = serve()
    page = open_page(server.address, "360x640")

    def is_sound(heading):
        expect(page.locator("h1").first).to_contain_text(heading)
        page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, heading
        page.evaluate(AXE_SCRIPT)
        assert page.evaluate(VIOLATIONS) == [], heading

    link(page, "For teachers").tap()
    is_sound("For teachers")
    button(page, "Make my desk").tap()
    is_sound("Your desk")
    page.get_by_label("Name of the class").fill("Otters")
    page.get_by_label("paste your register").fill(
        "\n".join(["Amy", *(f"Kid {n}" for n in range(29))])
    )
    button(page, "Check the names").tap()
    is_sound("Check the names")
    button(page, "Make the class").tap()
    link(page, "Cards to print").tap()
    is_sound("Cards")
    assert [sheets_of_paper(page, size) for size in ("A4", "Letter")] == [3, 3]
    pin, door = (page.locator(it).first.inner_text() for it in (".pin", ".how code"))

    link(page, "Your desk").tap()
    words = f"word,clue\noter,swims\nheron,wades\n{LONG},long\n42,a number"
    file = {"name": "Rivers.csv", "mimeType": "text/csv", "buffer": words.encode()}
    page.get_by_label("upload a file").set_input_files(file)
    button(page, "Check the list").tap()
    is_sound("Rivers")
    page.get_by_label("Remove, row 2").check()
    page.get_by_label("Word, row 1", exact=True).fill("otter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("on your desk")
    button(page, "Print").tap()
    for sheet, sheets in (("Look, cover", 1), ("Hangman on paper", 2), ("Spelling test", 2)):
        link(page, sheet).tap()
        is_sound(sheet)
        assert sheets_of_paper(page, "Letter") == sheets
    link(page, "Rivers").tap()
    button(page, "Set homework").tap()
    link(page, "Otters").tap()
    is_sound("Set homework")
    page.get_by_label("Test: spell it once").check()
    button(page, "Set homework").tap()
    expect(page.locator("main")).to_contain_text("begun by 0 of 30")

    teacher, page = page, open_page(door, "360x640")
    is_sound("Otters")
    page.get_by_label("Amy").check()
    page.get_by_label("PIN").fill(pin)
    button(page, "Sign in").tap()
    shows(page, "Homework: Rivers, Test, 2 words left")
    enter(page, "", "oter", "/notyou")
    shows(page, "Choose your name")

    page = teacher
    page.reload()
    is_sound("Rivers")
    link(page, "Otters").tap()
    is_sound("Otters")
    link(page, "Word by word").tap()
    is_sound("Word by word")
    link(page, "Otters").tap()
    link(page, "Amy").last.tap()
    is_sound("Amy")
    expect(page.locator("main")).to_contain_text("oter")
    link(page, "Remove Amy").tap()
    is_sound("Remove Amy")

    for way, words_shown in (("Start teams", "word 1 of 2"), ("Open a live room", "Rivers")):
        page.goto(f"{server.address}/desk")
        page.get_by_text(way).tap()
        if "live" in way:  # A teacher who has a class is asked whom it is for.
            button(page, way).tap()
        expect(page.locator("main")).to_contain_text(words_shown, timeout=15_000)
        expect(page).not_to_have_url(re.compile("/desk"))


def test_back_from_a_saved_paste_shows_the_list(serve, open_page):
    page = open_page(f"{serve().address}/desk", "360x640")
    button(page, "Make my desk").tap()
    page.get_by_label("Paste your words").fill("otter\nheron")
    button(page, "Check the list").tap()
    button(page, "Set homework").tap()
    expect(page.locator("h1")).to_have_text("Set homework")
    page.go_back()
    expect(page.get_by_label("Word, row 2", exact=True)).to_have_value("heron")


def test_a_few_words_of_results_fit_a_phone_with_level_headings(serve, open_page):
    page = open_page(f"{serve().address}/desk", "360x640")
    setup = Setup(Challenge((Entry("otter"), Entry("heron"), Entry("vole"))), pace=HOMEWORK)
    tries = {
        n: Outcome("a", it.word, "en", "hangman", Mark.FOUND, 3, 0, "")
        for n, it in enumerate(setup.challenge.entries, 1)
    }
    found = Results(setup, [ResultRow("a", "Amy", 0, tries, 3), ResultRow("b", "Bo", 0, {}, 3)])
    body = rendering.render(
        "results", context_for(Medium.SCREEN, "en"), {"grid": view.grid(found), "key": "key"}
    )
    page.route("**/results/key", lambda it: it.fulfill(body=body, content_type="text/html"))
    page.goto(page.url.replace("/desk", "/results/key"))
    assert page.locator(".sheet").evaluate("it => it.scrollWidth <= it.clientWidth")
    expect(page.locator("thead bdi").last).to_have_css("writing-mode", "horizontal-tb")
