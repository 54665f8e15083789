"""Asking for a word's spelling and marking it, in a sitting or in a room."""

from collections.abc import Iterable
from typing import Protocol

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.controller.commands import Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue, Unheard
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.entry import Entry, Word
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import THE_WORD_WAS
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.learning.controller.keyboard import keyboard_of
from hangman_cli.learning.rules import accents, romaji, spelling
from hangman_cli.learning.rules.spelling import Verdict
from hangman_cli.learning.view import Correction

COVER_IT = Sentence("Cover it")
GO_ON_LABEL = Sentence("Go on")
COVER = Question(Sentence("Ready to spell it?"), (Button("", COVER_IT, COVER_IT),), is_a_pause=True)
GO_ON = Question(
    Sentence("Ready to go on?"), (Button("", GO_ON_LABEL, GO_ON_LABEL),), is_a_pause=True
)


ANOTHER_TRY = Sentence("That fits the clue too, but another word is wanted. Try again.", "notice")
APOSTROPHES = "'’"


class Speller(Protocol):
    """Somebody who is spelling one word, in a sitting or in a room."""

    @property
    def goes_on(self) -> bool: ...

    def read(self, news: Reply, again: bool) -> Dialogue[str | None]:
        """Shows the clue and the news, and reads a line. None is news of other players."""

    def obey(self, command: str) -> Dialogue[Reply]: ...

    def hand_in(self, typed: str) -> Dialogue[Reply]: ...

    def do_without_sound(self) -> Dialogue[None]:
        """Asks again in another way, since the word was not heard after all."""


def ask(speller: Speller, news: Reply) -> Dialogue[Reply]:
    """Reads lines until the word is spelled, given up or ended. Returns what the last brought."""
    again = False
    while speller.goes_on:
        was_asked, again = again, True
        try:
            text = yield from speller.read(news, was_asked)
            if text is None:
                news = news if speller.goes_on else []
            elif is_command(text):
                news = yield from speller.obey(text)
            else:
                news = yield from speller.hand_in(spelling.read(text))
        except Unheard as unheard:
            news, again = [unheard.reason], False
            yield from speller.do_without_sound()
        except Refused as refusal:
            news = [refusal.reason]
    return news


def question(word: Word, word_id: str, buttons: tuple[Button, ...], again: bool) -> Question:
    keyboard = keyboard_of(word.entry.word, word.language)
    return Question(
        Sentence("Spell it:"), buttons, continued=again, word_id=word_id, spelled_on=keyboard
    )


def reading_of(entry: Entry) -> Reply:
    return (
        [Sentence("In Latin letters: {romaji}")(romaji=romaji.of(entry.word))]
        if romaji.is_kana(entry.word)
        else []
    )


def look_at(entry: Entry) -> Sentence:
    return Sentence("Look at it well: {word}", "strong")(word=entry.word)


def how_to_type(session: Session, language: str, entries: Iterable[Entry]) -> Reply:
    """Tells a shell how to make accented letters, if a word of the list has one."""
    is_a_terminal = not (session.world.is_a_page or session.world.is_piped)
    if not is_a_terminal or all(entry.word.isascii() for entry in entries):
        return []
    it = languages.find(language)
    by_sign = {
        keys[1:]: (keys, letter)
        for letter in (it.accented + it.keys).lower()[::-1]
        if (keys := accents.typed_as(letter))
    }
    examples = "  ".join(f"{keys}={letter}" for keys, letter in sorted(by_sign.values()))
    return (
        [Sentence("No key for an accent? Type {examples}", "dim")(examples=examples)]
        if examples
        else []
    )


def correction(typed: str, entry: Entry, language: str) -> Reply:
    """What is said of a wrong spelling, or of none."""
    word = Alphabet.of(language, strict=True).capitals(entry.word)
    told: Reply = [THE_WORD_WAS(word=_after(entry.article, word))]
    if not typed:
        return told
    typed = accents.composed(typed, entry.word)
    verdict = spelling.judge(typed, entry, language)
    right = romaji.of(entry.word) if romaji.is_kana(entry.word) and typed.isascii() else entry.word
    if entry.article and spelling.split_article(typed, entry, language)[0]:
        right = _after(entry.article, right)
    # The page's keys are capitals, and so every letter would seem to differ.
    told.append(Correction(Alphabet.of(language).small(typed) if typed.isupper() else typed, right))
    if verdict is Verdict.ACCENT:
        told.append(Sentence("Nearly: only an accent is wrong.", "notice"))
    elif verdict is Verdict.ARTICLE:
        told.append(Sentence("Nearly: only the article is wrong.", "notice"))
    return told


def _after(article: str, word: str) -> str:
    is_said = article and not article.endswith(".")  # Some languages have only a gender there.
    return f"{article}{'' if article[-1] in APOSTROPHES else ' '}{word}" if is_said else word
