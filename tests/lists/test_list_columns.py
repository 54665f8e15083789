"""A list is read by what its columns hold, and its owner is told what was decided."""

import json

import pytest

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.lists import reader
from hangman_cli.lists.listed import NO_COLUMN, Column, Layout
from hangman_cli.lists.reading.document import ReadOptions
from tests.helpers import hangman
from tools.bench.costly_lists import zipped

OTTER = [Entry("otter", "swims")]
ANIMALS = [Entry("dog", "Hund"), Entry("cat", "Katze"), Entry("cow", "Kuh")]
ROWS = "dog,Hund\ncat,Katze\ncow,Kuh"


@pytest.fixture(params=["", "a.txt", "a.csv"])
def read(request):
    """Each list is read as a paste, and under two names."""
    return lambda text, **options: reader.parse(
        text.encode(), ReadOptions(request.param, **options)
    )


def words(listed):
    return [entry.word for entry in listed.entries]


@pytest.mark.parametrize("columns", [None, (0, 1)])
@pytest.mark.parametrize(
    "text",
    [
        "front,back\notter,swims",
        "question,answer\notter,swims",
        "en,de\notter,swims",
        "Begriff;Übersetzung\notter;swims",
        "Vocabulary Word\tDefinition\tPart of Speech\notter\tswims\tnoun",
        "Mot,Définition\notter,swims",
        "Palabra,Significado\notter,swims",
        "Palavra;Tradução\notter;swims",
        "Слово;Перевод\notter;swims",
        "Englisch;Deutsch\notter;swims",
        "Ojibwe,English\notter,swims",
        "Word (English),Clue (optional)\notter,swims",
        "source,target\notter,swims",
        "Column1,Column2\notter,swims",
        "word_en,word_de,imageUrl\notter,swims,https://example.org/a",
        "Term – Definition\notter – swims",
        "| Foo | Bar |\n|--|--|\n| otter | swims |",
    ],
)
def test_a_row_that_names_things_is_a_header(read, text, columns):
    listed = read(text, columns=columns)
    assert listed.entries == OTTER and len(listed.header) > 1


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Animal,Noise\ndog,woof\ncat,meow\ncow,moo", "dog"),
        ("Country,Capital\nPeru,Lima\nSpain,Madrid", "Peru"),
        ("Sent at,Who,What\n12,dog,Hund\n13,cat,Katze", "dog"),
        ("Nr.;Englisch;Lautschrift;Deutsch\n1;to be;[biː];sein\n2;house;[haʊs];Haus", "to be"),
        ("#\tWord\tClue\n1\totter\tswims", "otter"),
        ("No.\tWord\tClue\n1.\totter\tswims", "otter"),
    ],
)
def test_a_header_may_show_itself_by_how_it_differs_from_the_rest(read, text, first):
    assert words(read(text))[0] == first


@pytest.mark.parametrize(
    "text",
    [
        "word,Wort\ndog,Hund",
        "answer,Antwort\nquestion,Frage",
        "English,Englisch\nFrench,Französisch",
        "German,French\nSpanish,Italian\nDutch,Polish",
        "it,es\nhe,er\nshe,sie",
        "word,a unit of language\nclause,it has a verb",
        "phrase,a group of words\nclause,it has a verb",
        "Monday,Montag\nFriday,Freitag\nSunday,Sonntag\nTuesday,Dienstag",
        "word1,clue1\nword2,clue2",
        "Word 1,Clue 1\nWord 2,Clue 2",
        "Year 1\nYear 2\nYear 3",
    ],
)
def test_words_that_could_name_columns_are_still_words(read, text):
    assert len(read(text).entries) == len(text.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        "unit,en,de\nunit1,dog,Hund\nunit1,cat,Katze\nunit1,cow,Kuh",
        "unit1,dog,Hund\nunit2,cat,Katze\nunit3,cow,Kuh",
        "week,topic,prompt,answer\n1,pets,dog,Hund\n1,pets,cat,Katze\n1,pets,cow,Kuh",
        "1,pets,dog,Hund\n1,pets,cat,Katze\n2,farm,cow,Kuh",
        "pets,dog,Hund\n,cat,Katze\n,cow,Kuh",
        "w-1,dog,Hund\nw-2,cat,Katze\nw-3,cow,Kuh",
        "a1b2c3d4,dog,a.png,Hund\n9f8e7d6c,cat,b.png,Katze\n77aa01bc,cow,c.png,Kuh",
        "dog,noun,/dɒɡ/,Hund\ncat,noun,/kæt/,Katze\ncow,n.,/kaʊ/,Kuh",
        "dog,12,https://a.org/1,Hund\ncat,7,https://a.org/2,Katze\ncow,3,https://a.org/3,Kuh",
        "English,German,dog,Hund\nEnglish,German,cat,Katze\nEnglish,German,cow,Kuh",
        f"{ROWS}\n{ROWS}\n{ROWS}",
    ],
)
def test_ids_numbers_links_and_labels_are_neither_words_nor_clues(read, text):
    assert read(text).entries == ANIMALS


