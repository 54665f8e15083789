"""The teams' contest. Only the word in hand keeps its moves."""

from typing import Any

from hangman_cli.game.rules.challenge import Challenge, check
from hangman_cli.game.storage.errors import expect
from hangman_cli.game.storage.fields import Fields, entry_fields
from hangman_cli.game.storage.saved.terms import read_terms, terms_state
from hangman_cli.game.text import clean_name
from hangman_cli.teams.rules import FEWEST, MOST, Contest


def contest_state(contest: Contest) -> dict[str, Any]:
    words = contest.words
    return {
        "teams": contest.teams,
        "terms": terms_state(contest.terms),
        "entries": list(map(entry_fields, words.entries)),
        "lives": words.lives,
        "strict_accents": words.strict_accents,
        "picture": words.picture,
        "language": words.language,
        "is_drawn": contest.is_drawn,
        "found": contest.found,
        "banked": contest.banked,
        "moves": [[move.text, move.whole] for move in contest.round.history.done],
        "clue_shown": contest.clue_shown,
        "gave_up": contest.gave_up,
    }


def read_contest(state: Fields, version: int) -> Contest:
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
    contest = Contest(terms, teams, check(words), found, banked)
    round = contest.round
    for text, whole in state.rows("moves", str, bool):
        contest.play(round.read_answer(text) if whole else round.read_letter(text))
    contest.is_drawn = state.get("is_drawn", bool)
    contest.clue_shown, contest.gave_up = state.get("clue_shown", bool), state.get("gave_up", bool)
    return contest
