"""Ways to use the Hangman page."""

from playwright.sync_api import expect

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode

DOUBLE_TAP_MS = 500  # A second tap in one place sooner than this is taken for a slip.

MARK_THE_SCREEN = "document.querySelector('#screen').appendChild(document.createElement('hr'))"
SUBMIT = """text => {
    const lines = document.querySelector("#lines");
    (lines.hidden ? document.querySelector("#line") : lines).value = text;
    document.querySelector("#form").requestSubmit();
}"""
MARK_AND_SUBMIT = f"text => {{ const marker = {MARK_THE_SCREEN}; ({SUBMIT})(text); return marker }}"
# Every page runs this first.
WATCH_FOR_REPLIES = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (message) {
        window.awaitsAReply = true;
        for (const kind of ["message", "close"])
            this.addEventListener(kind, () => { window.awaitsAReply = false }, { once: true });
        send.call(this, message);
    };
}"""
CLICK_ELSEWHERE = "() => dispatchEvent(new MouseEvent('click', { clientX: -99, clientY: -99 }))"


def enter(page, *lines):
    """Sends each line and waits for its reply, even where a phone would show only buttons."""
    for line in lines:
        expect(page.locator("#prompt")).not_to_contain_text("…")  # Connecting.
        wait_for_a_reply(page, page.evaluate_handle(MARK_AND_SUBMIT, line))


def wait_for_a_reply(page, marker):
    page.wait_for_function("marker => !marker.isConnected", arg=marker)  # A reply redraws.


def play(page, *entries, **rules):
    """Starts on these words, as a challenge's link does. Each is a word, or a word and a clue."""
    listed = tuple(Entry(each) if isinstance(each, str) else Entry(*each) for each in entries)
    marker = page.evaluate_handle(MARK_THE_SCREEN)
    page.evaluate("code => { location.hash = code }", encode(Challenge(listed, **rules)))
    wait_for_a_reply(page, marker)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    """Each waits for the reply to the last, and is never taken for half of a double tap."""
    for name in names:
        wait_until_answered(page)
        sheet = page.get_by_role("dialog")
        target = button(sheet if sheet.is_visible() else page, name)
        target.evaluate(CLICK_ELSEWHERE)
        target.tap()


def wait_until_answered(page):
    page.wait_for_function("() => !window.awaitsAReply")


def shows(page, text):
    expect(page.locator("#screen")).to_contain_text(text, timeout=15_000)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
