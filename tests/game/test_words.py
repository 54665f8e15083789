"""The built-in words."""

import re
import zlib
from datetime import date, timedelta
from itertools import combinations, pairwise

import pytest

from hangman_cli import Round
from hangman_cli.computer.guesser import spelling_file
from hangman_cli.computer.guesser.spelling import train
from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Refused
from hangman_cli.game.view.categories import GROUPS
from hangman_cli.game.view.locales import LOCALES
from hangman_cli.game.words import (
    basics,
    dictionary,
    english,
    files,
    library,
    offence,
    packs,
    schedules,
)
from hangman_cli.game.words.answers import answer
from hangman_cli.game.words.requests import ListCourse, Source
from tests.helpers import Talk, hangman, with_word

PACKS = sorted(language.code for language in languages.named() if packs.exists(language.code))
FOREIGN_COURSES = [code for code in basics.LANGUAGES if code != "en"]
SHUFFLED_FROM = date(2027, 1, 15)


def daily_words(language, first, count):
    days = (first + timedelta(later) for later in range(count))
    return [library.daily_word(day.isoformat(), language) for day in days]


def words_in(text):
    return re.findall(r"[\w']+", text.lower())


def test_the_general_words_are_many_plain_and_safe():
    words = library.words(Source())
    assert len(set(words)) == len(words)
    assert len(library.words(Source(difficulty="normal"))) >= 4000
    assert len(library.words(Source(difficulty="hard"))) >= 3000
    assert not {"thereof", "slowness"} & set(words)
    assert all(re.fullmatch("[a-z]{3,12}", word) for word in words)
    assert not any(map(offence.is_offensive, words))
    unfit = {"cripple", "imbecile", "harlot", "pervert", "genocide", "suicide", "stripper"}
    assert not unfit & {*words, *schedules.first("en")}
    assert {"banana", "church", "fruit"} <= set(words)
    assert "jazz" in library.words(Source(difficulty="hard"))
    assert sum(word.endswith("ly") for word in words) < 300


def test_the_easy_words_are_a_childs():
    easy = set(library.words(Source(difficulty="easy")))
    assert len(easy) >= 1500 and all(3 <= len(word) <= 8 for word in easy)
    assert {"apple", "baby", "puppy", "cat", "dog"} <= easy
    assert not {"the", "and", "about", "which", "there", "very", "would", "because"} & easy


def test_every_word_that_the_game_chooses_has_a_meaning_that_does_not_hold_it():
    for word in {*library.words(Source()), *schedules.first("en"), *files.pairs("meanings.tsv")}:
        meaning = library.gloss(word, Source()).clue
        assert 0 < len(meaning) <= 80, word
        assert not any(each.startswith(word) for each in words_in(meaning)), word
        assert not offence.is_offensive(meaning), word


def test_a_british_spelling_has_a_meaning():
    def meaning(word):
        return library.gloss(word, Source()).clue

    for british, american in (("Colour", "color"), ("theatre", "theater"), ("realise", "realize")):
        assert meaning(british) == meaning(american) != ""
    assert all(map(meaning, ("centre", "grey", "defence", "pyjamas", "tyre", "catalogue")))
    assert meaning("colour") in with_word("colour").win()


def test_a_capital_can_change_the_meaning():
    month, walk = (library.gloss(word, Source()).clue for word in ("March", "march"))
    assert "month" in month and "month" not in walk


def test_the_dictionary_holds_every_general_word_and_nothing_blocked():
    dictionary = set(files.lines("dictionary.txt"))
    assert set(library.words(Source())) <= dictionary
    assert not dictionary & set(files.lines("blocked.txt"))


def test_a_slip_is_not_in_the_dictionary_but_a_british_word_or_a_name_is():
    slips = ("recieve", "seperate", "Febuary", "dont", "ice creem")
    sound = ("colours", "organize", "London", "don't", "Sam’s T-shirt", "café", "meerkat", "no. 10")
    school = [word for name in english.SCHOOL_LISTS for word in english.category(name)]
    assert [it for it in (*sound, *slips, *school) if not dictionary.holds(it)] == list(slips)


