"""The teams' contest. Only the word in hand keeps its moves."""

from typing import Any

from hangman_cli.game.rules.challenge import Challenge, check
from hangman_cli.game.storage.errors import expect
from hangman_cli.game.storage.fields import Fields, entry_fields
from hangman_cli.game.storage.saved_attempt import read_terms, terms_state
from hangman_cli.game.storage.saved_game import SavedForm
from hangman_cli.game.text import clean_name
from hangman_cli.teams.rules import FEWEST, MOST, TeamGame


def team_game_state(team_game: TeamGame) -> dict[str, Any]:
    words = team_game.words
    return {
        "teams": team_game.teams,
        "terms": terms_state(team_game.terms),
        "entries": list(map(entry_fields, words.entries)),
        "lives": words.lives,
        "strict_accents": words.strict_accents,
        "picture": words.picture,
        "language": words.language,
        "is_drawn": team_game.is_drawn,
        "found": team_game.found,
        "banked": team_game.banked,
        "moves": [[move.text, move.whole] for move in team_game.round.history.done],
        "clue_shown": team_game.clue_shown,
        "gave_up": team_game.gave_up,
    }


def read_team_game(state: Fields, version: int) -> TeamGame:
    teams = [name and clean_name(name) for name in state.each("teams", str)]
    expect(len(teams), int, range(FEWEST, MOST + 1))
    words = Challenge(
        state.entries("entries"),
        state.get("lives", int),
        state.get("strict_accents", bool),
        state.get("picture", str),
        language=state.get("language", str),
    )
    found, banked = state.each("found", bool), state.each("banked", int)
    expect(len(found), int, range(len(words.entries)))
    expect(len(banked), int, [len(teams)])
    terms = read_terms(state.group("terms"), version)
    team_game = TeamGame(terms, teams, check(words), found, banked)
    round = team_game.round
    for text, whole in state.rows("moves", str, bool):
        team_game.play(round.read_answer(text) if whole else round.read_letter(text))
    team_game.is_drawn = state.get("is_drawn", bool)
    team_game.clue_shown, team_game.gave_up = (
        state.get("clue_shown", bool),
        state.get("gave_up", bool),
    )
    return team_game


FORM = SavedForm(team_game_state, read_team_game)
