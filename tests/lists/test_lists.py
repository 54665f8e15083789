"""Users' own lists, as they save, type and paste them."""

import gzip
import io
import os
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import are_clean, clean
from hangman_cli.lists import reader
from hangman_cli.lists.pasting import as_paste
from hangman_cli.lists.reading.document import MAX_BYTES, MAX_LINES, ReadOptions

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
        ("a.tsv", TABBED.replace("\t", ";").replace("dog", "dog;")),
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
    assert read("a.txt", "ready, set, go\ncat").entries == [Entry("ready, set, go"), Entry("cat")]
    assert read("a.tsv", 'be\t"To be" or not').entries == [Entry("be", '"To be" or not')]
    assert read("a.csv", "cat,a pet; it purrs").entries == [Entry("cat", "a pet; it purrs")]
    assert "If it is a title" in read("a.csv", "Pets\na,1st\nb,2nd\nc,3rd").warnings[0]
    assert "without its clue" in read("a.csv", "cat," + "x" * 201).warnings[0]
    assert "name the file .csv" in read("a.txt", "cat, a pet\ndog, barks").warnings[0]


def test_a_skipped_entry_is_reported_with_its_line(read):
    listed = read("a.csv", f'cat,"two\nlines"\n\n42\n{"x" * 121}\nb\x1bd\na,b,c\n,clue')
    assert [entry.word for entry in listed.entries] == ["cat"]
    assert [re.search(r"line (\d+)", warning)[1] for warning in listed.warnings] == list("45678")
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
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(Refused, match="50 MB"):
        reader.read(str(path))


THREE = [Entry("otter"), Entry("heron"), Entry("badger")]
CLUED = [Entry("otter", "swims"), Entry("heron", "wades"), Entry("badger", "digs")]


def rows(separator, before=""):
    return "".join(f"{before}{e.word}{separator}{e.clue}\n" for e in CLUED)


def workbook(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for number, table in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in table:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.md"])
@pytest.mark.parametrize(
    ("content", "entries"),
    [
        ("1. otter\n2) heron\n10. badger", THREE),
        ("- otter\n• heron\n* badger", THREE),
        ("# Week 3\n\n```\notter\nheron\n```\n## More\n- **badger**\n---", THREE),
        ("otter, heron, badger", THREE),
        ("otter,heron,badger\n", THREE),
        ("Week 3\notter\nheron\nbadger", THREE),
        ('["otter", "heron", "badger"]', THREE),
        ('{"title": "Rivers", "words": ["otter", "heron", "badger"]}', THREE),
        ("3\notter/SM\nheron/S\nbadger", THREE),
        *((rows(separator), CLUED) for separator in (": ", " - ", "|", " | ", " = ", "\t", ";")),
        (rows(" - ", "- "), CLUED),
        ("Vocab,Definition\n" + rows(","), CLUED),
        ("Week 3\n" + rows("\t"), CLUED),
        (",meaning,source\n" + rows(",").replace("\n", ",page 3\n"), CLUED),
        ("sep=|\n" + rows("|"), CLUED),
        ("# Rivers\n| Word | Clue |\n|---|:-:|\n" + rows(" | ", "| ").replace("\n", " |\n"), CLUED),
        ('{"otter": "swims", "heron": "wades", "badger": "digs"}', CLUED),
        (str([{"id": 1, "hint": e.clue, "word": e.word} for e in CLUED]).replace("'", '"'), CLUED),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n"
            'x9!\t<b>otter</b>\tswims[sound:a.mp3]\tzoo\n"a#b"\theron\twades<br>\t\n'
            "q\tbadger&nbsp;\t<div>digs</div>\tzoo",
            CLUED,
        ),
    ],
)
def test_each_format_gives_its_words_and_clues(read, name, content, entries):
    assert read(name, content).entries == entries


