"""Every kind of game but an attempt. A plain round starts without them."""

from typing import Any

from hangman_cli.computer.rules import Duel
from hangman_cli.computer.storage import duel_state, read_duel
from hangman_cli.game.storage.fields import Fields
from hangman_cli.learning.rules.sitting import Sitting
from hangman_cli.learning.storage.sitting import read_sitting, sitting_state
from hangman_cli.teams.rules import TeamGame
from hangman_cli.teams.storage import read_team_game, team_game_state

OtherGame = Duel | Sitting | TeamGame


def other_state(game: OtherGame) -> dict[str, Any]:
    match game:
        case Duel():
            return duel_state(game)
        case Sitting():
            return sitting_state(game)
        case TeamGame():
            return team_game_state(game)


def read_other(state: Fields, version: int) -> OtherGame:
    if state.has("teams"):
        return read_team_game(state, version)
    return read_sitting(state, version) if state.has("sitting") else read_duel(state, version)
