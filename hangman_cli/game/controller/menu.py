"""The first menu, and those one level down. Each leads to a game, or back to the first."""

from collections.abc import Callable
from functools import cache
from typing import Any

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import identity, mode_table, player, prompts, settings, sharing
from hangman_cli.game.controller.dialogue import Dialogue, Quit
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode_table import RoomWay
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.rules.attempt import Slot
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import (
    ACTIVITY_NAMES,
    CONTINUE,
    DIFFICULTY_IS,
    LANGUAGE_OF_THE_WORDS,
    LEARNING,
    LEVELS,
    NAME_NOT_YOU,
)
from hangman_cli.game.storage.requests import Assignment
from hangman_cli.game.view.categories import category
from hangman_cli.game.view.context import LanguageName, Text
from hangman_cli.game.view.page import Choices, Heading
from hangman_cli.game.words.requests import ListCategories

LEARN = Sentence("Learn words")
FIRST = Sentence("{label} (Enter)")
TOGETHER_TITLE = Sentence("who plays?")
Picked = Choice | Game[Any] | None
Action = Callable[[Session], Dialogue[Picked]]
Entries = dict[str, tuple[Text, Choice | Game[Any] | Action]]

SAVED_KEYS = "cde"
# These were in the first menu once, and scripts still type them there.
UNSHOWN = ("6", "7", "8", "9", "l", "r", "q", "categories", "friends")


def menu(session: Session) -> Dialogue[Picked]:
    due = (
        Plural("Learn words: {count} due", "Learn words: {count} due")(count=session.words_due)
        if session.words_due
        else LEARN
    )
    entries = _saved(session) | _homework(session)
    entries |= _first_menu(session.hosted, session.language, session.difficulty)
    entries["w"] = due, mode_table.LEARN
    if usual := session.options.usual:
        describe = mode_table.load(usual.mode).label
        label = FIRST(label=describe(usual.argument)) if describe else entries["1"][0]
        entries["1"] = label, usual
    default = "1"
    if session.is_a_pupil:
        entries["n"] = NAME_NOT_YOU(name=session.player.name), identity.change_player
        if session.homework:
            default = "h"
            entries["1"] = _modes("main", session.language)["1"]
    points = (
        []
        if session.guest
        else [Plural("{count} point", "{count} points")(count=session.record.points)]
    )
    facts = [session.player.name, *points, player.standing(session)]
    picked = yield from prompts.choose(session, facts, entries, default, unshown=UNSHOWN)
    return (yield from _follow(session, picked))


@cache
def _first_menu(hosted: bool, language: str, difficulty: str) -> Entries:
    entries, level = _modes("main", language), LEVELS[difficulty]
    (label, first), of_words = entries["1"], _of_words(language, difficulty)
    return entries | {
        "1": (FIRST(label=label), first),
        "4": (
            Sentence("Choose words: {level}, {language}")(
                level=level, language=LanguageName(language)
            ),
            _choose_words,
        ),
        "5": (Sentence("Play together"), _together),
        "w": (LEARN, mode_table.LEARN),
        "m": (Sentence("More"), _more),
        "7": of_words["d"],
        "l": of_words["l"],
        **_the_rest(hosted),
        "categories": ("categories", _choose_words),
        "friends": ("friends", _together),
    }


def _saved(session: Session) -> Entries:
    """A sitting is not among them: Learn words goes on with it."""
    games: list[tuple[Text, Game[Any]]] = []
    for game in reversed(session.saved.values()):
        mode = mode_table.load(game.current.terms.mode)
        if game.current.terms.slot is not Slot.SITTING:
            label = mode.continue_label(game.current) or CONTINUE(title=mode.title(game.current))
            games.append((label, game))
    entries: Entries = dict(zip(SAVED_KEYS, games, strict=False))
    if len(games) > len(SAVED_KEYS):
        entries["f"] = (
            Sentence("More saved games"),
            lambda _: prompts.submenu(session, Sentence("saved games"), games),
        )
    return entries


def _homework(session: Session) -> Entries:
    def label(it: Assignment) -> Text:
        if it.from_a_friend:
            return Sentence("Continue: a friend's word")
        activity = ACTIVITY_NAMES[it.activity]
        homework = Plural(
            "Homework: {title}, {activity}, {count} word left",
            "Homework: {title}, {activity}, {count} words left",
        )(title=it.title or it.code, activity=activity, count=it.to_do)
        return (
            Sentence("{homework}, due {day}")(homework=homework, day=it.due) if it.due else homework
        )

    rooms = [(label(it), mode_table.ROOM._replace(argument=it.code)) for it in session.homework]
    if not rooms:
        return {}

    def choose(_: Session) -> Dialogue[Picked]:
        return prompts.submenu(session, Sentence("homework"), rooms)

    several = (
        Plural("Homework: {count} to finish", "Homework: {count} to finish")(count=len(rooms)),
        choose,
    )
    if not session.is_a_pupil:
        return {"h": several if len(rooms) > 1 else rooms[0]}
    name, first = rooms[0]
    entries: Entries = {"h": (FIRST(label=name), first)}
    return entries | {"i": several} if len(rooms) > 1 else entries


