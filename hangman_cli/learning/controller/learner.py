"""A player at a sitting, and the commands that they have there."""

from __future__ import annotations

from typing import NoReturn

from hangman_cli.game.alphabets import languages
from hangman_cli.game.controller import saving
from hangman_cli.game.controller.commands import Command, Commands, Reply
from hangman_cli.game.controller.dialogue import Dialogue, Say
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import WORD_OF
from hangman_cli.game.text import name_key
from hangman_cli.game.view.context import LanguageName, Text
from hangman_cli.learning.controller import course, progress, sound, spelling
from hangman_cli.learning.rules.sitting import Purpose, Sitting, Spelled
from hangman_cli.learning.sentences import HEAR_IT, LEARNING, SAY_DOES
from hangman_cli.learning.storage.requests import DropWord, Overrule

PURPOSES = {
    Purpose.LEARN: LEARNING,
    Purpose.PRACTICE: Sentence("practising"),
    Purpose.TEST: Sentence("test"),
}


class Dropped(Exception):
    """The word in hand has left the sitting, which ends whatever the player was asked."""


class Learner:
    def __init__(self, session: Session, game: Game[Sitting]) -> None:
        self.session = session
        self.game = game
        self.sitting = game.current
        self.typed: str | None = None  # The spelling of the word in hand; empty if it was given up.
        self.is_asked = False  # About the word in hand, and not between two words.

    def facts(self) -> list[Text]:
        sitting, language = self.sitting, self.sitting.language
        doing: Text = PURPOSES[sitting.purpose]
        if languages.find(language).named:
            doing = Sentence("{language}, {title}")(language=LanguageName(language), title=doing)
        if not sitting.to_do:
            return [self.session.player.name, doing]
        place = Sentence("new word {number} of {size}") if sitting.card.is_new else WORD_OF
        place = place(number=len(sitting.done) + 1, size=sitting.size)
        is_again = sitting.card.is_a_second_try
        return [self.session.player.name, doing, Sentence("second try") if is_again else place]

    def how_to_type(self) -> Reply:
        sitting = self.sitting
        entries = [it.entry for it in sitting.done] + [it.entry for it in sitting.to_do]
        return spelling.how_to_type(self.session, sitting.language, entries)

    def speech(self) -> Say:
        card = self.sitting.card
        return sound.dictated(card.entry, card.language, self.sitting.course.category)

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


def _progress(learner: Learner, _: str) -> Dialogue[Reply]:
    return progress.of(learner.session)


def _other_words(learner: Learner, _: str) -> NoReturn:
    raise GoTo(Choice("learn"))


def _say(learner: Learner, _: str) -> Dialogue[Reply]:
    return sound.say_on_request(learner.session, learner.speech())


def _drop(learner: Learner, _: str) -> Dialogue[NoReturn]:
    session, card = learner.session, learner.sitting.card
    course.needed((yield from DropWord(session.player.id, card.entry.word, card.language).ask()))
    learner.sitting.drop()
    session.tell(Sentence("Dropped: {word}", "notice")(word=card.entry.word))
    yield from saving.keep(session, learner.game)
    raise Dropped


def _slips(learner: Learner) -> list[Spelled]:
    """The answers that can be overruled: the latest, or any of a test that has been marked."""
    sitting = learner.sitting
    if sitting.purpose is Purpose.TEST:
        return [] if sitting.to_do else [it for it in sitting.wrong if it.typed]
    return [sitting.last_slip] if sitting.last_slip and sitting.last_slip.typed else []


def _no_overruling(learner: Learner) -> Sentence | None:
    if learner.sitting.course.list_id == course.SET_BY_ANOTHER:
        return Sentence("These are your teacher's words, so their marks stand.")
    return None if _slips(learner) else Sentence("There is no wrong answer to overrule.")


def _overrule(learner: Learner, word: str) -> Dialogue[Reply]:
    session, sitting = learner.session, learner.sitting
    meant = [it for it in _slips(learner) if name_key(word) in ("", name_key(it.entry.word))]
    if len(meant) != 1:
        words = ", ".join(it.entry.word for it in _slips(learner))
        example = f"/right {_slips(learner)[0].entry.word}"
        raise Refused("Say which word, as in {example}: {words}", example=example, words=words)
    [slip], in_hand = meant, sitting.to_do[:1]
    overrule = Overrule(session.player.id, slip.entry, sitting.language, slip.typed)
    course.needed((yield from overrule.ask()))
    sitting.overrule(slip)
    told = Sentence('"{typed}" counts as right, now and from now on.', "hit")(typed=slip.typed)
    if in_hand:
        yield from saving.keep(session, learner.game)
    if learner.is_asked and in_hand != sitting.to_do[:1]:  # Its second try was being asked.
        session.tell(told)
        raise Dropped
    return [told]


def _is_under_test(learner: Learner) -> bool:
    return learner.sitting.purpose is Purpose.TEST and learner.has_a_word


def _after_the_test(learner: Learner) -> Sentence | None:
    """Whatever names words waits until then."""
    return Sentence("That must wait until the test is over.") if _is_under_test(learner) else None


SAY: Command[Learner] = Command("/say", HEAR_IT, SAY_DOES, _say)
DROP: Command[Learner] = Command(
    "/drop",
    Sentence("Drop this word"),
    Sentence("stop learning this word"),
    _drop,
    _after_the_test,
    confirm=Sentence("Stop learning this word?"),
)
AT_ANY_TIME: Commands[Learner] = Commands(
    Command(
        "/right",
        Sentence("I was right"),
        Sentence("count your last answer as right"),
        _overrule,
        _no_overruling,
        listed=lambda learner: len(_slips(learner)) == 1 and not _no_overruling(learner),
        usage=Sentence("/right WORD"),
        needs_its_argument=False,
    ),
    Command(
        "/progress",
        Sentence("Progress"),
        Sentence("list the words that you know"),
        _progress,
        _after_the_test,
    ),
    Command("/words", Sentence("My lists"), Sentence("choose other words"), _other_words),
)
