"""Saying a word aloud. Everything works without a voice."""

from hangman_cli.game.alphabets import languages
from hangman_cli.game.controller import setting_table
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue, Say
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.context import LanguageName
from hangman_cli.learning.sentences import NO_SOUND

NO_VOICE = Sentence("There is no voice for {language} here, so words are not spoken.", "dim")


def say(session: Session, entry: Entry, language: str) -> Dialogue[bool]:
    """False if the word was not spoken. That a voice is lacking is said once for each language."""
    if not session.setting(setting_table.SOUND):
        return False
    if (yield from _speech(entry, language).ask()):
        return True
    is_worth_saying = languages.find(language).named and not session.world.is_piped
    if is_worth_saying and (NO_VOICE, language) not in session.already_told:
        session.already_told.add((NO_VOICE, language))
        session.tell(NO_VOICE(language=LanguageName(language)))
    return False


def say_on_request(session: Session, entry: Entry, language: str) -> Dialogue[Reply]:
    if not session.setting(setting_table.SOUND):
        raise Refused("Sound is off. Settings turns it on.")
    if not (yield from _speech(entry, language).ask()):
        raise Refused(NO_SOUND)
    return []


def _speech(entry: Entry, language: str) -> Say:
    """What to say, as a teacher dictates: the word, its sentence, and the word again."""
    word = entry.word
    return Say(f"{word}. {entry.sentence} {word}." if entry.sentence else word, language)