def test_the_shipped_spelling_tables_are_the_dictionarys():
    assert spelling_file.read(files.path("spelling.bin")) == train(files.lines("dictionary.txt"))


def test_there_are_enough_categories_and_each_has_a_name():
    assert len(library.categories()) >= 20
    assert {*library.categories(), *library.categories("es")} == {
        name for it in GROUPS.values() for name in it
    }


@pytest.mark.parametrize("name", sorted(set(english.categories()) - set(english.SCHOOL_LISTS)))
def test_each_category_has_fifty_clues_that_do_not_give_the_answer(name):
    entries = english.category(name)
    assert len(entries) == len(files.rows(f"categories/{name}.tsv")) >= 50
    for word, gloss in entries.items():
        assert 0 < len(gloss.clue) <= 70
        assert Alphabet.of().spell(word) not in Alphabet.of().spell(gloss.clue), word
        assert not offence.is_offensive(word)


@pytest.mark.parametrize(
    ("name", "count", "example"),
    [("years-1-2", 109, "said"), ("years-3-4", 109, "centre"), ("years-5-6", 104, "yacht")],
)
def test_a_school_spelling_has_a_meaning_and_a_sentence_to_say_it_in(name, count, example):
    source = Source(category=name)
    words = library.words(source)
    assert len(words) == count and example in words
    for word in words:
        gloss = library.gloss(word, source)
        assert 0 < len(gloss.clue) <= 70 and word.lower() not in words_in(gloss.clue), word
        assert word.lower() in words_in(gloss.sentence), word
    assert library.gloss(example.upper(), Source()) == library.gloss(example, source)


def test_every_date_before_the_shuffle_keeps_its_word():
    """The checksums are those of the last release that had no shuffle."""

    def checksum(codes, count):
        first = SHUFFLED_FROM - timedelta(count)
        words = (word for code in codes for word in daily_words(code, first, count))
        return zlib.crc32(" ".join(words).encode())

    assert checksum(["en"], (SHUFFLED_FROM - date(2000, 1, 1)).days) == 3821968476
    assert checksum(PACKS, 700) == 1199275834


def test_no_shuffled_schedule_moves():
    """A date is a place in a list. To mend a word, replace it in its own slot."""
    sizes = " ".join(f"{code}{len(schedules.current(code))}" for code in ["en", *PACKS])
    assert zlib.crc32(sizes.encode()) == 1801270452
    assert daily_words("en", SHUFFLED_FROM, 3) == ["crunch", "infect", "harmless"]


def test_five_years_of_daily_words_are_all_different_and_of_a_fair_length():
    words = daily_words("en", SHUFFLED_FROM, 5 * 366)
    assert len(set(words)) == len(words)
    assert all(5 <= len(word) <= 9 for word in words)
    assert set(words) <= set(library.words(Source()))


@pytest.mark.parametrize("code", ["en", *PACKS])
def test_a_daily_word_says_nothing_of_the_next(code):
    listed = schedules.current(code)
    words = daily_words(code, SHUFFLED_FROM, 100)
    assert set(listed) <= set(library.words(Source(code)))
    places = [listed.index(word) for word in words]
    strides = {(later - earlier) % len(listed) for earlier, later in pairwise(places)}
    assert len(strides) > 70
    assert 30 < sum(1 for earlier, later in pairwise(words) if earlier < later) < 70


@pytest.mark.parametrize("code", basics.LANGUAGES)
def test_every_word_of_a_course_is_won_with_its_keys_and_has_a_clue_in_every_locale(code):
    course, source = answer(ListCourse(code)), Source(code, category="basics")
    assert len(course) >= 900 and library.words(source) == course
    keys = set(Alphabet.of(code).keys)
    for word in course:
        round = Round(word, language=code)
        for letter in keys.intersection(round.alphabet.letters_in(word)):
            round.guess(letter)
        assert round.won, word
        for locale in LOCALES:
            gloss = library.gloss(word, source, locale)
            assert gloss.clue or gloss.emoji, (word, locale)
            assert gloss.is_a_translation == (locale != code)


