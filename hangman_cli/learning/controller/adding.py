"""Adding something to learn: one's own list, school spellings or a language."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.controller import choosing, prompts, settings
from hangman_cli.game.controller.choosing import Back, Item
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.question import clue_of
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import clean_secret
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.categories import category
from hangman_cli.game.view.context import LanguageName, Shown
from hangman_cli.game.view.page import Heading, Table
from hangman_cli.game.words.requests import LANGUAGE_SAMPLE, SCHOOL_LISTS, Complete, FindSlips
from hangman_cli.learning.controller import course
from hangman_cli.learning.rules.study import Course, Study
from hangman_cli.learning.sentences import LEARN_WORDS
from hangman_cli.learning.storage.requests import KeepList
from hangman_cli.lists import controller as lists
from hangman_cli.lists.kept import MAX_TITLE, KeptList, clean_title, numbered
from hangman_cli.lists.listed import NO_COLUMN, WordList
from hangman_cli.lists.requests import ReadList

ROWS_SHOWN = 5
LANGUAGES_OFFERED = ("es", "fr", "de", "it", "pt", "ru", "ja", "en")  # Each has a course.
SLIP = Sentence("{words}: not in the dictionary. Is it spelled right?", "notice")


def ask(session: Session, found: Study) -> Dialogue[Course]:
    def topic() -> Dialogue[Course]:
        return Course(session.language, category=(yield from settings.ask_category(session)))

    items: list[settings.Action] = [
        Item(
            Sentence("My own list"), partial(_paste, session, found), Sentence("type or paste it")
        ),
        Item(Sentence("School spellings"), partial(_school, session), Sentence("by age")),
        Item(Sentence("A language"), partial(_language, session), Sentence("its first words")),
        Item(Sentence("A topic"), topic, Sentence("animals, food and more")),
    ]
    question: list[Shown] = [Sentence("What would you like to learn?", "strong"), ""]
    return choosing.revisit(session, LEARN_WORDS, lambda: items, lambda: question)


def from_a_file(session: Session, found: Study, given: KeptList) -> Dialogue[KeptList]:
    """Keeps a list that the command line has read, and says what looks wrong in it."""
    kept = yield from _completed(session, given)
    for told in (yield from _doubts(session, given._replace(language=kept.language))):
        session.tell(told)
    return (yield from keep(session, found, kept))


def keep(session: Session, found: Study, new: KeptList) -> Dialogue[KeptList]:
    """Mends the list of that title, or else sets that one aside under a numbered title."""
    player, older = session.player.id, found.list_called(new.title)
    if older and older.language == new.language and older.is_mended_by(new):
        new = new._replace(id=older.id)
    else:
        new = new._replace(id=session.world.new_id())
        if older:
            title = numbered(older.title, [it.title for it in found.lists])
            course.needed((yield from KeepList(player, older._replace(title=title)).ask()))
            session.tell(Sentence('The earlier list is kept as "{title}".', "notice")(title=title))
    if new != older:
        course.needed((yield from KeepList(player, new).ask()))
    return new


def _school(session: Session) -> Dialogue[Course]:
    items = [Item(category(name), Course(ENGLISH, category=name)) for name in SCHOOL_LISTS]
    return choosing.submenu(session, Sentence("School spellings"), items)


def _language(session: Session) -> Dialogue[Course]:
    items = [Item(_named(code), code) for code in LANGUAGES_OFFERED]
    items.append(Item(Sentence("Another language"), ""))
    code = yield from choosing.submenu(session, Sentence("A language"), items)
    chosen = Course(code or (yield from settings.ask_language(session)))
    yield from course.check(session, chosen)
    return chosen


def _paste(session: Session, found: Study) -> Dialogue[Course]:
    """Shows what was understood, and keeps it once its owner agrees."""
    yield session.screen(Heading([Sentence("My own list")]), "")
    text, listed = yield from lists.ask_text(session, course.MAX_LIST)
    title = listed.title[:MAX_TITLE] or numbered(
        session.world.today(), [it.title for it in found.lists]
    )
    draft = KeptList("", title, listed.language, tuple(listed.entries))
    told = lists.account_of(listed)
    if (yield from _foreign_clues(session, draft)):
        listed, draft = yield from _swapped(text, listed, draft)
        told.append(Sentence("The sides were swapped, to ask for the foreign words.", "notice"))
    while True:
        kept = yield from _completed(session, draft)
        about = [*told, *_rows(kept), *(yield from _doubts(session, kept)), ""]
        slips = yield from FindSlips(kept.words, kept.language).ask()
        step = yield from choosing.submenu(
            session, Sentence("My own list"), _steps(kept, listed, bool(slips)), above=about
        )
        if step == "keep":
            return course.of_a_list((yield from keep(session, found, kept)))
        with suppress(Back):
            if step == "language":
                draft = draft._replace(language=(yield from settings.ask_language(session)))
            elif step == "mend":
                draft = yield from _mended(draft, slips)
            elif step == "title":
                question = Question(Sentence("Title (Enter keeps it):"))
                draft = draft._replace(
                    title=(yield from prompts.ask(question, clean_title)) or draft.title
                )
            else:
                listed, draft = yield from _swapped(text, listed, draft)
                told = lists.account_of(listed)


def _steps(kept: KeptList, listed: WordList, has_slips: bool) -> list[Item[str]]:
    steps = [
        Item(Sentence("Keep this list"), "keep"),
        Item(settings.LANGUAGE, "language", _named(kept.language)),
        Item(Sentence("Title"), "title", kept.title),
    ]
    if listed.chosen.clue != NO_COLUMN and any(it.clue for it in listed.entries):
        steps.append(Item(Sentence("Swap words and clues"), "swap"))
    if has_slips:
        steps.append(Item(Sentence("Mend a word"), "mend"))
    return steps


def _mended(draft: KeptList, slips: Collection[str]) -> Dialogue[KeptList]:
    entries = []
    for entry in draft.entries:
        word = entry.word
        if word in slips:
            question = Question(Sentence('Spell "{word}" (Enter keeps it):')(word=word))
            typed = yield from prompts.ask(question, lambda it: it.strip() and clean_secret(it))
            word = typed or word
        entries.append(entry._replace(word=word))
    return draft._replace(entries=tuple(dict.fromkeys(entries)))


def _swapped(text: str, listed: WordList, draft: KeptList) -> Dialogue[tuple[WordList, KeptList]]:
    again = yield from ReadList(text, (listed.chosen.clue, listed.chosen.word)).ask()
    return again, draft._replace(language=again.language, entries=tuple(again.entries))


def _completed(session: Session, draft: KeptList) -> Dialogue[KeptList]:
    entries, language = yield from Complete(draft.entries, draft.language, session.locale).ask()
    return draft._replace(language=language, entries=entries)


def _foreign_clues(session: Session, draft: KeptList) -> Dialogue[str]:
    """The clues' language, if that is foreign to the player while the words' is their own."""
    sample = draft.entries[:LANGUAGE_SAMPLE]
    if not all(it.clue and len(it.clue.split()) <= 3 for it in sample):
        return ""
    _, of_words = yield from Complete(sample, draft.language, session.locale).ask()
    _, of_clues = yield from Complete([Entry(it.clue) for it in sample], "", session.locale).ask()
    is_foreign = of_clues not in (session.locale, UNNAMED)
    return of_clues if of_words == session.locale and is_foreign else ""


def _doubts(session: Session, kept: KeptList) -> Dialogue[list[Shown]]:
    slips = yield from FindSlips(kept.words, kept.language).ask()
    some = [word for word in kept.words if word in slips][: 2 * ROWS_SHOWN]
    told: list[Shown] = [SLIP(words=", ".join(some))] if some else []
    if other := (yield from _foreign_clues(session, kept)):
        asked = Sentence(
            "The words asked for are in {language}, and the clues are in {other}.", "notice"
        )
        told.append(asked(language=LanguageName(kept.language), other=LanguageName(other)))
    return told


def _rows(kept: KeptList) -> list[Shown]:
    shown = kept.entries[:ROWS_SHOWN]
    rows = [(f"{it.article} {' / '.join(it.answers)}".strip(), clue_of(it)) for it in shown]
    more = len(kept.entries) - len(shown)
    rest: list[Shown] = [Sentence("... and {count} more.", "notice")(count=more)] if more else []
    return [Table((Sentence("Word"), Sentence("Clue")), rows), *rest]


def _named(language: str) -> Sentence:
    if languages.find(language).named:
        return Sentence("{language}")(language=LanguageName(language))
    return Sentence("not known, so there is no voice")
