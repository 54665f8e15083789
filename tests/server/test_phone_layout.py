"""A round on two small phones, measured in Chromium."""

import json
from functools import cache

import pytest
from playwright.sync_api import expect

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from hangman_cli.game.view.locales import LOCALES
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from tests.server.pages import SUBMIT, button, enter, shows, tap

PHONES = ["390x664", "360x640"]
CLUE = "a clue of a usual length, which takes two lines"

# Returns whatever is wrong with the layout.
MEASURE = """() => {
    const faults = [];
    const shown = (css) => [...document.querySelectorAll(css)].filter(it => it.offsetParent);
    const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
        && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const box = (it) => it.getBoundingClientRect();
    const view = new DOMRect(0, 0, innerWidth, innerHeight);
    const page = document.documentElement;
    const screen = document.querySelector("#screen");
    for (const it of [page, ...shown("#screen, #answer, .bar, .bar button")]) {
        if (it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth)
            faults.push(`${it.id || it.textContent.slice(0, 20)} overflows`);
    }
    for (const it of shown("#screen .whole, #screen > *"))
        if (!within(box(it), box(screen))) faults.push(`${it.textContent} is cut off`);
    if (box(screen.querySelector(".picture")).height < 50) faults.push("the picture is too small");
    for (const it of shown("button, #line, #answer")) {
        const { x, y, width, height } = box(it);
        // Up to 48 keys, any phone has room for a whole finger on each.
        const isCrowded = it.parentNode.id === "keys" && it.parentNode.children.length > 48;
        const name = it.id || it.textContent;
        if (Math.min(width, height) < (isCrowded ? 32 : 44) - 0.1) faults.push(`${name} is small`);
        if (!within(box(it), view)) faults.push(`${name} is out`);
        else if (document.elementFromPoint(x + width / 2, y + height / 2) !== it)
            faults.push(`${name} is covered`);
    }
    return faults;
}"""
NOTICE = """async name => {
    const { tell } = await import("/static/link.js");
    const { labels } = await import("/static/dom.js");
    tell(labels[name]);
}"""
# A whole round in one call to the browser: there are a hundred languages to get through.
SOLVE = f"""async ([challenge, presses]) => {{
    const screen = document.querySelector("#screen");
    const replyTo = (action) => new Promise((resolve, reject) => {{
        const marker = screen.appendChild(document.createElement("hr"));
        const watcher = new MutationObserver(() => {{
            if (marker.isConnected) return;
            watcher.disconnect();
            resolve();
        }});
        watcher.observe(screen, {{ childList: true }});
        setTimeout(reject, 15000, new Error(`No reply to ${{action}}`));
        action();
    }});
    const measure = () => document.fonts.ready.then({MEASURE});

    await replyTo(() => {{ location.hash = challenge }});
    await replyTo(() => ({SUBMIT})("/clue"));
    await ({NOTICE})("unsaved");
    const guessing = await measure();
    for (const value of presses) {{
        const isFor = (it) => value === " " ? it.id === "space" : it.value === value;
        [...document.querySelectorAll("button")].find(isFor).click();
    }}
    const solving = await measure();
    await replyTo(() => document.querySelector("#send").click());
    return {{ guessing, solving, won: await measure(), ending: screen.dataset.ending }};
}}"""


@cache
def longest_word(code):
    sources = [Source(code), *(Source(code, category=name) for name in library.categories(code))]
    own = (source for source in sources if library.language_of(source) == code)
    return max((word for source in own for word in library.words(source)), key=len)


def taps_for(word, alphabet):
    for cell in alphabet.cells(word):
        if alphabet.is_guessed(cell):
            yield from (alphabet.capital(key) for key in alphabet.letters_in(alphabet.spell(cell)))
        elif cell == " " or alphabet.spell(cell):
            yield cell.strip("\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}")


