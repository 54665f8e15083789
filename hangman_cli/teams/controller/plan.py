"""Which teams are to play, and on what words."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import choosing, prompts, settings
from hangman_cli.game.controller.choosing import Back, Item
from hangman_cli.game.controller.dialogue import Dialogue, Show
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.round.series import ToPractise
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.sentences import LEVELS, PASTE_A_LIST
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.categories import category
from hangman_cli.game.view.context import LanguageName, Listing, Text
from hangman_cli.game.view.page import Heading
from hangman_cli.game.words.requests import ListWords, LookUp, Source
from hangman_cli.lists import controller as lists
from hangman_cli.teams.rules import FEWEST, MOST, USUAL_WORDS, TeamGame, check_teams
from hangman_cli.teams.sentences import COLOURS

UNNAMED_TEAM = ("",)
SIZES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, MAX_WORDS)


HOW_MANY_TEAMS = Sentence("Number of teams")
HOW_MANY_WORDS = Sentence("Number of words")


class TeamPlan(NamedTuple):
    """Whatever is left out is chosen for the teacher."""

    teams: tuple[str, ...] = UNNAMED_TEAM * FEWEST
    words: Source | Challenge | None = None  # Built-in words, or a list with its rules.
    size: int = USUAL_WORDS


Change = Callable[[Session, TeamPlan], Dialogue[TeamPlan]]


def of_a_list(session: Session, entries: Sequence[Entry], language: str) -> Challenge:
    language = language or session.named_language
    return Challenge(tuple(entries), session.lives, session.strict_accents, language=language)


def of_a_code(challenge: Challenge) -> TeamPlan:
    words = challenge._replace(sender="", tallies=(), origin="")
    return TeamPlan(words=words, size=len(words.entries))


def like(session: Session, team_game: TeamGame) -> TeamPlan:
    """A plan for the same teams: fresh words of the same kind, or their list again."""
    words, terms = team_game.words, team_game.terms
    if team_game.is_drawn:
        level = "" if terms.category else terms.level
        source = dealer.source(session, level, terms.category)
        return TeamPlan(team_game.teams, source._replace(language=words.language), team_game.size)
    whole = usual_words(session)
    is_part_of_it = isinstance(whole, Challenge) and set(words.entries) < set(whole.entries)
    if is_part_of_it:
        return TeamPlan(team_game.teams, whole, team_game.size)
    return TeamPlan(team_game.teams, words, team_game.size)


def names(teams: Sequence[str]) -> tuple[Text, ...]:
    return tuple(name or colour for name, colour in zip(teams, COLOURS, strict=False))


def usual_words(session: Session) -> Source | Challenge:
    """The list that the game was started with, if there is one."""
    usual = session.options.usual
    if usual and isinstance(usual.argument, ToPractise):
        return of_a_list(session, usual.argument.entries, usual.argument.language)
    return dealer.source(session, session.difficulty)


def draw(session: Session, words: Source | Challenge, size: int) -> Dialogue[Challenge]:
    """A list is played in its order. Of one that is too long, ``size`` words are drawn."""
    if isinstance(words, Challenge):
        entries = words.entries
        if len(entries) > size:
            places = session.world.rng.sample(range(len(entries)), size)
            entries = tuple(entries[place] for place in sorted(places))
        return words._replace(entries=entries, picture=words.picture or session.picture)
    pool = yield from ListWords(words).ask()
    drawn: dict[str, Entry] = {}
    language = ENGLISH
    while len(drawn) < min(size, len(pool)):
        word = dealer.draw(session, pool)
        gloss = yield from LookUp(word, words, session.locale).ask()
        drawn[word], language = gloss.entry(word), gloss.language
    lives = session.options.lives or LIVES.get(words.difficulty, session.lives)
    rules = lives, session.strict_accents, dealer.picture_for(session, words)
    return Challenge(tuple(drawn.values()), *rules, language=language)


def revise(session: Session, plan: TeamPlan) -> Dialogue[TeamPlan]:
    """Offers each part of a plan, until the teacher starts the game."""
    while True:
        changes: list[Item[Change | None]] = [
            Item(Sentence("Start a new game"), None),
            Item(HOW_MANY_TEAMS, _ask_how_many_teams, str(len(plan.teams))),
            Item(
                Sentence("Names"), _ask_names, Sentence("{names}")(names=Listing(names(plan.teams)))
            ),
            Item(
                Sentence("Choose words"),
                _choose_words,
                _described(plan.words or usual_words(session)),
            ),
            Item(HOW_MANY_WORDS, _ask_size, str(plan.size)),
        ]
        if not (
            change := (
                yield from choosing.choose(session, [Heading([Sentence("teams")]), ""], changes)
            )
        ):
            return plan
        with suppress(Back):
            plan = yield from change(session, plan)


def _ask_how_many_teams(session: Session, plan: TeamPlan) -> Dialogue[TeamPlan]:
    count = yield from _choose_a_number(
        session, HOW_MANY_TEAMS, range(FEWEST, MOST + 1), len(plan.teams)
    )
    return plan._replace(teams=(plan.teams + UNNAMED_TEAM * count)[:count])


def _ask_size(session: Session, plan: TeamPlan) -> Dialogue[TeamPlan]:
    return plan._replace(
        size=(yield from _choose_a_number(session, HOW_MANY_WORDS, SIZES, plan.size))
    )


def _described(words: Source | Challenge) -> Text:
    if isinstance(words, Challenge):
        return Sentence("your list")
    kind = category(words.category) if words.category else LEVELS[words.difficulty]
    return Sentence("{kind}, {language}")(kind=kind, language=LanguageName(words.language))


def _choose_a_number(
    session: Session, title: Text, numbers: Sequence[int], now: int
) -> Dialogue[int]:
    items = [Item("", number, key=str(number), marked=number == now) for number in numbers]
    return choosing.submenu(session, title, items, columns=2)


def _ask_names(_: Session, plan: TeamPlan) -> Dialogue[TeamPlan]:
    yield Show([Sentence("Name 2 to 6 teams, with commas between: Owls, Foxes")])

    def understand(text: str) -> TeamPlan:
        return plan._replace(teams=check_teams(text.split(","))) if text.strip() else plan

    return (yield from prompts.ask(Question(Sentence("The teams (Enter keeps them):")), understand))


def _choose_words(session: Session, plan: TeamPlan) -> Dialogue[TeamPlan]:
    def of_a_level(level: str) -> Dialogue[TeamPlan]:
        yield from ()
        return plan._replace(words=dealer.source(session, level))

    def topic() -> Dialogue[TeamPlan]:
        name = yield from settings.ask_category(session)
        return plan._replace(words=dealer.source(session, category=name))

    def paste() -> Dialogue[TeamPlan]:
        listed = yield from lists.ask_list(session, MAX_WORDS)
        for told in lists.account_of(listed):
            session.tell(told)
        words = of_a_list(session, listed.entries, listed.language)
        return plan._replace(words=words, size=len(words.entries))

    def items() -> list[settings.Action]:
        offered: list[settings.Action] = [
            Item(label, partial(of_a_level, level)) for level, label in LEVELS.items()
        ]
        offered += [Item(settings.TOPIC, topic), settings.language_item(session)]
        return [*offered, Item(PASTE_A_LIST, paste)]

    return choosing.revisit(session, Sentence("Choose words"), items)
