"""Fixtures for any test that needs a server or a browser."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.server.hosting import Server
from tests.server.pages import WATCH_FOR_REPLIES

CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")  # The quickest first.
# Nothing but the game on loopback should be asked for.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
FEATURES_OFF = [
    # Each visitor's window would start processes for these, which costs as much as the page.
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    # Chromium reads only the last such list, so Playwright's own is repeated.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
]
DEVICES = {
    "desktop": {"viewport": {"width": 1000, "height": 760}},
    "phone": {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True},
    "390x664": {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True},
    "360x640": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture
def serve():
    """Starts real servers on loopback. A test's first is forked, which is much quicker."""
    started = []
    with ExitStack() as servers:

        def start(*arguments, **how):
            server = Server(arguments, **{"forked": not started, **how})
            started.append(servers.enter_context(server))
            return server

        yield start


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One for each worker. A test that stops it, or reads its leaderboard, needs ``serve``."""
    with Server([], env={"HANGMAN_HOME": str(tmp_path_factory.mktemp("server"))}) as server:
        yield server


@pytest.fixture
def address(shared_server):
    return shared_server.address


@pytest.fixture(scope="session")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not chromium:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as driver:
        flags = [*QUIET, "--disable-gpu", f"--disable-features={','.join(FEATURES_OFF)}"]
        yield driver.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def open_page(browser):
    """Each call is a new visitor. A script error or a breach of the page's policy fails."""
    contexts, faults = [], []

    def open_page(address, device="desktop", **how):
        contexts.append(browser.new_context(**DEVICES[device], **how))
        contexts[-1].add_init_script(WATCH_FOR_REPLIES)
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
