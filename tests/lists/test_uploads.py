"""The server's one way to read a visitor's list, and the route for uploads."""

import asyncio
import io
import threading
from contextlib import closing

import openpyxl
import pytest

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.lists import bounded, reader
from hangman_cli.lists import web as lists
from hangman_cli.lists.listed import Layout
from hangman_cli.lists.web import MAX_ENTRIES, ListReader
from hangman_cli.server.guards import MAX_UPLOAD
from tests.server.hosting import asynchronous, client
from tools.bench import costly_lists


@pytest.fixture
def read(monkeypatch):
    """On a busy machine the clock must not be what refuses a list."""
    monkeypatch.setattr(lists, "BOUNDS", lists.BOUNDS._replace(seconds=100))
    with closing(ListReader()) as each:
        yield each.read


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


@asynchronous
async def test_a_paste_or_a_file_gives_values(read):
    pasted = await read("Word\tExample\tClue\ndas Tor\tDas Tor ist zu.\tgate", language="de")
    assert pasted.entries == [Entry("Tor", "gate", "Das Tor ist zu.", "das")]
    assert (pasted.chosen, pasted.language) == (Layout(word=0, clue=2, sentence=1), "de")
    data = workbook(Cities=[["Paris, France"]], Pets=[["dog", "Hund"]])
    assert (await read(data, "a.xlsx")).entries == [Entry("Paris, France")]
    pets = await read(data, "a.xlsx", sheet="Pets", columns=(1, 0))
    assert (pets.entries, pets.sheets) == ([Entry("Hund", "dog")], ("Cities", "Pets"))


@asynchronous
async def test_a_refusal_is_an_answer(read):
    too_many = "\n".join(f"word{number}" for number in range(MAX_ENTRIES + 1)).encode()
    for source, how, reason in (
        ("", {}, "no words"),
        ("cat", {"language": "Elvish"}, "No language is called"),
        ("cat,pet", {"columns": (5, 0)}, "no column 6"),
        ("a" * 50_001, {}, "too long"),
        (bytes(MAX_UPLOAD + 1), {}, "1 MB"),
        (bytes(MAX_UPLOAD + 1), {"name": "deck.apkg"}, "Anki"),
        (too_many, {}, "more than 5,000 words"),
    ):
        refusal = await read(source, **how)
        assert isinstance(refusal, Refused) and reason in str(refusal.reason)


@pytest.mark.parametrize("make", ["one_long_string", "many_empty_cells", "many_styles"])
@asynchronous
async def test_a_costly_workbook_is_refused(read, make):
    refusal = await read(getattr(costly_lists, make)(), "a.xlsx")
    assert "too much" in str(refusal.reason)


@asynchronous
async def test_files_are_read_a_few_at_once_and_keep_no_paste_waiting(read, monkeypatch):
    started, may_end = threading.Semaphore(0), threading.Event()

    def parse(data, options, _):
        if options.name:
            started.release()
            may_end.wait(60)
        return reader.parse(data, options)

    monkeypatch.setattr(bounded, "parse", parse)
    monkeypatch.setattr(lists, "MOST_IN_HAND", lists.AT_ONCE + 1)
    files = asyncio.gather(*(read(b"cat", "a.txt") for _ in range(lists.AT_ONCE + 1)))
    for _ in range(lists.AT_ONCE):
        assert await asyncio.to_thread(started.acquire, timeout=60)
    assert (await read("dog")).entries == [Entry("dog")]
    assert not started.acquire(blocking=False)
    assert "Try again" in str(await read(b"one too many", "a.txt"))
    may_end.set()
    assert [listed.entries for listed in await files] == [[Entry("cat")]] * (lists.AT_ONCE + 1)


@asynchronous
async def test_an_upload_is_read_exactly_as_its_file_is(serve):
    address = serve().address + "/lists"
    async with client() as web:
        for name, data, entries in (
            ("a.xlsx", workbook(Cities=[["Paris, France"]]), [Entry("Paris, France")]),
            ("a.txt", b"Paris, France", [Entry("Paris, France")]),
            ("a.json", rb'["cat","\ud800x"]', [Entry("cat")]),
        ):
            response = await web.post(address, params={"name": name}, data=data)
            assert response.status == 200
            assert reader.parse(await response.read()).entries == entries
        assert "line 2 skipped" in await response.text()
