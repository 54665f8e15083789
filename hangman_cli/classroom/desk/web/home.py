"""The desk's first page, and its key."""

from aiohttp import web

from hangman_cli.classroom.desk.storage.records import (
    KeepKey,
    MakeDesk,
    NoDesk,
    NotFound,
    ReplaceKey,
    ShowOverview,
)
from hangman_cli.classroom.desk.web.call import Call, Routes, go_to
from hangman_cli.classroom.rooms.storage.records import SignIn
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage.browser_requests import ShowDesk, SignOut

routes = Routes()


@routes.get("/desk")
async def overview(call: Call) -> web.Response:
    try:
        return await call.page("desk", **(await call.ask(ShowOverview(call.device)))._asdict())
    except NoDesk:
        return await call.page("offer")


@routes.post("/desk")
async def make(call: Call) -> web.Response:
    await call.ask(MakeDesk(call.device))
    return go_to("/desk")


@routes.get("/desk/key/{key}")
async def sign_in(call: Call) -> web.Response:
    """Redirects, so that the key never stays in the address bar."""
    if not await call.ask(SignIn(call.device, call.named["key"])):
        raise NotFound(Sentence("That link opens nothing. Check that all of it was copied."))
    call.outdate([call.device])
    return go_to("/desk")


@routes.get("/desk/link")
async def link(call: Call) -> web.Response:
    return await call.page("link", desk=await call.desk())


@routes.post("/desk/link/kept")
async def keep(call: Call) -> web.Response:
    await call.ask(KeepKey(call.device))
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
    call.outdate(await call.ask(ReplaceKey(call.device)))
    return go_to("/desk/link")


@routes.post("/desk/sign-out")
async def sign_out(call: Call) -> web.Response:
    """A teacher who has not kept their link is shown it first: it is the only way back."""
    desk = await call.ask(ShowDesk(call.device))
    if desk and not (desk.key_is_kept or call.form.get("sure")):
        return await call.page(
            "leaving",
            desk=desk,
            warning=Sentence("Keep your link before you sign out."),
            back="/desk",
        )
    await call.ask(SignOut(call.device))
    call.outdate([call.device])
    return go_to("/desk")