def test_only_a_header_or_the_user_makes_clues_of_numbers_or_labels(read):
    for text in ("seven,7\neight,8", "cat,pets\ndog,pets\npie,food\njam,food"):
        listed = read(text)
        assert not any(entry.clue for entry in listed.entries)
        assert "Not used: column 2" in listed.warnings[1]
        assert all(entry.clue for entry in read(text, columns=(0, 1)).entries)
        assert all(entry.clue for entry in read("word,hint\n" + text).entries)


def test_a_repeat_in_a_short_list_does_not_make_labels_of_its_words(read):
    assert read("w-1,dog,Hund\nw-2,cat,Katze\nw-3,Dog,Hund").entries == ANIMALS[:2]
    listed = read("unit,English,German\nu1,dog,Hund\nu2,dog,Hund\nu3,cat,Katze", language="de")
    assert words(listed) == ["Hund", "Katze"]


def test_a_paste_cut_at_a_rare_comma_says_so():
    listed = reader.parse(b"to be, or not\nall is well\na stitch in time")
    assert listed.warnings == ['What follows "," on a line was taken as its clue.']


def test_a_clue_far_down_a_list_of_words_is_kept():
    text = "".join(f"word{number},\n" for number in range(150)) + "otter,swims"
    assert reader.parse(text.encode()).entries[150:] == OTTER


def test_words_with_digits_are_not_ids(read):
    assert words(read("H2O,water\nCO2,a gas\nNaCl,salt")) == ["H2O", "CO2", "NaCl"]


def test_a_table_without_words_is_refused(read):
    with pytest.raises(Refused, match="only ids, numbers or links"):
        read("w-1,https://example.org/1\nw-2,https://example.org/2")


def test_the_answer_to_a_question_is_the_word(read):
    for text in ("question,answer\nWhat swims?,otter", "Clue,Answer\nWhat swims?,otter"):
        assert read(text).entries == [Entry("otter", "What swims?")]


def test_the_language_to_be_played_chooses_its_column(read):
    assert words(read("English,German\n" + ROWS, language="German")) == ["Hund", "Katze", "Kuh"]
    assert read("dog,собака", language="ru").entries == [Entry("собака", "dog")]


@pytest.mark.parametrize(
    ("value", "entries"),
    [
        (
            [
                {"id": "w-1", "dutch": "hond", "english": "dog"},
                {"id": "w-2", "dutch": "kat", "english": "cat"},
            ],
            [Entry("hond", "dog"), Entry("kat", "cat")],
        ),
        ([{"arabic": "باب", "transliteration": "bab", "meaning": "door"}], [Entry("باب", "door")]),
        (
            [{"label": "Week 1", "words": [{"word": "otter"}, {"word": "lemon"}]}],
            [Entry("otter"), Entry("lemon")],
        ),
        ([{"topic": "pets", "animals": ["cat", "dog"]}], [Entry("cat"), Entry("dog")]),
        ({"pets": ["cat"], "food": ["pie"]}, [Entry("cat"), Entry("pie")]),
        ([{"word": "cat"}, {"clue": "swims", "word": "otter"}], [Entry("cat"), *OTTER]),
        ({"data": {"cards": [{"front": "otter", "back": "swims", "tags": ["a"]}]}}, OTTER),
        ({"otter": {"pos": "noun", "definition": "swims"}}, OTTER),
        ({"week1": {"otter": "swims"}}, OTTER),
        ([{"word": "otter", "meanings": [{"partOfSpeech": "noun", "definition": "swims"}]}], OTTER),
        ([{"dog": "Hund"}, {"cat": "Katze"}, {"cow": "Kuh"}], ANIMALS),
        ([["word", "clue"], ["otter", "swims"]], OTTER),
        ({"word": "otter", "clue": "swims"}, OTTER),
        (["cat", "\ud800x"], [Entry("cat")]),
    ],
)
def test_json_however_it_is_grouped(read, value, entries):
    assert read(json.dumps(value)).entries == entries


def test_json_as_a_chat_program_gives_it(read):
    assert read('Here you are:\n```json\n{"otter": "swims"}\n```\nEnjoy!').entries == OTTER


@pytest.mark.parametrize(
    "text",
    [
        "expression,reading,meaning\n食べる,たべる,to eat\nパン,,bread",
        "kana,kanji,english\nたべる,食べる,to eat\nパン,,bread",
        "食べる,たべる,to eat\nパン,パン,bread",
    ],
)
def test_japanese_is_played_by_its_reading(read, text):
    listed = read(text)
    assert listed.entries == [Entry("たべる", "to eat", written="食べる"), Entry("パン", "bread")]
    assert listed.language == "ja"
    assert read(text, columns=(listed.chosen.word, listed.chosen.clue)).entries == listed.entries


