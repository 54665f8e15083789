"""Which words a sitting has: those that are due, and then new ones from the player's course."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple, TypeVar
from zlib import crc32

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import choosing, settings
from hangman_cli.game.controller.choosing import Item
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import PASTE_A_LIST
from hangman_cli.game.storage.requests import Failed
from hangman_cli.game.view.context import LanguageName
from hangman_cli.game.words.requests import Complete, ListCourse, ListWords, LookUp, Source
from hangman_cli.learning.rules.sitting import WORDS, Card
from hangman_cli.learning.storage.requests import ChooseCourse, Course, LoadMet, LoadStudy, Study
from hangman_cli.lists import controller as lists

UNAVAILABLE = Sentence("Your words cannot be read or changed just now.")
T = TypeVar("T")

MAX_LIST = 10_000


class Wanted(NamedTuple):
    """A course that the player has just asked for."""

    course: Course
    entries: Sequence[Entry] = ()


def needed(answer: T | Failed) -> T:
    if isinstance(answer, Failed):
        raise Refused(UNAVAILABLE)
    return answer


def study(session: Session) -> Dialogue[Study]:
    if session.guest:
        raise Refused(UNAVAILABLE)
    return needed((yield from LoadStudy(session.player.id, session.world.today(), WORDS).ask()))


def choose(session: Session, wanted: Wanted) -> Dialogue[None]:
    course, entries = wanted
    if course.is_a_list:
        entries, language = yield from Complete(entries, course.language, session.locale).ask()
        course = course._replace(language=language)
    else:
        yield from _pool(session, course)  # A course with no words is refused, and not kept.
    needed((yield from ChooseCourse(session.player.id, course, entries).ask()))


def ask(session: Session) -> Dialogue[Wanted]:
    def first_words() -> Dialogue[Wanted]:
        yield from ()
        return Wanted(Course(session.language))

    def topic() -> Dialogue[Wanted]:
        return Wanted(
            Course(session.language, category=(yield from settings.ask_category(session)))
        )

    def another_language() -> Dialogue[Wanted]:
        yield from settings.language(session)
        return Wanted(Course(session.language))

    def paste() -> Dialogue[Wanted]:
        listed = yield from lists.ask_list(MAX_LIST)
        return Wanted(
            Course(listed.language or session.named_language, is_a_list=True), listed.entries
        )

    items: list[settings.Action] = [
        Item(
            Sentence("First words: {language}")(language=LanguageName(session.language)),
            first_words,
        ),
        Item(settings.TOPIC, topic),
        Item(Sentence("Another language"), another_language),
    ]
    if session.hosted:  # A shell takes a file: hangman learn -d FILE.
        items.append(Item(PASTE_A_LIST, paste))
    return choosing.revisit(session, Sentence("new words"), lambda: items)


def cards(session: Session) -> Dialogue[list[Card]]:
    found = yield from study(session)
    due = []
    for entry, language in found.due:
        if not entry.clue:  # A built-in word from a room, whose clue is in each player's language.
            entry = (yield from _card(session, entry.word, Source(language))).entry
        due.append(Card(entry, language))
    course = found.course or Course(session.language)
    if course.is_a_list:
        new = [Card(entry, language, is_new=True) for entry, language in found.from_the_list]
    else:
        new = yield from _built_in(session, course, WORDS - len(due))
    return [*due, *new][:WORDS]


def _built_in(session: Session, course: Course, most: int) -> Dialogue[list[Card]]:
    if not most:
        return []
    source, pool = yield from _pool(session, course)
    language = (yield from _card(session, pool[0], source)).language
    met = needed((yield from LoadMet(session.player.id, language).ask()))
    new = []
    for word in islice((word for word in pool if word not in met), most):
        new.append((yield from _card(session, word, source)))
    return new


def _pool(session: Session, course: Course) -> Dialogue[tuple[Source, Sequence[str]]]:
    """A course's words: by default a foreign language's first, or the easy ones of one's own."""
    language, difficulty, category, _ = course
    if not (difficulty or category):
        is_for_beginners = language != session.locale and (yield from ListCourse(language).ask())
        difficulty, category = ("", "basics") if is_for_beginners else ("easy", "")
    source = Source(language, difficulty, category, session.options.min_length)
    pool = yield from ListWords(source).ask()
    if language == ENGLISH and not category:  # These are listed from A to Z, which would be dull.
        pool = sorted(pool, key=lambda word: crc32(word.encode()))
    return source, pool


def _card(session: Session, word: str, source: Source) -> Dialogue[Card]:
    gloss = yield from LookUp(word, source, session.locale).ask()
    return Card(gloss.entry(word), gloss.language, is_new=True)
