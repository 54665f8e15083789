"""Results set out as rows: for a spreadsheet, and word by word for a page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES
from hangman_cli.classroom.rooms.rules.results import ResultRow, Results, commonest_mistakes
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.text import name_key

Sheet = list[Sequence[object]]

NOT_BEGUN = "not begun"
_OF_A_WORD = ("word", "result", "misses", "hints", "answer")
_TOTALS = ("words", "finished", "right with no hint", "right with hints")


class WordRow(NamedTuple):
    entry: Entry
    language: str
    tried: int  # By how many pupils.
    missed_by: list[tuple[str, str]]  # Each one's name, and what they wrote.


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
    answers = [(row.name, *cells) for row in results.rows for cells in _words(results, row)]
    totals = [(row.name, *_totals(row)) for row in results.rows]
    return {
        "answers": [("player", *_OF_A_WORD), *answers],
        "totals": [("player", *_TOTALS), *totals],
    }


def of_a_class(pieces: Iterable[tuple[str, Results]]) -> dict[str, Sheet]:
    """Each piece comes with the day on which it was set."""
    answers: Sheet = [("pupil", "title", *_OF_A_WORD)]
    totals: Sheet = [("pupil", "title", "set on", *_TOTALS)]
    for day, results in pieces:
        title = results.setup.title
        for row in results.rows:
            answers += [(row.name, title, *cells) for cells in _words(results, row)]
            totals.append((row.name, title, day, *_totals(row)))
    return {"answers": answers, "totals": totals}


def by_word(pieces: Iterable[Results]) -> list[WordRow]:
    """The most missed first. The pieces are in order, and each pupil's latest try counts."""
    entries: dict[tuple[str, str], Entry] = {}
    latest: dict[tuple[str, str], dict[str, tuple[str, Outcome]]] = defaultdict(dict)
    for results in pieces:
        for row in results.rows:
            asked = results.setup.entries_for(row.player)
            for number, it in row.outcomes.items():
                if it.mark is not Mark.PLAYING and number != results.secret:
                    entries[it.language, it.word] = asked[number - 1]
                    latest[it.language, it.word][row.player] = row.name, it
    rows = []
    for key, tries in latest.items():
        missed_by = [(name, it.typed) for name, it in tries.values() if not it.found]
        rows.append(WordRow(entries[key], key[0], len(tries), missed_by))
    return sorted(rows, key=lambda it: (-len(it.missed_by), name_key(it.entry.word)))


def as_rows(results: Results) -> Sheet:
    """A row for each player and word begun, as the protocol describes it."""
    columns = len(_OF_A_WORD) if ACTIVITIES[results.setup.activity].is_spelled else -1
    rows: Sheet = [("player", *_OF_A_WORD[:columns])]
    for row in results.rows:
        for number, it in sorted(row.outcomes.items()):
            cells = results.word(number, row.player), it.mark.value, it.misses, it.hints, it.typed
            rows.append((row.name, *cells[:columns]))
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
