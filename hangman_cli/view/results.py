"""A room's results, for its host: a page, and a file for a spreadsheet."""

from collections.abc import Iterable, Iterator
from html import escape

from hangman_cli.model.sentence import Sentence
from hangman_cli.model.text import name_key
from hangman_cli.rules.race import Mark, Phase, Race, Seat
from hangman_cli.view.look import Look, Text
from hangman_cli.view.spreadsheet import as_csv

_RESULTS = Sentence("Results")
_NOBODY = Sentence("Nobody has begun yet.")
_HARDEST = Sentence("The hardest words come first. Each cell has the number of misses.")
_KEY = Sentence("✗ not found   … still playing   ? a hint")
_UNFINISHED = Sentence("Not finished: {names}")
_ALL_FINISHED = Sentence("Everyone who has begun has finished.")
_PROGRESS = Sentence("{name} ({done} of {size})")
_NAME, _FOUND, _NOT_FOUND_BY = Sentence("Name"), Sentence("Found"), Sentence("Not found by")
_DOWNLOAD = Sentence("Download CSV")
_AGAIN = Sentence("New homework from the words most missed")
_PRIVATE = Sentence("Anyone who has this link can see these results.")


def spreadsheet(race: Race) -> str:
    rows = (
        (seat.name, _secret(race, word), _result(mark), mark.misses, mark.hints)
        for seat in _seats(race)
        for word, mark in sorted(seat.marks.items())
    )
    return as_csv([("player", "word", "result", "misses", "hints"), *rows], "\r\n")


def page(race: Race, key: str, look: Look) -> str:
    def text(it: Text) -> str:
        return escape(look.text(it))

    title = text(race.setup.title or _RESULTS)
    again = f'<a href="/again/{key}">{text(_AGAIN)}</a>' * bool(race.most_missed())
    body = f"<p>{text(_NOBODY)}</p>"
    if race.seats:
        body = f"""<p>{text(_unfinished(race, look))}</p>
<p>{text(_HARDEST)}</p>
<div class="sheet" tabindex="0"><table>{"".join(_rows(race, look))}</table></div>
<p class="key">{text(_KEY)}</p>"""
    return f"""<!doctype html>
<html lang="{look.locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="/static/icon.svg">
<link rel="stylesheet" href="/static/site.css">
<link rel="stylesheet" href="/static/results.css">
</head>
<body>
<h1>{title}</h1>
{body}
<nav><a href="/results/{key}.csv">{text(_DOWNLOAD)}</a>{again}</nav>
<p class="key private">{text(_PRIVATE)}</p>
</body>
</html>"""


def _rows(race: Race, look: Look) -> Iterator[str]:
    begun, seats = race.hardest_first(), _seats(race)
    # A live room's later words are still secret from a host who plays.
    words = begun + [n for n in range(1, race.size + 1) if n not in begun and race.setup.homework]
    names = (_secret(race, word) for word in words)
    yield f"<thead>{_row(_headings([look.text(_NAME), look.text(_FOUND), *names], 'col'))}</thead>"
    for seat in seats:
        found = f"<td>{sum(mark.found for mark in seat.marks.values())}/{race.size}</td>"
        cells = (_cell(seat.marks.get(word)) for word in words)
        yield _row([*_headings([seat.name], "row"), found, *cells])
    missed = (
        sum(_result(s.marks[word]) == "missed" for s in seats if word in s.marks) for word in words
    )
    totals = [
        *_headings([look.text(_NOT_FOUND_BY)], "row"),
        "<td></td>",
        *(f"<td>{n}</td>" for n in missed),
    ]
    yield f"<tfoot>{_row(totals)}</tfoot>"


def _secret(race: Race, word: int) -> str:
    """A host who plays must not read the word in play off the results."""
    hidden = race.setup.drawn_from and race.phase is Phase.PLAYING and word == race.word
    return "?" if hidden else race.setup.challenge.entries[word - 1].word


def _row(cells: Iterable[str]) -> str:
    return f"<tr>{''.join(cells)}</tr>\n"


def _headings(texts: Iterable[str], scope: str) -> list[str]:
    return [f'<th scope="{scope}"><bdi>{escape(text)}</bdi></th>' for text in texts]


def _cell(mark: Mark | None) -> str:
    if not mark:
        return "<td></td>"
    sign = {"found": "", "missed": "✗", "playing": "…"}[_result(mark)]
    return f'<td class="{_result(mark)}">{mark.misses}{sign}{"?" * min(mark.hints, 3)}</td>'


def _unfinished(race: Race, look: Look) -> Sentence:
    names = [
        look.text(_PROGRESS(name=seat.name, done=seat.finished, size=race.size))
        for seat in _seats(race)
        if seat.finished < race.size
    ]
    return _UNFINISHED(names=", ".join(names)) if names else _ALL_FINISHED


def _seats(race: Race) -> list[Seat]:
    return sorted(race.seats.values(), key=lambda seat: name_key(seat.name))


def _result(mark: Mark) -> str:
    return "found" if mark.found else "missed" if mark.over else "playing"
