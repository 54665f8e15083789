"""The built-in words, and users' own lists."""

import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_cli.guesser.spelling import train
from hangman_cli.model.alphabet import Alphabet
from hangman_cli.model.sentence import Refused
from hangman_cli.model.text import are_clean, clean
from hangman_cli.rules.entry import Entry
from hangman_cli.wordlists import library, reader, spelling_file
from hangman_cli.wordlists.requests import Source
from tests.helpers import ROOT

CLEAN = [Entry("cat", "small, furry"), Entry("crème brûlée", 'a "burnt" sweet'), Entry("dog")]
WORDS = [Entry(entry.word) for entry in CLEAN]
ROWS = 'cat,"small, furry"\ncrème brûlée,"a ""burnt"" sweet"\ndog,\n'
TABBED = 'cat\tsmall, furry\ncrème brûlée\ta "burnt" sweet\ndog\n'
KVTML_1 = """<?xml version="1.0"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
<kvtml><e><o>cat</o><t>small, furry</t></e>
<e><o>crème brûlée</o><t>a &quot;burnt&quot; sweet</t></e><e><o>dog</o></e></kvtml>"""
KVTML_2 = """<kvtml version="2.0"><entries>
<entry id="0"><translation id="0"><text>cat</text><comment>small, furry</comment></translation>
  <translation id="1"><text>chat</text></translation></entry>
<entry id="1"><translation id="0"><text>crème brûlée</text></translation>
  <translation id="1"><text>a "burnt" sweet</text></translation></entry>
<entry id="2"><translation id="0"><text>dog</text></translation></entry>
</entries><lessons><container><entry id="0"/></container></lessons></kvtml>"""


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return reader.read(str(tmp_path / name))

    return read


def test_the_general_words_are_many_plain_and_safe():
    words = library.words(Source())
    assert len(set(words)) == len(words) >= 12_000
    assert all(re.fullmatch("[a-z]{3,12}", word) for word in words)
    assert not any(map(library.is_offensive, words))
    unfit = {"cripple", "imbecile", "harlot", "pervert", "genocide", "suicide", "stripper"}
    assert not unfit & {*words, *library.schedule("en")}
    assert {"banana", "church", "fruit"} <= set(words)
    assert "jazz" in library.words(Source(difficulty="hard"))
    assert sum(word.endswith("ly") for word in words) < 300


def test_the_easy_words_are_a_childs():
    easy = set(library.words(Source(difficulty="easy")))
    assert len(easy) >= 1500 and all(3 <= len(word) <= 8 for word in easy)
    assert {"apple", "baby", "puppy", "cat", "dog"} <= easy
    assert not {"the", "and", "about", "which", "there", "very", "would", "because"} & easy


def test_every_general_and_daily_word_has_a_meaning_that_does_not_hold_it():
    for word in {*library.words(Source()), *library.schedule("en")}:
        meaning = library.gloss(word, Source()).clue
        assert 0 < len(meaning) <= 85 and word not in meaning.lower(), word
        assert not library.is_offensive(meaning), word


def test_the_dictionary_holds_every_general_word_and_nothing_blocked():
    dictionary = set((ROOT / "words/dictionary.txt").read_text().split())
    assert set(library.words(Source())) <= dictionary
    assert not dictionary & set((ROOT / "words/blocked.txt").read_text().split())


def test_the_shipped_spelling_tables_are_the_dictionarys():
    dictionary = (ROOT / "words/dictionary.txt").read_text().split()
    assert spelling_file.read(library.SPELLING) == train(dictionary)


def test_there_are_enough_categories():
    assert len(set(library.categories()) - {"spanish", "french", "german"}) >= 20


