"""Marking a spelling, showing its fault, and the keys to tap it in with."""

import pytest

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.view import styled
from hangman_cli.game.view.context import Medium, RenderContext
from hangman_cli.game.words import basics, library
from hangman_cli.game.words.requests import Source
from hangman_cli.learning.controller.keyboard import keyboard_of
from hangman_cli.learning.rules import romaji
from hangman_cli.learning.rules.spelling import Verdict, judge, plain
from hangman_cli.learning.view import Correction

RIGHT, ACCENT, ARTICLE, WRONG = Verdict.RIGHT, Verdict.ACCENT, Verdict.ARTICLE, Verdict.WRONG


@pytest.mark.parametrize(
    ("typed", "entry", "language", "verdict"),
    [
        ("BeLiEvE", Entry("believe"), "en", RIGHT),
        ("beleive", Entry("believe"), "en", WRONG),
        ("dont", Entry("don't"), "en", WRONG),
        ("don’t", Entry("don't"), "en", RIGHT),
        ("alot", Entry("a lot"), "en", WRONG),
        ("ｃａｔ", Entry("cat"), "en", RIGHT),
        ("", Entry("cat"), "en", WRONG),
        ("cómo estás", Entry("¿cómo estás?"), "es", RIGHT),
        ("ecole", Entry("école"), "fr", ACCENT),
        ("e\u0301cole", Entry("école"), "fr", RIGHT),
        ("l’école", Entry("école", article="l'"), "fr", RIGHT),
        ("der tisch", Entry("Tisch", article="der"), "de", RIGHT),
        ("die Tisch", Entry("Tisch", article="der"), "de", ARTICLE),
        ("strasse", Entry("Straße"), "de", WRONG),
        ("ılık", Entry("ILIK"), "tr", RIGHT),
        ("ΟΔΌΣ", Entry("οδός"), "el", RIGHT),
        ("чаи", Entry("чай"), "ru", WRONG),
        ("hoà", Entry("hòa"), "vi", RIGHT),
        ("水", Entry("みず", written="水"), "ja", RIGHT),
        ("みす", Entry("みず"), "ja", WRONG),
        ("gakkō", Entry("がっこう"), "ja", RIGHT),
        ("gakou", Entry("がっこう"), "ja", WRONG),
        ("tukue", Entry("つくえ"), "ja", RIGHT),
        ("ko-hi-", Entry("コーヒー"), "ja", RIGHT),
        ("konnichiwa", Entry("こんにちは"), "ja", RIGHT),
        ("matcha", Entry("まっちゃ"), "ja", RIGHT),
        ("fooku", Entry("フォーク"), "ja", RIGHT),
    ],
)
def test_a_spelling_is_exact_but_for_case(typed, entry, language, verdict):
    assert judge(typed, entry, language) is verdict


@pytest.mark.parametrize(
    "language", [*basics.LANGUAGES, "hi", "ar", "el", "tr", "th", "vi", "he", "fa"]
)
def test_every_first_word_can_be_tapped_in_exactly(language):
    alphabet = Alphabet.of(language, strict=True)
    for word in library.course(language) or library.words(Source(language)):
        keyboard = keyboard_of(word, language)
        keys = {plain(key, language): key for key in (*keyboard.letters, *keyboard.signs)}
        cells = [cell if cell == " " else plain(cell, language) for cell in alphabet.cells(word)]
        taps = [keys.get(cell, cell if cell in " " else "#") for cell in cells]
        assert judge("".join(taps), Entry(word), language) is RIGHT, word


def test_every_first_word_in_kana_has_its_romaji():
    for word in filter(romaji.is_kana, library.course("ja")):
        assert romaji.of(word).isascii() and romaji.spells(romaji.of(word), word), word


@pytest.mark.parametrize(
    ("typed", "right", "shown"),
    [
        ("neccessary", "necessary", ["ne[c]cessary", "necessary"]),
        ("WENSDAY", "Wednesday", ["WE[N]SDAY", "We[dne]sday"]),
        ("oter", "otter", ["o[_]ter", "o[t]ter"]),
        ("ano", "año", ["a[n]o", "a[ñ]o"]),
    ],
)
def test_the_difference_shows_without_colour(typed, right, shown):
    lines = Correction(typed, right).lines(RenderContext(Medium.SCREEN))
    assert [styled.plain(line).split()[-1] for line in lines] == shown
