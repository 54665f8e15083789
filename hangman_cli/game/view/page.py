"""The furniture of a screen: the title, the heading, menus, tables and things to copy."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.context import Medium, Part, RenderContext, Shown, Text
from hangman_cli.game.view.styled import BLANK, Line, Span, line, pad, rows, width

_TITLE = r"""
 _  _
| || |__ _ _ _  __ _ _ __  __ _ _ _
| __ / _` | ' \/ _` | '  \/ _` | ' \
|_||_\__,_|_||_\__, |_|_|_\__,_|_||_|
               |___/"""[1:]
NAME = Span("heading", "HANGMAN")
_ABOUT = Sentence("Guess the word a letter at a time.")
_BANNER = rows(_TITLE, "banner")


class Title:
    def lines(self, context: RenderContext) -> list[Line]:
        name = rows("Hangman") if context.spoken else _BANNER
        return [
            *name,
            BLANK,
            *context.lines([_ABOUT]),
            BLANK,
        ]

    def parts(self, context: RenderContext) -> list[Part]:
        return context.parts([Banner(), _ABOUT])


class Heading(NamedTuple):
    """A screen's top line. A fact whose tone is "standing" goes to the right of a window."""

    facts: Sequence[Text]

    def lines(self, context: RenderContext) -> list[Line]:
        facts = map(context.text, self.facts)
        if context.spoken:
            return rows(", ".join(facts) + ".")
        if context.medium is Medium.TRANSCRIPT:
            return [(NAME, Span("dim", "   " + " | ".join(facts)))]
        left, right = self.sides(context)
        return [(NAME, Span("text", f"  {left}"), Span("standing", right and f"  {right}"))]

    def sides(self, context: RenderContext) -> tuple[str, str]:
        standing = [it for it in self.facts if isinstance(it, Sentence) and it.tone == "standing"]
        others = [it for it in self.facts if it not in standing]
        return " · ".join(map(context.text, others)), " · ".join(map(context.text, standing))

    def parts(self, context: RenderContext) -> list[Part]:
        left, right = self.sides(context)
        counted = (dict(it.fields) for it in self.facts if isinstance(it, Sentence))
        progress = [(it["number"], it["size"]) for it in counted if {"number", "size"} <= it.keys()]
        return [{"kind": "heading", "left": left, "right": right, "progress": progress}]


class Table(NamedTuple):
    """Numbers align to the right."""

    header: Sequence[Text]
    body: Sequence[Sequence[Text | int]]
    own: int | None = None  # The player's row.

    def lines(self, context: RenderContext) -> list[Line]:
        header = [context.text(cell) for cell in self.header]
        body = [
            [str(c) if isinstance(c, int) else context.text(c) for c in row] for row in self.body
        ]
        if context.spoken:
            named = (zip(header, row, strict=True) for row in body)
            return [line(", ".join(f"{a} {b}".strip() for a, b in row if b) + ".") for row in named]
        roles = ["head", *("own" if n == self.own else "cell" for n in range(len(body)))]
        widths = [max(map(width, column)) for column in zip(header, *body, strict=True)]
        right = [isinstance(cell, int) for cell in self.body[-1]]
        return [
            _row(role, row, widths, right)
            for role, row in zip(roles, [header, *body], strict=True)
            if any(row)
        ]


def _row(role: str, cells: list[str], widths: list[int], right: list[bool]) -> Line:
    texts = [
        " " * (columns - width(cell)) + cell + "  " if to_the_right else pad(cell, columns + 2)
        for cell, columns, to_the_right in zip(cells, widths, right, strict=True)
    ]
    return tuple(Span(role, text) for text in (*texts[:-1], texts[-1].rstrip()))


class Code(NamedTuple):
    """Something to copy, such as a link."""

    text: str

    def lines(self, context: RenderContext) -> list[Line]:
        return rows(self.text, "code")


class Only(NamedTuple):
    """Values for one medium, or for all the others."""

    medium: Medium
    values: Sequence[Shown]
    otherwise: Sequence[Shown] = ()

    def lines(self, context: RenderContext) -> list[Line]:
        return context.lines(self.values if context.medium is self.medium else self.otherwise)

    def parts(self, context: RenderContext) -> list[Part]:
        return context.parts(self.values if context.medium is self.medium else self.otherwise)


class Paragraph(NamedTuple):
    """Whole sentences that share a line."""

    sentences: Sequence[Sentence]

    def lines(self, context: RenderContext) -> list[Line]:
        return context.paragraph(self.sentences)


class Notice(NamedTuple):
    """Text that is already worded, such as a warning about a file."""

    text: str

    def lines(self, context: RenderContext) -> list[Line]:
        return rows(self.text, "notice")


class Banner:
    """The game's name in large letters, on a screen."""

    def lines(self, context: RenderContext) -> list[Line]:
        return [*_BANNER, BLANK] if context.medium is Medium.SCREEN else []

    def parts(self, context: RenderContext) -> list[Part]:
        return [{"kind": "banner", "lines": _BANNER}]
