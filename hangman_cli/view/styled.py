"""Styled lines: what the view makes, and what each front end knows how to show."""

from typing import Literal, NamedTuple

Role = Literal[
    "text",
    "strong",
    "dim",
    "aside",  # Dim, and the first fact to go when room is short.
    "hit",
    "miss",
    "notice",
    "heading",
    "art",
    "banner",
    "win-banner",
    "loss-banner",
    "command",
    "disabled",
    "choice",  # A menu entry. Its first word is what to type.
    "code",  # To be copied, so never broken into lines.
]


class Span(NamedTuple):
    role: Role
    text: str


Line = tuple[Span, ...]

BLANK: Line = ()


def line(*parts: Span | str) -> Line:
    return tuple([Span("text", part) if isinstance(part, str) else part for part in parts])


def say(text: str, role: Role = "text") -> list[Line]:
    return [(Span(role, row),) if row else BLANK for row in text.split("\n")]


def notice(text: object) -> list[Line]:
    return say(str(text), "notice")


def plain(styled: Line) -> str:
    return "".join([text for _, text in styled])


def count(number: int, noun: str, plural: str = "") -> str:
    """
    >>> count(1, "life", "lives"), count(1200, "word")
    ('1 life', '1,200 words')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def misses(number: int) -> str:
    return count(number, "miss", "misses")
