"""No list gives a traceback. tools/bench/lists.py fuzzes the same pieces for time."""

import json
import pickle

from hypothesis import example, given, settings
from hypothesis import strategies as st

from hangman_cli.game.rules.entry import Entry, clean_entry
from hangman_cli.game.sentence import Refused
from hangman_cli.lists import bounded, reader
from hangman_cli.lists.bounded import Bounds
from hangman_cli.lists.pasting import as_paste
from hangman_cli.lists.reading.cell_formats import as_shown
from hangman_cli.lists.reading.document import ReadOptions
from tools.bench.costly_lists import PIECES, STARTS

cells = st.lists(st.sampled_from(PIECES), max_size=3).map("".join)
texts = st.builds(
    lambda start, separator, rows: start + "\n".join(map(separator.join, rows)),
    st.sampled_from(STARTS),
    st.sampled_from([",", "\t", ";", ": ", "|", ""]),
    st.lists(st.lists(cells, max_size=4), max_size=6),
)
values = st.recursive(
    cells | st.sampled_from([None, 1, 0.5, True, "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(cells, inner, max_size=3),
    max_leaves=8,
)
options = st.builds(
    ReadOptions,
    st.sampled_from(["", "a.txt", "a.dic"]),
    st.sampled_from(["", "de", "ja"]),
    st.sampled_from([None, None, (0, 1), (1, -1), (2, 0)]),
    sheet=st.just(""),
    most=st.just(100),
)


@settings(max_examples=600)
@given(texts | values.map(json.dumps), options)
def test_any_list_gives_clean_entries_or_a_reason(text, options):
    try:
        listed = reader.parse(text.encode(), options)
    except Refused as refusal:
        assert str(refusal).isprintable()
    else:
        assert listed.entries and all(clean_entry(*entry) == entry for entry in listed.entries)
        assert pickle.loads(pickle.dumps(listed)) == listed
        assert all(told.encode() for told in listed.account)


@settings(max_examples=300)
@given(texts, options)
@example("1,cat\n2,Level 42 live", ReadOptions())
@example('"Paris, France"\n"1. otter"\n"**b**"\n"Week 2"', ReadOptions())
def test_a_list_written_as_a_paste_reads_the_same(text, options):
    try:
        listed = reader.parse(text.encode(), options)
    except Refused:
        return
    again = reader.parse(as_paste(listed).encode())
    assert (again.entries, again.language) == (listed.entries, listed.language)


@given(
    st.floats(allow_nan=False, allow_infinity=False) | st.datetimes() | st.times(),
    st.text('0#?,.%/e+-"[]$\\_*;dmyhs ', max_size=8),
)
def test_any_format_shows_a_cell_as_text(value, number_format):
    assert len(as_shown(value, number_format)) < 500


def test_the_paste_that_froze_the_server_is_read_within_a_second_of_work():
    """The processor's limit is far above linear work, and far below quadratic work."""
    data = ("#html:true\ncat\t" + ":" * 48_000).encode()
    listed = bounded.parse(data, ReadOptions(), Bounds(100, processor_seconds=1, seconds=100))
    assert listed.entries == [Entry("cat")]
