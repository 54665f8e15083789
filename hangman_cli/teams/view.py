"""The teams' screen: their scores, the picture and the word."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view import art, block_letters
from hangman_cli.game.view.board import (
    BoardView,
    Turn,
    clue_parts,
    facts_under_the_word,
    lives_part,
    word_lines,
    word_part,
)
from hangman_cli.game.view.context import Medium, RenderContext, Text
from hangman_cli.game.view.page import Heading
from hangman_cli.game.view.stage import Stage, Values
from hangman_cli.game.view.styled import BLANK, Line, Span, aligned, pad, side_by_side, width
from hangman_cli.teams.sentences import COLOURS

_, PICTURE = art.SMALL  # Its columns.
BETWEEN_TEAMS, WIDEST_TEAM = 3, 24


# The terminal's nearest to each team's colour.
ROLES = {
    "red": "miss",
    "blue": "sky",
    "green": "grass",
    "gold": "sun",
    "purple": "petal",
    "silver": "dim",
}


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
        clue = clue_parts(board.clue, board.language, context)
        teams = zip(self.teams, _colours(self.teams, context), strict=True)
        return {
            "kind": "teams",
            "phase": "over" if self.ending else "playing",
            "title": context.text(self.title),
            "teams": [
                team._asdict() | {"name": context.text(team.name), "colour": colour}
                for team, colour in teams
            ],
            "picture": board.drawing.parts(context),
            "word": [word_part(board)],
            "facts": context.parts(self.verdict) or [*clue, lives_part(board, context)],
            "ending": context.parts(self.ending),
        }

    def _beside_the_picture(self, context: RenderContext) -> list[Line]:
        scores = _in_large_figures(self.teams, context) or _listed(self.teams, context)
        return side_by_side(art.painted(self.board.drawing, large=False), scores, gap=0)


def _labels(teams: Sequence[Team], context: RenderContext) -> list[Span]:
    return [
        Span(
            ROLES[colour],
            f"{'>' if it.has_the_turn or it.has_won else ' '} {context.text(it.name)}",
        )
        for it, colour in zip(teams, _colours(teams, context), strict=True)
    ]


def _colours(teams: Sequence[Team], context: RenderContext) -> list[str]:
    """A team that is named for a colour has it. The others take those that are left."""
    by_name = {
        name.casefold(): it.text.lower() for it in COLOURS for name in (it.text, context.text(it))
    }
    named = [by_name.get(context.text(team.name).casefold()) for team in teams]
    left = (it for it in ROLES if it not in named)
    return [colour or next(left) for colour in named]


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
    rows = (
        tuple(
            Span(it.role, block_letters.solid(f"  {part}".ljust(each)))
            for it, part in zip(labels, row, strict=True)
        )
        for row in zip(*figures, strict=True)
    )
    names = tuple(Span(role, pad(text, each)) for role, text in labels)
    return [names, *rows]
