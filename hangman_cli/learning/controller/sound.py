"""Saying a word aloud. Everything works without a voice."""

from hangman_cli.game.alphabets import languages
from hangman_cli.game.controller import setting_table
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue, Say, Unheard
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.context import LanguageName
from hangman_cli.game.words.requests import SCHOOL_LISTS

NO_VOICE = Sentence("There is no voice for {language} here, so words are not spoken.", "dim")


def say(session: Session, speech: Say) -> Dialogue[bool]:
    """False if it was not spoken. That a voice is lacking is said once for each language."""
    if not session.setting(setting_table.SOUND):
        return False
    if (yield from speech.ask()):
        return True
    language = speech.language
    is_worth_saying = languages.find(language).named and not session.world.is_piped
    if is_worth_saying and (NO_VOICE, language) not in session.already_told:
        session.already_told.add((NO_VOICE, language))
        session.tell(NO_VOICE(language=LanguageName(language)))
    return False


def say_on_request(session: Session, speech: Say) -> Dialogue[Reply]:
    if not session.setting(setting_table.SOUND):
        raise Refused("Sound is off. Settings turns it on.")
    if not (yield from speech._replace(is_needed=True).ask()):
        raise Unheard
    return []


def dictated(entry: Entry, language: str, category: str = "") -> Say:
    """What to say, as a teacher does: the word, its sentence, and the word again."""
    word = entry.word
    text = f"{word}. {entry.sentence} {word}." if entry.sentence else word
    return Say(text, language, "GB" if category in SCHOOL_LISTS else "")
