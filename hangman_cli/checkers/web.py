"""Checkers for one visitor: reads the page's requests and describes the table."""

from pathlib import Path

from hangman_cli.checkers import storage as saved_checkers
from hangman_cli.checkers.board import SQUARES, place
from hangman_cli.checkers.game import CheckersGame
from hangman_cli.checkers.labels import LABELS, TO_MOVE, WINS
from hangman_cli.checkers.storage import SavedCheckers, SavedTable
from hangman_cli.checkers.table import CheckersTable, TakenBack
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import (
    Enrol,
    Failed,
    FindPlayer,
    LoadPlayer,
    Player,
    SaveGame,
)
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium, Text
from hangman_cli.server import pages
from hangman_cli.server.app import Server
from hangman_cli.server.hosted_game import HostedGame, Services
from hangman_cli.server.wire import Message

KEY = "checkers"
AS_A_GUEST = Sentence(
    "Your saved game cannot be read just now. Play as a guest: nothing is replaced."
)
BACK = Sentence("Your saved game is back.")
_PLACES = [place(square) for square in SQUARES]


class HostedCheckers(HostedGame):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._owner = ""  # The game is the device's, so it is saved for a player with no name.
        self._table = CheckersTable()
        self._stored: str | None = None  # None for a guest, whose saved game could not be read.
        self._notice: Text = ""

    async def open(self) -> None:
        await self._load()

    async def is_current(self) -> bool:
        return await self._read() in (None, self._stored)

    async def answer(self, message: Message) -> None:
        self._notice = ""
        if self._stored is None and await self._load():
            self._notice = BACK  # The message was meant for the guest's board.
            return
        table = self._table
        match message:
            case {"from": start, "to": end} if type(start) is type(end) is int:
                table.hop(start, end)
            case {"command": "auto"}:
                table.auto_move(self._services.world.rng)
            case {"command": "undo"}:
                table.undo()
            case {"command": "redo"}:
                table.redo()
            case {"command": "new"}:
                table.new_game()
            case _:
                raise Refused('A message looks like {"from": 11, "to": 15} or {"command": "undo"}.')
        await self._save()

    def view(self) -> Message:
        table, game = self._table, self._table.game
        board, hops = game.board, game.hops()
        status = WINS[board.winner] if board.winner else TO_MOVE[board.turn]
        if game.begun_jump:
            status = Sentence("{turn}: keep jumping")(turn=status)
        return {
            "places": _PLACES,
            "pieces": {str(square): piece._asdict() for square, piece in game.pieces().items()},
            "turn": board.turn,
            "winner": board.winner,
            "status": self._worded(status),
            "liftable": game.liftable(),
            "must_capture": game.must_capture(),
            "hops": hops,
            "arrow": game.arrow(),
            "undone": game.just_undone,
            "commands": {
                "auto": bool(hops),
                "undo": table.can_undo,
                "redo": table.can_redo,
                "new": table.can_start_anew,
            },
            "notice": self._worded(AS_A_GUEST if self._stored is None else self._notice),
            "saving": self._services.store.working and self._stored is not None,
        }

    def explain(self, refusal: Refused) -> str:
        return self._worded(refusal.reason)

    def _worded(self, text: Text) -> str:
        return context_for(Medium.SCREEN, self._services.world.locale).text(text)

    async def _read(self) -> str | None:
        owner = await self._services.answer(FindPlayer(self._services.world.device, ""))
        if not isinstance(owner, Player):
            self._owner = ""
            return None if isinstance(owner, Failed) else ""
        self._owner = owner.id
        profile = await self._services.answer(LoadPlayer(owner.id))
        if not profile:
            return ""
        return None if isinstance(profile, Failed) else str(dict(profile.saved).get(KEY, ""))

    async def _load(self) -> bool:
        """True if a saved game has taken the place of the one on the board."""
        try:
            if state := await self._read():
                self._table = _restored(saved_checkers.load(state))
        except (Unreadable, Refused):  # What cannot be read is never written over.
            return False
        self._stored = state
        return bool(state)

    async def _save(self) -> None:
        if self._stored is not None:
            self._owner = self._owner or await self._enrol()
            state = saved_checkers.dump(_saved_table(self._table))
            failure = await self._services.answer(
                SaveGame(self._owner, KEY, KEY, self._stored, state)
            )
            if not failure or failure.waiting:
                self._stored = state

    async def _enrol(self) -> str:
        newcomer = Player(self._services.world.new_id(), "")
        owner = await self._services.answer(Enrol(self._services.world.device, newcomer))
        return owner.id if isinstance(owner, Player) else newcomer.id


def _restored(saved: SavedTable) -> CheckersTable:
    table = CheckersTable(CheckersGame(*saved.game))
    if saved.replaced:
        table.replaced = CheckersGame(*saved.replaced)
    if saved.taken_back:
        table.taken_back = TakenBack(CheckersGame(*saved.taken_back), saved.taken_back_after)
    return table


def _saved_table(table: CheckersTable) -> SavedTable:
    saved = SavedTable(_saved(table.game), _saved(table.replaced) if table.replaced else None)
    if newer := table.taken_back:
        return saved._replace(taken_back=_saved(newer.game), taken_back_after=newer.after)
    return saved


def _saved(game: CheckersGame) -> SavedCheckers:
    history = game.history
    moves = [str(turn.move) for turn in history.done + history.undone]
    return SavedCheckers(
        moves,
        len(history.undone),
        list(game.begun_jump),
        game.just_undone,
        list(game.abandoned_jump),
    )


def add_to(server: Server) -> None:
    server.games["/checkers/ws"] = HostedCheckers
    static = Path(__file__).parent / "static"
    pages.add_files(server.app, static)
    for route in ("/checkers", "/checkers/"):
        server.app.router.add_get(
            route, pages.serving_a_page(static / "checkers.html", labels=LABELS)
        )
