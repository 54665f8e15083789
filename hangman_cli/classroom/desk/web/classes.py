"""A class: its page, its words, its cards and its downloads."""

from collections.abc import Iterator
from functools import partial

from aiohttp import web

from hangman_cli.classroom.desk import attention, view
from hangman_cli.classroom.desk.records import Class, Markbook, PieceOfWork
from hangman_cli.classroom.desk.storage import classes, markbook, results
from hangman_cli.classroom.desk.web import downloads, editor, pupils
from hangman_cli.classroom.desk.web.call import Call, Routes, go_to
from hangman_cli.classroom.desk.web.drafts import Draft
from hangman_cli.classroom.names import newcomers
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.classroom.sentences import MISSED_TITLE, NOTHING_MISSED
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.storage.database import Database
from hangman_cli.game.text import name_key

OPEN_PIECES_NAMED = 3
MOST_MISSED = 20

routes = Routes()


@routes.post("/desk/classes", form="class")
async def make(call: Call) -> web.Response:
    title, children = _title(call), pupils.read(call)
    names = newcomers(children, ())
    if pupils.must_be_checked(call):
        await call.desk()
        return await call.page("roster", title=title, names=names, present=0)
    class_id = await call.adding(classes.make, title, names, call.form_digest)
    return go_to(f"/desk/classes/{class_id}")


@routes.get("/desk/classes/{class}")
async def show(call: Call) -> web.Response:
    book = await call.report(markbook.load, await _own(call))
    still_open = [it for it in book.pieces if it.pace == HOMEWORK and not it.closed]
    return await call.page(
        "class",
        **book._asdict(),
        pupils=attention.in_order(book, call.form.get("sort")),
        concerns=attention.concerns(book, call.today, call.day_of),
        is_overdue=partial(attention.is_overdue, today=call.today),
        latest=[(piece, _not_begun(book, piece)) for piece in still_open[:OPEN_PIECES_NAMED]],
    )


@routes.post("/desk/classes/{class}/title", form="title")
async def rename(call: Call) -> web.Response:
    await call.at_desk(classes.rename, call.named["class"], _title(call))
    return go_to(f"/desk/classes/{call.named['class']}")


@routes.get("/desk/classes/{class}/cards")
async def cards(call: Call) -> web.Response:
    group, only = await _own(call), call.form.get("only")
    wanted = [it for it in group.pupils if only in ("", it.id)]
    return await call.page("cards", group=group, pupils=wanted)


@routes.get("/desk/classes/{class}/words")
async def words(call: Call) -> web.Response:
    group = await _own(call)
    rows, in_all = await call.report(markbook.by_word, group)
    return await call.page("words", group=group, words=rows, unlisted=in_all - len(rows))


@routes.get("/desk/classes/{class}/missed")
async def most_missed(call: Call) -> web.Response:
    group = await _own(call)
    rows, _ = await call.report(markbook.by_word, group)
    if not (missed := [row for row in rows if row.missed_by]):
        raise Refused(NOTHING_MISSED)
    language = missed[0].language  # A list has only one.
    entries = [row.entry for row in missed if row.language == language][:MOST_MISSED]
    title = call.context.text(MISSED_TITLE(title=group.title))
    return await editor.show(call, Draft.new(title, language, entries))


@routes.get("/desk/classes/{class}.csv")
async def csv(call: Call) -> web.Response:
    return downloads.csv_file(call.store, "class", partial(_tables, call, await _own(call)))


@routes.get("/desk/classes/{class}.xlsx")
async def workbook(call: Call) -> web.Response:
    return downloads.workbook_file(call.store, "class", partial(_tables, call, await _own(call)))


@routes.get("/desk/classes/{class}/delete")
async def ask_to_delete(call: Call) -> web.Response:
    group = await _own(call)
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
    with call.perhaps_done_already():
        call.outdate(await call.at_desk(classes.delete, call.named["class"], call.services.erase))
    return go_to("/desk")


def _title(call: Call) -> str:
    if not (title := call.form.title()):
        raise Refused("Give the class a name.")
    return title


def _not_begun(book: Markbook, piece: PieceOfWork) -> list[str]:
    tallies = ((it.name, book.tallies.get((it.id, piece.code))) for it in book.group.pupils)
    return sorted((name for name, tally in tallies if tally and not tally.begun), key=name_key)


async def _own(call: Call) -> Class:
    return await call.at_desk(classes.own, call.named["class"])


def _tables(call: Call, group: Class, database: Database) -> Iterator[tuple[str, view.Sheet]]:
    pieces = markbook.pieces_of(database, group)
    read = ((call.day_of(it.opened_at), results.read(database, it.code)) for it in pieces)
    return view.of_a_class((day, found) for day, found in read if found)
