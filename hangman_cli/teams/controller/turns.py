"""One word of a game: the teams' turns, and the screen that follows them."""

from typing import NoReturn

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import GIVE_UP, Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Show
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.round import loop, repl
from hangman_cli.game.controller.round.board import board_of
from hangman_cli.game.controller.round.commands import YOUR_ANSWER
from hangman_cli.game.controller.round.series import capitals
from hangman_cli.game.controller.round.solo import name_of, report
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.rules.question import clue_of
from hangman_cli.game.rules.series import Series
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.sentences import (
    CLUE,
    CLUE_DOES,
    GUESS,
    NO_CLUE,
    NOTHING_TO_UNDO,
    ROUND_IS_OVER,
    SOLVE,
    SOLVE_USAGE,
    THE_WORD_WAS,
    TO_FIND,
    TOOK_BACK,
    UNDO,
)
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.context import Listing
from hangman_cli.game.view.page import Paragraph
from hangman_cli.game.words.requests import Gloss, LookUp, Source
from hangman_cli.teams.controller import plan
from hangman_cli.teams.rules import POINTS_FOR_FINISHING, TeamGame
from hangman_cli.teams.sentences import TEAMS_WORD_OF
from hangman_cli.teams.view import Scoreboard, Team

NEXT_WORD_LABEL = Sentence("Next word")
REMATCH = Sentence("Play again")
WANTED = ("/undo", "/solve", "/clue", "/setup", "/menu")

_NEXT = Question(
    Sentence("Press Enter for the next word:"),
    (Button("", NEXT_WORD_LABEL, NEXT_WORD_LABEL),),
    only_commands=True,
)
_REMATCH = Question(
    Sentence("Press Enter to play again:"), (Button("", REMATCH, REMATCH),), only_commands=True
)


class Turns:
    def __init__(self, session: Session, game: Game[TeamGame]) -> None:
        self.session = session
        self.game = game
        self.team_game = game.current
        self._names = plan.names(self.team_game.teams)
        self._gloss = Gloss()
        self._asked_before = False

    def play_the_word(self) -> Dialogue[None]:
        """Takes turns until the teacher goes on. A script is not asked whether to."""
        self._gloss = yield from self._look_up()
        news: Reply | None = [TO_FIND(count=self.round.blanks)] if self.goes_on else []
        while news is not None:
            news = yield from repl.guess(self, news)
            if self.session.world.is_piped:
                yield self._screen(news)
                return
            news = yield from self._pause(news)

    @property
    def round(self) -> Round:
        return self.team_game.round

    @property
    def goes_on(self) -> bool:
        return not self.team_game.word_is_over

    @property
    def clue(self) -> str:
        return clue_of(self._gloss.entry(self.team_game.entry.word))

    @property
    def has_a_word(self) -> bool:
        return self.goes_on

    def give_up(self) -> Reply:
        self.team_game.gave_up = True
        return []

    def read(self, news: Reply) -> Dialogue[str]:
        yield self._screen([*news, *saving.warning(self.game)])
        question = Question(
            GUESS,
            COMMANDS.buttons(self, WANTED),
            self._scoreboard().board.keys,
            with_bar=True,
            is_a_guess=True,
            continued=self._asked_before,
        )
        self._asked_before = True
        return (yield from prompts.read(question))

    def obey(self, command: str) -> Dialogue[Reply]:
        return COMMANDS.run(self, command)

    def make(self, move: Move) -> Dialogue[Reply]:
        yield from ()
        blanks = self.round.blanks
        gain = self.team_game.play(move)
        told = [report(move, self.round, blanks)]
        if gain.points:
            told.append(
                Plural("{count} point for {team}.", "{count} points for {team}.")(
                    team=self._names[gain.team], count=gain.points
                )
            )
        return [Paragraph(told)]

    def settle(self) -> Dialogue[None]:
        if self.game.begun or not self.game.displaces:  # Else it would replace an earlier game.
            yield from saving.keep(self.session, self.game)

    def _pause(self, news: Reply) -> Dialogue[Reply | None]:
        """None to go on; or else what was said as the word's ending was taken back."""
        question = _REMATCH if self.team_game.finished else _NEXT
        buttons = (*question.buttons, *COMMANDS.buttons(self, WANTED))
        question, self._asked_before = question._replace(buttons=buttons, with_bar=True), False
        while self.team_game.word_is_over:
            yield self._screen(news)
            try:
                text = yield from prompts.read(question)
                if is_command(text):
                    news = yield from self.obey(text)
                    yield from self.settle()
                elif not text.strip() or prompts.yes_or_no(self.session, text):
                    return None
                else:
                    raise BackToMenu
            except Refused as refusal:
                news = [refusal.reason]
        return news

    def _look_up(self) -> Dialogue[Gloss]:
        """The list's own clue, or else the game's meaning of the word."""
        entry, language = self.team_game.entry, self.round.alphabet.language
        if entry.clue:
            return Gloss.of(entry)
        source = Source(language.code if language.named else ENGLISH)
        return (yield from LookUp(entry.word, source, self.session.locale).ask())

    def _screen(self, news: Reply) -> Show:
        return self.session.screen(self._scoreboard(), *news)

    def _scoreboard(self) -> Scoreboard:
        team_game = self.team_game
        clue = self.clue if team_game.clue_shown else ""
        board = board_of(self.round, team_game.word_is_over, clue, team_game.entry.article)
        winners = team_game.winners() if team_game.finished else []
        teams = [
            Team(name, points, self.goes_on and number == team_game.turn, number in winners)
            for number, (name, points) in enumerate(zip(self._names, team_game.points, strict=True))
        ]
        title = TEAMS_WORD_OF(number=team_game.number, size=team_game.size)
        verdict = self._verdict() if team_game.word_is_over else []
        return Scoreboard(title, board, teams, verdict, _ending(team_game) if winners else [])

    def _verdict(self) -> list[Sentence]:
        team_game, word = self.team_game, self.round.alphabet.capitals(self.round.secret)
        told = THE_WORD_WAS(word=word)
        if self.round.won:
            told = Sentence("{word} was finished by {team}!", "hit")(
                word=word, team=self._names[team_game.gains[-1].team]
            )
        return [told, *loop.meaning(self.round.secret, self._gloss)]


