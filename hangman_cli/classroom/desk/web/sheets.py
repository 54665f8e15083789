"""A list's sheets to print."""

from itertools import groupby

from aiohttp import web

from hangman_cli.classroom.desk.storage import kept_lists
from hangman_cli.classroom.desk.web import setting
from hangman_cli.classroom.desk.web.call import Call, Routes
from hangman_cli.classroom.sentences import SHEETS
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.other_words import among
from hangman_cli.game.rules.question import Task, clue_of, question_for, without_answers
from hangman_cli.game.sentence import Refused
from hangman_cli.lists.kept import KeptList

routes = Routes()


@routes.get("/desk/lists/{list}/sheets")
async def sheet(call: Call) -> web.Response:
    return await show(call, await call.at_desk(kept_lists.load, call.named["list"]))


async def show(call: Call, kept: KeptList, unsaved: Refused | None = None) -> web.Response:
    """``unsaved`` is why the list could not be kept. Then every kind of sheet is on one page."""
    kind = call.form.one_of("kind", SHEETS, "cover")
    kept = await setting.completed(call, kept)

    def round_of(entry: Entry) -> Round:
        return Round(entry.word, language=kept.language or None)

    return await call.page(
        "sheet",
        kinds=list(SHEETS) if unsaved else [kind],
        unsaved=unsaved and unsaved.reason,
        shown_title=without_answers(kept.title, kept.entries),
        clue_of=lambda entry: clue_of(among(entry, kept.entries)),
        dictated=lambda entry: question_for(among(entry, kept.entries), Task.SPELL, is_heard=True),
        kept=kept,
        blanks=lambda entry: _blanks(round_of(entry)),
        direction="rtl" if round_of(kept.entries[0]).right_to_left else "ltr",
        lives=setting.USUAL_LIVES,
    )


def _blanks(round: Round) -> list[list[str | None]]:
    """The cells of each word of a phrase, with None for a hidden letter."""
    runs = groupby(round.word.pattern(), key=lambda cell: cell == " ")
    return [list(cells) for is_a_gap, cells in runs if not is_a_gap]
