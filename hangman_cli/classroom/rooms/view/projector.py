"""A live room as the whole class sees it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.view.standings import (
    Clue,
    Invitation,
    Place,
    Podium,
    Ranking,
    Status,
)
from hangman_cli.classroom.sentences import GAME_IS_OVER, PLAYER_COUNT
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.board import BoardView, spelled, word_lines, word_part
from hangman_cli.game.view.context import Medium, RenderContext, Shown, Text
from hangman_cli.game.view.page import Code, Heading
from hangman_cli.game.view.stage import Stage, Values
from hangman_cli.game.view.styled import BLANK, Line, Span, line, rows

JOIN_AT = Sentence("Join at this link, or type the code on the front page:")
MOST_NAMED = 40  # Of more players there are only counts, and the leaders.

_GAME_OVER = GAME_IS_OVER._replace(tone="strong")


class Doing(Enum):
    """The values are the page's names for them."""

    WAITING = "waiting"
    GUESSING = "guessing"
    SPELLING = "spelling"
    FOUND = "found"
    HANDED_IN = "handed-in"
    OUT = "out"
    AWAY = "away"


# A shell's mark for each, and how they are counted.
_LEGEND = {
    Doing.GUESSING: ("?", Sentence("Guessing: {number}")),
    Doing.SPELLING: ("*", Sentence("Spelling: {number}")),
    Doing.FOUND: ("+", Sentence("Found: {number}")),
    Doing.HANDED_IN: ("+", Sentence("Handed in: {number}")),
    Doing.OUT: ("-", Sentence("Out: {number}")),
    Doing.AWAY: ("z", Sentence("Away: {number}")),
}


class Tile(NamedTuple):
    name: str
    doing: Doing


class Private(NamedTuple):
    """A link that the host has asked for. A page shows only a button."""

    label: Sentence
    link: str

    def lines(self, context: RenderContext) -> list[Line]:
        return [*context.lines([self.label]), *rows(self.link, "private")]


@dataclass
class Projection(Stage):
    phase: Phase
    facts: Sequence[Text]
    invitation: Invitation
    players: Sequence[Tile]  # In order of arrival, which says nothing of how they are doing.
    notices: Sequence[Shown]
    leaders: Sequence[Place] = ()
    seconds: int | None = None
    board: BoardView | None = None  # All blanks while the word is in play; and none in a test.
    clue: str = ""
    aids: Sequence[Shown] = ()  # What a test's question tells besides its clue.
    recap: Sequence[Shown] = ()

    def lines(self, context: RenderContext) -> list[Line]:
        if self.phase is Phase.WAITING:
            total = PLAYER_COUNT(count=len(self.players))
            body = context.lines([JOIN_AT, self.invitation, "", total]) + self._names(context)
        elif self.phase is Phase.PLAYING:
            under = context.lines([Clue(self.clue), *self.aids, Status(self.seconds)])
            body = [*self._word(context), *under, BLANK, *self._progress(context)]
        else:
            podium: list[Shown] = (
                [_GAME_OVER, Podium(self.leaders[:3])] if self.phase is Phase.OVER else []
            )
            body = context.lines([*self.recap, "", *podium, Ranking(self.leaders)])
        link = [] if self.phase is Phase.WAITING else [Code(self.invitation.link)]
        heading = Heading(self.facts).lines(context)
        return [*heading, BLANK, *body, BLANK, *context.lines([*link, *self.notices])]

    def values(self, context: RenderContext) -> Values:
        is_a_class = len(self.players) <= MOST_NAMED
        told: dict[Phase, Sequence[Shown]] = {
            Phase.WAITING: [JOIN_AT],
            Phase.PLAYING: [Clue(self.clue), *self.aids],
            Phase.BETWEEN: self.recap,
            Phase.OVER: self.recap,
        }
        return {
            "kind": "projector",
            "phase": self.phase.value,
            "title": " | ".join(map(context.text, self.facts)),
            "invitation": self.invitation._asdict(),
            "seconds": self.seconds,
            "word": [word_part(_as_a_word(self.board))]
            if self.board
            else [{"kind": "lines", "lines": self._word(context)}],
            "facts": context.parts(told[self.phase]),
            "over": context.text(_GAME_OVER),
            "total": context.text(PLAYER_COUNT(count=len(self.players))),
            "counts": [(doing.value, context.text(count)) for doing, count in self._counts()],
            "players": [(it.name, it.doing.value) for it in self.players] if is_a_class else None,
            "leaders": [it._asdict() for it in self.leaders],
            "notices": context.parts(self.notices),
        }

    def _word(self, context: RenderContext) -> list[Line]:
        if not self.board:
            return (
                context.lines([Sentence("Spell the word.", "strong")])
                if self.phase is Phase.PLAYING
                else []
            )
        if context.spoken:
            return rows(spelled(self.board.glyphs, context))
        return word_lines(_as_a_word(self.board), context)

    def _counts(self) -> list[tuple[Doing, Sentence]]:
        counts = Counter(player.doing for player in self.players)
        return [(it, label(number=counts[it])) for it, (_, label) in _LEGEND.items() if counts[it]]

    def _progress(self, context: RenderContext) -> list[Line]:
        if context.medium is not Medium.SCREEN:
            return []
        counts = [f"{_LEGEND[doing][0]} {context.text(count)}" for doing, count in self._counts()]
        legend = line(Span("strong", "   ".join(counts)))
        if len(self.players) > MOST_NAMED:
            return [legend, *Ranking(self.leaders).lines(context)]
        tiles = tuple(Span("tile", f"{_mark(it.doing)} {it.name}") for it in self.players)
        return [legend, tiles]

    def _names(self, context: RenderContext) -> list[Line]:
        names = ", ".join(player.name for player in self.players)
        return rows(names) if 0 < len(self.players) <= MOST_NAMED else []


def _mark(doing: Doing) -> str:
    return _LEGEND[doing][0] if doing in _LEGEND else " "


def _as_a_word(board: BoardView) -> BoardView:
    """The board with its word whole and no letter marked, since the host did not play it."""
    return board._replace(glyphs=board.answer or board.glyphs, answer=(), just_found=())
