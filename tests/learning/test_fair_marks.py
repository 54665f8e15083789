"""A question never shows its answer, and a right answer is never wrong."""

import re

import pytest

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.other_words import among
from hangman_cli.game.rules.question import Task, WordQuestion, clue_of, question_for
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.styled import plain
from hangman_cli.game.words import library
from hangman_cli.game.words.completing import complete
from hangman_cli.game.words.requests import Source
from hangman_cli.learning.controller.course import Wanted
from hangman_cli.learning.controller.spelling import correction
from hangman_cli.learning.rules.sitting import Purpose
from hangman_cli.learning.rules.spelling import Verdict, judge
from hangman_cli.lists import reader
from hangman_cli.lists.kept import KeptList
from hangman_cli.lists.reading.document import ReadOptions
from tests.helpers import Talk, with_list, with_word

PLAIN = ("island", "rhythm", "castle", "yacht")


def read(*lines, name="", language=""):
    return reader.parse("\n".join(lines).encode(), ReadOptions(name, language))


def is_right(typed, entry, language="en"):
    return judge(typed, entry, language) is Verdict.RIGHT


@pytest.mark.parametrize("name", ["", "list.txt"])
@pytest.mark.parametrize(
    ("line", "word", "also", "note"),
    [
        ("quiet(ly)", "quiet", ["quietly"], ""),
        ("neighbo(u)r", "neighbor", ["neighbour"], ""),
        ("(un)happy", "happy", ["unhappy"], ""),
        ("grey / gray", "grey", ["gray"], ""),
        ("busy/business", "busy", ["business"], ""),
        ("amigo/a", "amigo", ["amiga"], ""),
        ("5. plough, plow", "plough", ["plow"], ""),
        ("ranger [qch]", "ranger", [], "qch"),
        ("rely on ~", "rely on", [], ""),
        ("der Korb (¨e)", "Korb", ["der Korb"], "¨e"),
        ("their (belonging to them)", "their", [], "belonging to them"),
        ("equip (–ped, –ment)", "equip", [], "–ped, –ment"),
        ("to swim", "to swim", ["swim"], ""),
        ("(to) swim", "swim", ["to swim"], "to"),
    ],
)
def test_what_is_written_around_a_word_is_not_played(name, line, word, also, note):
    listed = read(*PLAIN, line, name=name)
    entry = listed.entries[-1]
    assert (len(listed.entries), entry.word, entry.note, entry.clue) == (5, word, note, "")
    assert all(is_right(it, entry, "und") for it in (word, *also, line.removeprefix("5. ")))
    assert not is_right("zzz", entry)
    assert any('is played as "' in told for told in listed.account)


@pytest.mark.parametrize(
    "whole", ["AC/DC", "Paris, France", "km/h", "yes, please", "to be or not to be"]
)
def test_a_name_or_a_phrase_stays_whole(whole):
    assert read(*PLAIN, whole, name="list.txt").entries[-1] == Entry(whole)


def test_a_cell_of_two_words_and_a_custom_word():
    entry = read("anfangen, beginnen\tto begin", "essen\tto eat").entries[0]
    assert entry.answers == ["anfangen", "beginnen"] and entry.clue == "to begin"
    assert with_word("quiet(ly)").game.round.secret == "quiet(ly)"


@pytest.mark.parametrize(
    ("word", "typed", "language", "right"),
    [
        ("don't", "don´t", "en", True),
        ("don't", "don`t", "en", True),
        ("don't", "dont", "en", False),
        ("молоко́", "молоко", "ru", True),
        ("молоко", "молоко́", "und", True),
        ("ёлка", "елка", "ru", True),
        ("ель", "ёль", "ru", False),
        ("el perro", "perro", "es", True),
        ("pingüino", "pingu:ino", "es", True),
        ("pingüino", "pinguino", "es", False),
        ("jusqu'à", "jusqu'a`", "fr", True),
    ],
)
def test_what_keyboards_and_textbooks_do_to_a_word(word, typed, language, right):
    assert is_right(typed, Entry(word), language) == right


def test_an_article_is_found_entry_by_entry_and_a_wrong_one_is_corrected():
    entries = read(
        "correr", "saltar", "azul", "verde", "rojo", "la mano", "el capital", "la capital"
    ).entries
    assert [(it.article, it.word) for it in entries[5:]] == [
        ("la", "mano"),
        ("el", "capital"),
        ("la", "capital"),
    ]
    hand = entries[5]
    assert [is_right(it, hand, "es") for it in ("mano", "la mano", "una mano", "el mano")] == [
        True
    ] * 3 + [False]
    shown = context_for(Medium.TRANSCRIPT, "en").lines(correction("el mano", hand, "es"))
    assert re.sub(r"[][]| (?= )", "", plain(shown[2])) == "It is: la mano"


