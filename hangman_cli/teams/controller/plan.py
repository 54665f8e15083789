"""Which teams are to play, and on what words."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import prompts, settings
from hangman_cli.game.controller.dialogue import Dialogue, Show
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.round.series import ToPractise
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.sentences import LANGUAGE_OF_THE_WORDS, LEVELS
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.categories import category
from hangman_cli.game.view.context import LanguageName, Listing, Text
from hangman_cli.game.words.requests import ListWords, LookUp, Source
from hangman_cli.lists import controller as lists
from hangman_cli.teams.rules import FEWEST, MOST, USUAL_WORDS, TeamGame, check_teams

TITLE = Sentence("teams")
COLOURS = (
    Sentence("Red"),
    Sentence("Blue"),
    Sentence("Green"),
    Sentence("Gold"),
    Sentence("Purple"),
    Sentence("Silver"),
)
UNNAMED_TEAM = ("",)
SIZES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, MAX_WORDS)


class TeamPlan(NamedTuple):
    """Whatever is left out is chosen for the teacher."""

    teams: tuple[str, ...] = UNNAMED_TEAM * FEWEST
    words: Source | Challenge | None = None  # Built-in words, or a list with its rules.
    size: int = USUAL_WORDS


def of_a_list(session: Session, entries: Sequence[Entry], language: str) -> Challenge:
    language = language or session.named_language
    return Challenge(tuple(entries), session.lives, session.strict_accents, language=language)


def of_a_code(challenge: Challenge) -> TeamPlan:
    words = challenge._replace(sender="", tallies=(), origin="")
    return TeamPlan(words=words, size=len(words.entries))


def like(session: Session, team_game: TeamGame) -> TeamPlan:
    """For the same teams again: on fresh words of the same kind, or on their list reshuffled."""
    words, terms = team_game.words, team_game.terms
    if team_game.is_drawn:
        level = "" if terms.category else terms.level
        source = dealer.source(session, level, terms.category)
        return TeamPlan(team_game.teams, source._replace(language=words.language), team_game.size)
    whole = usual_words(session)
    is_part_of_it = isinstance(whole, Challenge) and set(words.entries) < set(whole.entries)
    if is_part_of_it:
        return TeamPlan(team_game.teams, whole, team_game.size)
    shuffled = session.world.rng().sample(words.entries, team_game.size)
    return TeamPlan(team_game.teams, words._replace(entries=tuple(shuffled)), team_game.size)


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
            entries = tuple(session.world.rng().sample(entries, size))
        return words._replace(entries=entries, picture=words.picture or session.picture)
    pool = yield from ListWords(words).ask()
    drawn: dict[str, Entry] = {}
    language = ENGLISH
    while len(drawn) < min(size, len(pool)):
        word = dealer.draw(session, pool)
        gloss = yield from LookUp(word, words, session.locale).ask()
        drawn[word], language = gloss.entry(word), gloss.language
    lives = session.options.lives or LIVES.get(words.difficulty, session.lives)
    rules = lives, session.strict_accents, session.picture
    return Challenge(tuple(drawn.values()), *rules, language=language)


def revise(session: Session, plan: TeamPlan) -> Dialogue[TeamPlan]:
    while True:
        choices: dict[str, tuple[Text, str]] = {
            "1": (Sentence("Start a new game (Enter)"), "start"),
            "2": (Sentence("Number of teams: {number}")(number=len(plan.teams)), "teams"),
            "3": (Sentence("Names: {names}")(names=Listing(names(plan.teams))), "names"),
            "4": (
                Sentence("Words: {words}")(words=_described(plan.words or usual_words(session))),
                "words",
            ),
            "5": (Sentence("Number of words: {number}")(number=plan.size), "size"),
        }
        match (yield from prompts.choose(session, [TITLE], choices, "1")):
            case "teams":
                count = yield from _choose_a_number(session, range(FEWEST, MOST + 1))
                plan = plan._replace(teams=(plan.teams + UNNAMED_TEAM * count)[:count])
            case "names":
                plan = plan._replace(teams=(yield from _ask_names(plan.teams)))
            case "words":
                plan = yield from _choose_words(session, plan)
            case "size":
                plan = plan._replace(size=(yield from _choose_a_number(session, SIZES)))
            case _:
                return plan


def _described(words: Source | Challenge) -> Text:
    if isinstance(words, Challenge):
        return Sentence("your list")
    kind = category(words.category) if words.category else LEVELS[words.difficulty]
    return Sentence("{kind}, {language}")(kind=kind, language=LanguageName(words.language))


def _choose_a_number(session: Session, numbers: Sequence[int]) -> Dialogue[int]:
    choices = {str(number): ("", number) for number in numbers}
    return prompts.choose(session, [Sentence("how many?")], choices, "", columns=2)


def _ask_names(teams: tuple[str, ...]) -> Dialogue[tuple[str, ...]]:
    yield Show([Sentence("Name 2 to 6 teams, with commas between: Owls, Foxes")])

    def understand(text: str) -> tuple[str, ...]:
        return check_teams(text.split(",")) if text.strip() else teams

    return (yield from prompts.ask(Question(Sentence("The teams (Enter keeps them):")), understand))


def _choose_words(session: Session, plan: TeamPlan) -> Dialogue[TeamPlan]:
    while True:
        choices: list[tuple[Text, str]] = [
            *((label, level) for level, label in LEVELS.items()),
            (Sentence("A category"), "category"),
            (LANGUAGE_OF_THE_WORDS(language=LanguageName(session.language)), "language"),
        ]
        if session.hosted:  # A shell is given its list with -d.
            choices.append((Sentence("Paste or upload a list"), "paste"))
        match (yield from prompts.choose(session, [TITLE], prompts.numbered(choices), "")):
            case "language":
                yield from settings.language(session)
            case "category":
                name = yield from dealer.ask_category(session)
                return plan._replace(words=dealer.source(session, category=name))
            case "paste":
                listed = yield from lists.ask_list(MAX_WORDS)
                for told in lists.account_of(listed):
                    session.tell(told)
                words = of_a_list(session, listed.entries, listed.language)
                return plan._replace(words=words, size=len(words.entries))
            case level:
                return plan._replace(words=dealer.source(session, level))
