"""A whole session, from the title to the goodbye."""

from typing import Any

from hangman_cli.game.controller import menu, player, prompts
from hangman_cli.game.controller.dialogue import Ask, BackToMenu, Dialogue, Quit, Show
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.saving import Overtaken
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.sentences import PLAY_A_RANDOM_WORD
from hangman_cli.game.storage.requests import Failed, LoadDevice
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Medium, Shown
from hangman_cli.game.view.page import Notice, Only, Title

Step = Choice | Game[Any] | Overtaken | None  # What to do next; None is the menu.


WORDS_RECALLED = 30


def converse(session: Session) -> Dialogue[None]:
    try:
        name = session.player.name or (yield from welcome(session))
        yield from _play(session, name)
    except Quit:
        yield Show([Only(Medium.TRANSCRIPT, [""]), Sentence("Thanks for playing!")])


def converse_for_ever(session: Session) -> Dialogue[None]:
    """Starts a session again whenever it ends, since a page has no shell to go back to."""
    while True:
        yield from converse(session)
        yield Ask(Question(Sentence("Press Enter to start again.")))


def keepsakes(session: Session) -> list[Shown]:
    """The few lines that should outlast a session: its words, its points and what was shared."""
    latest, kept = session.played[-WORDS_RECALLED:], list[Shown]()
    if found := [it.word for it in latest if it.won]:
        kept.append(Sentence("Found: {words}", "hit")(words=", ".join(found)))
    if lost := [it.word for it in latest if not it.won]:
        kept.append(Sentence("Not found: {words}")(words=", ".join(lost)))
    if points := sum(it.points for it in session.played):
        earned = Plural(
            "+{count} point, {total} in all", "+{count} points, {total} in all", "reward"
        )
        kept.append(earned(count=points, total=session.record.points))
    return [*kept, *session.shared]


def welcome(session: Session) -> Dialogue[str]:
    remembered = yield from LoadDevice(session.world.device).ask()
    if not isinstance(remembered, Failed):
        session.adopt(remembered)
    last = session.last_player.name if session.last_player else ""
    if session.hosted and last:  # The page comes back to its round by itself.
        session.options = session.options._replace(resume=True)
        return last
    if session.options.name:
        return session.options.name
    first = session.options.first
    if first and (meet := session.features.mode(first.mode).meets_a_newcomer):
        yield from meet(session, first.argument)
        if session.player.name:
            return session.player.name
    greeting = first and session.features.mode(first.mode).greeting(first.argument)
    yield session.screen(Title(), *([greeting] if greeting else []))
    return (yield from prompts.insist_on_a_name(session, last))


def _play(session: Session, name: str) -> Dialogue[None]:
    if not session.player.name:
        yield from player.sign_in(session, name)
    step: Step = None
    is_the_first = True
    while True:
        try:
            if is_the_first:
                step = _first_step(session)
            elif step is None and not session.player.name:  # The last player has signed out.
                yield from player.sign_in(session, (yield from prompts.insist_on_a_name(session)))
            elif step is None:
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
        is_the_first = False


def _first_step(session: Session) -> Step:
    options = session.options
    session.options = options._replace(first=None, resume=False, warnings=())
    for warning in options.warnings:
        session.tell(Notice(warning))
    if options.first or not options.resume:
        return options.first
    for redirect in session.features.on_resuming:
        redirect(session)
    if session.saved or session.hosted:
        return next(reversed(session.saved.values()), None)
    if not session.guest:
        session.tell(Sentence("There was no saved round, so this is a new one.", "notice"))
    return Choice("random")


def _take(session: Session, step: Step) -> Dialogue[Step]:
    if step is None:
        return (yield from menu.first(session))
    if isinstance(step, Overtaken):
        return (yield from _after_being_overtaken(session, step.key))
    if isinstance(step, Choice):
        yield from player.catch_up(session)
        step = yield from session.features.mode(step.mode).deal(session, step.argument)
    mode = session.features.mode(step.current.terms.mode)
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
        raise session.leaving()
    return Choice("random")
