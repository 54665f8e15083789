"""Whole games in Chromium."""

import re

import pytest
from playwright.sync_api import expect


def enter(page, *lines):
    for line in lines:
        shown = page.wait_for_selector("#screen > span")
        page.fill("#line", line)
        page.press("#line", "Enter")
        shown.wait_for_element_state("hidden")  # Each reply replaces the rows.


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text):
    expect(page.locator("#screen")).to_contain_text(text, timeout=15_000)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_game_by_keyboard_alone(serve, open_page):
    page = open_page(serve().address)

    def type_at(prompt, text):
        expect(page.get_by_label(prompt)).to_be_focused()
        page.keyboard.type(text + "\n")

    type_at("Your name", "<b>Sam</b>")
    type_at("Your choice", "2")
    expect(page.get_by_label("Secret word")).to_have_attribute("type", "password")
    type_at("Secret word", "banana")
    type_at("Clue", "<img src=x onerror=alert(1)>")
    type_at("Guess a letter", "/clue")
    shows(page, "Clue: <img src=x")
    assert page.locator("main b, main img").count() == 0
    assert "banana" not in page.content().lower()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # The A key.
    expect(page.locator("[aria-live]")).to_contain_text("blank, A, blank, A, blank, A")
    type_at("Guess a letter", "b")
    type_at("Guess a letter", "n")
    shows(page, "Congratulations, <b>Sam</b>")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_game_by_clicking(serve, open_page, device):
    page = open_page(serve().address, device)
    press = (lambda target: target.tap()) if device == "phone" else (lambda target: target.click())
    enter(page, "A name that is very long")
    press(button(page, "2 Custom word or phrase"))
    shows(page, "hidden")
    expect(page.locator(".choice")).to_have_count(0)
    enter(page, "a banana " * 13, "w" * 200)
    expect(button(page, "undo")).to_be_disabled()
    for name in ("clue", "Z", "A"):
        press(button(page, name))
    expect(button(page, "Z, miss")).to_be_disabled()
    expect(button(page, "A, hit")).to_be_disabled()
    press(button(page, "undo"))
    expect(button(page, "A")).to_be_enabled()
    for name in ("redo", "B", "N"):
        press(button(page, name))
    shows(page, "Congratulations")
    press(button(page, "no"))
    shows(page, "Thanks for playing")


def test_a_reload_a_restart_and_a_second_tab_all_find_the_round(serve, open_page):
    server = serve()
    page = open_page(server.address)
    enter(page, "Sam", "2", "banana", "", "a")
    page.reload()
    shows(page, "_ A _ A _ A")
    server.restart()
    shows(page, "3 letters to find")
    tab = page.context.new_page()
    tab.goto(server.address)
    enter(tab, "b")
    expect(page.get_by_role("alert")).to_contain_text("another tab")
    button(page, "Play here").click()
    shows(page, "B A _ A _ A")


def test_a_pasted_list_becomes_a_link_that_a_pupil_plays(serve, open_page):
    address = serve().address
    teacher = open_page(address)
    enter(teacher, "Teacher", "5", "4")
    teacher.get_by_label("Your list").fill("Word\tClue\nniño\tboy\n42\n")
    button(teacher, "Enter").click()
    shows(teacher, "line 3 skipped")
    button(teacher, "yes").click()
    pupil = open_page(teacher.locator(".code").inner_text(), "phone")
    enter(pupil, "Bo")
    expect(button(pupil, "Ú")).to_be_visible()
    button(pupil, "N").tap()
    shows(pupil, "N _ _ _")
    pupil.reload()
    for key in "ÑIO":
        button(pupil, key).tap()
    shows(pupil, "It is NIÑO")
    shows(open_page(address + "/#HM1AAAA"), re.compile("cut short"))
