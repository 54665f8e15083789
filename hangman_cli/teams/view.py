"""The teams' screen: their scores, the picture and the word."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view import art, block_letters
from hangman_cli.game.view.board import BoardView, Turn, facts_under_the_word, word_lines
from hangman_cli.game.view.context import Medium, RenderContext, Text
from hangman_cli.game.view.page import Heading
from hangman_cli.game.view.stage import Stage, Values
from hangman_cli.game.view.styled import BLANK, Line, Span, aligned, line, pad, side_by_side, width

_, PICTURE = art.SMALL  # Its columns.
BETWEEN_TEAMS, WIDEST_TEAM = 3, 24


class Team(NamedTuple):
    name: Text
    points: int
    has_the_turn: bool
    has_won: bool


@dataclass
class Scoreboard(Stage):
    title: Sentence
    board: BoardView
    teams: Sequence[Team]
    verdict: Sequence[Sentence]  # How the word ended.
    ending: Sequence[Sentence]  # How the contest ended.

    @property
    def board_in_play(self) -> BoardView:
        return self.board

    def lines(self, context: RenderContext) -> list[Line]:
        turn = [
            Sentence("Turn: {team}", "strong")(team=team.name)
            for team in self.teams
            if team.has_the_turn
        ]
        if context.medium is not Medium.SCREEN:
            scores = (f"{context.text(team.name)} {team.points}" for team in self.teams)
            score = Sentence("Score: {scores}")(scores=", ".join(scores))
            lasting = [score, *turn, *self.ending]
            return Turn([self.title], self.board, (), self.verdict, lasting).lines(context)
        board = self.board.as_read(context)
        # A window that is too short for the large picture is too short for large letters.
        columns = context.columns - 1 if context.large else 0
        large = block_letters.coloured(board.cells(), columns)
        return [
            *Heading([self.title]).lines(context),
            BLANK,
            *self._beside_the_picture(context),
            BLANK,
            *aligned(large),
            BLANK,
            *word_lines(board, context),
            *facts_under_the_word(board, context),
            *context.lines([*self.verdict, *self.ending, *turn]),
        ]

    def values(self, context: RenderContext) -> Values:
        board = self.board.as_read(context)
        facts = context.lines(self.verdict) or facts_under_the_word(board, context)
        return {
            "kind": "teams",
            "phase": "over" if self.ending else "playing",
            "title": context.text(self.title),
            "teams": [team._asdict() | {"name": context.text(team.name)} for team in self.teams],
            "picture": art.painted(board.drawing, large=True),
            "word": word_lines(board, context),
            "facts": facts,
            "ending": context.lines(self.ending),
        }

    def _beside_the_picture(self, context: RenderContext) -> list[Line]:
        scores = _in_large_figures(self.teams, context) or _listed(self.teams, context)
        return side_by_side(art.painted(self.board.drawing, large=False), scores, gap=0)


def _labels(teams: Sequence[Team], context: RenderContext) -> list[Span]:
    return [
        Span("hit", f"> {context.text(team.name)}")
        if team.has_the_turn or team.has_won
        else Span("text", f"  {context.text(team.name)}")
        for team in teams
    ]


def _listed(teams: Sequence[Team], context: RenderContext) -> list[Line]:
    labels = _labels(teams, context)
    columns = max(width(label.text) for label in labels)
    return [
        (Span(role, pad(text, columns)), Span("strong", f"{team.points:>4}"))
        for (role, text), team in zip(labels, teams, strict=True)
    ]


def _in_large_figures(teams: Sequence[Team], context: RenderContext) -> list[Line]:
    """The scores side by side, each under its name. Empty if they do not fit."""
    each = min(WIDEST_TEAM, (context.columns - 1 - PICTURE) // len(teams))
    labels = _labels(teams, context)
    digits = max(2, *(len(str(team.points)) for team in teams))
    # Padded to one length, so that all are drawn at one size.
    figures = [block_letters.drawn(f"{it.points:<{digits}}", each - BETWEEN_TEAMS) for it in teams]
    if not all(figures) or any(width(label.text) >= each for label in labels):
        return []
    rows = ("".join(f"  {part}".ljust(each) for part in row) for row in zip(*figures, strict=True))
    names = tuple(Span(role, pad(text, each)) for role, text in labels)
    return [names, *(line(Span("strong", block_letters.solid(row))) for row in rows)]