def _modes(menu: str, language: str) -> Entries:
    entries: Entries = {}
    for mode, row in mode_table.ROWS.items():
        if row.entry and row.entry.menu == menu:
            label = row.entry.label
            if row.english_only and language != ENGLISH:
                label = Sentence("{label} (English only)")(label=label)
            entries[row.entry.key] = label, Choice(mode)
    return dict(sorted(entries.items()))


def _follow(session: Session, picked: Choice | Game[Any] | Action) -> Dialogue[Picked]:
    return picked if isinstance(picked, Choice | Game) else (yield from picked(session))


def _submenu(session: Session, title: Text, entries: Entries, **how: Any) -> Dialogue[Picked]:
    return (
        yield from _follow(session, (yield from prompts.submenu(session, title, entries, **how)))
    )


def _of_words(language: str, difficulty: str) -> Entries:
    return {
        "d": (DIFFICULTY_IS(level=LEVELS[difficulty]), settings.difficulty),
        "l": (LANGUAGE_OF_THE_WORDS(language=LanguageName(language)), settings.language),
    }


def _choose_words(session: Session) -> Dialogue[Picked]:
    names = yield from ListCategories(session.language).ask()
    categories = prompts.numbered([(category(name), Choice("category", name)) for name in names])
    of_words = _of_words(session.language, session.difficulty)
    above = (
        Choices([(key, label) for key, (label, _) in of_words.items()]),
        "",
        Sentence("Or play a category:", "dim"),
    )
    entries: Entries = {**of_words, **categories}
    return (
        yield from _submenu(
            session, Sentence("words"), entries, columns=4, above=above, unshown=of_words
        )
    )


def _together(session: Session) -> Dialogue[Picked]:
    entries = _modes("together", session.language)
    by_code = {
        "1": entries.pop("1"),
        "2": (Sentence("Make a code of your words; no results come back"), sharing.make),
    }
    if not session.hosted:
        above = Sentence("To play on several devices, run hangman host or hangman join.", "dim"), ""
        return _submenu(session, TOGETHER_TITLE, entries | by_code, above=above)
    entries |= {
        "f": (
            Sentence("Send a friend a word, and see how they do"),
            mode_table.ROOM._replace(argument=RoomWay.FOR_A_FRIEND),
        ),
        "j": (
            Sentence("Join a room or homework by its code"),
            mode_table.ROOM._replace(argument=RoomWay.JOIN),
        ),
        "h": (
            Sentence("Host a room: all race on their own devices"),
            mode_table.ROOM._replace(argument=RoomWay.HOST),
        ),
        "s": (
            Sentence("Set a class homework, and see its results"),
            mode_table.ROOM._replace(argument=RoomWay.SET_HOMEWORK),
        ),
        **by_code,
        "4": (Sentence("Paste a word list, get a link"), sharing.make_from_paste),
    }
    return _submenu(session, TOGETHER_TITLE, entries, unshown=("2", "4"))


def _the_rest(hosted: bool) -> Entries:
    entries: Entries = {
        "6": (Sentence("Computer: duel, evil, invented"), _computer),
        "8": (Sentence("Scores"), _scores),
        "9": (Sentence("Settings"), settings.settings),
        "q": (Sentence("Quit"), _quit),
    }
    return entries | {"r": (Sentence("Rooms"), mode_table.ROOM)} if hosted else entries


def _more(session: Session) -> Dialogue[Picked]:
    entries = _the_rest(session.hosted) | {"p": (Sentence("Progress in learning words"), _progress)}
    if session.hosted:  # A page has no shell to go back to.
        entries["r"] = (
            Sentence("Rooms and homework that you have set"),
            mode_table.ROOM._replace(argument=RoomWay.MINE),
        )
        del entries["q"]
    return _submenu(session, Sentence("more"), dict(sorted(entries.items())))


def _computer(session: Session) -> Dialogue[Picked]:
    return _submenu(session, Sentence("computer"), _modes("computer", session.language))


def _scores(session: Session) -> Dialogue[None]:
    standings = yield from player.scores(session)
    yield session.screen(Heading([Sentence("scores")]), "", standings, "")
    yield from prompts.pause()


def _progress(session: Session) -> Dialogue[None]:
    from hangman_cli.learning.controller.learner import progress

    yield session.screen(Heading([LEARNING]), "", (yield from progress(session)), "")
    yield from prompts.pause()


def _quit(session: Session) -> Dialogue[None]:
    raise Quit