def test_a_translation_is_the_clue_of_one_word_only():
    for code in basics.LANGUAGES:
        for locale in set(LOCALES) - {code}:
            source = Source(code, category="basics")
            clues = [library.gloss(word, source, locale).clue for word in library.words(source)]
            assert len(set(clues)) == len(clues), (code, locale)


@pytest.mark.parametrize(
    ("code", "word", "locale", "clue", "article", "written"),
    [
        ("de", "Wasser", "en", "the water", "das", ""),
        ("de", "Wasser", "fr", "l'eau (f.)", "das", ""),
        ("fr", "eau", "ru", "вода", "l'", "l'eau (f.)"),
        ("ru", "дом", "es", "la casa", "м.", ""),
        ("ja", "みず", "de", "das Wasser", "", "水"),
        ("en", "eat", "pt", "comer", "to", ""),
    ],
)
def test_an_article_and_kanji_go_beside_the_word(code, word, locale, clue, article, written):
    gloss = library.gloss(word, Source(code, category="basics"), locale)
    assert (gloss.clue, gloss.article, gloss.written) == (clue, article, written)


@pytest.mark.parametrize("code", FOREIGN_COURSES)
def test_difficulty_and_categories_follow_the_course(code):
    bands = [word for level in LIVES for word in library.words(Source(code, level))]
    assert bands == library.course(code)
    assert library.categories(code)[:4] == ["basics", "greetings", "food", "verbs"]
    assert library.words(Source(code, category="greetings"))[0] == bands[0]


def test_a_learner_sees_the_translation_from_the_start_without_a_picture():
    talk = Talk(mode="category", argument="verbs", language="es")
    assert talk.field("Clue").startswith("to ")
    assert "Clue:" not in Talk(language="es", locale="es").text


def test_the_topics_work_in_english_and_a_language_without_a_course_says_so():
    assert library.words(Source(category="numbers"))[:2] == ["one", "two"]
    assert library.gloss("two", Source(category="numbers"), "es").clue == "dos"
    assert library.course("pl") == []
    with pytest.raises(Refused, match="The choices are animals, food"):
        library.words(Source("pl", category="basics"))


def test_no_pack_is_another_languages():
    """Bosnian and Croatian, the closest true pair, share 58% of their names."""
    names = {code: set(packs.emoji_of(code).items()) for code in PACKS}
    names["en"] = {(row["en"], row["emoji"]) for row in files.rows("emoji.tsv")}
    for one, other in combinations(names, 2):
        fewer = min(len(names[one]), len(names[other]))
        assert len(names[one] & names[other]) < 0.6 * fewer, (one, other)


def test_a_language_with_no_list_says_so_and_keeps_its_alphabet():
    for mode in ("random", "daily", "category", "evil"):
        assert "no word list in kalaallisut" in Talk(mode=mode, language="kl").text
    assert "Try Q" in with_word("qajaq", language="kl").say("/hint")
    assert "kl\tkalaallisut\t0\ta b c" in hangman("languages").stdout


def test_an_emoji_is_in_its_picture_form_and_old_enough_to_be_drawn():
    versions = {row["emoji"]: float(row["version"]) for row in files.rows("emoji.tsv")}
    assert sum(1 for emoji in versions if emoji.endswith("\ufe0f")) == 88
    assert library.gloss("klawiatura", Source("pl")).emoji == "\u2328\ufe0f"
    for code in PACKS:
        for word in {*library.words(Source(code)), *schedules.first(code)}:
            gloss = library.gloss(word, Source(code))
            assert gloss.clue and (not gloss.emoji or versions[gloss.emoji] <= 12), (code, word)


def test_a_name_is_filtered_by_whole_words_so_that_ordinary_ones_pass():
    for name in (
        "Cassandra",
        "Dickens",
        "Ana Lynch",
        "Hồ Đông",
        "Hancock",
        "Dick",
        "Lech",
        "Ana L",
    ):
        assert not offence.is_offensive(name, as_a_name=True), name
    for name in ("shit", "Mr Shit", "xX_FUCK_Xx", "f.u.c.k", "shit123", "Dick Shit"):
        assert offence.is_offensive(name, as_a_name=True), name
    assert set(files.lines("names.txt")) <= set(files.lines("blocked.txt"))
