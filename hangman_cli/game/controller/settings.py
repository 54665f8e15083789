"""The menus of settings, the difficulty and the language of the words."""

from collections.abc import Callable, Sequence
from functools import partial

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.languages import Language
from hangman_cli.game.controller import identity, player, prompts
from hangman_cli.game.controller import setting_table as table
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue
from hangman_cli.game.controller.session import Session
from hangman_cli.game.controller.setting_table import Setting
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import (
    BACK,
    DIFFICULTY_IS,
    LANGUAGE_OF_THE_WORDS,
    LEVELS,
    NAME_NOT_YOU,
    PICTURE_NAMES,
)
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import LanguageName, Text
from hangman_cli.game.view.locales import LOCALES
from hangman_cli.game.view.page import Choices, Heading
from hangman_cli.learning.storage.requests import ChooseCourse, Course

LANGUAGE_TITLE = Sentence("language")
Entries = dict[str, tuple[Text, Callable[[Session], Dialogue[None]]]]

SUGGESTED = ("en", "es", "fr", "de", "it", "pt", "pl", "ru", "uk", "tr", "ar", "hi", "ja", "ko")


def difficulty(session: Session) -> Dialogue[None]:
    levels = [
        (
            Plural("{level}: {count} life", "{level}: {count} lives")(level=LEVELS[name], count=n),
            name,
        )
        for name, n in LIVES.items()
    ]
    level = yield from prompts.submenu(session, Sentence("difficulty"), levels)
    yield from player.choose(session, table.DIFFICULTY, level)


def language(session: Session) -> Dialogue[None]:
    """Narrows the list by whatever is typed, until one language is left."""
    found = [languages.find(code) for code in SUGGESTED]
    while len(found) > 1:
        found = yield from _narrow(session, found)
    before = session.language
    yield from player.choose(session, table.LANGUAGE, found[0].code)
    if session.language != before and not session.guest:  # New words to learn follow it.
        yield from ChooseCourse(session.player.id, Course(session.language)).ask()


def settings(session: Session) -> Dialogue[None]:
    while True:
        entries: Entries = {
            "1": (Sentence("Picture: {picture}")(picture=PICTURE_NAMES[session.picture]), _picture),
            "4": (NAME_NOT_YOU(name=session.player.name), identity.change_player),
            "5": (Sentence("Rename, keeping your record"), identity.rename),
            "7": (
                Sentence("Game's language: {language}")(language=LanguageName(session.locale)),
                _locale,
            ),
            "d": (DIFFICULTY_IS(level=LEVELS[session.difficulty]), difficulty),
            "l": (LANGUAGE_OF_THE_WORDS(language=LanguageName(session.language)), language),
            "r": (Sentence("Reading: letters, size and typeface"), _reading),
        }
        if session.hosted:
            entries["8"] = Sentence("Move your record to another browser"), identity.offer_move
            entries["9"] = Sentence("Delete your record"), identity.delete
        if session.hosted and session.is_a_pupil:  # Their teacher looks after their record.
            del entries["5"], entries["8"], entries["9"]
        entries = dict(sorted((entries | _switches(session, "settings")).items()))
        action = yield from prompts.submenu(session, Sentence("settings"), entries)
        yield from action(session)


def _reading(session: Session) -> Dialogue[None]:
    while True:
        flip = yield from prompts.submenu(
            session, Sentence("reading"), _switches(session, "reading")
        )
        yield from flip(session)


def _switches(session: Session, menu: str) -> Entries:
    entries: Entries = {}
    for row in table.ROWS:
        switch = row.switch
        if switch and switch.menu == menu and (session.hosted or not switch.hosted_only):
            entries[switch.key] = switch.labels[session.setting(row)], partial(_flip, row)
    return entries


def _flip(setting: Setting[bool], session: Session) -> Dialogue[None]:
    return player.choose(session, setting, not session.setting(setting))


def _narrow(session: Session, offered: Sequence[Language]) -> Dialogue[list[Language]]:
    by_key, locale = prompts.numbered(offered), session.locale

    def understand(text: str) -> list[Language]:
        typed = text.strip().lower()
        if typed in ("", "b"):
            raise BackToMenu
        if typed in by_key:
            return [by_key[typed]]
        if typed == "0":
            return languages.in_order(languages.named(), locale)
        return languages.matching(typed, locale) or [languages.find(typed, locale)]

    entries: list[tuple[str, Text]] = [
        (key, _both_names(each, locale)) for key, each in by_key.items()
    ]
    entries += [("0", Sentence("All of them")), ("b", BACK)]
    find = Plural(
        "There is {count} language. Type part of its name to find it.",
        "There are {count} languages. Type part of a name to find one.",
    )(count=len(languages.named()))
    yield session.screen(Heading([LANGUAGE_TITLE]), "", Choices(entries, 3), "", find)
    return (yield from prompts.ask(Question(Sentence("Language:"), search=True), understand))


def _both_names(it: Language, locale: str) -> str:
    name = it.name_in(locale)
    return name if name.casefold() == it.own_name.casefold() else f"{name}, {it.own_name}"


def _picture(session: Session) -> Dialogue[None]:
    pictures = [(label, name) for name, label in PICTURE_NAMES.items()]
    picture = yield from prompts.submenu(session, Sentence("picture"), pictures)
    yield from player.choose(session, table.PICTURE, picture)


def _locale(session: Session) -> Dialogue[None]:
    spoken = [(_both_names(languages.find(code), session.locale), code) for code in LOCALES]
    code = yield from prompts.submenu(session, LANGUAGE_TITLE, spoken)
    session.overrides[table.LOCALE.name] = code  # A script that asks is answered in it too.
    yield from player.choose(session, table.LOCALE, code)
