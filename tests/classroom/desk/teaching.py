"""A teacher at their desk, and pupils with cards, as a script would be them."""

import csv
import html
import io
import re
from typing import NamedTuple

import aiohttp
import openpyxl

from tests.server.hosting import Visitor

BASED_ON = r'name="based_on" value="(\w*)"'


class Page(NamedTuple):
    status: int
    path: str  # Where any redirects ended.
    body: bytes
    headers: dict

    @property
    def html(self):
        return self.body.decode("utf-8-sig")

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def all(self, pattern):
        return [html.unescape(it) for it in re.findall(pattern, self.html)]

    def one(self, pattern):
        return self.all(pattern)[0]

    @property
    def rows(self):
        return list(csv.reader(io.StringIO(self.html)))

    @property
    def workbook(self):
        return openpyxl.load_workbook(io.BytesIO(self.body))


class Browser:
    def __init__(self, web, address, token):
        self.web, self.address, self.token = web, address, token
        self._cookie = {"Cookie": f"visitor={token * 43}"}

    async def get(self, path, **headers):
        return await self._ask("GET", path, None, headers)

    async def post(self, path, headers=(), **fields):
        """A list is a field that is sent once for each of its values."""
        pairs = [
            (name, str(each))
            for name, value in fields.items()
            for each in (value if isinstance(value, list) else [value])
        ]
        return await self._ask("POST", path, pairs, dict(headers))

    async def upload(self, name, data):
        form = aiohttp.FormData()
        form.add_field("file", io.BytesIO(data), filename=name)
        return await self._ask("POST", "/desk/lists", form, {})

    async def play(self):
        return await Visitor(self.web, self.token).connect(self.address)

    async def _ask(self, method, path, data, headers):
        url, headers = self.address + path, self._cookie | headers
        async with self.web.request(method, url, data=data, headers=headers) as it:
            path = it.history[-1].headers["Location"] if it.history else path
            return Page(it.status, path, await it.read(), it.headers)


class Teacher(Browser):
    async def with_a_class(self, *names):
        self.key = (await self.post("/desk")).one(r"/desk/key/[\w-]+")
        page = await self.post("/desk/classes", title="Otters", pupils="\n".join(names))
        self.group, self.door = page.path, page.one(r"/class/\w+")
        links = re.findall(r'href="([^"]*/pupils/\w+)"><bdi>(.*?)<', page.html)
        self.pages = {html.unescape(name): path for path, name in links}
        self.ids = {name: path.rpartition("/")[2] for name, path in self.pages.items()}
        cards = await self.get(f"{self.group}/cards")
        self.cards = dict(zip(names, cards.all(r"/pupil/[\w-]+"), strict=True))
        self.pins = dict(zip(names, cards.all(r'"pin">(\d+)'), strict=True))
        return self

    async def set(self, words, title="Week 1", activity="test", **fields):
        """Returns the path of the homework's page."""
        path = f"{self.group}/homework"
        page = await self.post(path, title=title, words=words, activity=activity, **fields)
        assert page.status == 200, page.text
        return page.path

    async def keep(self, *words, id="list1", **fields):
        return await self.post(f"/desk/lists/{id}", word=list(words), **fields)

    async def pupil(self, name, token=None, address=None):
        """Signed in by their card, and at the game's menu."""
        browser = Browser(self.web, address or self.address, token or name[0])
        assert (await browser.get(self.cards[name])).path == "/"
        return await browser.play()

    async def marks(self):
        return (await self.get(f"{self.group}.csv")).rows[1:]


async def teacher(web, server, *names, token="0"):
    return await Teacher(web, server.address, token).with_a_class(*names or ("Amy", "Bo"))
