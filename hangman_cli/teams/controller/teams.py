"""Teams take turns at one screen. It counts for nobody's record."""

from hangman_cli.game.controller import saving
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import GoTo, Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.rules.attempt import Slot
from hangman_cli.game.view.sentences import teams as said
from hangman_cli.game.words.requests import Source
from hangman_cli.teams.controller import plan
from hangman_cli.teams.controller.plan import Plan
from hangman_cli.teams.controller.turns import Turns
from hangman_cli.teams.rules import Contest


def deal(session: Session, wanted: Plan | None) -> Dialogue[Game[Contest]]:
    teams, words, size = wanted or Plan()
    words = words or plan.usual_words(session)
    terms = dealer.new_terms(session, MODE, Slot.TEAMS)
    if isinstance(words, Source):
        terms = terms._replace(level=words.difficulty or terms.level, category=words.category)
    contest = Contest(terms, teams, (yield from plan.draw(session, words, size)))
    contest.is_drawn = isinstance(words, Source)
    return saving.new_game(session, contest)


def run(session: Session, mode: Mode, game: Game[Contest]) -> Dialogue[Choice | None]:
    """A finished contest stays saved while it is on the screen, where Undo can reopen it."""
    contest = game.current
    yield from saving.begin(session, game)
    try:
        yield from Turns(session, game).play_the_word()
        while not contest.finished:
            contest.next_word()
            yield from saving.keep(session, game)
            yield from Turns(session, game).play_the_word()
    except (BackToMenu, GoTo, Quit):
        if contest.finished:
            yield from saving.close(session, game)
        raise
    yield from saving.close(session, game)
    if session.is_a_script:
        raise Quit if session.options.only_one else BackToMenu
    return Choice(mode.name, plan.like(session, contest))


MODE = Mode(
    "teams", deal, run, lambda contest: said.WORD_OF(number=contest.number, size=contest.size)
)
