"""A saved game of checkers, as JSON.

Version 2 added replaced and abandoned_jump, and version 3 taken_back.
"""

from typing import Any, NamedTuple

from hangman_cli.game.storage.fields import Fields, to_json

VERSION = 3


class SavedCheckers(NamedTuple):
    moves: list[str]  # Such as "11-15", the undone ones included.
    undone: int
    begun_jump: list[int]
    just_undone: bool
    abandoned_jump: list[int]


class SavedTable(NamedTuple):
    game: SavedCheckers
    replaced: SavedCheckers | None = None  # What Undo brings back from before New Game.
    taken_back: SavedCheckers | None = None  # What Redo brings back from after it,
    taken_back_after: int = 0  # once this many moves of ``game`` are made.


def dump(table: SavedTable) -> str:
    state = {"version": VERSION, **_state(table.game)}
    if table.replaced:
        state["replaced"] = _state(table.replaced)
    if table.taken_back:
        state["taken_back"] = {**_state(table.taken_back), "after": table.taken_back_after}
    return to_json(state)


def load(text: str) -> SavedTable:
    state, _ = Fields.from_json(text, VERSION)
    table = SavedTable(_game(state))
    if state.has("replaced"):
        table = table._replace(replaced=_game(state.group("replaced")))
    if state.has("taken_back"):
        newer = state.group("taken_back")
        table = table._replace(taken_back=_game(newer), taken_back_after=newer.get("after", int))
    return table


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
