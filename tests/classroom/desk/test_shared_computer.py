"""A class's three weeks in Chromium, with Back and Reload at every hand-over."""

import re

from playwright.sync_api import Error, expect

from tests.classroom.desk.test_desk_pages import link, sheets_of_paper
from tests.server.pages import button, enter, shows

WEEKS = {"Week 1": "otter", "Week 2": "heron", "Week 3": "badger"}
TWELVE = [
    *("accident", "believe", "bicycle", "calendar", "century", "certain"),
    *("difficult", "disappear", "experience", "February", "grammar", "knowledge"),
]


def make_a_class(page, address):
    """Returns the desk's key, and each pupil's PIN."""
    page.goto(f"{address}/desk")
    button(page, "Make my desk").click()
    expect(page.locator("h1")).to_have_text("Your desk")
    key = page.locator("input[type=password]").first.input_value()
    button(page, "I have kept it").click()
    expect(page.locator(".notice")).to_have_count(0)
    page.get_by_text("New class").click()
    page.get_by_label("Name of the class").fill("Otters")
    page.get_by_label("paste your register").fill("Amy, Bo, Cy, Di")
    button(page, "Check the names").click()
    button(page, "Make the class").click()
    link(page, "Cards to print").click()
    page.wait_for_selector(".pin")
    return key, dict(
        zip(("Amy", "Bo", "Cy", "Di"), page.locator(".pin").all_inner_texts(), strict=True)
    )


def set_a_test(page, address, title, words):
    """Returns the homework's link."""
    page.goto(f"{address}/desk")
    page.get_by_text("New list").evaluate("it => { it.parentNode.open = true }")
    page.locator("textarea[name=words]").fill("\n".join(words))
    button(page, "Check the list").click()
    page.get_by_label("Title").fill(title)
    button(page, "Set homework").click()
    link(page, "Otters").click()
    page.get_by_label("Test: spell it once").check()
    button(page, "Set homework").click()
    page.wait_for_url("**/desk/rooms/*")
    return page.url.replace("/desk/rooms/", "/join/")


def nobody_gets_in_by_the_history(page, address, key):
    for step in (page.reload, *[page.go_back] * 6):
        try:
            step()
        except Error:  # The browser will not show the answer to a form again, and says so.
            page.wait_for_function("() => location.protocol === 'chrome-error:'")
        assert key not in page.url + page.content()
    page.goto(f"{address}/desk")
    expect(page.locator("h1")).to_have_text("For teachers")
    page.goto(address)
    expect(page.locator("#prompt")).not_to_contain_text("…")
    expect(page.locator("main")).not_to_contain_text("Not you")
    expect(page.locator("#facts")).not_to_contain_text(re.compile("Amy|Bo"))


def sit(page, homework, name, pin, answer):
    page.goto(homework)
    shows(page, re.compile("Choose your name|It begins with"))
    if "Choose your name" in page.inner_text("#screen"):
        enter(page, name, pin)
    shows(page, "It begins with")
    page.reload()
    enter(page, answer)
    shows(page, name)


def test_three_weeks_on_one_shared_computer_and_two_phones(serve, open_page):
    address = serve().address
    computer = open_page(address)
    phones = {"Cy": open_page(address, "phone"), "Di": open_page(address, "360x640")}
    key, pins = make_a_class(computer, address)
    for title, word in WEEKS.items():
        homework = set_a_test(computer, address, title, [word])
        button(computer, "Sign out").click()
        expect(computer.locator("h1")).to_have_text("For teachers")
        nobody_gets_in_by_the_history(computer, address, key)
        for name, answer in (("Amy", word), ("Bo", "wrong")):
            sit(computer, homework, name, pins[name], answer)
            enter(computer, "/notyou")
            nobody_gets_in_by_the_history(computer, address, key)
        for name, phone in phones.items():
            sit(phone, homework, name, pins[name], word)
        computer.goto(f"{address}/desk/sign-in")
        computer.locator("input[type=password]").fill(key)
        computer.keyboard.press("Enter")
        computer.wait_for_url("**/desk")
    link(computer, "Otters").click()
    marks = computer.request.get(f"{computer.url}.csv").text()
    assert [line.split(",")[3] for line in marks.splitlines()[1:]].count("found") == 9
    assert re.findall(r"(\w+),Week \d,\w+,missed", marks) == ["Bo"] * 3


def test_twelve_words_fit_one_sheet_of_paper_and_their_results_a_laptop(serve, open_page):
    address = serve().address
    teacher = open_page(address)
    teacher.set_viewport_size({"width": 1280, "height": 720})
    _, pins = make_a_class(teacher, address)
    homework = set_a_test(teacher, address, "Week 1", TWELVE)
    amy = open_page(homework)
    enter(amy, "Amy", pins["Amy"], *(f"{word}e" for word in TWELVE))
    teacher.reload()
    assert teacher.locator(".grid").evaluate("it => it.scrollWidth <= it.clientWidth")
    assert teacher.locator(".main:visible").count() == 1
    link(teacher, "Your desk").click()
    teacher.locator("a[href$='/sheets']").first.click()
    link(teacher, "Hangman on paper").click()
    teacher.wait_for_url("**kind=hangman")
    assert [sheets_of_paper(teacher, size) for size in ("A4", "Letter")] == [2, 2]  # With answers.
