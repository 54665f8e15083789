"""The ways in: a pupil's card, their PIN at the class's door, and a teacher's key.

Each ends in a redirect, so that nothing which signs anybody in stays in the browser's history.
"""

from __future__ import annotations

import unicodedata
from typing import TypeVar

from aiohttp import web

from hangman_cli.classroom.desk.storage import signing_in
from hangman_cli.classroom.desk.web.call import Call, Routes, checked, go_to
from hangman_cli.classroom.requests import ConfirmSignIn, GivePin, ShowDesk, ShowDoor
from hangman_cli.classroom.sentences import SIGNS_A_TEACHER_OUT
from hangman_cli.game.request import Request
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.requests import Failed

T = TypeVar("T")
CONFIRM = "/sign-in"
routes = Routes()


@routes.get("/pupil/{token}")
async def card(call: Call) -> web.Response:
    return _then(
        call, "/", await call.store.write(signing_in.show_card, call.device, call.named["token"])
    )


@routes.get("/class/{code}")
async def door(call: Call, refusal: Refused | None = None) -> web.Response:
    return await call.page(
        "door", refusal, door=await _ask(call, ShowDoor(call.named["code"].upper()))
    )


@routes.post("/class/{code}")
async def knock(call: Call) -> web.Response:
    try:
        pupil, pin = call.form.line("pupil"), unicodedata.normalize("NFKC", call.form.line("pin"))
        if not pupil:
            raise Refused("Choose your name.")
        return _then(
            call,
            "/",
            await _ask(call, GivePin(call.named["code"].upper(), pupil, pin, call.device)),
        )
    except Refused as refusal:
        return await door(call, refusal)


@routes.get("/desk/key/{key}")
async def link(call: Call) -> web.Response:
    return _then(
        call,
        "/desk",
        await call.store.write(signing_in.give_key, call.device, call.named["key"], is_kept=False),
    )


@routes.get("/desk/sign-in")
async def ask_for_a_key(call: Call, refusal: Refused | None = None) -> web.Response:
    return await call.page("offer", refusal)


@routes.post("/desk/sign-in")
async def typed_key(call: Call) -> web.Response:
    try:
        key = call.form.line("key").replace(" ", "").rstrip("/").rpartition("/")[2]  # Or its link.
        return _then(
            call,
            "/desk",
            await call.store.write(signing_in.give_key, call.device, key, is_kept=True),
        )
    except Refused as refusal:
        return await ask_for_a_key(call, refusal)


@routes.get(CONFIRM)
async def ask_to_confirm(call: Call) -> web.Response:
    wanted = checked(await call.store.read(signing_in.waiting, call.device))
    desk = checked(await call.store.ask(ShowDesk(call.device)))
    if not (wanted and desk):
        return go_to("/")
    pupil, _ = wanted
    leaves_for_a_desk = Sentence(
        "Your own desk is open in this browser, and opening that one will sign it out."
    )
    warning = SIGNS_A_TEACHER_OUT if pupil else leaves_for_a_desk
    return await call.page(
        "leaving", desk=desk, warning=warning, back="", is_for_a_pupil=bool(pupil), at_desk=False
    )


@routes.post(CONFIRM)
async def confirm(call: Call) -> web.Response:
    if await _ask(call, ConfirmSignIn(call.device, bool(call.form.get("sure")))):
        call.outdate([call.device])
    return go_to("/desk" if await _ask(call, ShowDesk(call.device)) else "/")


def _then(call: Call, address: str, is_in: bool | Failed) -> web.Response:
    if not checked(is_in):
        return go_to(CONFIRM)
    call.outdate([call.device])
    return go_to(address)


async def _ask(call: Call, request: Request[T | Failed]) -> T:
    answer: T = checked(await call.store.ask(request))
    if isinstance(answer, Refused):
        raise answer
    return answer
