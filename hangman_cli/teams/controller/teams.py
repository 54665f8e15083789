"""Teams take turns at one screen. It counts for nobody's record."""

from hangman_cli.game.controller import saving
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import GoTo, Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.words.requests import Source
from hangman_cli.teams.controller import plan
from hangman_cli.teams.controller.plan import TeamPlan
from hangman_cli.teams.controller.turns import Turns
from hangman_cli.teams.rules import TeamGame
from hangman_cli.teams.sentences import TEAMS_WORD_OF
from hangman_cli.teams.storage import FORM


def deal(session: Session, wanted: TeamPlan | None) -> Dialogue[Game[TeamGame]]:
    teams, words, size = wanted or TeamPlan()
    words = words or plan.usual_words(session)
    terms = dealer.new_terms(session, MODE, "teams")
    if isinstance(words, Source):
        terms = terms._replace(level=words.difficulty or terms.level, category=words.category)
    team_game = TeamGame(terms, teams, (yield from plan.draw(session, words, size)))
    team_game.is_drawn = isinstance(words, Source)
    return saving.new_game(session, team_game)


def run(session: Session, mode: Mode, game: Game[TeamGame]) -> Dialogue[Choice | None]:
    """A finished game stays saved while it is on the screen, where Undo can reopen it."""
    team_game = game.current
    yield from saving.begin(session, game)
    try:
        yield from Turns(session, game).play_the_word()
        while not team_game.finished:
            team_game.next_word()
            yield from saving.keep(session, game)
            yield from Turns(session, game).play_the_word()
    except (BackToMenu, GoTo, Quit):
        if team_game.finished:
            yield from saving.close(session, game)
        raise
    yield from saving.close(session, game)
    if session.world.is_piped:
        raise Quit if session.options.only_one else BackToMenu
    return Choice(mode.name, plan.like(session, team_game))


MODE = Mode(
    "teams",
    deal,
    run,
    lambda team_game: TEAMS_WORD_OF(number=team_game.number, size=team_game.size),
    form=FORM,
)
