"""Each language by its own alphabet, and the packs."""

import re
from functools import cache

import pytest

from hangman_cli import Round
from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.controller.round.board import board_of
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import codes
from hangman_cli.game.view import locales
from hangman_cli.game.words import library, packs
from hangman_cli.game.words.requests import Source
from tests.helpers import Talk, hangman, with_word

PACKS = [language.code for language in languages.named() if packs.exists(language.code)]


@pytest.mark.parametrize(
    ("language", "secret", "guesses", "shown", "misses"),
    [
        ("es", "añó", "no", "_ _ ó", 1),
        ("sv", "hand", "ä", "_ _ _ _", 1),
        ("sv", "här", "aæ", "_ ä _", 1),
        ("pl", "żółw", "zolw", "_ _ _ w", 3),
        ("tr", "kedi", "ı", "_ _ _ _", 1),
        ("tr", "Işık", "I", "I _ ı _", 0),
        ("tr", "İzmir", "İ", "İ _ _ i _", 0),
        ("ro", "școală", "şa", "ș _ _ a _ _", 0),
        ("vi", "mật ong", "aâ", "_ ậ _   _ _ _", 1),
        ("hu", "tűz", "uü", "_ ű _", 1),
        ("nl", "ĳs", "j", "_ j _", 0),
        (None, "чайник", "и", "_ _ _ _ и _", 0),
        ("ru", "ёлка", "е", "ё _ _ _", 0),
        (None, "їжак", "і", "_ _ _ _", 1),
        (None, "きって", "つ", "_ っ _", 0),
        ("ja", "ヅラー", "つ", "ヅ _ ー", 0),
        (None, "한글", "ㅎㅏㄴㄱㅡㄹ", "한 글", 0),
        (None, "한글", "ㅎㅡ", "ㅎ__ _ㅡ_", 0),
        (None, "한글", "밥", "_ㅏ_ ___", 1),
        (None, "과일", "ㄱㅗㅏ", "과 ___", 0),
        (None, "닭", "ㄷㅏㄹㄱ", "닭", 0),
        (None, "क्षति", "कष", "क्ष _ि", 0),
        (None, "पानी", "", "_ा _ी", 0),
        (None, "เสือ", "ส", "เสื _", 0),
        (None, "שלום", "ם", "_ _ _ ם", 0),
        ("ar", "أسد", "ﺎ", "أ _ _", 0),
        ("fa", "کیف", "كي", "ک ی _", 0),
        (None, "ήλιος", "ησ", "ή _ _ _ ς", 0),
        (None, "año", "n", "_ ñ _", 0),
        ("und", "чайник", "и", "_ _ й _ и _", 0),
    ],
)
def test_what_a_guess_reveals(language, secret, guesses, shown, misses):
    round = Round(secret, language=language)
    for guess in guesses:
        round.guess(guess)
    assert (str(round.word), 6 - round.lives) == (shown, misses)


@pytest.mark.parametrize(
    ("language", "secret", "answer", "wins"),
    [
        ("es", "año", "ano", False),
        ("es", "árbol", "ARBOL", True),
        ("de", "Käfig", "Kaefig", True),
        ("de", "Straße", "Strasse", True),
        ("de", "Kafig", "Kaefig", False),
        ("da", "æble", "aeble", False),
        ("tr", "ılık", "ILIK", True),
        (None, "किताब", "कुतुब", False),
        (None, "किताब", "किताब", True),
        (None, "ไก่", "ไก", False),
        (None, "ネコ", "ねこ", True),
        ("hi", "हिन्दी", "हिंदी", True),
        ("hi", "अंडा", "अण्डा", True),
    ],
)
def test_what_solves_a_word(language, secret, answer, wins):
    assert Round(secret, language=language).solve(answer) == wins


