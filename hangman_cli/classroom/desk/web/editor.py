"""The page on which a list is edited."""

import asyncio
from contextlib import suppress

from aiohttp import web

from hangman_cli.classroom.desk.web.call import Call
from hangman_cli.classroom.desk.web.drafts import MAX_WORDS, Draft, DraftLine, Origin
from hangman_cli.game.alphabets import languages
from hangman_cli.game.rules.challenge import check_size
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.lists.listed import WordList

EMPTY_ROWS, MORE_EMPTY_ROWS = 2, 10
REMARKS_SHOWN = 100


async def read(call: Call, origin: Origin) -> WordList:
    source = origin.data if origin.name else origin.data.decode(errors="replace")
    listed = await call.services.lists.read(
        source, origin.name, columns=origin.columns, sheet=origin.sheet
    )
    if isinstance(listed, Refused):
        raise listed
    check_size(listed.entries, MAX_WORDS)
    return listed


async def show(
    call: Call,
    draft: Draft,
    refusal: Refused | None = None,
    *,
    origin: Origin | None = None,
    listed: WordList | None = None,
    based_on: str = "",
    wants_rows: bool = False,
) -> web.Response:
    """Shows a draft in the editor. ``listed`` is its origin, if that has been read already.

    ``based_on`` is the version of the kept list that it shows, if it shows one.
    """
    if origin and not listed:
        with suppress(Refused):  # The table matters more than the account of where it came from.
            listed = await read(call, origin)
    locale = call.context.locale
    lines = await asyncio.to_thread(draft.lines, locale)
    empty = MORE_EMPTY_ROWS if wants_rows or not lines else EMPTY_ROWS
    in_the_table = {(row.word, row.clue) for row in draft.rows}
    remarks = listed.remarks[:REMARKS_SHOWN] if listed else []
    return await call.page(
        "editor",
        refusal,
        draft=draft,
        lines=lines + [DraftLine(Entry(""))] * empty,
        first_new=len(lines) + 1 if wants_rows else 0,
        fields=[it for it in Entry._fields if _is_shown(it, draft)],
        languages=languages.in_order(languages.named(), locale),
        origin=origin,
        listed=listed,
        notes=[it.sentence for it in remarks if it.left_out is None],
        left_out=[it for it in remarks if it.left_out and _pair(it.left_out) not in in_the_table],
        unshown=len(listed.remarks) + listed.unremarked - len(remarks) if listed else 0,
        based_on=based_on,
    )


def _is_shown(field: str, draft: Draft) -> bool:
    return field in ("word", "clue", "sentence") or any(getattr(row, field) for row in draft.rows)


def _pair(cells: tuple[str, ...]) -> tuple[str, str]:
    word, clue, *_ = *cells, "", ""
    return word, clue
