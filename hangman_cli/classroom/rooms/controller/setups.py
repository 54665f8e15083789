"""Choosing a room's words and rules."""

import re
from collections.abc import Sequence

from hangman_cli.classroom.rooms.requests import OpenRoom, Room
from hangman_cli.classroom.rooms.rules.setup import (
    HOMEWORK,
    LIMITS,
    MAX_SECONDS,
    MAX_TITLE,
    Drawn,
    Setup,
)
from hangman_cli.classroom.sentences import ACTIVITY_CHOICES, HINT_CHOICES, NO_CLUE_FOR, ROOMS_TITLE
from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.controller import prompts, settings
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import LANGUAGE_OF_THE_WORDS, LEVELS
from hangman_cli.game.text import clean
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import LanguageName, Medium, Shown, Text
from hangman_cli.game.view.page import Only
from hangman_cli.game.words.requests import Complete, Gloss, ListWords, LookUp, Source
from hangman_cli.learning.sentences import A_CATEGORY, PASTE_A_LIST
from hangman_cli.lists import controller as lists

LIVE_WORDS, HOMEWORK_WORDS = 5, 10
MAX_HOMEWORK_WORDS = LIMITS[HOMEWORK].words


def live(session: Session) -> Dialogue[Setup]:
    setup = yield from _choose_words(session)
    setup = (yield from _completed(session, setup))._replace(hints=0 if session.is_a_script else 1)
    while True:
        choices: dict[str, tuple[Text, str]] = {
            "1": (Sentence("Open the room (Enter)"), "open"),
            "2": (Sentence("Seconds for a word: {number}")(number=setup.seconds), "seconds"),
            "3": (Sentence("Title: {title}")(title=setup.title), "title"),
        }
        if setup.drawn_from:
            choices["4"] = (
                Sentence("Number of words: {number}")(number=len(setup.challenge.entries)),
                "size",
            )
        choices["a"] = (
            Sentence("Activity: {activity}")(activity=ACTIVITY_CHOICES[setup.activity]),
            "activity",
        )
        if setup.activity != "test":
            choices["h"] = Sentence("Hints: {hints}")(hints=HINT_CHOICES[setup.hints]), "hints"
        above = _without_a_clue(setup)
        match (yield from prompts.choose(session, [ROOMS_TITLE], choices, "1", above=above)):
            case "activity":
                activities = [(label, name) for name, label in ACTIVITY_CHOICES.items()]
                activity = yield from prompts.submenu(session, Sentence("activity"), activities)
                setup = setup._replace(activity=activity)
            case "hints":
                setups = [(label, setup._replace(hints=n)) for n, label in HINT_CHOICES.items()]
                setup = yield from prompts.submenu(session, Sentence("hints"), setups)
            case "seconds":
                setup = setup._replace(
                    seconds=(
                        yield from _ask_number(
                            Sentence("Seconds (0 for no clock):"), 0, MAX_SECONDS
                        )
                    )
                )
            case "title":
                setup = setup._replace(title=(yield from _ask_title()))
            case "size":
                size = yield from _ask_number(Sentence("How many words?"), 1, MAX_WORDS)
                setup = yield from redrawn(session, setup, size)
            case _:
                return setup


def open_room(session: Session, setup: Setup) -> Dialogue[Room]:
    setup = yield from _completed(session, setup)
    room = yield from OpenRoom(setup, session.player.id, session.world.device).ask()
    # Only a script's transcript names them, since the host's screen may be projected.
    session.tell(Only(Medium.TRANSCRIPT, _without_a_clue(setup)))
    return room


def of_entries(session: Session, entries: Sequence[Entry], language: str = "") -> Setup:
    rules = session.lives, session.strict_accents, session.picture
    return Setup(Challenge(tuple(entries), *rules, language=language or session.named_language))


def redrawn(session: Session, setup: Setup, size: int = 0) -> Dialogue[Setup]:
    """With new words of the same kind, if the game chose them."""
    if not setup.drawn_from:
        return setup
    challenge = setup.challenge
    is_named = challenge.language not in ("", UNNAMED)
    if not (is_named or any(setup.drawn_from)):
        raise Refused("This room does not say which words to draw from. Open a new one.")
    language = challenge.language if is_named else ENGLISH
    source = Source(language, *setup.drawn_from, session.options.min_length)
    pool = yield from ListWords(source).ask()
    words: dict[str, None] = {}
    while len(words) < min(size or len(challenge.entries), len(pool)):
        words[dealer.draw(session, pool)] = None
    entries, gloss = [], Gloss(language=source.language)
    for word in words:
        if source.category or language != ENGLISH:
            gloss = yield from LookUp(word, source, session.locale).ask()
        # A translation is left out here, so that each player gets it in their own language.
        is_translated = gloss.emoji or gloss.is_a_translation
        entry = gloss.entry(word)
        entries.append(entry._replace(clue="") if is_translated else entry)
    return setup._replace(
        challenge=challenge._replace(entries=tuple(entries), language=gloss.language)
    )


def clean_title(text: str) -> str:
    return clean(text, MAX_TITLE, Sentence("A title can have at most {limit} characters."))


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
    while True:
        choices: list[tuple[Text, str]] = [
            (PASTE_A_LIST, "paste"),
            *(
                (Sentence("Random words: {level}")(level=label), level)
                for level, label in LEVELS.items()
            ),
            (A_CATEGORY, "category"),
            (LANGUAGE_OF_THE_WORDS(language=LanguageName(session.language)), "language"),
        ]
        choice = yield from prompts.submenu(session, Sentence("words"), choices)
        if choice == "language":
            yield from settings.language(session)
        elif choice == "paste":
            listed = yield from lists.ask_list(MAX_WORDS)
            for line in lists.account_of(listed):
                session.tell(line)
            return of_entries(session, listed.entries, listed.language)
        else:
            source = Drawn(difficulty=choice)
            if choice == "category":
                source = Drawn(category=(yield from dealer.ask_category(session)))
            setup = of_entries(session, ())._replace(drawn_from=source)
            challenge = setup.challenge._replace(lives=LIVES.get(choice, session.lives))
            return (yield from redrawn(session, setup._replace(challenge=challenge), LIVE_WORDS))


def _ask_title() -> Dialogue[str]:
    return prompts.ask(Question(Sentence("Title (Enter for none):")), clean_title)


def _ask_number(prompt: Sentence, least: int, most: int) -> Dialogue[int]:
    def understand(text: str) -> int:
        if not re.fullmatch(r"\d{1,4}", text.strip()) or not least <= int(text) <= most:
            raise Refused("Type a number from {least} to {most}.", least=least, most=most)
        return int(text)

    return prompts.ask(Question(prompt), understand)
