"""The menus of settings, and of the level, language and topic of the words."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.languages import Language
from hangman_cli.game.controller import choosing, identity, player, prompts
from hangman_cli.game.controller import setting_table as table
from hangman_cli.game.controller.choosing import Back, Item
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import (
    BACK,
    LEVELS,
    PICTURE_NAMES,
)
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.categories import category, in_groups
from hangman_cli.game.view.context import LanguageName
from hangman_cli.game.view.locales import LOCALES
from hangman_cli.game.view.menu import BACK_KEY, Menu, MenuLine
from hangman_cli.game.view.page import Heading
from hangman_cli.game.words.requests import ListCategories

Action = Item[Callable[[], Dialogue[Any]]]

SUGGESTED = ("en", "es", "fr", "de", "it", "pt", "pl", "ru", "uk", "tr", "ar", "hi", "ja", "ko")


LEVEL = Sentence("Level")
LANGUAGE = Sentence("Language")
TOPIC = Sentence("Topic")
PICTURE = Sentence("Picture")
READING = Sentence("Reading")
SPOKEN = Sentence("Game's language")


def difficulty(session: Session) -> Dialogue[None]:
    levels = [
        Item(
            LEVELS[name],
            name,
            Plural("{count} life", "{count} lives")(count=lives),
            marked=name == session.difficulty,
        )
        for name, lives in LIVES.items()
    ]
    level = yield from choosing.submenu(session, LEVEL, levels)
    yield from player.choose(session, table.DIFFICULTY, level)


def language(session: Session) -> Dialogue[None]:
    before = session.language
    yield from player.choose(session, table.LANGUAGE, (yield from ask_language(session)))
    if session.language != before:
        for follow in session.features.on_new_language:
            yield from follow(session)


def ask_language(session: Session) -> Dialogue[str]:
    """Narrows the list by whatever is typed, until one language is left."""
    found = [languages.find(code) for code in SUGGESTED]
    while len(found) > 1:
        found = yield from _narrow(session, found)
    return found[0].code


def language_item(session: Session) -> Action:
    named = Sentence("{language}")(language=LanguageName(session.language))
    return Item(LANGUAGE, partial(language, session), named)


def ask_category(session: Session) -> Dialogue[str]:
    """The marker starts on the one that was chosen last."""
    names, last = (
        (yield from ListCategories(session.language).ask()),
        session.setting(table.LAST_CATEGORY),
    )
    items = [
        Item(category(name), name, group=group, marked=name == last)
        for group, name in in_groups(names)
    ]
    name = yield from choosing.submenu(session, TOPIC, items, columns=3)
    yield from player.choose(session, table.LAST_CATEGORY, name)
    return name


def words(session: Session) -> Dialogue[Choice]:
    """The level and the language are kept. A topic starts a round."""

    def topic() -> Dialogue[Choice]:
        return Choice("category", (yield from ask_category(session)))

    def items() -> list[Action]:
        last = session.setting(table.LAST_CATEGORY)
        return [
            Item(LEVEL, partial(difficulty, session), LEVELS[session.difficulty]),
            language_item(session),
            Item(TOPIC, topic, last and category(last)),
        ]

    return choosing.revisit(session, Sentence("Choose words"), items)


def settings(session: Session) -> Dialogue[None]:
    def items() -> list[Action]:
        picture: Action = Item(PICTURE, partial(_picture, session), PICTURE_NAMES[session.picture])
        return [
            *([] if session.spoken else [picture]),
            *_switches(session, "settings"),
            Item(READING, partial(_reading, session), Sentence("accents, letters, screen reader")),
            Item(SPOKEN, partial(_locale, session), languages.find(session.locale).own_name),
            *_about_the_player(session),
        ]

    return choosing.revisit(session, Sentence("Settings"), items)


def _about_the_player(session: Session) -> Iterator[Action]:
    yield Item(identity.not_you(session), partial(identity.change_player, session))
    if not session.is_managed:
        yield Item(
            Sentence("Rename"), partial(identity.rename, session), Sentence("keeps your record")
        )
        if session.hosted:
            yield Item(
                Sentence("Move your record to another browser"),
                partial(identity.offer_move, session),
            )
            yield Item(Sentence("Delete your record"), partial(identity.delete, session))


def _reading(session: Session) -> Dialogue[None]:
    return choosing.revisit(session, READING, lambda: list(_switches(session, "reading")))


def _switches(session: Session, menu: str) -> Iterator[Action]:
    for row in table.ROWS:
        switch = row.switch
        if switch and switch.menu == menu and switch.works_in(session):
            is_on = session.setting(row)
            yield Item(
                switch.label,
                partial(player.choose, session, row, not is_on),
                switch.on if is_on else switch.off,
            )


def _narrow(session: Session, offered: Sequence[Language]) -> Dialogue[list[Language]]:
    by_key, locale = {str(number): it for number, it in enumerate(offered, 1)}, session.locale
    everything = str(len(offered) + 1)

    def understand(text: str) -> list[Language]:
        typed = text.strip().lower()
        if typed in ("", BACK_KEY):
            raise Back
        if typed in by_key:
            return [by_key[typed]]
        if typed == everything:
            return languages.in_order(languages.named(), locale)
        return languages.matching(typed, locale) or [languages.find(typed, locale)]

    lines = [MenuLine(key, _both_names(it, locale)) for key, it in by_key.items()]
    menu = Menu(
        (*lines, MenuLine(everything, Sentence("All of them")), MenuLine(BACK_KEY, BACK)),
        BACK_KEY,
        3,
    )
    find = Plural(
        "There is {count} language. Type part of its name to find it.",
        "There are {count} languages. Type part of a name to find one.",
    )(count=len(languages.named()))
    yield session.screen(Heading([LANGUAGE]), "", menu, "", find)
    return (
        yield from prompts.ask(
            Question(Sentence("Language:"), search=True, marked=BACK_KEY), understand
        )
    )


def _both_names(it: Language, locale: str) -> str:
    name = it.name_in(locale)
    return name if name.casefold() == it.own_name.casefold() else f"{name}, {it.own_name}"


def _picture(session: Session) -> Dialogue[None]:
    pictures = [
        Item(label, name, marked=name == session.picture) for name, label in PICTURE_NAMES.items()
    ]
    picture = yield from choosing.submenu(session, PICTURE, pictures)
    yield from player.choose(session, table.PICTURE, picture)


def _locale(session: Session) -> Dialogue[None]:
    spoken = [
        Item(_both_names(languages.find(code), session.locale), code, marked=code == session.locale)
        for code in LOCALES
    ]
    code = yield from choosing.submenu(session, SPOKEN, spoken)
    session.overrides[table.LOCALE.name] = code  # A script that asks is answered in it too.
    yield from player.choose(session, table.LOCALE, code)
