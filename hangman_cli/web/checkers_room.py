"""Checkers for one visitor: reads the page's requests and describes the table."""

import json

from hangman_cli.checkers.board import SQUARES, place
from hangman_cli.checkers.game import Game
from hangman_cli.model.text import Refused
from hangman_cli.storage.database import Unreadable
from hangman_cli.storage.store import Store
from hangman_cli.storage.values import Player, Saved
from hangman_cli.web.room import Services
from hangman_cli.web.wire import Message

VERSION = 1
SLOT = "checkers"
_PLACES = [place(square) for square in SQUARES]


class CheckersRoom:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._owner = Player("", services.world.scope)  # The game is the visitor's, by no name.
        self._game = Game()

    async def open(self) -> None:
        self._game = await self._services.consult(self._load) or Game()

    async def answer(self, message: Message) -> None:
        game = self._game
        match message:
            case {"from": start, "to": end} if type(start) is type(end) is int:
                game.hop(start, end)
            case {"command": "auto"}:
                game.auto_move(self._services.world.rng())
            case {"command": "undo"}:
                game.undo()
            case {"command": "redo"}:
                game.redo()
            case {"command": "new"}:
                self._game = Game()
            case _:
                raise Refused('A message looks like {"from": 11, "to": 15} or {"command": "undo"}.')
        self._services.save(Saved(self._owner, SLOT, SLOT, _dump(self._game)))

    def view(self) -> Message:
        game = self._game
        board, hops = game.board, game.hops()
        status = f"{board.turn.title()} to move"
        if board.winner:
            status = f"{board.winner.title()} wins: {board.turn} has no move"
        elif game.begun_jump:
            status += ": keep jumping"
        return {
            "places": _PLACES,
            "pieces": {square: piece._asdict() for square, piece in game.pieces().items()},
            "turn": board.turn,
            "winner": board.winner,
            "status": status,
            "liftable": game.liftable(),
            "hops": hops,
            "arrow": game.arrow(),
            "undone": game.just_undone,
            "commands": {
                "auto": bool(hops),
                "undo": game.can_undo,
                "redo": game.can_redo,
                "new": game.can_undo or game.can_redo,
            },
        }

    def _load(self, store: Store) -> Game:
        for text in store.profile(self._owner).saved:
            try:
                state = json.loads(text)
                if state.pop("version") == VERSION:
                    return Game(**state)
            except (ValueError, LookupError, TypeError) as error:
                raise Unreadable("a saved game of checkers is damaged") from error
            raise Unreadable("a game of checkers was saved by a newer version")
        return Game()


def _dump(game: Game) -> str:
    history = game.history
    return json.dumps(
        {
            "version": VERSION,
            "moves": [str(turn.move) for turn in history.done + history.undone],
            "undone": len(history.undone),
            "begun_jump": game.begun_jump,
            "just_undone": game.just_undone,
        }
    )
