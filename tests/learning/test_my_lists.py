"""Lists that are kept, and the three things to do with one."""

import re
from datetime import date, timedelta
from functools import partial
from itertools import product
from random import Random

import pytest

from hangman_cli.game.rules.entry import Entry
from hangman_cli.learning.controller.course import Wanted
from hangman_cli.learning.rules.sitting import Purpose
from tests.helpers import AtATerminal, FlakyStore, Talk, hangman
from tests.learning.test_learning import (
    DAY,
    HERON,
    OTTER,
    TOMORROW,
    learning,
    listed,
    on_a_day,
    study_of,
    words_of,
)

VOLE = Entry("vole", "digs")


def kept(store, talk):
    return {it.title: it.words for it in study_of(store, talk).lists}


def test_a_parents_fortnight_through_the_real_program(tmp_path):
    learn = partial(on_a_day, tmp_path)
    first, second = tmp_path / "week 1.txt", tmp_path / "week 2.txt"
    first.write_text("otter: swims\nheron: wades\n")
    second.write_text("vole: digs\nfreind: a pal\n")
    learn(0, "-d", first, typed="/giveup\nx\n/giveup\nx\nx\nx\n")
    shown = learn(3, "--test", typed="oter\nheron\n")
    asked, marks = shown.split("The word was OTTER")
    assert asked.count("Spell it:") == asked.count("Clue:") == 2
    assert not re.search("(?i)otter|heron|right", asked) and "Score: 1 of 2\n" in marks
    shown = learn(7, "-d", second, typed="/solve vole\nvole\n/giveup\nfreind\n")
    assert "freind: not in the dictionary" in shown and "Clue: swims" not in shown
    second.write_text("vole: digs\nfriend: a pal\n")
    shown = learn(7, "--practice", "-d", second, typed="vol\nfriend\nvole\n")
    assert "The word was VOLE" in shown and "second try" in shown
    assert "freind" not in learn(7, "--progress")
    assert learn(13, "--lists") == "week 1\ten\t2\t0\nweek 2\ten\t2\t0\n"
    assert re.search("Clue: (swims|wades)", learn(13, "--list", "Week 1"))
    assert hangman("learn", "--name", "Sam", "--list", "week 9").returncode == 2


def test_a_mended_file_keeps_the_other_words_progress():
    talk = learning(store := FlakyStore(), OTTER, Entry("herron", "wades"))
    talk.say("/solve otter", "otter", "/solve herron", "herron")
    again = learning(store, OTTER, HERON)
    assert kept(store, again) == {"Week 1": ["otter", "heron"]}
    assert words_of(store, again) == [("otter", "en", TOMORROW)] and "Clue: wades" in again.text


def test_a_file_that_is_overwritten_with_other_words_deletes_nothing():
    learning(store := FlakyStore(), OTTER, HERON).say("/solve otter", "otter")
    talk = learning(store, VOLE)
    assert kept(store, talk) == {"Week 1": ["vole"], "Week 1 (2)": ["otter", "heron"]}
    assert words_of(store, talk) == [("otter", "en", TOMORROW)]


def test_deleting_a_list_deletes_only_the_words_that_are_in_no_other():
    learning(store := FlakyStore(), OTTER, HERON, purpose=Purpose.TEST).say("otter", "heron")
    learning(store, HERON, VOLE, title="Week 2")
    talk = AtATerminal(store, "learn")
    assert "Week 1: 0 of 2 known" in talk.text
    talk.say("week 1", "delete", "y")
    assert list(kept(store, talk)) == ["Week 2"] and words_of(store, talk) == [
        ("heron", "en", TOMORROW)
    ]


def test_a_newcomer_is_asked_what_to_learn():
    talk = AtATerminal(mode="learn")
    assert "What would you like to learn?" in talk.text
    assert "Clue: Please shut ___ gate." in talk.say("school", "1")


@pytest.mark.parametrize(
    ("lines", "language", "first"),
    [
        (["el perro - dog", "el gato - cat", "la casa - house"], "es", "perro"),
        (["dog - el perro", "cat - el gato", "house - la casa"], "es", "perro"),
        (["because", "friend", "island"], "en", "because"),
    ],
)
def test_a_paste_is_shown_with_its_own_language_before_it_is_kept(lines, language, first):
    talk = AtATerminal(store := FlakyStore(), "learn", language="de")
    assert "Understood 3 words" in talk.say("my", *lines, "") and not kept(store, talk)
    talk.say("keep")
    [it] = study_of(store, talk).lists
    assert (it.language, it.words[0]) == (language, first)


def test_the_sides_and_the_language_of_a_paste_can_be_changed():
    talk = AtATerminal(store := FlakyStore(), "learn")
    assert "swapped" in talk.say("my", "dog - el perro", "cat - el gato", "")
    assert "Language: English" in talk.say("swap")
    talk.say("language", "dutch", "title", "Pets", "keep")
    assert [it[1:3] for it in study_of(store, talk).lists] == [("Pets", "nl")]