def test_a_guess_of_the_readings_kana_costs_no_life(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("expression,reading,meaning\n食べる,たべる,to eat", encoding="utf-8")
    shown = hangman("--name", "Sam", "-d", path, typed="た\n").stdout
    assert "Word: た _ _" in shown and "Lives: 5" not in shown


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("Spelling\tSentence\notter\tAn otter swims.", ("An ___ swims.", "An otter swims.")),
        ("otter\tOtters swim.", ("___s swim.", "Otters swim.")),
        ("Word,Sentence\notter,An ____ swims.", ("An ____ swims.", "An otter swims.")),
        ("word,example,meaning\notter,See the otter,swims", ("swims", "See the otter")),
        ("otter,An otter dives.,swims", ("swims", "An otter dives.")),
    ],
)
def test_a_sentence_is_kept_and_gives_the_word_away_in_no_clue(read, text, entry):
    assert read(text).entries == [Entry("otter", *entry)]


@pytest.mark.parametrize(
    ("text", "language", "parts"),
    [
        ("der Tisch,table", "de", [("der", "Tisch")]),
        ("der Tisch,table", "", [("der", "Tisch")]),
        ("der See,lake\ndie See,sea", "", [("der", "See"), ("die", "See")]),
        ("Artikel;Wort;Englisch\nder;Tisch;table", "", [("der", "Tisch")]),
        ("der,Tisch,table\ndie,Tür,door", "", [("der", "Tisch"), ("die", "Tür")]),
        ("French,English\nl'eau,water\nLa mer,sea", "", [("l'", "eau"), ("La", "mer")]),
        ("el perro\nLos Angeles", "es", [("el", "perro"), ("", "Los Angeles")]),
        ("das ist gut\nDer Hund bellt.", "de", [("", "das ist gut"), ("", "Der Hund bellt.")]),
        ("die out\ndie down", "", [("", "die out"), ("", "die down")]),
        ("a cat\na dog", "", [("", "a cat"), ("", "a dog")]),
    ],
)
def test_an_article_is_shown_and_not_guessed(read, text, language, parts):
    assert [(e.article, e.word) for e in read(text, language=language).entries] == parts


def test_a_word_class_is_not_guessed(read):
    assert read("otter (n.): swims").entries == [Entry("otter", "swims", note="n.")]


def test_a_title_may_stand_anywhere(read):
    listed = read("Week 1\ndog,Hund\ncat,Katze\nWeek 2\ncow,Kuh")
    assert (listed.entries, listed.title) == (ANIMALS, "Week 1")
    assert [row.left_out for row in listed.left_out] == [("Week 1",), ("Week 2",)]
    sheet = read("Name: _____\nYear 3 Spellings\n\n1. cat\n2. dog\nFood:\n3. pie")
    assert (words(sheet), sheet.title) == (["cat", "dog", "pie"], "Year 3 Spellings")
    assert words(read("word,clue\ncat,purrs\nUnit 2\nword,clue\ndog,barks")) == ["cat", "dog"]
    many = [first + second for first in "bcdfghjklm" for second in "abcdefghijklmnopqrstuvwxyz"]
    assert words(read("\n".join([*many, "Week 9", "otter"]))) == [*many, "otter"]


def test_lists_side_by_side_are_all_read(read):
    weeks = "Week 1,Week 2\ncat,ship\ndog,"
    assert read(weeks).entries == [Entry("cat"), Entry("ship"), Entry("dog")]
    assert read(weeks, columns=(1, NO_COLUMN)).entries == [Entry("ship")]
    assert read("Word,Clue,,Word,Clue\ndog,Hund,,cat,Katze\ncow,Kuh,,,").entries == ANIMALS


@pytest.mark.parametrize("mark", [": ", ":", " - ", " = ", "—", "    "])
def test_most_lines_having_a_clue_is_enough(read, mark):
    text = f"because{mark}for the reason that\nfriend{mark}someone you like\nisland"
    assert read(text).entries == [
        Entry("because", "for the reason that"),
        Entry("friend", "someone you like"),
        Entry("island"),
    ]


@pytest.mark.parametrize(
    ("within", "between"),
    [
        *((within, ";") for within in (",", "\t", " - ", "###")),
        *((within, "\n") for within in ("###", "#", "-", "/", " -> ", "::", "~")),
        ("###", "@@@"),
        (",", ";\n"),
        ("\t", "\n\n"),
    ],
)
def test_quizlets_separators(read, within, between):
    assert read(between.join(e.word + within + e.clue for e in ANIMALS)).entries == ANIMALS