def test_of_many_columns_two_are_read_and_the_user_may_pick_others():
    data = b"der Hund;dog;die Hunde\ndie Katze;cat;die Katzen"
    listed = reader.parse(data)
    assert listed.entries[0] == Entry("Hund", "dog", article="der")
    assert "Not used: column 3 (die Hunde…)." in listed.warnings
    assert reader.parse(data, ReadOptions(columns=(2, 1))).entries[1] == Entry(
        "Katzen", "cat", article="die"
    )
    with pytest.raises(Refused, match="no column 4"):
        reader.parse(data, ReadOptions(columns=(3, 1)))


def test_a_header_or_a_locale_names_the_language(read):
    listed = read("a.csv", "polish,english\nżółw,turtle")
    assert (listed.entries, listed.language) == ([Entry("żółw", "turtle")], "pl")
    locale = '<identifiers><identifier id="0"><locale>sv_SE</locale></identifier></identifiers>'
    assert read("a.kvtml", KVTML_2.replace("<entries>", locale + "<entries>")).language == "sv"


@pytest.mark.parametrize(
    "content",
    ["Work\nWord\nWorm", "up\tdown\nfront\tback\nin\tout", "front\tback\nup\tdown\nin\tout"],
)
def test_a_word_that_looks_like_a_header_is_kept(content):
    assert len(reader.parse(content.encode()).entries) == 3


def test_a_spreadsheet_gives_its_first_sheet(read):
    assert read("a.xlsx", workbook([("Word", "Clue"), *CLUED], [("other",)])).entries == CLUED


def test_kvtml_as_kde_reads_it(read):
    latin = KVTML_1.replace('"1.0"', '"1.0" encoding="ISO-8859-1"').encode("latin-1")
    assert read("a.kvtml", latin).entries == read("a.kvtml", gzip.compress(latin)).entries == CLEAN
    conjugated = '<kvtml><e><o r="moves"><conjugation><s1>goes</s1></conjugation>go</o></e></kvtml>'
    assert read("a.kvtml", conjugated).entries == [Entry("go", "moves")]


@pytest.mark.parametrize(
    ("pasted", "clue"),
    [
        ("otter\tswims\r\nheron\twades\r\n", "swims"),
        ('otter\t"swims,\r\nand ""dives"""\r\nheron\twades\r\n', 'swims, and "dives"'),
        ('otter\t"swims\r\nheron\twades\r\n', '"swims'),
        ('otter\t36" long\r\nheron\twades\r\n', '36" long'),
        ("otter\tswims\t\t\r\nheron\twades\t\t\r\n\t\t\t\r\n", "swims"),
    ],
)
def test_a_paste_as_a_spreadsheet_puts_it_on_the_clipboard(pasted, clue):
    listed = reader.parse(pasted.encode())
    assert (listed.entries, listed.warnings) == ([Entry("otter", clue), CLUED[1]], [])


def test_no_row_is_dropped_unseen():
    listed = reader.parse(b"# Rivers\nWeek 3\nword,clue\notter,swims\nOTTER,again\n42,x")
    assert [remark.line for remark in listed.remarks if remark.left_out] == [1, 2, 3, 5, 6]


def test_an_upload_becomes_a_paste_that_reads_the_same():
    for data in (workbook(CLEAN), KVTML_2.encode(), ROWS.encode("utf-8-sig")):
        assert reader.parse(as_paste(reader.parse(data)).encode()).entries == CLEAN


def test_too_many_lines_and_what_unpacks_too_large_are_refused(read):
    with pytest.raises(Refused, match="500,000 lines"):
        read("a.txt", b"a\n" * (MAX_LINES + 1))
    padding, packed = bytes(MAX_BYTES + 1), io.BytesIO(workbook(CLUED))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", padding)
    for data in (gzip.compress(padding, 1), packed.getvalue()):
        with pytest.raises(Refused, match="50 MB"):
            read("a", data)


@given(st.text('ab1 ,;:|=-#"[]{}<>/\t\r\n', max_size=40), st.sampled_from([".txt", ".csv", ".dic"]))
def test_any_text_gives_clean_words_or_a_reason(text, suffix):
    try:
        listed = reader.parse(text.encode(), ReadOptions("a" + suffix))
    except Refused as refusal:
        assert str(refusal)
    else:
        assert listed.entries and all(clean(e.word) == e.word for e in listed.entries)