def _ending(team_game: TeamGame) -> list[Sentence]:
    names = plan.names(team_game.teams)
    winners = tuple(names[team] for team in team_game.winners())
    told = (
        Sentence("Winners: {teams}", "hit")(teams=Listing(winners))
        if winners[1:]
        else Sentence("Winner: {team}", "hit")(team=winners[0])
    )
    series = Series(language=team_game.words.language)
    lost = ", ".join(capitals(series, entry.word) for entry in team_game.lost_words())
    return [
        told,
        Sentence("Words that were lost: {words}")(words=lost)
        if lost
        else Sentence("Every word was found."),
    ]


def _undo(turns: Turns, _: str) -> Reply:
    move = turns.team_game.undo()
    return [
        TOOK_BACK(move=name_of(move, turns.round))
        if move
        else Sentence("The word is back in play.")
    ]


def _solve(turns: Turns, text: str) -> Dialogue[Reply]:
    return turns.make(prompts.read_whole_answer(turns.session, turns.round, text))


def _show_the_clue(turns: Turns, _: str) -> Reply:
    turns.team_game.clue_shown = True
    return []


def _set_up(turns: Turns, _: str) -> Dialogue[NoReturn]:
    revised = yield from plan.revise(turns.session, plan.like(turns.session, turns.team_game))
    raise GoTo(Choice("teams", revised))


def _no_undo(turns: Turns) -> Sentence | None:
    return None if turns.team_game.gains or turns.team_game.gave_up else NOTHING_TO_UNDO


def _unless_in_play(turns: Turns) -> Sentence | None:
    return None if turns.goes_on else ROUND_IS_OVER


def _no_clue(turns: Turns) -> Sentence | None:
    return _unless_in_play(turns) if turns.clue else NO_CLUE


COMMANDS: Commands[Turns] = Commands(
    Command("/undo", UNDO, Sentence("take back the last move, with its points"), _undo, _no_undo),
    Command(
        "/solve",
        SOLVE,
        Sentence("the team spells the whole word"),
        _solve,
        _unless_in_play,
        usage=SOLVE_USAGE,
        prompt=YOUR_ANSWER,
    ),
    Command("/clue", CLUE, CLUE_DOES, _show_the_clue, _no_clue),
    Command(
        "/setup", Sentence("Set up"), Sentence("choose teams and words for a new game"), _set_up
    ),
    GIVE_UP,
    pinned=("/undo", "/solve", "/clue", "/setup"),
    how_to_play=[
        Sentence(
            "A team calls a letter, and earns a point for each blank that it fills. "
            "Then the turn passes. "
            "Finishing the word earns {bonus} more.",
            "strong",
        )(bonus=POINTS_FOR_FINISHING)
    ],
)
