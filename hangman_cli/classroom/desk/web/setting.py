"""Setting a list as homework, opening a live room on it, and starting teams."""

import asyncio
import secrets

from aiohttp import web

from hangman_cli.classroom.desk.records import NewWork
from hangman_cli.classroom.desk.storage import classes, homework, kept_lists
from hangman_cli.classroom.desk.web import editor, previews
from hangman_cli.classroom.desk.web.call import Call, Routes, checked, go_to
from hangman_cli.classroom.desk.web.drafts import Origin
from hangman_cli.classroom.desk.web.previews import Preview
from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES
from hangman_cli.classroom.rooms.rules.opening import build_setup
from hangman_cli.classroom.rooms.rules.setup import (
    DEFAULT_SECONDS,
    HOMEWORK,
    LIVE,
    MAX_HINTS,
    MAX_SECONDS,
    Setup,
)
from hangman_cli.classroom.rules import MAX_OWN_WORDS
from hangman_cli.game.model.lives import MAX_LIVES
from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import PICTURE_NAMES
from hangman_cli.game.storage import codes
from hangman_cli.game.storage.requests import Enrol, LoadDevice, Player, SaveDevice
from hangman_cli.game.words.completing import complete
from hangman_cli.lists import storage as lists
from hangman_cli.lists.kept import MAX_TITLE, KeptList

USUAL_LIVES = Challenge(()).lives
_FOR_THE_FORM = {"usual_lives": USUAL_LIVES, "most_lives": MAX_LIVES}

routes = Routes()


@routes.get("/desk/lists/{list}/homework")
async def for_whom(call: Call) -> web.Response:
    kept = await _list(call)
    groups = await call.at_desk(classes.lines)
    if not groups:
        return go_to(f"/desk/homework?list={kept.id}")
    return await call.page("for_whom", kept=kept, classes=groups)


@routes.get("/desk/homework")
@routes.get("/desk/classes/{class}/homework")
async def homework_form(call: Call, refusal: Refused | None = None) -> web.Response:
    class_id, list_id = call.named.get("class"), call.form.line("list")
    group = await call.at_desk(classes.own, class_id) if class_id else None
    if not (list_id or refusal):
        return await call.page("which_list", lists=await call.at_desk(lists.lines))
    kept = await completed(call, await _list(call)) if list_id else None
    return await call.page(
        "homework",
        refusal,
        group=group,
        kept=kept,
        questions=await _previews(call, kept),
        **_FOR_THE_FORM,
    )


@routes.post("/desk/homework")
@routes.post("/desk/classes/{class}/homework")
async def set_homework(call: Call) -> web.Response:
    form = call.form
    await call.desk()
    try:
        kept = await _list(call) if form.get("list") else await _pasted(call)
        work = NewWork(
            await _setup(call, kept, HOMEWORK),
            form.due(call.today),
            call.named.get("class", ""),
            form.each("pupil") if form.get("chooses_pupils") or form.get("pupil") else None,
            form.number("own_words", 0, MAX_OWN_WORDS, 0),
            call.form_digest,
        )
        return go_to(f"/desk/rooms/{await _set(call, work)}")
    except Refused as refusal:
        return await homework_form(call, refusal)


@routes.get("/desk/lists/{list}/live")
async def live_form(call: Call, refusal: Refused | None = None) -> web.Response:
    clock = {"usual_seconds": DEFAULT_SECONDS, "most_seconds": MAX_SECONDS}
    kept = await completed(call, await _list(call))
    groups = await call.at_desk(classes.lines)
    return await call.page(
        "live",
        refusal,
        kept=kept,
        questions=await _previews(call, kept),
        classes=groups,
        **clock,
        **_FOR_THE_FORM,
    )


@routes.post("/desk/lists/{list}/live")
async def live(call: Call) -> web.Response:
    try:
        return await open_live(call, await _list(call))
    except Refused as refusal:
        return await live_form(call, refusal)


@routes.get("/desk/lists/{list}/teams")
async def teams(call: Call) -> web.Response:
    kept = await completed(call, await _list(call))
    _check_fits_a_lesson(kept)
    await name_the_host(call)
    return go_to(f"/teams#{codes.encode(Challenge(kept.entries, language=kept.language))}")


async def open_live(call: Call, kept: KeptList) -> web.Response:
    _check_fits_a_lesson(kept)
    setup, class_id = await _setup(call, kept, LIVE), call.form.line("class")
    code = await _set(call, NewWork(setup, class_id=class_id, form=call.form_digest))
    await name_the_host(call)
    return go_to(f"/join/{code}")


async def completed(call: Call, kept: KeptList) -> KeptList:
    """The list with its language, and the game's meanings where it has no clues."""
    found = await asyncio.to_thread(complete, kept.entries, kept.language, call.context.locale)
    return kept._replace(entries=found.entries, language=found.language)


async def _previews(call: Call, kept: KeptList | None) -> list[Preview]:
    return await asyncio.to_thread(previews.of, kept, call.context.locale) if kept else []


async def _set(call: Call, work: NewWork) -> str:
    return await call.adding(homework.set_work, work)


async def _list(call: Call) -> KeptList:
    return await call.at_desk(kept_lists.load, call.named.get("list") or call.form.line("list"))


async def _pasted(call: Call) -> KeptList:
    listed = await editor.read(call, Origin(call.form.get("words").encode()))
    title = listed.title[:MAX_TITLE] or call.context.text(Sentence("Homework"))
    return KeptList("", title, listed.language, tuple(listed.entries))


async def _setup(call: Call, kept: KeptList, pace: str) -> Setup:
    form, kept = call.form, await completed(call, kept)
    challenge = Challenge(
        kept.entries,
        lives=form.number("lives", 1, MAX_LIVES, USUAL_LIVES),
        strict_accents=bool(form.get("strict_accents")),
        picture=form.one_of("picture", ("", *PICTURE_NAMES), ""),
        language=kept.language,
    )
    is_unlimited = form.get("hints") in ("", "any")
    return build_setup(
        challenge,
        title=form.title() or kept.title,
        pace=pace,
        seconds=form.number("seconds", 0, MAX_SECONDS, DEFAULT_SECONDS),
        activity=form.one_of("activity", ACTIVITIES, "hangman"),
        hints=None if is_unlimited else form.number("hints", 0, MAX_HINTS, 0),
    )


def _check_fits_a_lesson(kept: KeptList) -> None:
    if len(kept.entries) > MAX_WORDS:
        raise Refused(
            "A lesson holds {most} words, and this list has {given}.",
            most=MAX_WORDS,
            given=len(kept.entries),
        )


async def name_the_host(call: Call) -> None:
    """Signs a nameless teacher in as Teacher, so that the class need not wait for a name."""
    remembered = checked(await call.store.ask(LoadDevice(call.device)))
    if not (remembered and remembered.player):
        host = Player(secrets.token_hex(12), call.context.text(Sentence("Teacher")))
        player = checked(await call.store.ask(Enrol(call.device, host)))
        settings = remembered.settings if remembered else {}
        checked(await call.store.ask(SaveDevice(call.device, player.id, settings)))
        call.outdate([call.device])
