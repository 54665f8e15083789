"""A class's names, as teachers really have them."""

import re

import pytest

from hangman_cli.classroom import names
from tests.classroom.desk.teaching import teacher
from tests.server.hosting import asynchronous, in_process
from tests.storing import stored

EXPORT = "First name,Surname,UPN,Email\nAda,Okafor,A12345,ada@school.example\nBo,Li,B67890,\n"


@pytest.mark.parametrize(
    "text",
    [
        "Name\nAda\nBo",
        "1. Ada\r\n2) Bo\r\n",
        "Ada, Bo",
        "Okafor, Ada\nLi, Bo",
        "\u202aAda\u202c\n\u200fBo\u200e",
        "\ufeffClass 4B\n\nAda\nBo",
        "Surname;Forename\nOkafor;Ada\nLi;Bo",
        "10234\tAda\tOkafor\n10235\tBo\tLi",
        EXPORT,
        f"Hill School\nExported: 2027-01-04\n\n{EXPORT}",
        f"```csv\n{EXPORT}```",
        EXPORT.replace(",", "\t"),
    ],
)
def test_a_roster_gives_just_the_childrens_names(text):
    assert names.newcomers(names.read(text), ()) == ["Ada", "Bo"]


@asynchronous
async def test_names_are_shown_first_no_id_is_stored_and_a_second_paste_adds_newcomers():
    async with in_process() as (web, server):
        lee, roster = await teacher(web, server, "Cy"), f"{EXPORT}Ada,Smith,C13579,\n"
        shown = await lee.post(f"{lee.group}/pupils", pupils=roster, showing="1")
        assert "Ada O\nBo\nAda S</textarea>" in shown.html and len(stored()["pupils"]) == 1
        for text in (roster, f"{roster}Di,Jones,D24680,di@school.example"):
            await lee.post(f"{lee.group}/pupils", pupils=text)
        assert "Ada O Ada S Bo Cy Di" in (await lee.get(lee.door)).text
        assert not re.search("Okafor|A12345|school.example", str(stored()))
