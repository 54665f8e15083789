"""Uses a real server in Chromium, and photographs its pages."""

import asyncio
import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.classroom.desk.teaching import teacher
from tests.classroom.rooms.classroom import NAMES, classroom
from tests.server.fixtures import CHROMIUMS, DEVICES, QUIET
from tests.server.hosting import Server, client
from tests.server.pages import WATCH_FOR_REPLIES, button, enter, play, tap

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
GAP = 16
WEEKS = {
    "Silent letters": ("knight", "island", "doubt", "thistle", "solemn"),
    "Double letters": ("accident", "address", "appear", "arrive", "opposite"),
    "Words with ough": ("although", "enough", "thought", "through", "rough"),
}


def take_all(folder: Path) -> None:
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)))
    with Server([]) as server, sync_playwright() as driver:
        studio = Studio(
            driver.chromium.launch(executable_path=chromium, args=QUIET), server, folder
        )
        for take in (a_round, learning, teams, a_live_room, the_desk):
            take(studio)


class Studio:
    def __init__(self, browser: Browser, server: Server, folder: Path) -> None:
        self.server = server
        self._browser = browser
        self._folder = folder

    def open(self, device: dict, theme: str = "dark") -> Page:
        context = self._browser.new_context(**device, color_scheme=theme, reduced_motion="reduce")
        context.add_init_script(WATCH_FOR_REPLIES)
        page = context.new_page()
        page.goto(self.server.address)
        return page

    def save(self, name: str, *shots: Image.Image) -> None:
        """Sets the shots side by side."""
        step = shots[0].width + GAP
        sheet = Image.new("RGB", (step * len(shots) - GAP, shots[0].height), "white")
        for place, each in enumerate(shots):
            sheet.paste(each, (place * step, 0))
        sheet.quantize(128).save(self._folder / f"{name}.png", optimize=True)


def shot(page: Page) -> Image.Image:
    page.wait_for_timeout(400)
    return Image.open(io.BytesIO(page.screenshot()))


def a_round(studio: Studio) -> None:
    page = studio.open(DEVICES["360x640"])
    enter(page, "Sam")
    menu = shot(page)
    play(page, ("harbour", "where ships shelter"))
    enter(page, *"aetrs")
    guessing = shot(page)
    enter(page, *"obhu")
    studio.save("page", menu, guessing, shot(page))


def learning(studio: Studio) -> None:
    page = studio.open(DEVICES["360x640"], "light")
    enter(page, "Sam", "learn", "1", "# Week 3\naccident\nbelieve\nisland", "keep", "/words")
    home = shot(page)
    enter(page, "week", "practise")
    tap(page, *"AXIDENT")
    typing = shot(page)
    page.locator("#send").tap()
    studio.save("learning", home, typing, shot(page))


def teams(studio: Studio) -> None:
    page = studio.open(LAPTOP)
    enter(page, "Teacher", "more games", "teams", *"eatos")
    studio.save("teams", shot(page))


def a_live_room(studio: Studio) -> None:
    host = studio.open(LAPTOP)
    enter(host, "Teacher", "more games", "host", "1", "kingfisher\notter\nheron", "")
    with classroom(studio.server.address) as pupils:
        pupils.fill(host.locator(".large").inner_text(), 30)
        studio.save("room", shot(host))
        button(host, "Start").click()
        host.wait_for_selector(".clock")
        pupils.say([3, 8, 11, 17, 22, 26], "/solve kingfisher")
        studio.save("race", shot(host))


def the_desk(studio: Studio) -> None:
    with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop of its own in this one.
        key, group = thread.submit(asyncio.run, _teach_three_weeks(studio.server)).result()
    page = studio.open({"viewport": {"width": 1100, "height": 820}}, "light")
    page.goto(studio.server.address + key)
    page.locator("textarea[name=words]").fill("# Week 4\nbelieve\nfreind\ntheir\ngrey / gray")
    button(page, "Check the list").click()
    studio.save("editor", shot(page))
    page.set_viewport_size({"width": 1100, "height": 1300})
    page.goto(studio.server.address + group)
    studio.save("class", shot(page))


async def _teach_three_weeks(server: Server) -> tuple[str, str]:
    """Returns the paths of the desk's key and of the class."""
    rng, names = Random(4), NAMES[:12]
    async with client() as web:
        desk = await teacher(web, server, *names)
        for title, words in WEEKS.items():
            code = (await desk.set("\n".join(words), title)).rpartition("/")[2]
            for token, name in zip("abcdefghijkl", names, strict=True):
                pupil = await desk.pupil(name, token)
                await pupil.send({"join": code})
                await pupil.say(*(word if rng.random() < 0.8 else word[:-1] for word in words))
    return desk.key, desk.group
