"""A saved game of checkers, as JSON. Version 2 added replaced and abandoned_jump."""

from typing import Any, NamedTuple

from hangman_cli.storage.fields import Fields, to_json

VERSION = 2


class SavedCheckers(NamedTuple):
    moves: list[str]  # Such as "11-15", the undone ones included.
    undone: int
    begun_jump: list[int]
    just_undone: bool
    abandoned_jump: list[int]


def dump(game: SavedCheckers, replaced: SavedCheckers | None) -> str:
    return to_json({"version": VERSION, **_state(game), "replaced": replaced and _state(replaced)})


def load(text: str) -> tuple[SavedCheckers, SavedCheckers | None]:
    state, _ = Fields.from_json(text, VERSION)
    return _game(state), _game(state.group("replaced")) if state.has("replaced") else None


def _state(game: SavedCheckers) -> dict[str, Any]:
    return {
        "moves": game.moves,
        "undone": game.undone,
        "begun_jump": game.begun_jump,
        "just_undone": game.just_undone,
        "abandoned_jump": game.abandoned_jump,
    }


def _game(state: Fields) -> SavedCheckers:
    return SavedCheckers(
        moves=state.each("moves", str),
        undone=state.get("undone", int),
        begun_jump=state.each("begun_jump", int),
        just_undone=state.get("just_undone", bool),
        abandoned_jump=state.each("abandoned_jump", int) if state.has("abandoned_jump") else [],
    )
