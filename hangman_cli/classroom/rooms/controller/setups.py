"""Choosing a room's words and rules."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from hangman_cli.classroom.rooms.requests import OpenRoom, Room
from hangman_cli.classroom.rooms.rules.opening import build_setup
from hangman_cli.classroom.rooms.rules.setup import (
    HOMEWORK,
    LIMITS,
    MAX_SECONDS,
    SUGGESTED_HINTS,
    Drawn,
    Setup,
)
from hangman_cli.classroom.sentences import ACTIVITY_CHOICES, HINT_CHOICES, NO_CLUE_FOR, ROOMS_TITLE
from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.controller import choosing, prompts, settings
from hangman_cli.game.controller.choosing import Back, Item
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import LEVELS, PASTE_A_LIST
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Medium, Shown
from hangman_cli.game.view.page import Only
from hangman_cli.game.words.requests import Complete, Gloss, ListWords, LookUp, Source
from hangman_cli.lists import controller as lists
from hangman_cli.lists.kept import clean_title

LIVE_WORDS, HOMEWORK_WORDS = 5, 10
MAX_HOMEWORK_WORDS = LIMITS[HOMEWORK].words


ACTIVITY = Sentence("Activity")
HINTS = Sentence("Hints")

Change = Callable[[Session, Setup], Dialogue[Setup]]


def live(session: Session) -> Dialogue[Setup]:
    """Asks for the words, and then offers the rules until the host opens the room."""
    setup = yield from _completed(session, (yield from _choose_words(session)))
    setup = setup._replace(hints=SUGGESTED_HINTS)
    while True:
        size = len(setup.challenge.entries)
        changes: list[Item[Change | None]] = [
            Item(Sentence("Open the room"), None),
            Item(ACTIVITY, _ask_activity, ACTIVITY_CHOICES[setup.activity]),
            Item(Sentence("Seconds for a word"), _ask_seconds, str(setup.seconds)),
            Item(Sentence("Title"), _ask_title, setup.title),
        ]
        if setup.activity != "test":
            changes.append(Item(HINTS, _ask_hints, HINT_CHOICES[setup.hints]))
        if setup.drawn_from:
            changes.append(Item(Sentence("Number of words"), _ask_size, str(size)))
        change = yield from choosing.submenu(
            session, ROOMS_TITLE, changes, above=_without_a_clue(setup)
        )
        if not change:
            return setup
        with suppress(Back):
            setup = yield from change(session, setup)


def open_room(session: Session, setup: Setup) -> Dialogue[Room]:
    setup = yield from _completed(session, setup)
    room = yield from OpenRoom(setup, session.player.id, session.world.device).ask()
    # Only a transcript names them, since the host's screen may be projected.
    session.tell(Only(Medium.TRANSCRIPT, _without_a_clue(setup)))
    return room


def of_entries(
    session: Session, entries: Sequence[Entry], language: str = "", **chosen: Any
) -> Setup:
    """A room on these words, under the player's own lives, accents and picture."""
    rules = session.lives, session.strict_accents, session.chosen_picture
    return build_setup(
        Challenge(tuple(entries), *rules, language=language or session.named_language), **chosen
    )


def redrawn(session: Session, setup: Setup, size: int = 0) -> Dialogue[Setup]:
    """The same room with new words of the same kind, if the game chose them."""
    if not setup.drawn_from:
        return setup
    challenge = setup.challenge
    is_named = challenge.language not in ("", UNNAMED)
    if not (is_named or any(setup.drawn_from)):
        raise Refused("This room does not say which words to draw from. Open a new one.")
    language, size = challenge.language if is_named else ENGLISH, size or len(challenge.entries)
    entries, language = yield from _draw(session, setup.drawn_from, language, size)
    return setup._replace(challenge=challenge._replace(entries=entries, language=language))


