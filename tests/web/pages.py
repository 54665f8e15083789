"""Ways to use the Hangman page."""

from playwright.sync_api import expect

DOUBLE_TAP_MS = 500  # A second tap in one place sooner than this is taken for a slip.


def enter(page, *lines):
    for line in lines:
        expect(page.locator("#prompt")).not_to_contain_text("…")  # Connecting.
        marker = page.evaluate_handle(
            "document.querySelector('#screen').appendChild(document.createElement('hr'))"
        )
        page.locator("#line:visible, #lines:visible").fill(line)
        page.evaluate("document.querySelector('#form').requestSubmit()")
        marker.as_element().wait_for_element_state("hidden")  # A reply redraws the screen.


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text):
    expect(page.locator("#screen")).to_contain_text(text, timeout=15_000)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
