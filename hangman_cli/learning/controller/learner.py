"""A player at a sitting, and the commands that they have there."""

from typing import NoReturn

from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.controller import saving
from hangman_cli.game.controller.commands import Command, Commands, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.sentences import WORD_OF
from hangman_cli.game.view.context import LanguageName, Shown, Text
from hangman_cli.game.view.page import Table
from hangman_cli.learning.controller import course, sound
from hangman_cli.learning.rules.sitting import Sitting
from hangman_cli.learning.sentences import HEAR_IT, LEARNING, SAY_DOES
from hangman_cli.learning.storage.requests import DropWord, LoadProgress

PROGRESS_TABLE = (Sentence("Language"), Sentence("Learning"), Sentence("Known"), Sentence("Due"))


class Dropped(Exception):
    """The player has dropped the word in hand, which ends whatever they were asked."""


class Learner:
    def __init__(self, session: Session, game: Game[Sitting]) -> None:
        self.session = session
        self.game = game
        self.sitting = game.current
        self.typed: str | None = None  # The spelling of the word in hand; empty if it was given up.

    def facts(self) -> list[Text]:
        sitting = self.sitting
        place = Sentence("new word {number} of {size}") if sitting.card.is_new else WORD_OF
        place = place(number=len(sitting.right) + len(sitting.wrong) + 1, size=sitting.size)
        is_again = sitting.card.is_a_second_try
        return [self.session.player.name, LEARNING, Sentence("second try") if is_again else place]

    @property
    def has_a_word(self) -> bool:
        return bool(self.sitting.to_do)

    def give_up(self) -> Reply:
        """Gives up finding the word, or else spelling it."""
        if self.sitting.card.is_new and not self.sitting.finding().over:
            self.sitting.finding().gave_up = True
        else:
            self.typed = ""
        return []


def progress(session: Session) -> Dialogue[Shown]:
    studied = course.needed((yield from LoadProgress(session.player.id).ask()))
    today, rows = session.world.today(), []
    for language in dict.fromkeys(it.language for it in studied):
        words = [it for it in studied if it.language == language]
        known, due = [it for it in words if it.known], [it for it in words if it.due <= today]
        name = (
            Sentence("Other")
            if language == UNNAMED
            else Sentence("{language}")(language=LanguageName(language))
        )
        rows.append((name, len(words) - len(known), len(known), len(due)))
    return Table(PROGRESS_TABLE, rows) if rows else Sentence("You have no words yet.")


def _progress(learner: Learner, _: str) -> Dialogue[Reply]:
    return [(yield from progress(learner.session))]


def _other_words(learner: Learner, _: str) -> Dialogue[NoReturn]:
    raise GoTo(Choice("learn", (yield from course.ask(learner.session))))


def _say(learner: Learner, _: str) -> Dialogue[Reply]:
    card = learner.sitting.card
    return sound.say_on_request(learner.session, card.entry, card.language)


def _drop(learner: Learner, _: str) -> Dialogue[NoReturn]:
    session, card = learner.session, learner.sitting.card
    course.needed((yield from DropWord(session.player.id, card.entry.word, card.language).ask()))
    learner.sitting.drop()
    session.tell(Sentence("Dropped: {word}", "notice")(word=card.entry.word))
    yield from saving.keep(session, learner.game)
    raise Dropped


SAY: Command[Learner] = Command("/say", HEAR_IT, SAY_DOES, _say)
DROP: Command[Learner] = Command(
    "/drop",
    Sentence("Drop this word"),
    Sentence("stop learning this word"),
    _drop,
    confirm=Sentence("Stop learning this word?"),
)
AT_ANY_TIME: Commands[Learner] = Commands(
    Command(
        "/progress", Sentence("Progress"), Sentence("count the words that you know"), _progress
    ),
    Command(
        "/words",
        Sentence("Other words"),
        Sentence("choose where new words come from"),
        _other_words,
    ),
)
