"""The two ways in for a pupil: their card's link, and their class's door with their PIN."""

import unicodedata
from collections.abc import Callable

from aiohttp import web

from hangman_cli.classroom.desk.storage import cards
from hangman_cli.classroom.desk.storage.records import HoldsADesk
from hangman_cli.classroom.desk.web.call import Call, Routes, checked, go_to
from hangman_cli.game.sentence import Refused, Sentence

routes = Routes()


@routes.get("/pupil/{token}")
@routes.post("/pupil/{token}")
async def card(call: Call) -> web.Response:
    return await _sign_in(call, cards.show_card, call.named["token"])


@routes.get("/class/{code}")
async def door(call: Call, refusal: Refused | None = None) -> web.Response:
    return await call.page(
        "door", refusal, door=checked(await call.store.read(cards.show_door, _code(call)))
    )


@routes.post("/class/{code}")
async def knock(call: Call) -> web.Response:
    try:
        pupil, pin = call.form.line("pupil"), unicodedata.normalize("NFKC", call.form.line("pin"))
        if not pupil:
            raise Refused("Choose your name.")
        return await _sign_in(call, cards.give_pin, _code(call), pupil, pin)
    except Refused as refusal:
        return await door(call, refusal)


async def _sign_in(call: Call, sign_in: Callable[..., None], *proof: str) -> web.Response:
    try:
        checked(await call.store.write(sign_in, *proof, call.device, _is_sure(call)))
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
    """Has a form of this site's agreed to sign the teacher out? A link from anywhere must not."""
    return call.request.method == "POST" and bool(call.form.get("sure"))
