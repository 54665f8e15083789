"""One piece of homework or one live room, as its teacher sees and manages it."""

import asyncio

from aiohttp import web

from hangman_cli.classroom.desk import view
from hangman_cli.classroom.desk.storage import homework
from hangman_cli.classroom.desk.web import editor, results
from hangman_cli.classroom.desk.web.call import Call, Routes, checked, go_to
from hangman_cli.classroom.desk.web.drafts import Draft, title_of
from hangman_cli.classroom.rooms.requests import Act, DeleteRoom, EnterRoom, Room
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.results import Results
from hangman_cli.classroom.rooms.rules.setup import LIVE
from hangman_cli.classroom.rooms.storage.records import RoomSummary
from hangman_cli.classroom.sentences import MISSED_TITLE, NOT_OVER, NOTHING_MISSED
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage import clock

ROOM = "/desk/rooms/{code}"

routes = Routes()


@routes.get(ROOM)
async def show(call: Call) -> web.Response:
    listed = await _own(call)
    room, found = await _read(call, EnterRoom(listed.code))
    seats, same_as = (
        room.race.roster.seats,
        checked(await call.store.read(homework.read_roll, room.code)).same_as,
    )
    return await call.page(
        "room",
        room=listed,
        setup=found.setup,
        rows=found.rows,
        today=clock.day_of(clock.now()),
        grid=await asyncio.to_thread(view.grid, found),
        words=await asyncio.to_thread(view.by_word, [found]),
        words_are_secret=_words_are_secret(listed, found),
        merged=[(seats[a], seats[b]) for a, b in same_as.items() if a in seats and b in seats],
    )


@routes.get(f"{ROOM}.csv")
async def csv(call: Call) -> web.Response:
    return await results.csv_file(*await _read(call, EnterRoom((await _own(call)).code)))


@routes.get(f"{ROOM}.xlsx")
async def workbook(call: Call) -> web.Response:
    return await results.workbook_file(*await _read(call, EnterRoom((await _own(call)).code)))


@routes.post(f"{ROOM}/close")
async def close(call: Call) -> web.Response:
    return await _act(call, EventKind.CLOSED)


@routes.post(f"{ROOM}/reopen")
async def reopen(call: Call) -> web.Response:
    return await _act(call, EventKind.REOPENED)


@routes.post(f"{ROOM}/due", form="due")
async def change_due(call: Call) -> web.Response:
    await call.at_desk(homework.change_due, call.named["code"], call.form.due())
    return _back(call)


@routes.post(f"{ROOM}/merge")
async def merge(call: Call) -> web.Response:
    rows = call.form.line("player"), call.form.line("into")
    await call.at_desk(homework.merge, call.named["code"], *rows)
    return _back(call)


@routes.post(f"{ROOM}/part")
async def part(call: Call) -> web.Response:
    await call.at_desk(homework.part, call.named["code"], call.form.line("player"))
    return _back(call)


@routes.get(f"{ROOM}/words")
async def reuse(call: Call) -> web.Response:
    listed = await _own(call)
    _, found = await _read(call, EnterRoom(listed.code))
    if _words_are_secret(listed, found):
        raise Refused(NOT_OVER)
    challenge = found.setup.challenge
    return await editor.show(call, Draft.new(listed.title, challenge.language, challenge.entries))


@routes.get(f"{ROOM}/missed")
async def most_missed(call: Call) -> web.Response:
    return await _edit_most_missed(call, EnterRoom((await _own(call)).code))


@routes.get("/again/{key}")
async def most_missed_by_key(call: Call) -> web.Response:
    """Whoever may read the results may take these words to their own desk."""
    await call.desk()
    return await _edit_most_missed(call, EnterRoom(results_key=call.named["key"]))


async def _edit_most_missed(call: Call, which: EnterRoom) -> web.Response:
    _, found = await _read(call, which)
    if not (entries := found.most_missed()):
        raise Refused(NOTHING_MISSED)
    title = call.context.text(MISSED_TITLE(title=found.setup.title or title_of(entries)))
    return await editor.show(call, Draft.new(title, found.setup.challenge.language, entries))


@routes.get(f"{ROOM}/delete")
async def ask_to_delete(call: Call) -> web.Response:
    room = await _own(call)
    question = Sentence('Delete "{title}", set {day}')(title=room.title or room.code, day=room.day)
    back = ROOM.format_map(call.named)
    return await call.page(
        "confirm",
        question=question,
        loss=Sentence("All of its results go with it. This cannot be undone."),
        back=back,
    )


@routes.post(f"{ROOM}/delete")
async def delete(call: Call) -> web.Response:
    room = await _own(call)
    await call.services.rooms.answer(DeleteRoom(room.code, call.device))
    return go_to(f"/desk/classes/{room.class_id}" if room.class_id else "/desk")


async def _own(call: Call) -> RoomSummary:
    return await call.at_desk(homework.own, call.named["code"])


async def _read(call: Call, which: EnterRoom) -> tuple[Room, Results]:
    return await results.read(call.services.rooms, call.services.store, which)


async def _act(call: Call, kind: EventKind) -> web.Response:
    await call.services.rooms.act(Act((await _own(call)).code, Event(kind), "", call.device))
    return _back(call)


def _back(call: Call) -> web.Response:
    return go_to(ROOM.format_map(call.named))


def _words_are_secret(room: RoomSummary, found: Results) -> bool:
    """The host may be playing at words that the game chose."""
    return bool(found.setup.drawn_from) and room.pace == LIVE and not room.closed