@pytest.mark.parametrize(
    ("source", "word", "typed", "right"),
    [
        (Source("es"), "coche", "carro", True),
        (Source("es"), "amigo", "la amiga", True),
        (Source("es"), "rojo", "roja", True),
        (Source("es"), "zapato", "un zapato", True),
        (Source("es"), "zapato", "una zapato", False),
        (Source(), "color", "colour", True),
        (Source(category="years-3-4"), "centre", "center", False),
    ],
)
def test_the_games_own_words_take_a_synonym_except_in_a_school_list(source, word, typed, right):
    assert is_right(typed, library.gloss(word, source).entry(word), source.language) == right


def test_a_teachers_list_keeps_its_own_spelling_and_its_homophones_get_sentences():
    colour, their = complete([Entry("color"), Entry("their", "of them")], "en", "en").entries
    assert not is_right("colour", colour)
    assert "___" in question_for(their, Task.SPELL, is_heard=True).sentence


@pytest.mark.parametrize(
    ("lines", "pairs"),
    [
        (
            ["cat\t\t\tpurrs", "elephant\ttrumpets", "horse\t\tneighs"],
            "cat purrs elephant trumpets horse neighs",
        ),
        (
            ["think\tθɪŋk\tpenser", "ship\tʃɪp\tnavire", "cup\tkʌp\ttasse"],
            "think penser ship navire cup tasse",
        ),
        (
            ["gehen\tging\twalk", "sehen\tsah\tlook", "essen\taß\tdine"],
            "gehen walk sehen look essen dine",
        ),
        (
            ["otter heron vole stoat mole hare newt toad wren lark"],
            "otter heron vole stoat mole hare newt toad wren lark",
        ),
        (["otter, heron, vole", "stoat, mole, hare"], "otter heron vole stoat mole hare"),
        (
            ["island", "knight - rides a horse", "yacht", "castle"],
            "island knight rides a horse yacht castle",
        ),
    ],
)
def test_more_lists_as_people_type_them(lines, pairs):
    entries = read(*lines).entries
    assert " ".join(filter(None, (text for it in entries for text in it[:2]))) == pairs
    assert all(" " not in it.word for it in entries)


def test_a_clue_that_holds_its_word_is_gapped_in_a_round_and_in_a_sitting():
    island = read("island\tWe sailed to the island.", "yacht\ta boat", "castle\ta fort").entries[0]
    wanted = Wanted(Purpose.TEST, KeptList("", "Week 1", "en", (island,)))
    for shown in (with_list([island]).say("/clue"), Talk(mode="learn", argument=wanted).text):
        assert "We sailed to the ___." in shown and "island" not in shown.lower()


def test_a_note_is_shown_only_if_it_does_not_give_the_word_away():
    assert clue_of(Entry("their", note="belonging to them")) == "belonging to them"
    assert clue_of(Entry("criticise", "find fault", note="to criticise sb")) == "find fault"


@pytest.mark.parametrize(
    ("entry", "other", "shown"),
    [
        (Entry("helped", sentence="She helped me."), Entry("help"), "She ___ me."),
        (Entry("ice cream", "I like ice cream."), Entry("cream"), "I like ___."),
        (Entry("helped", sentence="Her help helped me."), Entry("help"), "Her … ___ me."),
        (Entry("ash", "It is gray dust."), Entry("grey", also="gray"), "It is … dust."),
        (Entry("écouter", "to listen"), Entry("liste"), "to listen"),
        (Entry("せんせい", "がっこうでおしえるひと"), Entry("がっこう"), "…でおしえるひと"),
    ],
)
def test_a_word_keeps_its_own_gap_among_the_others_of_its_list(entry, other, shown):
    assert question_for(among(entry, [entry, other]), Task.SPELL).clue == shown


def test_a_word_of_one_letter_is_not_given_its_first():
    asked = question_for(Entry("a", sentence="I can see a duck."), Task.SPELL)
    assert asked == WordQuestion("I can see ___ duck.", letters=1)


@pytest.mark.parametrize("language", ["es", "fr", "de", "pt", "ru"])
def test_a_meaning_in_the_words_own_language_is_shown_whole(language):
    source = Source(language, category="basics")
    entries = [library.gloss(word, source, language).entry(word) for word in library.words(source)]
    assert [it.word for it in entries if not it.clue or clue_of(it) != it.clue] == []


@pytest.mark.parametrize(
    ("words", "language"),
    [("freind because neccessary knight", "en"), ("kat hond man water", "und"), ("pie codo", "es")],
)
def test_a_few_slips_do_not_hide_a_lists_language(words, language):
    assert complete(list(map(Entry, words.split())), "", "en").language == language
