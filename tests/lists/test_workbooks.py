"""Workbooks: which sheet is read, how its cells look, and what a hostile one may cost."""

import io
from datetime import date, datetime, time

import openpyxl
import pytest

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.lists import bounded, reader
from hangman_cli.lists.bounded import Bounds
from hangman_cli.lists.reading.document import ReadOptions
from tests.helpers import hangman
from tools.bench import costly_lists
from tools.bench.costly_lists import zipped


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def term(active):
    book = openpyxl.Workbook()
    book.active.title = "Marks"
    book.active.append([1, 2, 3])
    for name, word in (("Answers", "secret"), ("Week 1", "otter"), ("Week 2", "heron")):
        book.create_sheet(name).append([word])
    book["Answers"].sheet_state = "hidden"
    book.active = book[active]
    return saved(book)


@pytest.mark.parametrize(
    ("active", "wanted", "sheet", "word"),
    [
        ("Week 2", "", "Week 2", "heron"),
        ("Marks", "", "Week 1", "otter"),
        ("Week 2", "week 1", "Week 1", "otter"),
        ("Week 2", "Answers", "Answers", "secret"),
    ],
)
def test_the_open_sheet_is_read_or_else_the_first_visible_one_with_words(
    active, wanted, sheet, word
):
    listed = reader.parse(term(active), ReadOptions(sheet=wanted))
    assert (listed.sheet, listed.entries) == (sheet, [Entry(word)])
    assert listed.sheets == ("Marks", "Week 1", "Week 2")


def test_the_shell_names_the_sheets_and_lets_one_be_chosen(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(term("Week 2"))
    (tmp_path / "a.txt").write_text("cat")
    (tmp_path / "pickle.py").write_text("raise SystemExit(1)")  # The worker must not import it.

    def words(*arguments):
        return hangman("words", *arguments, cwd=tmp_path)

    done = words("-d", "a.xlsx")
    assert done.stdout == "heron\n" and "--sheet" in done.stderr
    assert 'The sheet "Week 2" was read. The others are: Marks, Week 1.' in done.stderr
    assert words("-d", "a.xlsx", "--sheet", "Week 1").stdout == "otter\n"
    for arguments, reason in (
        (("-d", "a.xlsx", "--sheet", "Week 9"), "The sheets are: Marks, Week 1, Week 2."),
        (("-d", "a.xlsx", "--sheet", "Marks"), 'Sheet "Marks": No word to play'),
        (("-d", "a.txt", "--sheet", "Marks"), "Only an .xlsx workbook has sheets"),
        (("--sheet", "Marks"), "--sheet goes with a workbook"),
        (("-d", "deck.apkg"), "Notes in Plain Text"),
    ):
        done = words(*arguments)
        assert done.returncode == 2 and reason in done.stderr


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (date(2026, 12, 25), "d mmmm yyyy", "25 December 2026"),
        (date(2026, 12, 25), "dd/mm/yy;@", "25/12/26"),
        (date(2026, 12, 25), "mm-dd-yy", "2026-12-25"),
        (datetime(2026, 12, 25), "yyyy-mm-dd h:mm:ss", "2026-12-25"),
        (datetime(2026, 12, 25, 9, 5), "[$-409]ddd d mmm h:mm", "Fri 25 Dec 9:05"),
        (time(15, 30), "h:mm AM/PM", "3:30 PM"),
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (0.75, "# ?/?", "3/4"),
        (2.5, "0", "3"),
        (7, "000", "007"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (0.1 + 0.2, "General", "0.3"),
        (1066.0, "General", "1066"),
        (9780140449136, "General", "9780140449136"),
        (True, "General", "TRUE"),
        ("one_x000D_ two", "General", "one two"),
    ],
)
def test_a_cell_is_read_as_a_person_sees_it(value, number_format, shown):
    book = openpyxl.Workbook()
    book.active.append(["word", "clue"])
    book.active.append(["otter", value])
    book.active["B2"].number_format = number_format
    assert reader.parse(saved(book)).entries == [Entry("otter", shown)]


def test_dates_and_shares_need_no_header_and_an_error_is_no_word():
    book = openpyxl.Workbook()
    for row in (["Christmas", date(2026, 12, 25)], ["half", 0.5], ["#N/A", 1], ["cat", "#REF!"]):
        book.active.append(row)
    book.active["B2"].number_format = "0%"
    listed = reader.parse(saved(book))
    assert listed.entries == [Entry("Christmas", "2026-12-25"), Entry("half", "50%"), Entry("cat")]
    assert "line 3 skipped: The cell holds a spreadsheet's error, #N/A." in listed.warnings


def test_a_damaged_workbook_is_refused():
    cut_short = costly_lists.workbook(rows="<row><c")
    for data in (b"PK\x03\x04", term("Marks")[:900], zipped({"a.txt": "cat"}), cut_short):
        with pytest.raises(Refused, match=r"no \.xlsx spreadsheet"):
            reader.parse(data)


def test_each_bound_stops_a_worker():
    many_styles, many_rows = costly_lists.many_styles(), costly_lists.many_empty_rows()
    for data, bounds, reason in (
        (many_styles, Bounds(megabytes=40, processor_seconds=100, seconds=100), "time or memory"),
        (many_rows, Bounds(megabytes=2000, processor_seconds=1, seconds=100), "time or memory"),
        (many_rows, Bounds(megabytes=2000, processor_seconds=100, seconds=0.2), "in time"),
    ):
        with pytest.raises(Refused, match=reason):
            bounded.parse(data, ReadOptions(), bounds)
