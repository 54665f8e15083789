"""From the menu to a game and back, until the player leaves."""

from typing import Any

from hangman_cli.game.controller import mode_table, player, prompts, setting_table
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.saving import Overtaken
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import PLAY_A_RANDOM_WORD
from hangman_cli.game.view.page import Notice

Step = Choice | Game[Any] | Overtaken | None  # What to do next; None is the menu.


def go_on_as(session: Session, name: str) -> Dialogue[None]:
    if not session.player.name:
        yield from player.sign_in(session, name)
    step, up_to_date = _first_step(session), True
    while True:
        try:
            if step is None and not up_to_date:
                yield from player.refresh(session)
            step = yield from _take(session, step)
        except BackToMenu:
            step = None
        except Refused as refusal:
            session.tell(refusal.reason)
            step = None
        except GoTo as request:
            step = request.choice
        except Overtaken as overtaken:
            step = overtaken
        up_to_date = False


def _first_step(session: Session) -> Step:
    options = session.options
    session.options = options._replace(first=None, resume=False, warnings=())
    for warning in options.warnings:
        session.tell(Notice(warning))
    if options.first or not options.resume:
        return options.first
    if session.hosted and (room := session.setting(setting_table.ROOM)):
        return mode_table.ROOM._replace(argument=room)
    if session.is_a_pupil and session.homework:
        return None
    if session.saved or session.hosted:
        return next(reversed(session.saved.values()), None)
    if not session.guest:
        session.tell(Sentence("There was no saved round, so this is a new one.", "notice"))
    return mode_table.RANDOM


def _take(session: Session, step: Step) -> Dialogue[Step]:
    if step is None:
        from hangman_cli.game.controller.menu import menu

        return (yield from menu(session))
    if isinstance(step, Overtaken):
        return (yield from _after_being_overtaken(session, step.key))
    if isinstance(step, Choice):
        yield from player.catch_up(session)
        step = yield from mode_table.load(step.mode).deal(session, step.argument)
    mode = mode_table.load(step.current.terms.mode)
    return (yield from mode.run(session, mode, step))


def _after_being_overtaken(session: Session, key: str) -> Dialogue[Step]:
    yield from player.refresh(session)
    if key in session.saved:
        session.tell(
            Sentence(
                "This round went on in another window, so that did not count. "
                "Here it is as it stands.",
                "notice",
            )
        )
        return session.saved[key]
    yield session.screen(
        Sentence("This round ended in another window, so that did not count.", "notice")
    )
    if not (yield from prompts.confirm(session, PLAY_A_RANDOM_WORD)):
        raise BackToMenu if session.hosted else Quit
    return mode_table.RANDOM
