"""The two ways in for a pupil: their card's link, and their class's door with their PIN."""

import unicodedata

from aiohttp import web

from hangman_cli.classroom.desk.storage.records import GivePin, HoldsADesk, ShowCard, ShowDoor
from hangman_cli.classroom.desk.web.call import Call, Routes, go_to
from hangman_cli.game.sentence import Refused, Sentence

routes = Routes()


@routes.get("/pupil/{token}")
@routes.post("/pupil/{token}")
async def card(call: Call) -> web.Response:
    return await _sign_in(call, ShowCard(call.device, call.named["token"], _is_sure(call)))


@routes.get("/class/{code}")
async def door(call: Call, refusal: Refused | None = None) -> web.Response:
    return await call.page("door", refusal, door=await call.ask(ShowDoor(_code(call))))


@routes.post("/class/{code}")
async def knock(call: Call) -> web.Response:
    try:
        pupil, pin = call.form.line("pupil"), unicodedata.normalize("NFKC", call.form.line("pin"))
        if not pupil:
            raise Refused("Choose your name.")
        return await _sign_in(call, GivePin(call.device, _code(call), pupil, pin, _is_sure(call)))
    except Refused as refusal:
        return await door(call, refusal)


async def _sign_in(call: Call, request: ShowCard | GivePin) -> web.Response:
    try:
        await call.ask(request)
    except HoldsADesk as held:
        return await call.page(
            "leaving",
            desk=await call.desk(),
            warning=Sentence(
                "A teacher's desk is open in this browser, and signing a pupil in will sign it "
                "out. "
                "To try a card and keep your desk open, use a private window."
            ),
            back=f"/class/{held.door}",
            at_desk=False,
        )
    call.outdate([call.device])
    return go_to("/")


def _code(call: Call) -> str:
    return call.named["code"].upper()


def _is_sure(call: Call) -> bool:
    """Only by a form of this site's. A link from anywhere must not sign a teacher out."""
    return call.request.method == "POST" and bool(call.form.get("sure"))