def _draw(
    session: Session, drawn: Drawn, language: str, size: int
) -> Dialogue[tuple[tuple[Entry, ...], str]]:
    """Some built-in words, and the language that they are in."""
    source = Source(language, *drawn, session.options.min_length)
    pool = yield from ListWords(source).ask()
    words: dict[str, None] = {}
    while len(words) < min(size, len(pool)):
        words[dealer.draw(session, pool)] = None
    entries, gloss = [], Gloss(language=language)
    for word in words:
        if source.category or language != ENGLISH:
            gloss = yield from LookUp(word, source, session.locale).ask()
        # A translation is left out here, so that each player gets it in their own language.
        is_translated = gloss.emoji or gloss.is_a_translation
        entry = gloss.entry(word)
        entries.append(entry._replace(clue="") if is_translated else entry)
    return tuple(entries), gloss.language


def _completed(session: Session, setup: Setup) -> Dialogue[Setup]:
    """A list with no clues gets the game's meanings. A friend's word is left as it was set."""
    if setup.drawn_from or setup.sender:
        return setup
    challenge = setup.challenge
    found = yield from Complete(challenge.entries, challenge.language, session.locale).ask()
    return setup._replace(
        challenge=challenge._replace(entries=found.entries, language=found.language)
    )


def _without_a_clue(setup: Setup) -> list[Shown]:
    bare = [entry.word for entry in setup.challenge.entries if not entry.clue]
    is_worth_saying = bare and not (setup.drawn_from or setup.sender)
    return [NO_CLUE_FOR(words=", ".join(bare)), ""] if is_worth_saying else []


def _choose_words(session: Session) -> Dialogue[Setup]:
    def paste() -> Dialogue[Setup]:
        listed = yield from lists.ask_list(session, MAX_WORDS)
        for line in lists.account_of(listed):
            session.tell(line)
        return of_entries(session, listed.entries, listed.language)

    def draw(source: Drawn) -> Dialogue[Setup]:
        entries, language = yield from _draw(session, source, session.language, LIVE_WORDS)
        setup = of_entries(session, entries, language, drawn_from=source)
        lives = LIVES.get(source.difficulty, session.lives)
        return setup._replace(challenge=setup.challenge._replace(lives=lives))

    def topic() -> Dialogue[Setup]:
        return (yield from draw(Drawn(category=(yield from settings.ask_category(session)))))

    def items() -> list[settings.Action]:
        levels: list[settings.Action] = [
            Item(Sentence("Random words: {level}")(level=label), partial(draw, Drawn(level)))
            for level, label in LEVELS.items()
        ]
        return [
            Item(PASTE_A_LIST, paste),
            *levels,
            Item(settings.TOPIC, topic),
            settings.language_item(session),
        ]

    return choosing.revisit(session, Sentence("Choose words"), items)


def _ask_title(_: Session, setup: Setup) -> Dialogue[Setup]:
    return setup._replace(
        title=(yield from prompts.ask(Question(Sentence("Title (Enter for none):")), clean_title))
    )


def _ask_activity(session: Session, setup: Setup) -> Dialogue[Setup]:
    items = [Item(label, it, marked=it == setup.activity) for it, label in ACTIVITY_CHOICES.items()]
    return setup._replace(activity=(yield from choosing.submenu(session, ACTIVITY, items)))


def _ask_hints(session: Session, setup: Setup) -> Dialogue[Setup]:
    items = [Item(label, it, marked=it == setup.hints) for it, label in HINT_CHOICES.items()]
    return setup._replace(hints=(yield from choosing.submenu(session, HINTS, items)))


def _ask_seconds(_: Session, setup: Setup) -> Dialogue[Setup]:
    return setup._replace(
        seconds=(yield from _ask_number(Sentence("Seconds (0 for no clock):"), 0, MAX_SECONDS))
    )


def _ask_size(session: Session, setup: Setup) -> Dialogue[Setup]:
    size = yield from _ask_number(Sentence("How many words?"), 1, MAX_WORDS)
    return (yield from redrawn(session, setup, size))


def _ask_number(prompt: Sentence, least: int, most: int) -> Dialogue[int]:
    def understand(text: str) -> int:
        if not re.fullmatch(r"\d{1,4}", text.strip()) or not least <= int(text) <= most:
            raise Refused("Type a number from {least} to {most}.", least=least, most=most)
        return int(text)

    return prompts.ask(Question(prompt), understand)
