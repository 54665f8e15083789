"""One piece of homework or one live room, as its teacher sees and manages it."""

import asyncio

from aiohttp import web

from hangman_cli.classroom.desk import view
from hangman_cli.classroom.desk.records import NotFound
from hangman_cli.classroom.desk.storage import classes, homework, kept_lists
from hangman_cli.classroom.desk.web import downloads, editor, results, setting
from hangman_cli.classroom.desk.web.call import Call, Routes, checked, go_to
from hangman_cli.classroom.desk.web.drafts import Draft
from hangman_cli.classroom.rooms.requests import Act, DeleteRoom, EnterRoom, Room
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.results import Results
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIVE, Setup
from hangman_cli.classroom.rooms.storage.records import RoomSummary
from hangman_cli.classroom.rules import NOT_HERE
from hangman_cli.classroom.sentences import MISSED_TITLE, NOT_OVER, NOTHING_MISSED
from hangman_cli.game.rules.entry import Entry, clean_entry
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.lists import notation
from hangman_cli.lists.kept import KeptList

ROOM = "/desk/rooms/{code}"

routes = Routes()


@routes.get(ROOM)
async def show(call: Call) -> web.Response:
    listed = await _own(call)
    room, found = await _read(call, EnterRoom(listed.code))
    roll = checked(await call.store.read(homework.read_roll, room.code))
    names = {player: seat.name for player, seat in room.race.roster.seats.items()} | {**roll.pupils}
    group = await call.at_desk(classes.own, listed.class_id) if listed.class_id else None
    return await call.page(
        "room",
        room=listed,
        results_key=room.results_key,
        setup=found.setup,
        rows=found.rows,
        grid=await asyncio.to_thread(view.grid, found),
        words=await asyncio.to_thread(view.by_word, found),
        words_are_secret=_words_are_secret(listed, found),
        merged=[(a, names[a], names[b]) for a, b in roll.same_as.items() if {a, b} <= names.keys()],
        left_out=[it for it in group.pupils if it.id not in roll.pupils] if group else [],
    )


@routes.get(f"{ROOM}/show")
async def project(call: Call) -> web.Response:
    code = (await _own(call)).code
    await setting.name_the_host(call)
    return go_to(f"/join/{code}")


@routes.get(f"{ROOM}.csv")
async def csv(call: Call) -> web.Response:
    room, found = await _read(call, EnterRoom((await _own(call)).code))
    return downloads.csv_file(call.store, room.code, lambda _: view.of_a_room(found).items())


@routes.get(f"{ROOM}.xlsx")
async def workbook(call: Call) -> web.Response:
    return results.workbook_file(call.store, *await _read(call, EnterRoom((await _own(call)).code)))


@routes.post(f"{ROOM}/close")
async def close(call: Call) -> web.Response:
    return await _act(call, EventKind.CLOSED)


@routes.post(f"{ROOM}/reopen")
async def reopen(call: Call) -> web.Response:
    return await _act(call, EventKind.REOPENED)


@routes.post(f"{ROOM}/due", form="due")
async def change_due(call: Call) -> web.Response:
    await call.at_desk(homework.change_due, call.named["code"], call.form.due(call.today))
    return _back(call)


@routes.post(f"{ROOM}/pupils")
async def add_pupils(call: Call) -> web.Response:
    await call.at_desk(homework.add_pupils, call.named["code"], call.form.each("pupil"))
    return _back(call)


@routes.get(f"{ROOM}/mend")
async def ask_to_mend(call: Call, refusal: Refused | None = None) -> web.Response:
    listed, setup, number = await _word_to_mend(call)
    entry = setup.challenge.entries[number - 1]
    return await call.page("mend", refusal, room=listed, number=number, entry=entry)


@routes.post(f"{ROOM}/mend")
async def mend(call: Call) -> web.Response:
    listed, setup, number = await _word_to_mend(call)
    old = setup.challenge.entries[number - 1]
    try:
        entry = notation.read(
            clean_entry(*(call.form.get(it, getattr(old, it)) for it in Entry._fields))
        )
        kept = await setting.completed(call, KeptList("", "", setup.challenge.language, (entry,)))
        await call.adding(homework.mend, listed.code, number, kept.entries[0])
    except Refused as refusal:
        return await ask_to_mend(call, refusal)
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
    """Opens the list that has these words, and starts one only if the desk has none."""
    listed = await _own(call)
    _, found = await _read(call, EnterRoom(listed.code))
    if _words_are_secret(listed, found):
        raise Refused(NOT_OVER)
    challenge = found.setup.challenge
    if kept := await call.at_desk(kept_lists.with_words, [it.word for it in challenge.entries]):
        return go_to(f"/desk/lists/{kept.id}")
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
    room, found = await _read(call, which)
    if not (entries := found.most_missed()):
        raise Refused(NOTHING_MISSED)
    title = call.context.text(MISSED_TITLE(title=found.setup.title or room.code))
    return await editor.show(call, Draft.new(title, found.setup.challenge.language, entries))


@routes.get(f"{ROOM}/delete")
async def ask_to_delete(call: Call) -> web.Response:
    room = await _own(call)
    question = Sentence('Delete "{title}", set {day}')(
        title=room.title or room.code, day=call.in_words(room.opened_at)
    )
    back = ROOM.format_map(call.named)
    return await call.page(
        "confirm",
        question=question,
        loss=Sentence("All of its results go with it. This cannot be undone."),
        back=back,
    )


@routes.post(f"{ROOM}/delete")
async def delete(call: Call) -> web.Response:
    with call.perhaps_done_already():
        room = await _own(call)
        await call.services.rooms.answer(DeleteRoom(room.code, call.device))
        return go_to(f"/desk/classes/{room.class_id}" if room.class_id else "/desk")
    return go_to("/desk")


async def _word_to_mend(call: Call) -> tuple[RoomSummary, Setup, int]:
    listed = await _own(call)
    if listed.pace != HOMEWORK:
        raise NotFound(NOT_HERE)
    setup = (await call.services.rooms.enter(EnterRoom(listed.code))).room.race.setup
    return listed, setup, call.form.number("number", 1, listed.words, 1)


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
