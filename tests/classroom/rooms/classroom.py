"""A class of scripted players, for a test whose host is a browser."""

import asyncio
import threading
from contextlib import contextmanager, suppress

from tests.server.hosting import Visitor, client

_REGISTER = """Amelia Oliver Isla Muhammad Ava Noah Freya Leo Priya Arthur Zofia Oscar Mei Theo
Fatima Harry Sienna Kwame Ivy Luca Maryam Archie Evie Santiago Poppy Yusuf Charlotte Finley Aoife
Alexander Grace Ibrahim Matilda Ethan Chiamaka Reuben Anna-Sophia Hugo Elizabeth Christopher"""
NAMES = _REGISTER.split()

# Whatever would need scrolling to, or is cut off by its area.
OUT_OF_SIGHT = """() => {
    const page = document.documentElement;
    const outside = (node, { left, top, right, bottom }) => {
        const box = node.getBoundingClientRect();
        return box.width && (box.left < left - 1 || box.top < top - 1
            || box.right > right + 1 || box.bottom > bottom + 1);
    };
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return [
        ...(page.scrollHeight > innerHeight || page.scrollWidth > innerWidth ? [page] : []),
        ...all("main button, .area").filter((node) => outside(node, view)),
        ...all(".area").flatMap((area) => all(":scope > div, .tile, .step, .whole, .clock", area)
            .filter((node) => outside(node, area.getBoundingClientRect()))),
    ].map((node) => `${node.parentElement?.id} ${node.tagName} ${node.textContent.slice(0, 30)}`);
}"""
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main :not(.for-ears *)")]
    .filter((it) => it.offsetParent && [...it.childNodes].some((node) => node.data?.trim()))
    .map((it) => parseFloat(getComputedStyle(it).fontSize)))"""

WINDOWS = ((1024, 768), (1920, 1080), (1280, 720))


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


class Classroom:
    def __init__(self, address, loop):
        self._address, self._loop = address, loop
        self._pupils, self._listeners = [], []
        self._web = self._run(self._open())

    def fill(self, code, size):
        """Brings pupils in until there are so many."""
        for number in range(len(self._pupils), size):
            self.join(code, NAMES[number] if number < len(NAMES) else f"Pupil {number}")

    def join(self, code, name):
        self._run(self._join(code, name))

    def say(self, numbers, *lines):
        self._run(self._say(numbers, lines))

    def close(self):
        self._run(self._close())

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)

    async def _open(self):
        return client()

    async def _join(self, code, name):
        pupil = Visitor(self._web, "")
        await pupil.connect(self._address)
        await pupil.say(name)
        assert "room" in await pupil.send({"join": code})
        self._pupils.append(pupil)
        self._listeners.append(asyncio.create_task(self._listen(pupil)))

    async def _listen(self, pupil):
        async for message in pupil.socket:
            pupil.view = message.json()

    async def _say(self, numbers, lines):
        for pupil in (self._pupils[number] for number in numbers):
            while not pupil.view["keys"]:  # The word has not reached them yet.
                await asyncio.sleep(0.01)
            for line in lines:
                await pupil.socket.send_json({"line": line})

    async def _close(self):
        for listener in self._listeners:
            listener.cancel()
            with suppress(asyncio.CancelledError):
                await listener
        await self._web.close()


@contextmanager
def classroom(address):
    """They play in a thread of their own, since Playwright keeps a loop in this one."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    pupils = Classroom(address, loop)
    try:
        yield pupils
    finally:
        pupils.close()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
