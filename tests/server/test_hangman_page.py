"""Whole games in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.pages import (
    DOUBLE_TAP_MS,
    button,
    centre,
    enter,
    play,
    shows,
    tap,
    wait_until_answered,
)


def test_a_game_by_keyboard_alone(address, open_page):
    page = open_page(address)

    def type_at(prompt, text):
        expect(page.get_by_label(prompt)).to_be_focused()
        page.keyboard.type(text + "\n")

    type_at("Your name", "<b>Sam</b>")
    type_at("Your choice", "2")
    type_at("Secret word", "banana")
    type_at("Clue", "<img src=x onerror=alert(1)>")
    type_at("Guess a letter", "/clue")
    shows(page, "Clue: <img src=x")
    assert page.locator("main b, main img").count() == 0
    assert "banana" not in page.content().lower()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # The A key.
    expect(page.locator("[aria-live]")).to_contain_text("blank, A, blank, A, blank, A")
    type_at("Guess a letter", "b")
    type_at("Guess a letter", "n")
    shows(page, "Congratulations, <b>Sam</b>")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_game_by_clicking(address, open_page, device):
    page = open_page(address, device)

    def press(name):
        if device == "phone":
            tap(page, name)
        else:
            button(page, name).click()
            wait_until_answered(page)

    enter(page, "A name that is very long")
    press("2 Custom word set one for a friend")
    shows(page, "hidden")
    expect(page.locator(".choice")).to_have_count(0)
    enter(page, "a banana " * 13, "w" * 200)
    expect(button(page, "Undo")).to_have_count(0)
    for name in ("Clue", "Z", "A"):
        press(name)
    expect(button(page, "Z, miss")).to_be_disabled()
    expect(button(page, "A, hit")).to_be_disabled()
    press("More")
    press("Undo")
    expect(button(page, "A")).to_be_enabled()
    for name in ("More", "Redo", "B", "N"):
        press(name)
    shows(page, "Congratulations")
    press("Menu")
    shows(page, "1 Random word")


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


def test_a_pasted_list_becomes_a_link_that_a_pupil_plays(address, open_page):
    teacher = open_page(address)
    enter(teacher, "Teacher", "more games", "host", "paste")
    teacher.get_by_label("Your list").fill("Word\tClue\nniño\tboy\n42\n")
    button(teacher, "Enter").click()
    shows(teacher, "line 3 skipped")
    enter(teacher, "")
    pupil = open_page(teacher.locator(".code").inner_text(), "phone")
    enter(pupil, "Bo")
    enter(teacher, "/start")
    button(pupil, "N").tap()
    shows(pupil, "N _ _ _")  # It was found to be Spanish, where Ñ is a letter.
    pupil.reload()
    for key in "IÑO":
        button(pupil, key).tap()
    shows(pupil, "It is NIÑO")
    shows(open_page(address + "/#HM1AAAA"), re.compile("cut short"))


def test_on_a_phone_the_keys_type_an_answer_and_a_double_tap_keeps_the_win(address, open_page):
    page = open_page(address, "phone")
    enter(page, "Sam", "2", "bat", "", "a")
    tap(page, "Solve", "B", "A, hit", "Z", "Rub out", "T")
    expect(page.get_by_label("The whole answer")).to_have_value("BAT")
    shows(page, "Lives: 6")
    tap(page, "Cancel", "B")
    shows(page, "B A _")
    place = centre(button(page, "T"))
    page.touchscreen.tap(*place)
    shows(page, "Congratulations")
    page.touchscreen.tap(*place)
    expect(page.locator("#keys button")).to_have_count(0)
    shows(page, "Congratulations")


def test_a_slow_second_tap_in_one_place_counts(address, open_page):
    page = open_page(address, "phone")
    enter(page, "Sam", "2", "bat", "")
    place = centre(button(page, "Solve"))
    page.touchscreen.tap(*place)
    expect(page.get_by_label("The whole answer")).to_be_visible()
    page.evaluate("document.addEventListener('click', () => { window.counted = true })")
    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.touchscreen.tap(*place)
    page.wait_for_function("() => window.counted")


def test_a_double_click_answers_one_question(address, open_page):
    page = open_page(address)
    enter(page, "Sam", "", "/giveup")
    page.mouse.dblclick(*centre(button(page, "Play again")), delay=80)
    shows(page, "letters to find")
    expect(page.locator("#keys .hit, #keys .miss")).to_have_count(0)


def test_half_typed_text_never_reaches_another_question(serve, open_page):
    server = serve()
    page = open_page(server.address)
    enter(page, "Sam", "")
    page.fill("#line", "/solve ca")
    for name in ("More", "Menu", "2 Custom word set one for a friend"):
        button(page, name).click()
    expect(page.get_by_label("Secret word")).to_have_value("")
    page.fill("#line", "quok")
    server.restart()
    expect(page.get_by_role("alert")).to_contain_text("cleared unsent", timeout=15_000)
    expect(page.locator("#line")).to_have_value("")


def test_quick_keys_take_a_key_or_an_input_methods_letter_but_no_paste(serve, open_page):
    page = open_page(serve("--quick-keys").address)
    enter(page, "Sam", "2", "きって", "")
    keyboard = page.context.new_cdp_session(page)
    for text in ("t", "ts", "つ"):
        end = len(text)
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": end, "selectionEnd": end}
        )
    keyboard.send("Input.insertText", {"text": "つ"})
    shows(page, "_ っ _")
    enter(page, "/menu", "2", "banana", "")
    page.keyboard.insert_text("qwx")
    expect(page.locator("#line")).to_have_value("qwx")
    page.fill("#line", "")
    page.keyboard.press("z")
    shows(page, "Lives: 5")


def test_a_hebrew_word_runs_right_to_left(address, open_page):
    page = open_page(address)
    enter(page, "Sam", "2", "שלום עולם", "")
    first, second = page.locator(".whole").all()
    assert centre(first)[0] > centre(second)[0]


def test_the_page_follows_the_systems_theme_and_motion(address, open_page):
    seen = []
    for scheme, motion in (("light", "no-preference"), ("dark", "reduce")):
        page = open_page(address, color_scheme=scheme, reduced_motion=motion)
        enter(page, "Sam", "2", "a", "", "a")
        style = page.locator(".picture").evaluate
        seen.append(
            (
                style("it => getComputedStyle(it).animationName"),
                style("it => getComputedStyle(document.body).backgroundColor"),
            )
        )
    assert [animation for animation, _ in seen] == ["jump", "none"] and seen[0][1] != seen[1][1]


def test_after_copy_and_after_back_from_checkers_a_key_is_typed(address, open_page):
    page = open_page(address, permissions=["clipboard-write"])
    enter(page, "Sam", "2", "banana", "", "/giveup", "/share")
    button(page, "Copy").click()
    expect(page.locator("#line")).to_be_focused()
    page.get_by_role("link", name="Checkers").click()
    page.go_back()
    expect(page.locator("#line")).to_be_focused()


def test_the_page_speaks_the_browsers_language_until_settings_say_otherwise(address, open_page):
    page = open_page(address, "phone", locale="de-AT")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    enter(page, "Sam", "settings", "game's", "6")
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator("#submit")).to_have_text("Ввод")
    page.reload()
    expect(page.locator("#facts")).to_have_text("Настройки")


def test_a_double_tap_buys_one_thing_and_no_button_moves(address, open_page):
    page = open_page(address, "360x640")
    enter(page, "Sam", "")

    def places():
        return [(it.inner_text(), it.bounding_box()) for it in page.locator("#buttons *").all()]

    before, clue = places(), centre(button(page, "Clue"))
    page.touchscreen.tap(*clue)
    shows(page, "Here is the clue")
    page.touchscreen.tap(*clue)
    enter(page, "/hint")
    shows(page, "That cost")  # A hint that the second tap had bought would now be free.
    for line in ("e", "/undo", "/redo"):
        enter(page, line)
        assert places() == before


def test_the_buttons_that_lose_something_ask_first(address, open_page):
    page = open_page(address, "phone")
    enter(page, "Sam", "")
    tap(page, "More", "Give up")
    expect(page.get_by_role("dialog")).to_contain_text("Give up this word?")
    tap(page, "Give up")
    shows(page, "The word was")
    enter(page, "y")
    tap(page, "More", "Give up", "Cancel")
    expect(page.get_by_role("dialog")).to_be_hidden()
    enter(page, "/hint")
    shows(page, "Try ")


def test_nobody_on_a_phone_sees_a_command_or_quit(address, open_page):
    page = open_page(address, "phone")
    enter(page, "Sam")
    for line in ("/help", "2", "otter", "swims", "/help", "ab", "/auto", "/giveup", "/help"):
        enter(page, line)
        assert not re.search(r"/[a-z]{3}|leave the game|y/n", page.inner_text("#terminal")), line
    tap(page, "More")
    expect(button(page, "Help")).to_be_visible()
    expect(button(page, "Quit")).to_have_count(0)


def test_a_lost_word_is_a_word_and_the_next_is_one_button_away(address, open_page):
    page = open_page(address, "phone")
    enter(page, "Sam")
    play(page, "sea otter", "heron")
    enter(page, "t", "/giveup")
    assert ["".join(it.split()) for it in page.locator(".whole").all_inner_texts()] == [
        "SEA",
        "OTTER",
    ]
    assert page.locator(".unfound").all_inner_texts() == list("SEAOER")
    expect(page.locator("#answers button")).to_have_text(["Menu", "Next word"])
    tap(page, "Next word")
    shows(page, "5 letters to find")


def test_korean_letters_join_as_they_are_tapped(address, open_page):
    page = open_page(address, "phone")
    enter(page, "Sam")
    play(page, "닭과", language="ko")
    tap(page, "Solve", "ㄷ")
    seen = []
    for name in (*"ㅏㄹㄱㅏ", "Rub out", *"ㄱㅗㅏ"):
        button(page, name).tap()
        seen.append(page.input_value("#answer"))
    assert seen == ["다", "달", "닭", "달가", "닭", "닭ㄱ", "닭고", "닭과"]
    tap(page, "Enter")
    shows(page, "Congratulations")


def test_words_keys_and_clues_carry_their_language_and_direction(address, open_page):
    page = open_page(address)
    enter(page, "Sam")
    play(page, ("قطة", "DNA حيوان له 4 أرجل"), language="ar")
    enter(page, "/clue", "/hint")
    for selector in (".phrase", "#keys", ".clue", ".quoted"):
        found = page.locator(selector).first.evaluate("it => [it.lang, it.dir]")
        assert found == ["ar", "rtl"], selector


def test_a_secret_is_hidden_in_an_ordinary_field_that_takes_an_input_method(address, open_page):
    page = open_page(address)
    enter(page, "Sam", "２")
    field, keyboard = page.get_by_label("Secret word"), page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "ね", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "ねこ"})
    assert field.evaluate("it => [it.type, it.autocomplete]") == ["text", "off"]
    expect(field).to_have_css("opacity", "0")
    expect(page.locator("#dots")).to_have_text("••")
    button(page, "Show").click()
    expect(field).to_have_css("opacity", "1")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Clue")).to_have_value("")
    enter(page, "", "／ｇｉｖｅｕｐ")
    shows(page, "The word was ねこ")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_fields_border_stands_out(address, open_page, scheme):
    page = open_page(address, color_scheme=scheme)

    def luminance(selector, colour):
        text = page.eval_on_selector(selector, f"it => getComputedStyle(it).{colour}")
        shares = [int(each) / 255 for each in re.findall(r"\d+", text)]
        red, green, blue = (((share + 0.055) / 1.055) ** 2.4 for share in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    for field, behind in (("#answer", "body"), ("#join input", "nav")):
        dark, light = sorted(
            [luminance(field, "borderColor"), luminance(behind, "backgroundColor")]
        )
        assert (light + 0.05) / (dark + 0.05) >= 3


def test_the_search_for_a_language_comes_first(address, open_page):
    page = open_page(address, "360x640")
    enter(page, "Sam", "choose", "language", "15")
    assert centre(page.locator("#line"))[1] < centre(page.locator(".choice").first)[1]
    enter(page, "swedish")
    expect(page.locator("#line")).to_be_hidden()


def test_nothing_half_typed_outlives_its_word(serve, open_page):
    address = serve().address
    host = open_page(address)
    enter(host, "Teacher", "more games", "host", "1", "otter\nheron\nstoat", "", "")
    code = host.locator(".large").inner_text()
    amy = open_page(address, "phone")
    amy.get_by_label("Room code").fill("".join(chr(ord(each) + 0xFEE0) for each in code))
    button(amy, "Join").tap()
    amy.wait_for_url("**/join/*")
    enter(amy, "Amy")
    enter(host, "/start")
    tap(amy, "Solve", "O", "T")
    enter(host, "/skip")
    shows(amy, "The word was")
    tap(amy, "Not you?", "Cancel")  # It stands where Solve did.
    enter(host, "/next")
    expect(amy.locator("#facts")).to_contain_text("word 2 of 3")
    tap(amy, "Solve", "H")
    enter(host, "/skip", "/next")
    expect(amy.locator("#facts")).to_contain_text("word 3 of 3")
    tap(amy, "Solve")
    expect(amy.locator("#answer")).to_have_value("")
