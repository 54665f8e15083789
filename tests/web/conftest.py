import shutil
from contextlib import ExitStack

import pytest

from tests.web.hosting import Server

# Nothing but the game on loopback should be asked for.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
DEVICES = {
    "desktop": {"viewport": {"width": 1000, "height": 760}},
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture
def serve():
    """Starts real servers on loopback."""
    pytest.importorskip("aiohttp", reason="needs the web extra")
    with ExitStack() as servers:
        yield lambda *arguments, **how: servers.enter_context(Server(arguments, **how))


@pytest.fixture(scope="package")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extra")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def open_page(browser):
    """Each call is a new visitor. A script error or a breach of the page's policy fails."""
    contexts, faults = [], []

    def open_page(address, device="desktop"):
        contexts.append(browser.new_context(**DEVICES[device]))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", faults.append)
        page.on(
            "console", lambda entry: "Content Security" in entry.text and faults.append(entry.text)
        )
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