def test_a_foreign_word_is_spoken_only_after_its_answer(monkeypatch):
    monkeypatch.setattr(Talk, "voices", ["es"])
    talk = learning(FlakyStore(), Entry("año", "year"), language="es", purpose=Purpose.PRACTICE)
    assert not talk.said and "Spanish" in talk.text and "begins with" not in talk.text
    assert "Right" in talk.say("an~o") and [it.text for it in talk.said] == ["año"]


def test_a_shell_says_how_to_type_accents():
    wanted = Wanted(Purpose.PRACTICE, listed(Entry("gato", "cat"), Entry("año"), language="es"))
    assert "n~=ñ" in AtATerminal(mode="learn", argument=wanted).text


def test_right_overrules_a_mark_now_and_from_then_on():
    talk = learning(store := FlakyStore(), OTTER, HERON, purpose=Purpose.PRACTICE)
    assert "no wrong answer" in talk.say("/right")
    assert "counts as right" in talk.say("lutra", "/right")
    assert "Right first time: otter, heron" in talk.say("heron")
    assert study_of(store, talk).words["en", "otter"].misses == 0
    assert "Score: 2 of 2" in learning(store, OTTER, HERON, purpose=Purpose.TEST).say(
        "lutra", "heron"
    )


def test_a_test_holds_its_marks_back_and_then_offers_the_wrong_ones():
    talk = AtATerminal(
        mode="learn", argument=Wanted(Purpose.TEST, listed(OTTER, Entry("zorblat"), HERON))
    )
    for line in ("oter", "/progress", "/right", "/drop"):
        assert not re.search("(?i)otter|heron|zorblat", talk.say(line))
    shown = talk.say("heron")
    assert "Score: 1 of 2" in shown and re.search("Not asked.*zorblat", shown)
    assert re.search(r"otter +1 +oter", talk.say("/progress"))
    assert "word 1 of 1" in talk.say("") and "Clue: swims" in talk.text


def test_the_end_of_a_sitting_offers_more_and_then_practice():
    entries = [Entry(f"{letter}ork", f"number {n}") for n, letter in enumerate("bcdfghjklmn")]
    talk = AtATerminal(mode="learn", argument=Wanted(words=listed(*entries)))
    for entry in entries[:10]:
        talk.say("/giveup", "", entry.word, "")
    assert "Learn 1 more word?" in talk.text
    assert "Practise these words now?" in talk.say("", "/giveup", "", "nork", "")
    assert "word 1 of 11" in talk.say("")


def test_words_that_are_due_on_one_day_are_not_in_the_order_of_the_alphabet():
    entries = [Entry(f"{letter}ork", f"number {n}") for n, letter in enumerate("bcdfghjklm")]
    learning(store := FlakyStore(), *entries, purpose=Purpose.TEST).say(*"x" * 10)
    asked = [card.entry for card in learning(store, day=TOMORROW).game.to_do]
    assert sorted(asked) == entries != asked


def test_two_words_with_one_clue_each_earn_another_try_for_the_other():
    talk = learning(
        FlakyStore(), Entry("big", "not small"), Entry("large", "not small"), purpose=Purpose.TEST
    )
    assert "another word is wanted" in talk.say("large")
    assert "Score: 2 of 2" in talk.say("big", "large")


def test_a_diligent_month_of_spanish_meets_150_words():
    store, rng = FlakyStore(), Random(1)
    for day, _ in product(range(30), range(2)):
        talk = Talk(
            store, "learn", language="es", day=str(date.fromisoformat(DAY) + timedelta(day))
        )
        while talk.session.saved:
            card = talk.game.card
            if card.is_new:
                talk.say("/giveup")
            talk.say("zzz" if rng.random() < 1 / 6 else card.entry.word)
    assert len(words_of(store, talk)) >= 150


def test_a_slip_in_a_paste_is_mended_before_the_list_is_kept():
    store = FlakyStore()
    talk = AtATerminal(store, "learn")
    assert "freind: not in the dictionary" in talk.say("1", "because", "freind", "")
    assert "not in the dictionary" not in talk.say("mend", "friend")
    talk.say("keep")
    assert list(kept(store, talk).values()) == [["because", "friend"]]


def test_a_tests_clue_leaves_out_a_word_that_is_still_to_come():
    words = listed(Entry("yacht", "It sails to an island."), Entry("island", "a yacht's port"))
    talk = Talk(mode="learn", argument=Wanted(Purpose.TEST, words))
    assert "It sails to an …." in talk.text


def test_a_test_asks_a_word_before_the_clue_that_holds_it():
    words = listed(Entry("yacht", "It sails to an island."), Entry("island", "land in the sea"))
    talk = Talk(mode="learn", argument=Wanted(Purpose.TEST, words))
    assert "land in the sea" in talk.text and "island" not in talk.text
    assert "It sails to an island." in talk.say("island")


def test_a_meaning_is_shown_whole_though_it_looks_like_a_word_of_the_list():
    entries = Entry("sale", "dirty, and a pain to clean"), Entry("pain", "bread, for sale")
    talk = Talk(mode="learn", argument=Wanted(Purpose.TEST, listed(*entries, language="fr")))
    assert "dirty, and a pain to clean" in talk.text
