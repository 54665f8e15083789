"""A sitting from its first word to its last: to learn, to practise, or as a test."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from zlib import crc32

from hangman_cli.game.controller import saving
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.rules.other_words import in_order_for_a_test
from hangman_cli.learning.controller import adding, course, ending, finding, home, recall
from hangman_cli.learning.controller.course import Wanted
from hangman_cli.learning.controller.learner import Dropped, Learner
from hangman_cli.learning.rules.sitting import Card, Purpose, Sitting
from hangman_cli.learning.rules.study import Course, Study
from hangman_cli.learning.sentences import LEARNING
from hangman_cli.learning.storage.requests import ChooseCourse
from hangman_cli.learning.storage.sitting import FORM
from hangman_cli.lists.kept import KeptList


def deal(session: Session, wanted: Wanted | None) -> Dialogue[Game[Sitting]]:
    """With nothing asked for, a person is shown their lists, and a script goes on as before."""
    left = _left_lately(session)
    if wanted is None and not session.world.is_piped:
        picked = yield from home.visit(session, left)
        if isinstance(picked, Game):
            return picked
        wanted = picked
    wanted = wanted or Wanted()
    source = str(crc32(repr(wanted.words).encode())) if wanted.words else ""
    is_learning = left and left.current.purpose is wanted.purpose is Purpose.LEARN
    if left and is_learning and source in ("", left.current.source):
        return left
    sitting = yield from _new_sitting(session, wanted)
    sitting.source = source
    return saving.new_game(session, sitting)


def run(session: Session, mode: Mode, game: Game[Sitting]) -> Dialogue[Choice | None]:
    learner, sitting = Learner(session, game), game.current
    if _is_stale(session, sitting):
        yield from saving.close(session, game)
        return Choice("learn")
    yield from saving.begin(session, game)
    while sitting.to_do:
        learner.is_asked = True
        with suppress(Dropped):
            if sitting.card.is_new and not sitting.is_covered:
                yield from finding.find(learner)
            yield from recall.recall(learner)
    learner.is_asked = False
    yield from saving.close(session, game)
    return (yield from ending.conclude(learner))


def _left_lately(session: Session) -> Game[Sitting] | None:
    saved = (it for it in session.saved.values() if isinstance(it.current, Sitting))
    return next((it for it in saved if not _is_stale(session, it.current)), None)


def _is_stale(session: Session, sitting: Sitting) -> bool:
    """Are other words due by now? One that is under way outlasts a midnight."""
    age = date.fromisoformat(session.world.today()) - date.fromisoformat(sitting.terms.day)
    is_under_way = sitting.done or (sitting.attempt and sitting.attempt.touched)
    return age.days > (1 if is_under_way else 0)


def _new_sitting(session: Session, wanted: Wanted) -> Dialogue[Sitting]:
    found, words = (yield from course.study(session)), wanted.words
    if isinstance(words, KeptList) and not words.id:
        words = course.of_a_list((yield from adding.from_a_file(session, found, words)))
        found = yield from course.study(session)
    elif isinstance(words, str):
        words = course.of_a_list(course.called(found, words))
    if isinstance(words, KeptList):  # It is somebody else's.
        chosen, cards = course.of_a_list(words), _every_word(found, words, wanted)
    else:
        chosen = words or found.course or Course(session.language)
        if wanted.purpose is Purpose.LEARN:
            cards = yield from course.to_learn(session, found, words)
        else:
            cards = _every_word(found, (yield from course.whole(session, found, chosen)), wanted)
        if chosen != found.course:
            course.needed((yield from ChooseCourse(session.player.id, chosen).ask()))
    if chosen.list_id != course.SET_BY_ANOTHER:
        cards = [it._replace(entry=found.as_marked(it.entry, it.language)) for it in cards]
    terms = dealer.new_terms(session, MODE, "sitting")
    sitting = Sitting(terms, cards, chosen, session.lives, session.gentle_picture)
    sitting.purpose, sitting.alike = wanted.purpose, course.alike(found, cards)
    return sitting


def _every_word(found: Study, kept: KeptList, wanted: Wanted) -> list[Card]:
    named = (it for it in kept.entries if not wanted.only or it.word in wanted.only)
    entries = [it for it in named if not found.is_dropped(it.word, kept.language)]
    if wanted.purpose is Purpose.TEST:
        entries = in_order_for_a_test(entries)
    return [Card(it, kept.language) for it in entries]


MODE = Mode("learn", deal, run, lambda _: LEARNING, is_on_the_menu=False, form=FORM)
