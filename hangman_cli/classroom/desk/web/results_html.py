"""A room's results, for its host: a page, and a file for a spreadsheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from html import escape

from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES
from hangman_cli.classroom.rooms.rules.results import ResultRow, Results, commonest_mistakes
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIVE
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view.context import RenderContext, Text
from hangman_cli.game.view.spreadsheet import as_csv

_NOBODY = Sentence("Nobody has begun yet.")

COLUMNS = ("player", "word", "result", "misses", "hints")

_SIGNS = {Mark.FOUND: "✓", Mark.MISSED: "✗", Mark.PLAYING: "…"}


def spreadsheet(results: Results) -> str:
    has_answers = _is_spelled(results)
    rows: list[Sequence[object]] = [(*COLUMNS, "answer") if has_answers else COLUMNS]
    for row in results.rows:
        for number, it in sorted(row.outcomes.items()):
            cells = row.name, results.word(number, row.player), it.mark.value, it.misses, it.hints
            rows.append((*cells, it.typed) if has_answers else cells)
    return as_csv(rows, "\r\n")


def page(results: Results, key: str, context: RenderContext) -> str:
    def text(it: Text) -> str:
        return escape(context.text(it))

    title = text(results.setup.title or Sentence("Results"))
    again = (
        f'<a href="/again/{key}">{text(Sentence("New list from the words most missed"))}</a>'
        if results.most_missed()
        else ""
    )
    return f"""<!doctype html>
<html lang="{context.locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="/static/icon.svg">
<link rel="stylesheet" href="/static/site.css">
<link rel="stylesheet" href="/static/scrolling.css">
<link rel="stylesheet" href="/static/results.css">
</head>
<body>
<h1>{title}</h1>
{table(results, context)}
<nav><a href="/results/{key}.xlsx">{text(Sentence("Download for Excel"))}</a>
<a href="/results/{key}.csv">{text(Sentence("Download CSV"))}</a>{again}</nav>
<p class="key private">{text(Sentence("Anyone who has this link can see these results."))}</p>
</body>
</html>"""


def table(results: Results, context: RenderContext) -> str:
    """As HTML, with its key."""

    def text(it: Text) -> str:
        return escape(context.text(it))

    if not results.rows:
        return f"<p>{text(_NOBODY)}</p>"
    anyone_has_begun = not all(row.has_yet_to_begin for row in results.rows)
    return f"""<p>{text(_unfinished(results, context) if anyone_has_begun else _NOBODY)}</p>
<p>{text(Sentence("The hardest words come first."))}</p>
<div class="sheet" tabindex="0"><table>{"".join(_rows(results, context))}</table></div>
<p class="key">{text(Sentence("✓ right   ✗ not right   … still playing"))}</p>"""


def _rows(results: Results, context: RenderContext) -> Iterator[str]:
    begun = results.by_word()
    words = list(begun)
    if (
        results.setup.pace == HOMEWORK
    ):  # A live room's later words are secret from a host who plays.
        words += [n for n in range(1, len(results.setup.challenge.entries) + 1) if n not in begun]
    totals = _totals(results)
    headings = [*map(context.text, (Sentence("Name"), *totals)), *map(results.word, words)]
    yield f"<thead>{_row(_headings(headings, 'col'))}</thead>"
    not_begun = f'<td colspan="{len(totals)}">{escape(context.text(Sentence("not begun")))}</td>'
    for row in results.rows:
        sums = [f"<td>{total(row)}</td>" for total in totals.values()]
        if row.has_yet_to_begin:
            sums = [not_begun]
        cells = (_cell(row.outcomes.get(word), _is_spelled(results), context) for word in words)
        yield _row([*_headings([row.name], "row"), *sums, *cells])
    of_words, gap = [begun.get(word, []) for word in words], f'<td colspan="{len(totals)}"></td>'
    missed = (f"<td>{sum(1 for it in each if it.mark is Mark.MISSED)}</td>" for each in of_words)
    footer = _row([*_headings([context.text(Sentence("Missed by"))], "row"), gap, *missed])
    if _is_spelled(results):
        footer += _row(
            [
                *_headings([context.text(Sentence("Commonest mistakes"))], "row"),
                gap,
                *map(_mistakes, of_words),
            ]
        )
    yield f"<tfoot>{footer}</tfoot>"


def _totals(results: Results) -> dict[Sentence, Callable[[ResultRow], object]]:
    """The columns between the names and the words."""
    totals: dict[Sentence, Callable[[ResultRow], object]] = {}
    if results.setup.pace == LIVE:
        totals |= {Sentence("Place"): results.place, Sentence("Points"): lambda row: row.points}
    totals[Sentence("Right with no hint")] = lambda row: f"{row.found_alone}/{row.asked}"
    if any(row.found_with_hints for row in results.rows):
        totals[Sentence("Right with hints")] = lambda row: row.found_with_hints
    return totals


def _is_spelled(results: Results) -> bool:
    return ACTIVITIES[results.setup.activity].is_spelled


def _mistakes(outcomes: list[Outcome]) -> str:
    lines = [f"<bdi>{escape(typed)}</bdi> ({n})" for typed, n in commonest_mistakes(outcomes)]
    return f"<td>{'<br>'.join(lines)}</td>"


def _row(cells: Iterable[str]) -> str:
    return f"<tr>{''.join(cells)}</tr>\n"


def _headings(texts: Iterable[str], scope: str) -> list[str]:
    return [f'<th scope="{scope}"><bdi>{escape(text)}</bdi></th>' for text in texts]


def _cell(it: Outcome | None, is_spelled: bool, context: RenderContext) -> str:
    if not it:
        return "<td></td>"
    kind = "helped" if it.found and it.hints else it.mark.value
    wrote = f" <bdi>{escape(it.typed)}</bdi>" if is_spelled and it.typed else ""
    return f'<td class="{kind}">{_SIGNS[it.mark]}{wrote}{_notes(it.misses, it.hints, context)}</td>'


@lru_cache(maxsize=1024)  # A large class has thousands of cells, and only a few kinds.
def _notes(misses: int, hints: int, context: RenderContext) -> str:
    counts = (
        (Plural("{count} miss", "{count} misses"), misses),
        (Plural("{count} hint", "{count} hints"), hints),
    )
    notes = [escape(context.text(note(count=count))) for note, count in counts if count]
    return f" <small>{', '.join(notes)}</small>" if notes else ""


def _unfinished(results: Results, context: RenderContext) -> Sentence:
    names = [
        context.text(
            Sentence("{name} ({done} of {size})")(name=row.name, done=row.finished, size=row.asked)
        )
        for row in results.rows
        if row.outcomes and row.finished < row.asked
    ]
    return (
        Sentence("Not finished: {names}")(names=", ".join(names))
        if names
        else Sentence("Everyone who has begun has finished.")
    )
