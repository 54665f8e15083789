"""A class: its page, its words, its cards and its downloads."""

import asyncio

from aiohttp import web

from hangman_cli.classroom.desk import view
from hangman_cli.classroom.desk.storage import classes, markbook
from hangman_cli.classroom.desk.storage.records import Markbook, PieceOfWork
from hangman_cli.classroom.desk.web import downloads, editor
from hangman_cli.classroom.desk.web.call import Call, Routes, go_to
from hangman_cli.classroom.desk.web.drafts import Draft
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.classroom.rules import read_names
from hangman_cli.classroom.sentences import MISSED_TITLE, NOTHING_MISSED
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.text import name_key
from hangman_cli.game.view.spreadsheet import as_csv

OPEN_PIECES_NAMED = 3
MOST_MISSED = 20

routes = Routes()


@routes.post("/desk/classes", form="class")
async def make(call: Call) -> web.Response:
    title, names = _title(call), read_names(call.form.get("pupils"))
    await call.store.check_space()
    class_id = await call.at_desk(classes.make, title, names, call.form_digest)
    return go_to(f"/desk/classes/{class_id}")


@routes.get("/desk/classes/{class}")
async def show(call: Call) -> web.Response:
    book = await call.at_desk(markbook.load, call.named["class"])
    still_open = [it for it in book.pieces if it.pace == HOMEWORK and not it.closed]
    return await call.page(
        "class",
        **book._asdict(),
        pupils=sorted(book.group.pupils, key=lambda it: name_key(it.name)),
        latest=[(piece, _not_begun(book, piece)) for piece in still_open[:OPEN_PIECES_NAMED]],
    )


@routes.post("/desk/classes/{class}/title", form="title")
async def rename(call: Call) -> web.Response:
    await call.at_desk(classes.rename, call.named["class"], _title(call))
    return go_to(f"/desk/classes/{call.named['class']}")


@routes.get("/desk/classes/{class}/cards")
async def cards(call: Call) -> web.Response:
    group, only = await call.at_desk(classes.own, call.named["class"]), call.form.get("only")
    pupils = [it for it in group.pupils if only in ("", it.id)]
    return await call.page("cards", group=group, pupils=pupils)


@routes.get("/desk/classes/{class}/words")
async def words(call: Call) -> web.Response:
    work = await call.at_desk(markbook.load_class_work, call.named["class"])
    rows = await asyncio.to_thread(view.by_word, [results for _, results in work.pieces])
    return await call.page("words", group=work.group, words=rows)


@routes.get("/desk/classes/{class}/missed")
async def most_missed(call: Call) -> web.Response:
    work = await call.at_desk(markbook.load_class_work, call.named["class"])
    rows = await asyncio.to_thread(view.by_word, [results for _, results in work.pieces])
    if not (missed := [row for row in rows if row.missed_by]):
        raise Refused(NOTHING_MISSED)
    language = missed[0].language  # A list has only one.
    entries = [row.entry for row in missed if row.language == language][:MOST_MISSED]
    title = call.context.text(MISSED_TITLE(title=work.group.title))
    return await editor.show(call, Draft.new(title, language, entries))


@routes.get("/desk/classes/{class}.csv")
async def csv(call: Call) -> web.Response:
    text = await asyncio.to_thread(as_csv, (await _tables(call))["answers"], "\r\n")
    return downloads.csv_file("class", text)


@routes.get("/desk/classes/{class}.xlsx")
async def workbook(call: Call) -> web.Response:
    return await downloads.workbook_file("class", await _tables(call))


@routes.get("/desk/classes/{class}/delete")
async def ask_to_delete(call: Call) -> web.Response:
    group = await call.at_desk(classes.own, call.named["class"])
    return await call.page(
        "confirm",
        question=Sentence('Delete the class "{title}"')(title=group.title),
        loss=Plural(
            "Its homework, its {count} pupil and all that they did go with it. "
            "This cannot be undone.",
            "Its homework, its {count} pupils and all that they did go with it. "
            "This cannot be undone.",
        )(count=len(group.pupils)),
        back=f"/desk/classes/{group.id}",
    )


@routes.post("/desk/classes/{class}/delete")
async def delete(call: Call) -> web.Response:
    call.outdate(await call.at_desk(classes.delete, call.named["class"], call.services.erase))
    return go_to("/desk")


def _title(call: Call) -> str:
    if not (title := call.form.title()):
        raise Refused("Give the class a name.")
    return title


def _not_begun(book: Markbook, piece: PieceOfWork) -> list[str]:
    tallies = ((it.name, book.tallies.get((it.id, piece.code))) for it in book.group.pupils)
    return sorted((name for name, tally in tallies if tally and not tally.begun), key=name_key)


async def _tables(call: Call) -> dict[str, view.Sheet]:
    work = await call.at_desk(markbook.load_class_work, call.named["class"])
    pieces = [(piece.day, results) for piece, results in work.pieces]
    return await asyncio.to_thread(view.of_a_class, pieces)
