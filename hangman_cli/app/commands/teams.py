"""hangman teams"""

from argparse import Namespace

from hangman_cli.app import selection
from hangman_cli.app.commands.play import hold
from hangman_cli.app.features import FEATURES
from hangman_cli.app.world import shell_world
from hangman_cli.game.controller.conversation import converse
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.session import Choice, Options, Session
from hangman_cli.game.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.requests import Failed, LoadDevice
from hangman_cli.game.words import library
from hangman_cli.teams.controller.plan import TeamPlan, of_a_code
from hangman_cli.teams.rules import check_teams
from hangman_cli.terminal.screen import open_screen


def run(args: Namespace, options: Options) -> None:
    first = Choice("teams", _plan(args, options))
    world = shell_world(args.seed)
    session = Session(options._replace(first=first, only_one=True), world, FEATURES)
    hold(session, _without_asking_a_name(session), open_screen(not args.no_color))


def _plan(args: Namespace, options: Options) -> TeamPlan:
    plan = TeamPlan()
    if options.first and isinstance(options.first.argument, Challenge):
        plan = of_a_code(options.first.argument)
    elif args.category:
        plan = TeamPlan(words=selection.source(args, options))
    elif not options.usual:
        library.words(selection.source(args, options))  # Refuses a language that has no words.
    if args.rounds is not None:
        if not 1 <= args.rounds <= MAX_WORDS:
            raise Refused(f"--rounds runs from 1 to {MAX_WORDS}.")
        plan = plan._replace(size=args.rounds)
    return plan._replace(teams=check_teams(args.teams)) if args.teams else plan


def _without_asking_a_name(session: Session) -> Dialogue[None]:
    """The game is saved for whoever played here last."""
    remembered = yield from LoadDevice(session.world.device).ask()
    if not isinstance(remembered, Failed):
        session.adopt(remembered)
    last = session.last_player.name if session.last_player else "Host"
    session.options = session.options._replace(name=session.options.name or last)
    yield from converse(session)
