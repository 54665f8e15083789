"""A sitting: the words that are due, and then new ones."""

from contextlib import suppress
from datetime import date
from functools import partial
from zlib import crc32

from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue, Quit
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import ENTER_FOR_MENU
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.page import Heading
from hangman_cli.learning.controller import course, finding, recall
from hangman_cli.learning.controller.course import Wanted
from hangman_cli.learning.controller.learner import AT_ANY_TIME, Dropped, Learner
from hangman_cli.learning.rules.sitting import Sitting
from hangman_cli.learning.sentences import LEARNING
from hangman_cli.learning.storage.sitting import FORM


def deal(session: Session, wanted: Wanted | None) -> Dialogue[Game[Sitting]]:
    """A sitting that was left today goes on, unless other words are wanted."""
    source = str(crc32(repr(wanted).encode())) if wanted else ""
    for game in session.saved.values():
        is_todays = (
            isinstance(game.current, Sitting) and game.current.terms.day == session.world.today()
        )
        if is_todays and source in ("", game.current.source):
            return game
    if wanted:
        yield from course.choose(session, wanted)
    terms, cards = dealer.new_terms(session, MODE, "sitting"), (yield from course.cards(session))
    return saving.new_game(
        session, Sitting(terms, cards, session.lives, session.gentle_picture, source)
    )


def run(session: Session, mode: Mode, game: Game[Sitting]) -> Dialogue[Choice | None]:
    learner, sitting = Learner(session, game), game.current
    if sitting.terms.day != session.world.today() and sitting.to_do:  # Other words are due by now.
        return Choice("learn")
    yield from saving.begin(session, game)
    while sitting.to_do:
        with suppress(Dropped):
            if sitting.card.is_new:
                yield from finding.find(learner)
            yield from recall.recall(learner)
    yield from saving.close(session, game)
    return (yield from _conclude(learner))


def _conclude(learner: Learner) -> Dialogue[Choice | None]:
    session, sitting = learner.session, learner.sitting
    summary = Reply()
    if sitting.right:
        summary.append(Sentence("Right first time: {words}", "hit")(words=", ".join(sitting.right)))
    if sitting.wrong:
        summary.append(Sentence("Still to learn: {words}")(words=", ".join(sitting.wrong)))
    summary.append(_when_to_come_back(session, (yield from course.study(session)).next_due))
    yield session.screen(Heading([session.player.name, LEARNING]), "", *summary, "")
    if session.options.only_one:
        raise Quit
    if not (yield from course.cards(session)):
        question = Question(ENTER_FOR_MENU, with_bar=True)
        yield from prompts.ask(question, str, AT_ANY_TIME, learner, _WANTED)
        return None
    question = Question(
        Sentence("Learn more words now?"), prompts.YES_OR_NO, yes_or_no=True, with_bar=True
    )
    understand = partial(prompts.yes_or_no, session)
    goes_on = yield from prompts.ask(question, understand, AT_ANY_TIME, learner, _WANTED)
    return Choice("learn") if goes_on else None


def _when_to_come_back(session: Session, next_due: str) -> Sentence:
    if not next_due:
        return Sentence("There are no more words here. Choose other words to go on.", "strong")
    days = (date.fromisoformat(next_due) - date.fromisoformat(session.world.today())).days
    if days < 1:
        return Sentence("More words are due today.", "strong")
    return (
        Sentence("Come back tomorrow.", "strong")
        if days == 1
        else Plural(
            "Come back in {count} day, on {day}.", "Come back in {count} days, on {day}.", "strong"
        )(count=days, day=next_due)
    )


_WANTED = ("/progress", "/words", "/menu")

MODE = Mode("learn", deal, run, lambda _: LEARNING, is_on_the_menu=False, form=FORM)
