"""Which words a sitting has: those that are due and some new ones, or all of a list."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple, TypeVar
from zlib import crc32

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.requests import Failed
from hangman_cli.game.text import printable
from hangman_cli.game.words.requests import ListCourse, ListWords, LookUp, Source
from hangman_cli.learning.rules.sitting import Card, Purpose
from hangman_cli.learning.rules.study import WORDS, Course, Studied, Study, share_a_sitting
from hangman_cli.learning.storage.requests import LoadStudy
from hangman_cli.lists.kept import KeptList

UNAVAILABLE = Sentence("Your words cannot be read or changed just now.")
T = TypeVar("T")
MAX_LIST = 10_000
LONGEST_WHOLE = 200  # Of more built-in words than this, only those that were met are practised.
SET_BY_ANOTHER = "set"  # The id of any list that is not the player's own.


class Wanted(NamedTuple):
    """A sitting that the player has asked for."""

    purpose: Purpose = Purpose.LEARN
    words: Course | KeptList | str | None = None  # A string is a title. None goes on as before.
    only: tuple[str, ...] = ()  # Just these of its words.


def needed(answer: T | Failed) -> T:
    if isinstance(answer, Failed):
        raise Refused(UNAVAILABLE)
    return answer


def study(session: Session) -> Dialogue[Study]:
    if session.guest:
        raise Refused(UNAVAILABLE)
    return needed((yield from LoadStudy(session.player.id).ask()))


def called(found: Study, title: str) -> KeptList:
    if kept := found.list_called(title):
        return kept
    raise Refused(
        'No list is called "{title}". hangman learn --lists shows them.', title=printable(title)
    )


def of_a_list(kept: KeptList) -> Course:
    return Course(kept.language, list_id=kept.id)


def to_learn(session: Session, found: Study, named: Course | None) -> Dialogue[list[Card]]:
    """Words of one language: those that are due, and then new ones."""
    course = named or found.course or Course(session.language)
    language, new = yield from _new_words(session, found, course)
    all_due = found.due(session.world.today())
    due, kept = [it for it in all_due if it.language == language], found.list_of(course)
    in_the_list = set(kept.words if kept else ())
    its_own = [it for it in due if it.entry.word in in_the_list]
    if its_own or (kept and new):  # A list comes first, while it has anything to ask.
        due = its_own
    elif not named and all_due and (not due or all_due[0].due < due[0].due):
        language, new = all_due[0].language, []  # No language waits for ever behind another.
        due = [it for it in all_due if it.language == language]
    reviews = yield from _entries_of(session, found, due[:WORDS])
    how_many_due, how_many_new = share_a_sitting(reviews, new)
    return [
        *(Card(it, language) for it in reviews[:how_many_due]),
        *(Card(it, language, is_new=True) for it in new[:how_many_new]),
    ]


def whole(session: Session, found: Study, course: Course) -> Dialogue[KeptList]:
    """All the words that there are to practise."""
    if kept := found.list_of(course):
        return kept
    source, language, pool = yield from _pool(session, course)
    if len(pool) > LONGEST_WHOLE:
        pool = [word for word in pool if not found.is_new(word, language)] or pool[:LONGEST_WHOLE]
    entries = []
    for word in pool:
        entries.append((yield from _look_up(session, word, source)))
    return KeptList("", "", language, tuple(entries))


def check(session: Session, course: Course) -> Dialogue[None]:
    """Refuses built-in words that the game does not have."""
    if not course.list_id:
        yield from _pool(session, course)


def alike(found: Study, cards: Sequence[Card]) -> tuple[Entry, ...]:
    """The player's words that have the same clue as one of these, and are not that word."""
    language = cards[0].language if cards else ""
    listed = (entry for it in found.lists if it.language == language for entry in it.entries)
    by_clue: dict[str, dict[str, Entry]] = {card.entry.clue.lower(): {} for card in cards}
    for entry in (*listed, *(card.entry for card in cards)):
        if entry.clue and entry.clue.lower() in by_clue:
            by_clue[entry.clue.lower()][entry.word] = entry
    return tuple(entry for group in by_clue.values() if len(group) > 1 for entry in group.values())


def _new_words(session: Session, found: Study, course: Course) -> Dialogue[tuple[str, list[Entry]]]:
    """A course's language, and as many of its next new words as a sitting could take."""
    if kept := found.list_of(course):
        unmet = (it for it in kept.entries if found.is_new(it.word, kept.language))
        return kept.language, list(islice(unmet, WORDS))
    source, language, pool = yield from _pool(session, course)
    new = []
    for word in islice((word for word in pool if found.is_new(word, language)), WORDS):
        new.append((yield from _look_up(session, word, source)))
    return language, new


def _entries_of(session: Session, found: Study, due: Sequence[Studied]) -> Dialogue[list[Entry]]:
    """Each word as its newest list has it, which may be twice: el capital, and la capital."""
    entries = []
    for it in due:
        word, lists = it.entry.word, (kept for kept in found.lists if kept.language == it.language)
        listed = ([entry for entry in kept.entries if entry.word == word] for kept in lists)
        if in_a_list := next(filter(None, listed), None):
            entries += in_a_list
        elif it.entry.clue or it.entry.sentence:
            entries.append(it.entry)
        else:  # A built-in word from a room, whose clue is in each player's language.
            entries.append((yield from _look_up(session, word, Source(it.language))))
    return entries


def _pool(session: Session, course: Course) -> Dialogue[tuple[Source, str, Sequence[str]]]:
    """Built-in words and their language: by default its first, or the easy ones of one's own."""
    language, difficulty, category, _ = course
    if not (difficulty or category):
        is_for_beginners = language != session.locale and (yield from ListCourse(language).ask())
        difficulty, category = ("", "basics") if is_for_beginners else ("easy", "")
    source = Source(language, difficulty, category, session.options.min_length)
    pool = yield from ListWords(source).ask()
    if language == ENGLISH and not category:  # These are listed from A to Z, which would be dull.
        pool = sorted(pool, key=lambda word: crc32(word.encode()))
    return source, (yield from LookUp(pool[0], source, session.locale).ask()).language, pool


def _look_up(session: Session, word: str, source: Source) -> Dialogue[Entry]:
    return (yield from LookUp(word, source, session.locale).ask()).entry(word)