def test_cards_that_do_not_add_up_are_refused(read):
    with pytest.raises(Refused, match='"cow" has no ","'):
        read("dog,Hund;cat,Katze;cow")


@pytest.mark.parametrize(
    "text",
    ["cat, dog, hen\npig, fox", "Week 1: cat, dog, hen\nWeek 2: pig, fox", "cat;dog;hen;pig;fox"],
)
def test_many_words_on_a_line(read, text):
    assert words(read(text)) == ["cat", "dog", "hen", "pig", "fox"]


@pytest.mark.parametrize(
    ("text", "count", "told"),
    [
        ("co-operate\nre-enter", 2, 'Every line has a "-"'),
        ("Alien: Covenant\nJaws\nHeat", 3, "one phrase"),
        ("dog\nHund\n\ncat\nKatze\n\ncow\nKuh", 6, "in pairs"),
        ("Animals\ncat\ndog\nhen", 4, "If it is a title"),
        ("cat: purrs\ndog: barks\nLet me know if you need more", 3, "If it is a title"),
    ],
)
def test_what_could_be_read_in_another_way_is_kept_and_pointed_out(read, text, count, told):
    listed = read(text)
    assert len(listed.entries) == count and told in " ".join(listed.account)


@pytest.mark.parametrize("head", ["", "#separator:tab\n#html:true\n"])
def test_anki_markup_is_not_played(read, head):
    otter = Entry("otter", "An ___ swims", "An otter swims")
    assert read(head + "An {{c1::otter}} swims").entries == [otter]
    assert read(head + "{{c1::Cats::pets}} eat <b>{{c2::fish}}</b>\textra").entries == [
        Entry("Cats", "___ eat fish (pets)", "Cats eat fish"),
        Entry("fish", "Cats eat ___", "Cats eat fish"),
    ]
    ruby = (
        "<ruby>漢字<rp>(</rp><rt>かんじ</rt><rp>)</rp></ruby>\tkanji\n日本[にほん] 語[ご]\tJapanese"
    )
    assert read(head + ruby).entries == [Entry("漢字", "kanji"), Entry("日本語", "Japanese")]


def test_markup_elsewhere_stays_text(read):
    assert read("bold\t<b>x</b> &amp;").entries == [Entry("bold", "<b>x</b> &amp;")]


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (zipped({"collection.anki2": "", "media": "{}"}), "Notes in Plain Text"),
        (zipped({"word/document.xml": ""}), "This is a document"),
        (zipped({"content.xml": ""}), "Save it as .xlsx"),
        (b"%PDF-1.7\n\xff", "This is a PDF"),
        (b"\xd0\xcf\x11\xe0\x00", "Save it as .xlsx"),
    ],
    ids=["apkg", "docx", "ods", "pdf", "xls"],
)
def test_another_programs_file_is_refused_with_the_way_out(data, advice):
    with pytest.raises(Refused, match=advice):
        reader.parse(data)


def test_the_result_has_what_an_editor_needs(read):
    listed = read("Pets\nid,word,clue,example\n1,cat,purrs,A cat sat.\n2,CAT,,\n3,42,x,")
    assert (listed.title, listed.header) == ("Pets", ("id", "word", "clue", "example"))
    assert listed.columns[1:3] == (Column("word", "cat"), Column("clue", "purrs"))
    assert (listed.chosen, listed.repeats) == (Layout(word=1, clue=2, sentence=3), 1)
    assert [(row.line, str(row.reason)) for row in listed.left_out] == [
        (1, "It stands above the header."),
        (2, "It was taken as the header."),
        (4, "It is a repeat."),
        (5, "A word or phrase needs at least one letter."),
    ]


def test_words_says_what_was_decided_and_only_where_there_was_a_choice(tmp_path):
    (tmp_path / "a.csv").write_text("unit,word,clue\nu1,dog,Hund\nu2,cat,Katze\nu3,Dog,Hund")
    done = hangman("words", "-d", "a.csv", cwd=tmp_path)
    assert done.stdout == "dog\tHund\ncat\tKatze\n"
    assert done.stderr.replace("hangman: ", "").replace("a.csv: ", "").splitlines() == [
        "Line 1 was taken as the header: unit, word, clue.",
        "The words are from column 2 (word).",
        "The clues are from column 3 (clue).",
        "Not used: column 1 (unit), which holds ids.",
        "1 repeat was dropped: Dog.",
        "To choose other columns, give their numbers, as in --columns 2,3.",
    ]
    assert hangman("challenge", "-d", "a.csv", cwd=tmp_path).stderr == ""
    (tmp_path / "a.csv").write_text(ROWS)
    assert hangman("words", "-d", "a.csv", cwd=tmp_path).stderr == ""
