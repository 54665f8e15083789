"""Where learning opens: what is due, the player's lists, and a way to add one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from hangman_cli.game.controller import choosing, prompts, saving
from hangman_cli.game.controller.choosing import Back, Item
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import BACK, LEVELS, ONLY_UNTIL_A_RESTART
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.categories import category
from hangman_cli.game.view.context import LanguageName
from hangman_cli.game.view.page import Heading
from hangman_cli.learning.controller import adding, course, progress
from hangman_cli.learning.controller.course import Wanted
from hangman_cli.learning.rules.sitting import Purpose, Sitting
from hangman_cli.learning.rules.study import Course, Study
from hangman_cli.learning.sentences import LEARN_WORDS, PRACTISE
from hangman_cli.learning.storage.requests import DeleteList
from hangman_cli.lists.kept import KeptList

Picked = Wanted | Game[Sitting]
Step = Item[Callable[[], Dialogue[Picked | None]]]  # None comes back to the lists.


class Deleted(Exception):
    """The list whose menu was showing has gone."""


def visit(session: Session, left: Game[Sitting] | None) -> Dialogue[Picked]:
    """Returns what to do. ``left`` is a sitting that can go on."""
    while True:
        found = yield from course.study(session)
        set_by_others: list[KeptList] = []
        for lists_of in session.features.lists_to_practise:
            set_by_others += yield from lists_of(session)
        if not session.world.is_durable:
            session.tell(ONLY_UNTIL_A_RESTART)
        if not (found.course or found.lists or found.words or set_by_others):
            return Wanted(words=(yield from adding.ask(session, found)))
        items = [*_going_on(session, found, left), *_lists(session, found, set_by_others)]
        items += [
            Item(Sentence("Add a list"), partial(_add, session, found), key="a"),
            Item(Sentence("Progress"), partial(_show_progress, session), key="p"),
        ]
        step = yield from choosing.submenu(session, LEARN_WORDS, items)
        with suppress(Back):
            if picked := (yield from step()):
                return picked
        left = left if left and left.key in session.saved else None


def _going_on(session: Session, found: Study, left: Game[Sitting] | None) -> Iterator[Step]:
    due = len(found.due(session.world.today()))
    if left:
        to_do = Plural("{count} to do", "{count} to do")(count=len(left.current.to_do))
        yield Item(Sentence("Go on where you stopped"), partial(_just, left), to_do)
    elif due or found.course:
        note = (
            Plural("{count} due", "{count} due")(count=due) if due else Sentence("nothing is due")
        )
        yield Item(Sentence("Learn now"), partial(_just, Wanted()), note)


def _lists(session: Session, found: Study, set_by_others: Sequence[KeptList]) -> Iterator[Step]:
    mine = Sentence("My lists")
    if found.course and not found.course.list_id:
        title = _title_of(found.course)
        yield Item(title, partial(_about_a_course, session, found, found.course), group=mine)
    for kept in found.lists:
        known = Sentence("{number} of {size} known")(
            number=found.count_known(kept), size=len(kept.entries)
        )
        yield Item(kept.title, partial(_about_a_list, session, found, kept), known, group=mine)
    for kept in set_by_others:
        wanted = Wanted(Purpose.PRACTICE, kept._replace(id=course.SET_BY_ANOTHER))
        yield Item(kept.title, partial(_just, wanted), PRACTISE, group=Sentence("From homework"))


def _title_of(chosen: Course) -> Sentence:
    kind = category(chosen.category) if chosen.category else LEVELS.get(chosen.difficulty)
    if kind is None:
        return Sentence("First words: {language}")(language=LanguageName(chosen.language))
    return Sentence("{kind}, {language}")(kind=kind, language=LanguageName(chosen.language))


def _about_a_course(session: Session, found: Study, chosen: Course) -> Dialogue[Picked | None]:
    kept = yield from course.whole(session, found, chosen)
    items = _three_things(session, found, chosen, kept)
    return (yield from choosing.revisit(session, _title_of(chosen), lambda: items))


def _about_a_list(session: Session, found: Study, kept: KeptList) -> Dialogue[Picked | None]:
    items = _three_things(session, found, course.of_a_list(kept), kept)
    items.append(Item(Sentence("Delete"), partial(_delete, session, kept)))
    with suppress(Deleted):
        return (yield from choosing.revisit(session, kept.title, lambda: items))
    return None


def _three_things(session: Session, found: Study, chosen: Course, kept: KeptList) -> list[Step]:
    def starting(purpose: Purpose, only: tuple[str, ...] = ()) -> Callable[[], Dialogue[Picked]]:
        return partial(_just, Wanted(purpose, chosen, only))

    items: list[Step] = [
        Item(Sentence("Learn"), starting(Purpose.LEARN), Sentence("due words, then new ones")),
        Item(PRACTISE, starting(Purpose.PRACTICE), Sentence("every word, with corrections")),
        Item(Sentence("Test me"), starting(Purpose.TEST), Sentence("the marks come at the end")),
    ]
    if hard := tuple(it.entry.word for it in found.of(kept) if it.is_hard):
        note = Plural("{count} word", "{count} words")(count=len(hard))
        items.append(
            Item(Sentence("Practise the hard ones"), starting(Purpose.PRACTICE, hard), note)
        )
    return [*items, Item(Sentence("Its words"), partial(_show_progress, session, kept))]


def _just(picked: Picked) -> Dialogue[Picked]:
    yield from ()
    return picked


def _add(session: Session, found: Study) -> Dialogue[Picked]:
    return Wanted(words=(yield from adding.ask(session, found)))


def _show_progress(session: Session, kept: KeptList | None = None) -> Dialogue[None]:
    told = yield from progress.of(session, kept)
    yield session.screen(
        Heading([kept.title if kept and kept.title else Sentence("Progress")]), "", *told
    )
    back = Question(Sentence("Go back?"), (Button("", BACK, BACK),), is_a_pause=True)
    yield from prompts.ask(back, str)


def _delete(session: Session, kept: KeptList) -> Dialogue[None]:
    question = Sentence('Delete "{title}", and what you have learned of it?')(title=kept.title)
    if (yield from prompts.confirm(session, question)):
        course.needed((yield from DeleteList(session.player.id, kept.id).ask()))
        for game in list(session.saved.values()):
            if isinstance(game.current, Sitting) and game.current.course.list_id == kept.id:
                yield from saving.close(session, game)
        raise Deleted
