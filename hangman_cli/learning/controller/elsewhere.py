"""What learning adds outside a sitting: its row in the menu, and a round's /say."""

from hangman_cli.game.controller.choosing import Item
from hangman_cli.game.controller.commands import Command, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.menu import Items
from hangman_cli.game.controller.round.solo import Solo
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.sentence import Plural
from hangman_cli.learning.controller import sound
from hangman_cli.learning.rules.study import Course
from hangman_cli.learning.sentences import HEAR_IT, LEARN_WORDS, SAY_DOES
from hangman_cli.learning.storage.requests import WORDS_DUE, ChooseCourse


def menu_row(session: Session) -> Items:
    due = session.facts.get(WORDS_DUE)
    note = Plural("{count} due", "{count} due")(count=due) if due else ""
    yield Item(LEARN_WORDS, Choice("learn"), note)


def follow_the_language(session: Session) -> Dialogue[None]:
    """Takes new words from the language that the player has just chosen."""
    if not session.guest:
        yield from ChooseCourse(session.player.id, Course(session.language)).ask()


def _say(solo: Solo, _: str) -> Dialogue[Reply]:
    word = yield from solo.with_its_notes()
    speech = sound.dictated(word.entry, word.language, solo.attempt.terms.category)
    return (yield from sound.say_on_request(solo.session, speech))


SAY: Command[Solo] = Command("/say", HEAR_IT, SAY_DOES, _say)
