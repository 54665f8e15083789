"""A teacher's pages about one pupil, and the changing of a roster."""

from collections import defaultdict
from typing import NamedTuple

from aiohttp import web

from hangman_cli.classroom import names
from hangman_cli.classroom.desk.records import PupilWork
from hangman_cli.classroom.desk.storage import classes, markbook
from hangman_cli.classroom.desk.web.call import Call, Routes, go_to
from hangman_cli.classroom.names import Child
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import clean_name, name_key

PUPIL = "/desk/classes/{class}/pupils/{pupil}"

routes = Routes()


class PupilWord(NamedTuple):
    text: str
    is_known: bool
    due: str  # Empty if it is not among those that come back to them.
    tries: list[Outcome]


def read(call: Call) -> list[Child]:
    text = call.form.get("pupils")
    return names.read_plainly(text) if call.form.get("checked") else names.read(text)


def must_be_checked(call: Call) -> bool:
    """A teacher is shown the names first. A script's are taken at once."""
    return call.form.is_a_browsers and not call.form.get("checked")


@routes.post("/desk/classes/{class}/pupils", form="pupils")
async def add(call: Call) -> web.Response:
    children = read(call)
    if must_be_checked(call):
        group = await call.at_desk(classes.own, call.named["class"])
        new = names.newcomers(children, [it.name for it in group.pupils])
        return await call.page(
            "roster", title="", names=new, present=len(children) - len(new), group=group
        )
    await call.adding(classes.add_pupils, call.named["class"], children)
    return go_to(f"/desk/classes/{call.named['class']}")


@routes.get(PUPIL)
async def show(call: Call) -> web.Response:
    desk, group = await call.desk(), await call.at_desk(classes.own, call.named["class"])
    pupil = classes.member(group, call.named["pupil"])
    work = await call.report(markbook.load_pupil_work, desk.id, group, pupil)
    words = _words(work)
    sections = {
        Sentence("Missed last time"): [it for it in words if not it.tries[-1].found],
        Sentence("Right last time"): [it for it in words if it.tries[-1].found and not it.is_known],
        Sentence("Known"): [it for it in words if it.tries[-1].found and it.is_known],
    }
    return await call.page("pupil", group=work.group, pupil=work.pupil, sections=sections)


@routes.post(f"{PUPIL}/name", form="name")
async def rename(call: Call) -> web.Response:
    await call.at_desk(classes.rename_pupil, *_ids(call), clean_name(call.form.get("name")))
    return go_to(PUPIL.format_map(call.named))


@routes.get(f"{PUPIL}/card")
async def ask_to_replace(call: Call) -> web.Response:
    question, back = (
        Sentence("Replace the card of {name}")(name=await _name(call)),
        PUPIL.format_map(call.named),
    )
    return await call.page(
        "confirm",
        question=question,
        loss=Sentence(
            "The old card and PIN will stop working, and they will be signed out everywhere. "
            "Their work stays."
        ),
        back=back,
    )


@routes.post(f"{PUPIL}/card")
async def replace_card(call: Call) -> web.Response:
    class_id, pupil = _ids(call)
    call.outdate(await call.at_desk(classes.replace_card, class_id, pupil))
    return go_to(f"/desk/classes/{class_id}/cards?only={pupil}")


@routes.get(f"{PUPIL}/delete")
async def ask_to_remove(call: Call) -> web.Response:
    question, back = (
        Sentence("Remove {name} from the class")(name=await _name(call)),
        PUPIL.format_map(call.named),
    )
    return await call.page(
        "confirm",
        question=question,
        loss=Sentence("Their card, results and words are deleted. This cannot be undone."),
        back=back,
    )


@routes.post(f"{PUPIL}/delete")
async def remove(call: Call) -> web.Response:
    with call.perhaps_done_already():
        call.outdate(await call.at_desk(classes.remove_pupil, *_ids(call), call.services.erase))
    return go_to(f"/desk/classes/{call.named['class']}")


def _ids(call: Call) -> tuple[str, str]:
    return call.named["class"], call.named["pupil"]


async def _name(call: Call) -> str:
    class_id, pupil = _ids(call)
    return classes.member(await call.at_desk(classes.own, class_id), pupil).name


def _words(work: PupilWork) -> list[PupilWord]:
    tries = defaultdict(list)
    for it in work.outcomes:
        tries[it.word, it.language].append(it)
    plans = {(it.entry.word, it.language): (it.known, it.due) for it in work.studied}
    words = [PupilWord(key[0], *plans.get(key, (False, "")), each) for key, each in tries.items()]
    return sorted(words, key=lambda it: name_key(it.text))
