"""Starting a list, saving it and deleting it."""

import asyncio
import random
from pathlib import PurePath

from aiohttp import web

from hangman_cli.classroom.desk.records import NotFound
from hangman_cli.classroom.desk.storage import kept_lists
from hangman_cli.classroom.desk.storage.kept_lists import ChangedMeanwhile
from hangman_cli.classroom.desk.web import editor, setting, sheets
from hangman_cli.classroom.desk.web.call import Call, Routes, go_to
from hangman_cli.classroom.desk.web.drafts import MAX_WORDS, Draft, Origin, columns_in
from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.errors import NoSpace
from hangman_cli.game.view.categories import category
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from hangman_cli.lists import storage as lists
from hangman_cli.lists.kept import numbered, plain_title

FROM_A_CATEGORY = 20  # words
_AFTER_SAVING = {
    "rows": "?rows=more",
    "homework": "/homework",
    "rules": "/live",
    "teams": "/teams",
    "sheets": "/sheets",
}

routes = Routes()


@routes.post("/desk/lists", form="paste")
async def read(call: Call) -> web.Response:
    await call.desk()
    name, data = call.form.file or ("", call.form.get("words").encode())
    if not (name or data.strip()):
        return go_to("/desk/typed")
    origin = Origin(data, name.encode(errors="replace").decode())
    listed = await editor.read(call, origin)
    draft = Draft.new(listed.title or PurePath(origin.name).stem, listed.language, listed.entries)
    return await editor.show(call, draft, origin=origin, listed=listed)


@routes.get("/desk/typed")
async def typed(call: Call) -> web.Response:
    await call.desk()
    return await editor.show(call, Draft.new("", "", ()))


@routes.get("/desk/categories")
async def categories(call: Call) -> web.Response:
    await call.desk()
    language, locale = _language(call), call.context.locale
    names = await asyncio.to_thread(library.categories, language)
    offered = [it for it in languages.named() if library.has_list(it.code)]
    return await call.page(
        "categories",
        language=language,
        languages=languages.in_order(offered, locale),
        categories={name: category(name) for name in names},
        usual=FROM_A_CATEGORY,
        most=MAX_WORDS,
    )


@routes.post("/desk/categories")
async def from_a_category(call: Call) -> web.Response:
    await call.desk()
    source = Source(_language(call), category=call.form.line("category"))
    size = call.form.number("size", 1, MAX_WORDS, FROM_A_CATEGORY)

    def draw() -> Draft:
        pool = library.words(source)
        places = sorted(random.sample(range(len(pool)), min(size, len(pool))))
        rows = [library.gloss(pool[n], source, call.context.locale).entry(pool[n]) for n in places]
        title = call.context.text(category(source.category))
        return Draft.new(title, library.language_of(source), rows)

    return await editor.show(call, await asyncio.to_thread(draw))


@routes.get("/desk/lists/{list}")
async def edit(call: Call) -> web.Response:
    kept = await call.at_desk(kept_lists.load, call.named["list"])
    wants_rows = bool(call.form.get("rows"))
    return await editor.show(
        call, Draft(*kept), based_on=kept_lists.version_of(kept), wants_rows=wants_rows
    )


@routes.post("/desk/lists/{list}")
async def change(call: Call) -> web.Response:
    """Each of the editor's buttons. Whatever is refused, the table comes back as it was typed."""
    draft, origin = Draft.of(call.named["list"], call.form), None
    then, based_on = call.form.get("then") or "save", call.form.get("based_on")
    try:
        origin = Origin.of(call.form)
        await call.desk()
        if origin and then == "sheet":
            chosen = origin._replace(sheet=call.form.get("new_sheet"), columns=None)
            return await _read_again(call, draft, chosen)
        if origin and then == "columns":
            return await _read_again(
                call, draft, origin._replace(columns=columns_in(call.form, "new"))
            )
        if then == "rows" and not draft.rows:
            return await editor.show(call, draft, origin=origin, based_on=based_on, wants_rows=True)
        if then == "meanings":
            draft = await asyncio.to_thread(draft.with_meanings, call.context.locale)
        return await _save(call, draft, then)
    except NotFound:
        raise
    except ChangedMeanwhile as refusal:
        return await editor.show(call, Draft.new(*draft[1:]), refusal, origin=origin)
    except Refused as refusal:
        return await editor.show(call, draft, refusal, origin=origin, based_on=based_on)


@routes.get("/desk/lists/{list}/delete")
async def ask_to_delete(call: Call) -> web.Response:
    kept = await call.at_desk(kept_lists.load, call.named["list"])
    question, back = (
        Sentence('Delete the list "{title}"')(title=kept.title),
        f"/desk/lists/{kept.id}",
    )
    return await call.page(
        "confirm",
        question=question,
        loss=Sentence("This cannot be undone. Work that was set from it stays as it is."),
        back=back,
    )


@routes.post("/desk/lists/{list}/delete")
async def delete(call: Call) -> web.Response:
    with call.perhaps_done_already():
        await call.at_desk(kept_lists.delete, call.named["list"])
    return go_to("/desk")


async def _save(call: Call, draft: Draft, then: str) -> web.Response:
    before = await call.at_desk(kept_lists.find, draft.id)
    taken = [it.title for it in await call.at_desk(lists.lines)]
    untitled = before.title if before else plain_title(taken, call.context.text)
    title = call.form.title() or untitled
    kept = draft.checked(title if before else numbered(title, taken))
    try:
        if kept != before:
            await call.adding(
                kept_lists.save,
                kept,
                call.form.get("based_on") if call.form.is_a_browsers else None,
            )
    except NoSpace as refusal:
        if then != "sheets":
            raise
        return await sheets.show(call, kept, refusal)  # Printing always works.
    if then == "live":
        return await setting.open_live(call, kept)
    return go_to(f"/desk/lists/{kept.id}{_AFTER_SAVING.get(then, '')}")


async def _read_again(call: Call, draft: Draft, origin: Origin) -> web.Response:
    listed = await editor.read(call, origin)
    again = Draft.new(draft.title, listed.language, listed.entries)._replace(id=draft.id)
    return await editor.show(
        call, again, origin=origin, listed=listed, based_on=call.form.get("based_on")
    )


def _language(call: Call) -> str:
    return languages.find(call.form.line("language") or ENGLISH).code