@pytest.mark.parametrize(
    ("language", "secret"),
    [("tr", "İzmir"), ("", "हिंदी"), ("", "น้ำ"), ("", "crème"), ("", "がっこう")],
)
def test_the_keys_finish_a_strict_round(language, secret):
    talk = with_word(secret, language=language, strict_accents=True)
    round = talk.game.round
    for key, _ in talk.question.keys:
        if not round.over and round.word.hides(key):
            talk.say(key)
    assert "Congratulations" in talk.text


@pytest.mark.parametrize(
    "words", [("ねこ", "ドア"), ("кот", "їжак"), ("sol", "niño"), ("한", "밥")]
)
@pytest.mark.parametrize("strict", [False, True])
def test_the_keys_do_not_depend_on_the_secret(words, strict):
    one, other = (with_word(word, strict_accents=strict).question.keys for word in words)
    assert one == other != []


@pytest.mark.parametrize("strict", [False, True])
def test_every_key_is_a_letter_of_its_own(strict):
    for language in languages.every():
        alphabet = Alphabet.of(language.code, strict)
        read_back = [alphabet.letter_of(alphabet.capital(key)) for key in alphabet.keys]
        assert read_back == list(dict.fromkeys(alphabet.keys)), language.code


@pytest.mark.parametrize("code", PACKS)
def test_every_entry_of_a_pack_is_won_with_its_keys_alone(code):
    words, keys = library.words(Source(code)), set(Alphabet.of(code).keys)
    assert len(words) >= 300
    for word in words:
        round = Round(word, language=code)
        for letter in keys.intersection(round.alphabet.letters_in(word)):
            round.guess(letter)
        assert (round.won, round.lives, round.alphabet.code) == (True, 6, code), word
        shown = str(round.word)
        assert shown.replace(" ", "") and "_" not in shown
    in_categories = [
        library.words(Source(code, category=name)) for name in library.categories(code)
    ]
    assert {word for some in in_categories for word in some} == set(words)
    assert all(in_categories)


def test_the_languages_are_listed_with_their_words_and_keys():
    rows = {
        code: rest
        for code, *rest in (row.split("\t") for row in hangman("languages").stdout.splitlines())
    }
    spanish = hangman("words", "--language", "Español").stdout.splitlines()
    assert len(rows) >= 80
    assert rows["es"] == ["español", str(len(spanish)), " ".join("abcdefghijklmnñopqrstuvwxyz")]
    assert "perro\tthe dog" in spanish
    assert (
        "cat\ta furry pet with whiskers that purrs and meows\n"
        in hangman("words", "--clues").stdout
    )


def test_an_unknown_language_is_refused_with_the_nearest():
    with pytest.raises(Refused, match="Polish"):
        Round("kot", language="polsh")


def test_a_language_is_found_by_part_of_a_name_and_remembered(store):
    talk = Talk(store, mode="")
    assert "Slovak" in talk.say("choose", "language", "slov") and "Slovenian" in talk.text
    assert "nearest" in talk.say("xyzzy")
    assert "Random word: normal, Russian" in talk.say("русс", "b")
    assert "Duel: English only" in talk.say("more")
    again = Talk(store)
    word = again.game.round.secret
    gloss = library.gloss(word, Source("ru"))
    assert again.field("Clue") == f"{gloss.emoji} {gloss.clue}".strip()
    assert f"{gloss.clue}\n+60 points" in again.win()


def test_a_saved_round_and_a_shared_code_keep_their_language(store):
    with_word("año", store, language="es").say("a")
    talk = Talk(store, mode="resume")
    assert "No N in" in talk.say("n")
    code = re.search(r"HM3\w+", talk.say("ñ", "o", "/share"))[0]
    assert "No N in" in Talk(None, "challenge", codes.decode(code)).say("n")


