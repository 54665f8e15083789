"""Tables and charts: scores, results and reviews."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.view.styled import BLANK, Line, Span, count, line, misses, say
from hangman_cli.view.width import pad, width

BAR = 10  # columns


def table(rows: Sequence[Sequence[object]], spoken: bool, marked: int | None = None) -> list[Line]:
    """The first row is the header. Numbers align to the right."""
    header, *body = rows
    if spoken:
        return [
            line(
                ", ".join(f"{name} {cell}".strip() for name, cell in zip(header, row, strict=True))
            )
            for row in body
        ]
    widths = [max(width(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    numeric = [isinstance(cell, int) for cell in rows[-1]]
    texts = [
        "  ".join(
            str(cell).rjust(columns) if right else pad(str(cell), columns)
            for cell, columns, right in zip(row, widths, numeric, strict=True)
        ).rstrip()
        for row in rows
    ]
    return [
        *say(texts[0], "dim"),
        *(
            line(Span("strong" if n == marked else "text", text))
            for n, text in enumerate(texts[1:])
        ),
    ]


def bar(share: float) -> str:
    return "#" * max(round(share * BAR), share > 0)


def leaderboard(
    rows: Sequence[tuple[str, int, int, int]], own: int | None, spoken: bool
) -> list[Line]:
    """Each row is a name, points, rounds won and rounds played."""
    if not rows:
        return say("No scores yet. Finish a round to get on the board.")
    ranked = [(place, *row) for place, row in enumerate(rows, 1)]
    return table([("", "Name", "Points", "Won", "Played"), *ranked], spoken, own)


def record(
    name: str, played: int, won: int, streak: int, best: int, wins: Sequence[int], spoken: bool
) -> list[Line]:
    """``wins`` counts the wins with no miss, with one, and so on."""
    lines = say(
        f"{name}: played {played:,}, won {won:,}, streak {streak:,}, best {best:,}", "strong"
    )
    if not won:
        return lines
    shown = wins[: max(n for n, number in enumerate(wins) if number) + 1]
    for missed, number in enumerate(shown):
        chart = "" if spoken else f"{bar(number / max(wins)):<{BAR}} "
        lines.append(line(f"{misses(missed):<9}", Span("hit", chart), count(number, "win")))
    return lines


def points(
    total: int, word: int, lives: int, per_life: int, hints: int, per_hint: int
) -> list[Line]:
    sum_up = f"{word} for the word + {count(lives, 'life', 'lives')} x {per_life}"
    if hints:
        sum_up += f" - {count(hints, 'hint')} x {per_hint}"
    return [line(Span("strong", f"+{total} points"), f": {sum_up}.")]


def outcome(won: bool, missed: int) -> str:
    return f"won, {misses(missed)}" if won else "lost"


def daily(day: str, won: bool, marks: str) -> list[Line]:
    """The order of hits and misses gives no letter away."""
    result = f"Hangman {day}: {outcome(won, marks.count('x'))} {marks}".rstrip()
    return [*say("Paste this to friends (+ hit, x miss):", "dim"), *say(result, "code")]


class Step(NamedTuple):
    guess: str
    hit: bool
    fitting: int
    chance: float | None  # None for an attempt at the whole answer.
    best: str


def review(steps: Sequence[Step], spoken: bool) -> list[Line]:
    rows: list[Sequence[object]] = [("Guess", "Words", "Chance", "Best")]
    for guess, hit, fitting, chance, best in steps:
        odds = "-" if chance is None else f"{chance:4.0%} {'' if spoken else bar(chance)}".rstrip()
        rows.append((f"{guess} {'hit' if hit else 'miss'}", fitting, odds, best))
    return [*table(rows, spoken), BLANK]