@pytest.mark.parametrize(
    "path", sorted((ROOT / "words/categories").iterdir()), ids=lambda p: p.stem
)
def test_each_category_has_fifty_clues_that_do_not_give_the_answer(path):
    entries, warnings = reader.read(str(path))
    assert len(entries) >= 50
    assert warnings == []
    for word, clue in entries:
        assert 0 < len(clue) <= 70
        assert Alphabet.of().spell(word) not in Alphabet.of().spell(clue), word
        assert not library.is_offensive(word)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", ROWS),
        ("a.CSV", "\ufeffWord,Clue\r\n" + ROWS.replace("\n", "\r\n")),
        ("a.csv", ROWS.replace("\n", "\r")),
        ("a.csv", "Week 3, spelling\n,\nword,clue\n\n" + ROWS + ",\nCAT,again\n"),
        ("a.csv", "sep=;\n" + TABBED.replace("\t", ";")),
        ("a.csv", "Wort;Hinweis\n" + TABBED.replace("\t", " ; ")),
        ("a.csv", ROWS.replace('"\n', '" \n').replace("è", "e\u0300")),
        ("a.csv", "".join(f",{n},{row}\n" for n, row in enumerate(ROWS.splitlines()))),
        ("a.csv", 'Hint,Week,Word\n"small, furry",1,cat\na "burnt" sweet,1,crème brûlée\n,2,dog'),
        ("a.csv", "French,English\n" + ROWS),
        ("a.csv", ROWS.replace("small, ", "small,\n")),
        ("a.csv", ROWS.replace("small, ", "small,\t").replace("dog", "d\xadog\u200b")),
        ("a.csv", TABBED),
        ("a.tsv", TABBED),
        ("a.txt", TABBED),
        ("a.txt", "word,clue\n" + ROWS),
        ("a.kvtml", KVTML_1),
        ("list", "\ufeff" + KVTML_2),
    ],
)
def test_a_list_as_people_save_it_gives_the_clean_entries(read, name, content):
    assert read(name, content).entries == CLEAN


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("words", " cat \r\n\r\ncre\u0300me  brûlée\t\ndog\nDOG\n"),
        ("a.csv", "Week 3\nWord\ncat\ncrème brûlée\ndog"),
        ("a.csv", "Animals\n\nWord\ncat\ncrème brûlée\ndog"),
        ("a.csv", '"cat",,\n"crème brûlée",,\n"dog",,'),
    ],
)
def test_lists_without_clues(read, name, content):
    assert read(name, content).entries == WORDS


@given(
    st.lists(st.text("ae |\t\xa0\xad\u0301\u200d\ufffd\x1b", max_size=5), min_size=1, max_size=2)
)
def test_the_quick_check_passes_only_what_needs_no_cleaning(texts):
    if are_clean(texts, 4):
        assert [clean(text, 4) for text in texts] == texts


def test_entries_that_look_like_syntax_are_not_lost(read):
    assert len(read("a.csv", "cat\nword\ndog").entries) == 3
    assert len(read("a.csv", "CAT\nDOG\nWORD\nFISH").entries) == 4
    assert read("a.csv", "word").entries == [Entry("word")]
    assert read("a.txt", "ready, set, go\ncat") == ([Entry("ready, set, go"), Entry("cat")], [])
    assert read("a.tsv", 'be\t"To be" or not').entries == [Entry("be", '"To be" or not')]
    assert read("a.csv", "cat,a pet; it purrs").entries == [Entry("cat", "a pet; it purrs")]
    assert "If it is a title" in read("a.csv", "Pets\na,1st\nb,2nd\nc,3rd").warnings[0]
    assert "without its clue" in read("a.csv", "cat," + "x" * 201).warnings[0]
    assert "name the file .csv" in read("a.txt", "cat,a pet\ndog,barks").warnings[0]


def test_a_skipped_entry_is_reported_with_its_line(read):
    entries, warnings = read("a.csv", f'cat,"two\nlines"\n\n42\n{"x" * 121}\nb\x1bd\na,b,c\n,clue')
    assert [entry.word for entry in entries] == ["cat"]
    assert [re.search(r"line (\d+)", warning)[1] for warning in warnings] == list("45678")
    assert "line 2" in read("a.kvtml", "<kvtml><e><o>cat</o></e>\n<e/></kvtml>").warnings[0]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.txt", "", "no words"),
        ("a.csv", "word,clue\n", "no words"),
        ("a.txt", "123", "line 1"),
        ("a.txt", "crème".encode("cp1252"), "UTF-8"),
        ("a.txt", "cat".encode("utf-16"), "UTF-8"),
        ("a.txt", "cat".encode("utf-16-le"), "UTF-8"),
        ("a.txt", r"{\rtf1 cat}", "rich text"),
        ("a.csv", 'cat,ok\ndog,"open\nbird,x', "line 2: A quote"),
        ("a.kvtml", "<kvtml><e>", "Malformed"),
        ("a.xml", "<html/>", "not a KVTML"),
        ("a.kvtml", '<!DOCTYPE k [<!ENTITY a "b">]><kvtml/>', "entities"),
    ],
)
def test_a_bad_file_is_one_clear_error(read, name, content, reason):
    with pytest.raises(Refused, match=reason):
        read(name, content)


def test_a_missing_or_huge_file_is_refused(tmp_path):
    path = tmp_path / "huge.txt"
    with pytest.raises(Refused, match="No such file"):
        reader.read(str(path))
    path.touch()
    os.truncate(path, reader.MAX_BYTES + 1)
    with pytest.raises(Refused, match="50 MB"):
        reader.read(str(path))
