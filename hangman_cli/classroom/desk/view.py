"""Results set out as rows: for a spreadsheet, and word by word for a page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hangman_cli.classroom.desk.records import WordRow
from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES
from hangman_cli.classroom.rooms.rules.results import ResultRow, Results, commonest_mistakes
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.text import name_key

Sheet = list[Sequence[object]]

NOT_BEGUN = "not begun"
GUEST = "{} (guest)"
ANSWERS, TOTALS = "answers", "totals"  # The names of a workbook's sheets.
_OF_A_WORD = ("word", "result", "misses", "hints", "answer")
_TOTALS = ("words", "finished", "right with no hint", "right with hints")


class WordColumn(NamedTuple):
    number: int
    word: str
    missed_by: int
    mistakes: list[tuple[str, int]]  # The commonest wrong spellings, and how many wrote each.


class ResultsGrid(NamedTuple):
    """Players by words, the hardest word first."""

    results: Results
    columns: list[WordColumn]
    is_spelled: bool


def of_a_room(results: Results) -> dict[str, Sheet]:
    """A room's two sheets, by their names."""
    answers = [(_name(row), *cells) for row in results.rows for cells in _words(results, row)]
    totals = [(_name(row), *_totals(row)) for row in results.rows]
    return {ANSWERS: [("player", *_OF_A_WORD), *answers], TOTALS: [("player", *_TOTALS), *totals]}


def of_a_class(pieces: Iterable[tuple[str, Results]]) -> Iterator[tuple[str, Sheet]]:
    """A class's two sheets, some rows at a time. Each piece comes with the day that it was set."""
    totals: Sheet = [("pupil", "title", "set on", *_TOTALS)]
    yield ANSWERS, [("pupil", "title", *_OF_A_WORD)]
    for day, results in pieces:
        title, rows = results.setup.title, results.rows
        yield (
            ANSWERS,
            [(_name(row), title, *cells) for row in rows for cells in _words(results, row)],
        )
        totals += [(_name(row), title, day, *_totals(row)) for row in rows]
    yield TOTALS, totals


def by_word(results: Results) -> list[WordRow]:
    """One room's words, the most missed first."""
    tries: dict[tuple[Entry, str], list[tuple[str, Outcome]]] = defaultdict(list)
    for row in results.rows:
        asked = results.setup.entries_for(row.player)
        for number, it in row.outcomes.items():
            if it.mark is not Mark.PLAYING and number != results.secret:
                tries[asked[number - 1], it.language].append((row.name, it))
    rows = [
        WordRow(*word, len(each), [(name, it.typed) for name, it in each if not it.found])
        for word, each in tries.items()
    ]
    return sorted(rows, key=lambda it: (-len(it.missed_by), name_key(it.entry.word)))


def as_rows(results: Results) -> Sheet:
    """A row for each player and word begun, as the protocol describes it."""
    columns = len(_OF_A_WORD) if ACTIVITIES[results.setup.activity].is_spelled else -1
    rows: Sheet = [("player", *_OF_A_WORD[:columns])]
    for row in results.rows:
        for number, it in sorted(row.outcomes.items()):
            cells = results.word(number, row.player), it.mark.value, it.misses, it.hints, it.typed
            rows.append((_name(row), *cells[:columns]))
    return rows


def grid(results: Results) -> ResultsGrid:
    begun = results.by_word()
    numbers = list(begun)
    # A live room's later words are secret from a host who plays.
    if results.setup.pace == HOMEWORK:
        numbers += [n for n in range(1, len(results.setup.challenge.entries) + 1) if n not in begun]
    columns = [
        WordColumn(
            n,
            results.word(n),
            sum(1 for it in tries if it.mark is Mark.MISSED),
            commonest_mistakes(tries),
        )
        for n, tries in ((n, begun.get(n, [])) for n in numbers)
    ]
    return ResultsGrid(results, columns, ACTIVITIES[results.setup.activity].is_spelled)


def _words(results: Results, row: ResultRow) -> Iterator[Sequence[object]]:
    """A live room's words count only for those who were there, but everyone has a row."""
    numbers: Iterable[int] = sorted(row.outcomes)
    if results.setup.pace == HOMEWORK:
        numbers = range(1, row.asked + 1)
    elif not row.outcomes:
        yield "", NOT_BEGUN, None, None, ""
    for number in numbers:
        word = results.word(number, row.player)
        if it := row.outcomes.get(number):
            yield word, it.mark.value, it.misses, it.hints, it.typed
        else:
            yield word, NOT_BEGUN, None, None, ""


def _totals(row: ResultRow) -> tuple[int, int, int, int]:
    return row.asked, row.finished, row.found_alone, row.found_with_hints


def _name(row: ResultRow) -> str:
    return GUEST.format(row.name) if row.is_a_guest else row.name
