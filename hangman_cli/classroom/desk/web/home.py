"""The desk's first page, and its key."""

from aiohttp import web

from hangman_cli.classroom import desks
from hangman_cli.classroom.desk.records import NoDesk, Overview
from hangman_cli.classroom.desk.storage import classes
from hangman_cli.classroom.desk.web.call import Call, Routes, checked, go_to
from hangman_cli.classroom.requests import ShowDesk, SignOut
from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage.database import Cursor
from hangman_cli.lists import storage as lists
from hangman_cli.server import guards

routes = Routes()


@routes.get("/desk")
async def overview(call: Call) -> web.Response:
    try:
        return await call.page("desk", **(await call.at_desk(_overview))._asdict())
    except NoDesk:
        return await call.page("offer")


@routes.post("/desk")
async def make(call: Call) -> web.Response:
    if not checked(await call.store.ask(ShowDesk(call.device))):
        address = guards.address(call.request)
        call.services.allowance.check(address)
        await call.store.check_space(may_use_the_reserve=False)
        call.services.allowance.spend(address, 0)
    checked(await call.store.write(desks.own_or_new, call.device))
    return go_to("/desk")


@routes.get("/desk/link")
async def link(call: Call) -> web.Response:
    return await call.page("link", desk=await call.desk())


@routes.post("/desk/link/kept")
async def keep(call: Call) -> web.Response:
    await call.at_desk(desks.keep_key)
    return go_to("/desk")


@routes.get("/desk/link/replace")
async def ask_to_replace(call: Call) -> web.Response:
    await call.desk()
    return await call.page("replace_key")


@routes.post("/desk/link/replace")
async def replace(call: Call) -> web.Response:
    with_results = bool(call.form.get("results")) or not call.form.is_a_browsers
    call.outdate(await call.at_desk(desks.replace_key, call.device, with_results))
    return go_to("/desk/link")


@routes.post("/desk/sign-out")
async def sign_out(call: Call) -> web.Response:
    """Signs this browser out. A teacher who has not kept their key is offered it first."""
    desk = checked(await call.store.ask(ShowDesk(call.device)))
    if desk and not (desk.key_is_kept or call.form.get("sure")):
        return await call.page(
            "leaving",
            desk=desk,
            warning=Sentence("Keep your key before you sign out."),
            back="/desk",
        )
    checked(await call.store.ask(SignOut(call.device)))
    call.outdate([call.device])
    return go_to("/desk")


def _overview(cursor: Cursor, desk: str) -> Overview:
    return Overview(
        desks.describe(cursor, desk),
        classes.lines(cursor, desk),
        lists.lines(cursor, desk),
        rooms.of_a_desk(cursor, desk),
    )
