"""Asking for a word's spelling and marking it, in a sitting or in a room."""

from typing import Protocol

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.controller.commands import Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import THE_WORD_WAS
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.learning.controller.keyboard import keyboard_of
from hangman_cli.learning.rules import romaji, spelling
from hangman_cli.learning.rules.spelling import Verdict
from hangman_cli.learning.view import Correction

COVER_IT = Sentence("Cover it")
GO_ON_LABEL = Sentence("Go on")
COVER = Question(Sentence("Ready to spell it?"), (Button("", COVER_IT, COVER_IT),), is_a_pause=True)
GO_ON = Question(
    Sentence("Ready to go on?"), (Button("", GO_ON_LABEL, GO_ON_LABEL),), is_a_pause=True
)


class Speller(Protocol):
    """Somebody who is spelling one word, in a sitting or in a room."""

    @property
    def goes_on(self) -> bool: ...

    def read(self, news: Reply, again: bool) -> Dialogue[str | None]:
        """Shows the clue and the news, and reads a line. None is news of other players."""

    def obey(self, command: str) -> Dialogue[Reply]: ...

    def hand_in(self, typed: str) -> Dialogue[Reply]: ...


def ask(speller: Speller, news: Reply) -> Dialogue[Reply]:
    """Reads lines until the word is spelled, given up or ended. Returns what the last brought."""
    again = False
    while speller.goes_on:
        try:
            text = yield from speller.read(news, again)
            if text is None:
                news = news if speller.goes_on else []
            elif is_command(text):
                news = yield from speller.obey(text)
            else:
                news = yield from speller.hand_in(spelling.read(text))
        except Refused as refusal:
            news = [refusal.reason]
        again = True
    return news


def question(entry: Entry, language: str, buttons: tuple[Button, ...], again: bool) -> Question:
    keyboard = keyboard_of(entry.word, language)
    return Question(Sentence("Spell it:"), buttons, continued=again, spelled_on=keyboard)


def reading_of(entry: Entry) -> Reply:
    return (
        [Sentence("In Latin letters: {romaji}")(romaji=romaji.of(entry.word))]
        if romaji.is_kana(entry.word)
        else []
    )


def look_at(entry: Entry) -> Sentence:
    return Sentence("Look at it well: {word}", "strong")(word=entry.word)


def correction(typed: str, entry: Entry, language: str) -> Reply:
    """What is said of a wrong spelling, or of none."""
    word = Alphabet.of(language, strict=True).capitals(entry.word)
    told: Reply = [THE_WORD_WAS(word=word)]
    if typed:
        in_romaji = romaji.is_kana(entry.word) and typed.isascii()
        right = romaji.of(entry.word) if in_romaji else entry.word
        own = spelling.without_article(typed, entry)
        # The page's keys are capitals, and so every letter would seem to differ.
        told.append(Correction(Alphabet.of(language).small(own) if own.isupper() else own, right))
    if spelling.judge(typed, entry, language) is Verdict.ACCENT:
        told.append(Sentence("Nearly: only an accent is wrong.", "notice"))
    return told
