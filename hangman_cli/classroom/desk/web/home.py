"""The desk's first page, and its key."""

from aiohttp import web

from hangman_cli.classroom import desks
from hangman_cli.classroom.desk.storage import classes, kept_lists
from hangman_cli.classroom.desk.storage.records import NoDesk, NotFound, Overview
from hangman_cli.classroom.desk.web.call import Call, Routes, checked, go_to
from hangman_cli.classroom.requests import ShowDesk, SignOut
from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage.database import Cursor

routes = Routes()


@routes.get("/desk")
async def overview(call: Call) -> web.Response:
    try:
        return await call.page("desk", **(await call.at_desk(_overview))._asdict())
    except NoDesk:
        return await call.page("offer")


@routes.post("/desk")
async def make(call: Call) -> web.Response:
    await call.store.check_space()
    checked(await call.store.write(desks.own_or_new, call.device))
    return go_to("/desk")


@routes.get("/desk/key/{key}")
async def sign_in(call: Call) -> web.Response:
    """Signs this browser in, and redirects, so that the key never stays in the address bar."""
    if not checked(await call.store.write(desks.sign_in, call.device, call.named["key"])):
        raise NotFound(Sentence("That link opens nothing. Check that all of it was copied."))
    call.outdate([call.device])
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
    question, loss = (
        Sentence("Replace your private link"),
        Sentence("The old link will stop working, and other browsers be signed out."),
    )
    return await call.page("confirm", question=question, loss=loss, back="/desk/link")


@routes.post("/desk/link/replace")
async def replace(call: Call) -> web.Response:
    call.outdate(await call.at_desk(desks.replace_key, call.device))
    return go_to("/desk/link")


@routes.post("/desk/sign-out")
async def sign_out(call: Call) -> web.Response:
    """Signs this browser out. A teacher who has not kept their link is shown it first."""
    desk = checked(await call.store.ask(ShowDesk(call.device)))
    if desk and not (desk.key_is_kept or call.form.get("sure")):
        return await call.page(
            "leaving",
            desk=desk,
            warning=Sentence("Keep your link before you sign out."),
            back="/desk",
        )
    checked(await call.store.ask(SignOut(call.device)))
    call.outdate([call.device])
    return go_to("/desk")


def _overview(cursor: Cursor, desk: str) -> Overview:
    return Overview(
        desks.describe(cursor, desk),
        classes.lines(cursor, desk),
        kept_lists.lines(cursor, desk),
        rooms.of_a_desk(cursor, desk),
    )
