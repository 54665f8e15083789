"""What a room adds to a screen: the invitation, the clock, the leaders and the podium."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.context import Medium, RenderContext
from hangman_cli.game.view.page import Table
from hangman_cli.game.view.styled import BLANK, Line, Span, aligned, line, pad, rows, width

STEP = 12  # columns

_STANDINGS = ("", Sentence("Name"), Sentence("Points"))


class Place(NamedTuple):
    place: int
    name: str
    points: int
    own: bool = False


class Invitation(NamedTuple):
    code: str
    link: str

    def lines(self, context: RenderContext) -> list[Line]:
        code = ", ".join(self.code) if context.spoken else self.code
        picture = rows(self.link, "qr") if context.medium is Medium.SCREEN else []
        return [*rows(self.link, "code"), *rows(code, "large"), *picture]


class Status(NamedTuple):
    """The clock and the leaders, which change too often to be read aloud."""

    seconds: int | None
    leaders: Sequence[Place] = ()

    def lines(self, context: RenderContext) -> list[Line]:
        found = []
        if self.seconds is not None:
            found.append(
                line(context.text(Sentence("Time:")) + " ", Span("clock", str(self.seconds)))
            )
        if self.leaders:
            leaders = (
                span
                for it in self.leaders
                for span in (
                    Span("aside", f" {it.place}. "),
                    Span("name", it.name),
                    Span("aside", f" ({it.points})"),
                )
            )
            found.append((Span("aside", context.text(Sentence("Leaders:"))), *leaders))
        return [] if context.spoken else found


class Clue(NamedTuple):
    text: str

    def lines(self, context: RenderContext) -> list[Line]:
        return context.lines([Sentence("Clue: {clue}")(clue=self.text)]) if self.text else []


class Ranking(NamedTuple):
    places: Sequence[Place]

    def lines(self, context: RenderContext) -> list[Line]:
        own = next((n for n, each in enumerate(self.places) if each.own), None)
        body = [(each.place, each.name, each.points) for each in self.places]
        return Table(_STANDINGS, body, own).lines(context) if body else []


class Podium(NamedTuple):
    places: Sequence[Place]  # The first three, in order. Those who share a place stand as high.

    def lines(self, context: RenderContext) -> list[Line]:
        if context.medium is not Medium.SCREEN or not self.places:
            return []
        winner, *others = self.places
        columns = [_step(each) for each in (*others[:1], winner, *others[1:])]
        return [
            *aligned(line(Span("reward", "".join(row))) for row in zip(*columns, strict=True)),
            BLANK,
        ]


def _step(it: Place) -> list[str]:
    name, inside = it.name, STEP - 2
    while width(name) > STEP:
        name = name[:-1]
    centred = pad(" " * ((STEP - width(name)) // 2) + name, STEP)
    block = [centred, f"+{'-' * inside}+", f"|{it.place:^{inside}}|"]
    return [" " * STEP] * (it.place - 1) + block + [f"|{'':{inside}}|"] * (3 - it.place)
