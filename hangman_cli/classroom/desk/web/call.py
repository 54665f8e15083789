"""One request for a page of the desk: who makes it, what they sent, and how it is answered."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from hangman_cli.classroom import desks
from hangman_cli.classroom.desk.records import MustWait, NoDesk, NotFound
from hangman_cli.classroom.desk.storage.kept_lists import ChangedMeanwhile
from hangman_cli.classroom.desk.web import rendering
from hangman_cli.classroom.desk.web.downloads import PRIVATE
from hangman_cli.classroom.desk.web.forms import Form
from hangman_cli.classroom.requests import Desk
from hangman_cli.classroom.rooms.requests import NoSuchRoom, Unavailable
from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.classroom.rules import NO_DESK
from hangman_cli.classroom.sentences import NEEDS_A_DATABASE
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage import clock
from hangman_cli.game.storage.database import Cursor, Database
from hangman_cli.game.storage.players import Eraser
from hangman_cli.game.storage.requests import Failed
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.dates import in_words
from hangman_cli.lists.web import ListReader
from hangman_cli.server import guards
from hangman_cli.server.allowance import Allowance
from hangman_cli.server.async_store import AsyncStore
from hangman_cli.server.pages import browsers_locale

T = TypeVar("T")

A = ParamSpec("A")

# Under "no-referrer" a browser would hide a form's origin, which is what guards these pages.
HEADERS = PRIVATE | {"Referrer-Policy": "same-origin"}
_STATUSES = {
    NoDesk: 403,
    NotFound: 404,
    NoSuchRoom: 404,
    ChangedMeanwhile: 409,
    MustWait: 429,
    Unavailable: 503,
}


class DeskServices(NamedTuple):
    store: AsyncStore
    rooms: RoomHub
    lists: ListReader
    outdate: Callable[[str], None]  # Ends the game that a device has open.
    erase: Eraser
    allowance: Allowance
    is_durable: bool


class Call:
    def __init__(self, request: web.Request, services: DeskServices) -> None:
        self.request, self.services, self.store = request, services, services.store
        self.named = request.match_info  # The parts of the path.
        self.token = guards.token(request) or guards.new_token()
        self.device = guards.device_of(self.token)
        self.context = context_for(Medium.SCREEN, browsers_locale(request))
        self.form = Form(request.query.items())
        self.zone = clock.known_zone(request.cookies.get("zone", "").replace(":", "/"))

    async def at_desk(
        self, function: Callable[Concatenate[Cursor, str, A], T], *args: A.args, **kwargs: A.kwargs
    ) -> T:
        """Has the store run ``function(cursor, desk, ...)`` on the desk that this browser holds.

        This is the desk's one permission check, and it is made in the transaction that does the
        work. A browser that holds no desk gets NoDesk.
        """

        def on_its_own_desk(cursor: Cursor) -> T:
            if not (desk := desks.of_device(cursor, self.device)):
                raise NoDesk(NO_DESK)
            desks.note_use(cursor, desk)
            return function(cursor, desk, *args, **kwargs)

        return checked(await self.store.write(on_its_own_desk))

    async def adding(
        self, function: Callable[Concatenate[Cursor, str, A], T], *args: A.args, **kwargs: A.kwargs
    ) -> T:
        """Like ``at_desk``, for a function that makes the store larger."""

        def measured(cursor: Cursor, desk: str) -> tuple[T, int]:
            self.store.ceiling.check(cursor, desks.is_in_use(cursor, desk))
            before = desks.size(cursor, desk)
            return function(cursor, desk, *args, **kwargs), desks.size(cursor, desk) - before

        address = guards.address(self.request)
        self.services.allowance.check(address)
        result, added = await self.at_desk(measured)
        self.services.allowance.spend(address, added)
        return result

    async def report(
        self, function: Callable[Concatenate[Database, A], T], *args: A.args, **kwargs: A.kwargs
    ) -> T:
        """Runs a report, apart from the writer. ``at_desk`` must first have said whose it is."""
        return checked(await self.store.reports.run(function, *args, **kwargs))

    @contextmanager
    def perhaps_done_already(self) -> Iterator[None]:
        """Lets the second half of a double click find that the first has deleted the thing."""
        try:
            yield
        except (NotFound, NoSuchRoom):
            if not self.form.is_a_browsers:
                raise

    def day_of(self, at: int) -> str:
        """The teacher's own date, at that many milliseconds."""
        return clock.day_of(at, self.zone)

    @property
    def today(self) -> str:
        return self.day_of(clock.now())

    def in_words(self, when: str | int) -> Sentence:
        return in_words(when if isinstance(when, str) else self.day_of(when), self.today)

    async def desk(self) -> Desk:
        return await self.at_desk(desks.describe)

    @property
    def form_digest(self) -> str:
        return self.form.digest(self.request.path)

    def outdate(self, devices: Iterable[str]) -> None:
        for device in devices:
            self.services.outdate(device)

    async def page(
        self, template: str, refusal: Refused | None = None, **values: object
    ) -> web.Response:
        common = {
            "site": guards.site(self.request),
            "path": self.request.path,
            "form": self.form,
            "today": self.today,
            "in_words": self.in_words,
            "showing": secrets.token_hex(8),
            "error": refusal and refusal.reason,
        }
        text = await asyncio.to_thread(rendering.render, template, self.context, common | values)
        status = _STATUSES.get(type(refusal), 400) if refusal else 200
        return web.Response(text=text, content_type="text/html", status=status)


def checked(answer: T | Failed) -> T:
    """The store's answer. If the store is down, the page says so."""
    if isinstance(answer, Failed):
        raise Unavailable("The database cannot be reached just now. Try again in a moment.")
    return answer


def go_to(address: str) -> web.Response:
    return web.Response(status=303, headers={"Location": address})


Page = Callable[[Call], Awaitable[web.Response]]
P = TypeVar("P", bound=Page)


class Route(NamedTuple):
    method: str
    path: str
    page: Page
    form: str  # The template that shows what was typed again, if it is refused.

    @property
    def pattern(self) -> str:
        """The path for the router. Only an id, a code or a key can fill a part of it."""
        return re.sub(r"\{(\w+)\}", r"{\1:[A-Za-z0-9_-]{1,64}}", self.path)

    def handler(self, services: DeskServices) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            call = Call(request, services)
            try:
                if not services.is_durable:
                    raise Unavailable(NEEDS_A_DATABASE)
                if self.method == "POST":
                    guards.check_origin(request)
                    call.form = await Form.read(request)
                response = await self.page(call)
            except Refused as refusal:
                response = await self._explain(call, refusal)
            response.headers.update(HEADERS)
            guards.give_cookie(request, response, call.token)
            return response

        return handle

    async def _explain(self, call: Call, refusal: Refused) -> web.Response:
        if isinstance(refusal, NoDesk) and not self.form:
            return await call.page("offer", refusal)
        if not call.services.is_durable:
            return await call.page("closed", refusal)
        is_a_teachers = self.path.startswith(("/desk", "/again"))
        again = "" if isinstance(refusal, NotFound) else self.form
        return await call.page("refused", refusal, again=again, at_desk=is_a_teachers)


class Routes:
    def __init__(self) -> None:
        self.all: list[Route] = []

    def get(self, path: str) -> Callable[[P], P]:
        return self._adding("GET", path, "")

    def post(self, path: str, form: str = "") -> Callable[[P], P]:
        return self._adding("POST", path, form)

    def _adding(self, method: str, path: str, form: str) -> Callable[[P], P]:
        def add(page: P) -> P:
            self.all.append(Route(method, path, page, form))
            return page

        return add