def solve_the_longest_word(page, code, strict=False):
    """Measures it with its clue and a notice showing: guessed at, tapped in whole, and won."""
    word = longest_word("en" if code == languages.UNNAMED else code)
    challenge = Challenge((Entry(word, CLUE),), language=code, strict_accents=strict)
    presses = ["/solve", *taps_for(word, Alphabet.of(code, strict))]
    found = page.evaluate(SOLVE, [encode(challenge), presses])
    assert found == {"guessing": [], "solving": [], "won": [], "ending": "win"}, (code, str(found))


def with_fields(page, fields):
    """Has every message from the server carry these too."""

    def relay(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket.send(json.dumps(json.loads(text) | fields)))

    page.route_web_socket("**/ws?*", relay)
    page.reload()


@pytest.mark.parametrize("phone", PHONES)
@pytest.mark.parametrize("half", [0, 1])  # All at once would be more than a visitor's burst.
def test_every_languages_longest_word_fits_and_is_solved_by_the_keys(
    address, open_page, phone, half
):
    page = open_page(address, phone, reduced_motion="reduce")
    enter(page, "Sam")
    codes = [language.code for language in languages.named() if library.has_list(language.code)]
    for code in codes[half::2]:
        solve_the_longest_word(page, code)


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("reading", [[], ["large-text", "early-reader"]], ids=["plain", "large"])
def test_the_largest_keyboards_fit_in_every_locale(address, open_page, locale, reading):
    page = open_page(address, "360x640", locale=locale, reduced_motion="reduce")
    with_fields(page, {"reading": reading})
    enter(page, "A name that is very long")
    for code in (languages.UNNAMED, "vi", "km", "ja"):
        solve_the_longest_word(page, code, strict=True)


def test_a_live_room_fits_with_its_clock_and_leaders(address, open_page):
    host = open_page(address)
    enter(host, "Teacher", "more games", "host", "1", f"{longest_word('km')}\t{CLUE}", "", "")
    amy = open_page(host.locator(".code").inner_text(), "360x640")
    enter(amy, "A name that is very long")
    enter(host, "/start")
    tap(amy, "Solve")
    shows(amy, "Time:")
    amy.evaluate(NOTICE, "lost")
    assert amy.evaluate(MEASURE) == []


def test_the_reading_settings_change_the_size_and_the_typeface(address, open_page):
    page = open_page(address, "390x664")
    enter(page, "Sam", "")
    size = "it => parseFloat(getComputedStyle(it).fontSize)"
    usual = page.locator(".lives").evaluate(size)
    with_fields(page, {"reading": ["large-text", "early-reader"]})
    page.wait_for_function("() => [...document.fonts].some(face => face.status === 'loaded')")
    assert page.locator(".lives").evaluate(size) >= 1.2 * usual
    for selector, is_andika in ((".phrase", True), ("#keys button", True), (".picture", False)):
        family = page.locator(selector).first.evaluate("it => getComputedStyle(it).fontFamily")
        assert family.startswith("Andika") == is_andika


def test_a_question_may_begin_in_the_state_for_a_whole_answer(address, open_page):
    page = open_page(address, "360x640")
    keys = [[letter, ""] for letter in "AMS"]
    with_fields(page, {"spelling": True, "keys": keys, "language": "en"})
    tap(page, "S", "A", "M")
    expect(page.get_by_label("Your name").last).to_have_value("SAM")
    expect(button(page, "Cancel")).to_have_count(0)
    tap(page, "Enter")
    expect(page.locator("#facts")).to_contain_text("SAM")
    expect(page.locator("#answer")).to_have_value("")


def test_the_round_makes_room_for_an_answer_that_grows(address, open_page):
    page = open_page(address, "360x640")
    enter(page, "Sam", "2", "banana", CLUE, "/clue")
    tap(page, "Solve")
    one_line = page.locator("#answer").bounding_box()["height"]
    page.fill("#answer", "BANANA " * 17)
    assert page.locator("#answer").bounding_box()["height"] > one_line
    assert page.evaluate(MEASURE) == []
