"""Asking for a word's spelling and marking it, in a sitting or in a room."""

from hangman_cli.game.alphabets.alphabet import Alphabet, Letter
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.sentences import learning as said
from hangman_cli.game.view.sentences import rounds
from hangman_cli.learning.controller.keyboard import keyboard_of
from hangman_cli.learning.rules import romaji, spelling
from hangman_cli.learning.rules.spelling import Verdict
from hangman_cli.learning.view import Correction

COVER = Question(said.READY_TO_SPELL, (Button("", said.COVER, said.COVER),), is_a_pause=True)
GO_ON = Question(said.READY_TO_GO_ON, (Button("", said.GO_ON, said.GO_ON),), is_a_pause=True)


def question(entry: Entry, language: str, buttons: tuple[Button, ...], again: bool) -> Question:
    keyboard = keyboard_of(entry.word, language)
    return Question(said.SPELL_IT, buttons, continued=again, spelled_on=keyboard)


def sure_letter(round: Round) -> Letter:
    """A hint for someone who is learning is never a guess: it is the first letter still hidden."""
    return next(it for it in round.alphabet.letters_in(round.secret) if it not in round.guessed)


def reading_of(entry: Entry) -> Reply:
    return [said.IN_ROMAJI(romaji=romaji.of(entry.word))] if romaji.is_kana(entry.word) else []


def look_at(entry: Entry) -> Sentence:
    return said.LOOK(word=entry.word)


def correction(typed: str, entry: Entry, language: str) -> Reply:
    """What is said of a wrong spelling, or of none."""
    word = Alphabet.of(language, strict=True).capitals(entry.word)
    told: Reply = [rounds.THE_WORD_WAS(word=word)]
    if typed:
        in_romaji = romaji.is_kana(entry.word) and typed.isascii()
        right = romaji.of(entry.word) if in_romaji else entry.word
        own = spelling.without_article(typed, entry)
        # The page's keys are capitals, and so every letter would seem to differ.
        told.append(Correction(Alphabet.of(language).small(own) if own.isupper() else own, right))
    if spelling.judge(typed, entry, language) is Verdict.ACCENT:
        told.append(said.ONLY_AN_ACCENT)
    return told