@pytest.mark.parametrize("code", ["fr", "de", "ko", "hi", "ja", "ar", "tr"])
@pytest.mark.parametrize("seed", range(3))
def test_the_evil_host_never_takes_back_what_it_has_shown(code, seed):
    talk, boards = Talk(mode="evil", language=code, rng=seed, lives=10), []
    round = talk.game.round
    while not round.over:
        boards.append(talk.field("Word"))
        talk.say("/auto")
    replay = round.afresh(round.secret)
    for board, move in zip(boards, round.history.done, strict=True):
        assert replay.alphabet.capitals(str(replay.word)) == board
        replay.play(move)
    assert round.secret in library.words(Source(code))
    assert "The computer would have" in talk.say("/review")


@cache
def keys_by_spelling(alphabet, letter_keys, signs):
    return {alphabet.spell(key): key for key in (*dict(letter_keys), *signs)}


@pytest.mark.parametrize("code", ["en", *PACKS])
def test_every_entry_of_a_pack_is_solved_by_tapping_one_keyboard(code):
    sources = [Source(code, category=name) for name in library.categories(code)]
    sources.append(Source(code, "hard"))
    entries = dict.fromkeys(
        (word, library.language_of(source)) for source in sources for word in library.words(source)
    )
    for strict in (False, True):
        sets_of_signs = set()
        for word, language in entries:
            round = Round(word, language=language, strict_accents=strict)
            keyboard, alphabet = board_of(round, False, ""), round.alphabet
            keys = keys_by_spelling(alphabet, keyboard.keys, keyboard.signs)
            needed = [alphabet.spell(cell) for cell in alphabet.cells(word)]
            # A cell with no key of its own, such as ß, takes a key for each of its parts.
            taps = [keys.get(cell) or "".join(keys[part] for part in cell) for cell in needed]
            assert round.solve("".join(taps)), word
            sets_of_signs.add(tuple(sign for sign in keyboard.signs if not sign.isdigit()))
        assert len(sets_of_signs) == 1


@pytest.mark.parametrize(
    ("secret", "answer", "wins"),
    [
        ("hòa", "hoà", True),
        ("thuỷ thủ", "THỦY THỦ", True),
        ("bánh mì", "bánh mỳ", True),
        ("hòa", "hóa", False),
        ("hoàng", "hòang", False),
        ("quý", "qúy", False),
        ("tai", "tay", False),
    ],
)
def test_both_vietnamese_spellings_solve_under_strict_accents(secret, answer, wins):
    assert Round(secret, language="vi", strict_accents=True).solve(answer) == wins


@pytest.mark.parametrize(
    ("locale", "typed", "code"),
    [
        ("es", "inglés", "en"),
        ("es", "suec", "sv"),
        ("ru", "английский", "en"),
        ("de", "Türk", "tr"),
    ],
)
def test_a_language_is_found_by_its_name_in_the_games_language(locale, typed, code):
    talk = Talk(mode="", locale=locale)
    talk.say("choose", "language", typed)
    if talk.question.search:  # More than one name begins so.
        talk.say("1")
    assert talk.session.language == code


def test_languages_are_listed_by_their_names_in_the_games_language():
    listed = Talk(mode="", locale="es").say("choose", "language", "15")
    assert listed.index("alemán, Deutsch") < listed.index("árabe") < listed.index("inglés, English")


def test_every_language_has_a_name_in_every_locale():
    for locale in locales.LOCALES:
        names = [language.name_in(locale) for language in languages.named()]
        assert [languages.by_name(name, locale) for name in names] == languages.named()
    assert all(re.match("[а-я]", language.name_in("ru")) for language in languages.named())


@pytest.mark.parametrize(
    ("header", "locale"),
    [("en;q=0.2, de;q=0.9", "de"), ("fr;q=0, ru;q=0.1", "ru"), ("es;q=x, pt-BR", "pt"), ("*", "")],
)
def test_a_browsers_languages_are_taken_by_weight(header, locale):
    assert locales.best(locales.by_preference(header)) == locale


def test_a_category_that_a_language_lacks_is_played_in_english():
    assert Talk(None, "category", "birds", language="es").game.round.alphabet.code == "en"
