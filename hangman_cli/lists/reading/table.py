"""From rows of cells to a list: its first rows decide how all of them are read."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile

from hangman_cli.game.rules import articles
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Sentence
from hangman_cli.lists import notation
from hangman_cli.lists.listed import NO_COLUMN, Column, Layout, WordList
from hangman_cli.lists.reading import columns, entries, header, titles
from hangman_cli.lists.reading.columns import Judged, used_width
from hangman_cli.lists.reading.content import has_letters, is_prose
from hangman_cli.lists.reading.document import (
    MAX_COLUMNS,
    MAX_QUOTED,
    Document,
    Grid,
    Row,
    cell_at,
    filled,
    quoted,
)
from hangman_cli.lists.reading.entries import RowPlan, is_title_row
from hangman_cli.lists.reading.header import HeadedGrid

SAMPLE = 100  # rows that decide the columns
ANY_WIDTH = sys.maxsize

_MAYBE_A_TITLE = Sentence('"{word}" was read as a word. If it is a title, end it with a colon.')


def read(document: Document, grid: Grid) -> WordList:
    rows = iter(grid.rows)
    sample = [(line, list(map(str.strip, cells))) for line, cells in islice(rows, SAMPLE)]
    names, body = _table(document, grid, sample)
    rows = chain(sample[len(sample) - len(body) :], rows)

    ordinary = [(line, cells) for line, cells in body if not is_title_row(cells) and cells != names]
    # Where nearly every row looks like a title, they are the words: "Year 1", "Year 2".
    has_titles = 3 * len(ordinary) >= len(body)
    if has_titles:
        for cells in takewhile(is_title_row, (cells for _, cells in body)):
            document.entitle(filled(cells)[0])
        body = ordinary
    may_have_strays = grid.separator == "," and not document.options.columns
    width = _usual_width(names, body) if may_have_strays else ANY_WIDTH
    judged = columns.judge(names, [cells for _, cells in body if used_width(cells) <= width])

    if header.names_lists(names) and not document.options.columns:
        starts = [each.number for each in judged if each.name]
        layout = Layout(starts[0])
    else:
        layout = columns.choose(document, judged)
        starts = [] if document.options.columns else _under_the_same_name(judged, layout.word)
    if len(starts) > 1:
        document.decide(
            Sentence("Several lists stand side by side, and all of them were read."), doubtful=True
        )
        rows, width = _one_below_another(rows, starts, layout), ANY_WIDTH
    else:
        columns.explain(document, judged, layout)
        _note_possible_titles(document, body, layout)
    plan = _plan(document, layout, judged, names, width, has_titles)
    has_only_words = layout == Layout(len(judged) - 1) and not document.options.columns
    if has_only_words and grid.may_have_header:  # A clue may yet come, below the first rows.
        plan = plan._replace(layout=Layout(layout.word, layout.word + 1))
    collected = entries.collect(document, rows, plan)
    return WordList(
        entries=collected.entries,
        remarks=sorted(document.remarks, key=lambda remark: remark.line),
        unremarked=document.unremarked,
        language=document.language,
        title=document.title,
        header=tuple(map(quoted, names[: used_width(names)])),
        columns=tuple(Column(quoted(each.name), quoted(each.example)) for each in judged),
        chosen=layout,
        sheets=document.sheets,
        sheet=document.sheet,
        repeats=collected.repeats,
        decisions=document.decisions,
    )


def _table(document: Document, grid: Grid, sample: list[Row]) -> HeadedGrid:
    """The start of each cell is enough to judge it by, and keeps the judging quick."""
    shortened = [
        (line, [cell[:MAX_QUOTED] for cell in _within_reach(cells)]) for line, cells in sample
    ]
    if grid.names:
        return HeadedGrid(list(grid.names), shortened)
    return header.find(document, shortened, grid.may_have_header)


def _within_reach(cells: list[str]) -> list[str]:
    """A row that begins past the last column still counts as a row."""
    return cells[:MAX_COLUMNS] if filled(cells[:MAX_COLUMNS]) else ["…"]


def _usual_width(names: list[str], body: list[Row]) -> int:
    """How many cells a row of a CSV file may have before one of its commas must be a stray."""
    lettered = (n for _, cells in body for n, cell in enumerate(cells) if has_letters(cell))
    width = max(len(names), min(lettered, default=0) + 2)
    wider = [cells for _, cells in body if used_width(cells) > width]
    return width if 2 * len(wider) < len(body) else ANY_WIDTH


def _plan(
    document: Document,
    layout: Layout,
    judged: list[Judged],
    names: list[str],
    width: int,
    has_titles: bool,
) -> RowPlan:
    words = filled(judged[layout.word].cells) if judged else []
    # A list with a column for every field was written by the game, which writes no titles there.
    is_complete = NO_COLUMN not in layout
    if is_complete or 2 * len(list(filter(titles.is_numbered_part, words))) > len(words):
        has_titles = False
    language = articles.language_of(
        [notation.read(Entry(word)).word for word in words], document.language
    )
    return RowPlan(
        layout, names, width, has_titles, language if layout.article == NO_COLUMN else ""
    )


def _under_the_same_name(judged: list[Judged], number: int) -> list[int]:
    """A sheet that is laid out for printing is headed "Word, Clue, Word, Clue"."""
    return [each.number for each in judged if each.name and each.name == judged[number].name]


def _one_below_another(rows: Iterable[Row], starts: list[int], layout: Layout) -> Iterator[Row]:
    """Stacks lists that stand side by side. ``starts`` are their columns of words."""
    for line, cells in rows:
        for start in starts:
            moved = [
                cell_at(cells, number + start - layout.word) if number in layout else ""
                for number in range(max(layout) + 1)
            ]
            if filled(moved):
                yield line, moved


def _note_possible_titles(document: Document, body: list[Row], layout: Layout) -> None:
    """A lone cell among words with clues may be either, if it comes first or stands out."""
    clued = [cells for _, cells in body if cell_at(cells, layout.clue)]
    if len(clued) < 2:
        first, *rest = [cell_at(cells, layout.word) for _, cells in body] or [""]
        if first[:1].isupper() and len(rest) > 2 and all(word[:1].islower() for word in rest):
            document.decide(_MAYBE_A_TITLE(word=quoted(first)))
        return
    are_lower_case = all(cell_at(cells, layout.word)[:1].islower() for cells in clued)
    for place, (line, cells) in enumerate(body):
        word = cell_at(cells, layout.word)
        heads_the_rest = place == 0 and len(clued) == len(body) - 1 > 2
        stands_out = (are_lower_case and word[:1].isupper()) or is_prose(word)
        if filled(cells) == [word] and (heads_the_rest or stands_out):
            document.note(line, _MAYBE_A_TITLE(word=quoted(word)))
