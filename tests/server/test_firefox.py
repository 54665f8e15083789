"""A round and a checkers move in stock Firefox, driven by WebDriver BiDi."""

import json
import shutil
import subprocess

import pytest

from tests.server.hosting import asynchronous, client, eventually

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
ENTER = "\ue007"


class Tab:
    def __init__(self, socket):
        self._socket = socket

    async def call(self, method, **params):
        await self._socket.send_json({"id": 1, "method": method, "params": params})
        reply = await self._socket.receive_json(timeout=60)
        assert reply["type"] == "success", reply
        return reply["result"]

    async def open(self, address):
        self._context = (await self.call("browsingContext.create", type="tab"))["context"]
        await self.call(
            "browsingContext.navigate", context=self._context, url=address, wait="complete"
        )

    async def value(self, script):
        how = {"target": {"context": self._context}, "awaitPromise": False}
        done = await self.call("script.evaluate", expression=f"JSON.stringify({script})", **how)
        return json.loads(done["result"]["value"])

    async def shows(self, text):
        async def is_there():
            return text in await self.value("document.body.innerText")

        await eventually(is_there)

    async def perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        await self.call("input.performActions", context=self._context, actions=[source])


@pytest.fixture
def firefox(tmp_path):
    if not FIREFOX:
        pytest.skip("needs Firefox on the PATH")
    # With no names to look up, it can ask for nothing but the game on loopback.
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [FIREFOX, "--headless", "--profile", tmp_path, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
        try:
            yield next(line for line in browser.stderr if "BiDi listening" in line).split()[-1]
        finally:
            browser.kill()


@asynchronous
async def test_a_round_by_keyboard_and_a_checkers_move_by_drag(address, firefox):
    async with client() as web, web.ws_connect(f"{firefox}/session") as socket:
        tab = Tab(socket)
        await tab.call("session.new", capabilities={})
        await tab.open(address)
        for prompt, line in (
            ("Your name", "Sam"),
            ("Your choice", "2"),
            ("Secret word", "ox"),
            ("Clue", ""),
            ("2 letters to find", "z"),
            ("No Z", "o"),
            ("O fills", "x"),
        ):
            await tab.shows(prompt)
            strokes = [(kind, key) for key in line + ENTER for kind in ("keyDown", "keyUp")]
            await tab.perform("key", [{"type": kind, "value": key} for kind, key in strokes])
        await tab.shows("Congratulations, Sam")

        await tab.open(f"{address}/checkers")
        await tab.shows("Black to move")
        moves = []
        for square in (11, 15):
            box = await tab.value(
                f"document.querySelector('[data-square=\"{square}\"]').getBoundingClientRect()"
            )
            x, y = (round(box[axis] + box["width"] / 2) for axis in "xy")
            moves.append({"type": "pointerMove", "x": x, "y": y})
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        await tab.perform("pointer", [moves[0], down, moves[1], up])
        await tab.shows("White to move")
