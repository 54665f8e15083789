"""Menus and help."""

from collections.abc import Sequence

from hangman_cli.view.styled import Line, Span, line

COLUMN = 19


def choices(entries: Sequence[tuple[str, str]], columns: int = 1) -> list[Line]:
    """Each entry is what to type and what it does."""
    keys = max(len(key) for key, _ in entries)
    spans = [Span("choice", f"{key:<{keys}} {label}") for key, label in entries]
    rows = (spans[start : start + columns] for start in range(0, len(spans), columns))
    return [
        line(
            *(part for span in row[:-1] for part in (span, " " * (COLUMN - len(span.text)))),
            row[-1],
        )
        for row in rows
    ]


def command_help(commands: Sequence[tuple[str, str, bool]]) -> list[Line]:
    """Each command is its usage, what it does and whether it can be used now."""
    return [
        line(Span("strong", f"{usage:<12}"), does)
        if enabled
        else line(Span("dim", f"{usage:<12}{does} (not now)"))
        for usage, does, enabled in commands
    ]
