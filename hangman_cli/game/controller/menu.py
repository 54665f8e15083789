"""The first menu and those below it. ``app`` lists their rows, and each row gives some items."""

from collections.abc import Callable, Iterator
from typing import Any

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import choosing, player, prompts, settings, sharing
from hangman_cli.game.controller.choosing import Item
from hangman_cli.game.controller.dialogue import Dialogue, Quit
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.rules.daily import Days
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import (
    CONTINUE,
    LEVELS,
)
from hangman_cli.game.view.context import LanguageName, Text
from hangman_cli.game.view.page import Banner, Heading

Picked = Choice | Game[Any] | None  # None stays at the menu.
Destination = Choice | Game[Any] | Callable[[Session], Dialogue[Picked]]
Items = Iterator[Item[Destination]]
MenuRow = Callable[[Session], Items]

SAVED_KEYS = "cde"
LONGEST_NOTE = 14  # characters of a saved round's word
DAILY_RESULTS = "daily"  # Their name among a session's facts.


def first(session: Session) -> Dialogue[Picked]:
    session.came_from_the_menu = True
    has_played = session.record.played > 0
    days = (yield from player.daily_results(session, session.language)) if has_played else None
    session.facts = {**session.facts, DAILY_RESULTS: days}
    heading = Heading([session.player.name, LEVELS[session.difficulty], *player.standing(session)])
    items = [item for row in session.features.menu for item in row(session)]
    picked = yield from choosing.choose(session, [heading, "", Banner()], items, is_the_first=True)
    return (yield from _follow(session, picked))


def playing(mode: str, label: Sentence, note: Text = "", english_only: bool = False) -> MenuRow:
    """The row of a mode that needs nothing chosen first."""

    def row(session: Session) -> Items:
        is_foreign = english_only and session.language != ENGLISH
        yield Item(label, Choice(mode), Sentence("English only") if is_foreign else note)

    return row


def leading_to(label: Sentence, note: Text, *rows: MenuRow) -> MenuRow:
    """The row of a menu one level down."""

    def open_it(session: Session) -> Dialogue[Picked]:
        items = [item for row in rows for item in row(session)]
        return (yield from _follow(session, (yield from choosing.submenu(session, label, items))))

    return lambda _: iter([Item[Destination](label, open_it, note)])


def saved_games(session: Session) -> Items:
    """The newest first. Those that do not fit are one level down."""
    games = [item for game in reversed(session.saved.values()) if (item := _saved(session, game))]
    for key, item in zip(SAVED_KEYS, games, strict=False):
        yield Item(item.label, item.value, item.note, key=key)
    if len(games) > len(SAVED_KEYS):
        label = Sentence("More saved games")
        yield Item(label, lambda _: choosing.submenu(session, label, games), key="f")


def usual_word(session: Session) -> Items:
    """A random word, unless the command line chose other words."""
    usual = session.options.usual or Choice("random")
    if describe := session.features.mode(usual.mode).label:
        yield Item(describe(usual.argument), usual)
    else:
        note = Sentence("{kind}, {language}")(
            kind=LEVELS[session.difficulty], language=LanguageName(session.language)
        )
        yield Item(Sentence("Random word"), usual, note)


def daily_word(session: Session) -> Items:
    days = session.facts.get(DAILY_RESULTS)
    note = Sentence("the same for everyone")
    if isinstance(days, Days) and days.today in days.results:
        note = Sentence("played today")
    elif isinstance(days, Days) and days.streak:
        note = Plural("{count} day running", "{count} days running")(count=days.streak)
    yield Item(Sentence("Daily word"), Choice("daily"), note)


def survival(session: Session) -> Items:
    note = Sentence("how far can you get?")
    if best := session.record.best_run:
        note = Plural("best: {count} word", "best: {count} words")(count=best)
    yield Item(Sentence("Survival"), Choice("survival"), note)


def choose_words(_: Session) -> Items:
    yield Item(Sentence("Choose words"), settings.words, Sentence("level, language, topic"))


def make_a_code(session: Session) -> Items:
    if not session.hosted:  # A page has a better way, by which the sender hears back.
        yield Item(Sentence("Make a code"), sharing.make, Sentence("your words, to send"))


def scores(_: Session) -> Items:
    yield Item(Sentence("Scores"), _scores)


def change_settings(_: Session) -> Items:
    yield Item(Sentence("Settings"), settings.settings)


def leave(session: Session) -> Items:
    if not session.hosted:  # A page has no shell to go back to.
        yield Item(Sentence("Quit"), _quit, key="q")


def _saved(session: Session, game: Game[Any]) -> Item[Game[Any]] | None:
    mode = session.features.mode(game.current.terms.mode)
    if not mode.is_on_the_menu:
        return None
    label = mode.continue_label(game.current) or CONTINUE(title=mode.title(game.current))
    is_in_play = isinstance(game.current, Attempt) and not game.current.over
    return Item(label, game, _as_it_stands(game.current.round) if is_in_play else "")


def _as_it_stands(round: Round) -> Text:
    word = "".join(map(round.alphabet.capital, round.word.glyphs()))
    return Plural("{word}, {count} life", "{word}, {count} lives")(
        word=word if len(word) <= LONGEST_NOTE else f"{word[:LONGEST_NOTE]}...", count=round.lives
    )


def _follow(session: Session, picked: Destination) -> Dialogue[Picked]:
    return picked if isinstance(picked, Choice | Game) else (yield from picked(session))


def _scores(session: Session) -> Dialogue[None]:
    standings = yield from player.scores(session)
    yield session.screen(Heading([Sentence("Scores")]), "", standings, "")
    yield from prompts.pause()


def _quit(session: Session) -> Dialogue[None]:
    raise Quit
