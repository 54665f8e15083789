"""An unfinished round as JSON. It holds the moves, and is loaded by replaying them."""

import json
from typing import Any

from hangman_cli.model.entry import clean_entry
from hangman_cli.model.game import Game, Terms
from hangman_cli.model.round import Round
from hangman_cli.model.series import Outcome, Series
from hangman_cli.storage.database import Unreadable

VERSION = 1
LONGEST_SERIES = 200  # A longer list is not copied at each move: its round resumes alone.

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def dump(game: Game) -> str:
    round, series = game.round, game.series
    state = {
        "version": VERSION,
        "secret": round.secret,
        "lives": round.starting_lives,
        "strict_accents": round.strict_accents,
        "picture": round.picture,
        "moves": round.history.done + round.history.undone,
        "undone": len(round.history.undone),
        "terms": game.terms._asdict(),
        "practice": game.practice,
        "hinted": game.hinted,
        "clue_shown": game.clue_shown,
        "series": series._asdict() if series and series.size <= LONGEST_SERIES else None,
    }
    return _encode(state)


def load(text: str) -> Game:
    try:
        state = json.loads(text)
        if state["version"] != VERSION:
            raise Unreadable("a round was saved by a newer version of Hangman")
        game = Game(_round(state), Terms(**state["terms"]), state["practice"])
        game.series = state["series"] and _series(state["series"])
        game.hinted, game.clue_shown = list(state["hinted"]), state["clue_shown"]
    except (ValueError, LookupError, TypeError) as error:
        raise Unreadable("a saved round is damaged") from error
    return game


def _round(state: dict[str, Any]) -> Round:
    round = Round(
        state["secret"],
        state["lives"],
        strict_accents=state["strict_accents"],
        picture=state["picture"],
    )
    for text, whole in state["moves"]:
        (round.solve if whole else round.guess)(text)
    for _ in range(state["undone"]):
        round.undo()
    return round


def _series(state: dict[str, Any]) -> Series:
    return Series(
        state["kind"],
        tuple(clean_entry(*entry) for entry in state["entries"]),
        tuple(Outcome(*outcome) for outcome in state["outcomes"]),
        tuple(state["players"]),
        tuple(Outcome(*outcome) for outcome in state["rival"]),
        state["length"],
    )
