"""Saving rounds and counting results."""

from hangman_cli.controller.dialogue import Dialogue, Finish, Save, consult
from hangman_cli.controller.session import Session
from hangman_cli.model.game import Game
from hangman_cli.model.scoring import Record
from hangman_cli.storage import saved
from hangman_cli.storage.values import Finished, Player, Saved, Standing
from hangman_cli.view import reports
from hangman_cli.view.styled import BLANK, Line

LEADERS = 10


def displaced(session: Session, game: Game) -> Game | None:
    """The saved round that saving ``game`` would replace."""
    older = session.saved.get(game.terms.slot)
    return older if older and older.terms.round_id != game.terms.round_id else None


def keep(session: Session, game: Game) -> Dialogue[None]:
    yield from _give_up_displaced(session, game)
    session.saved.pop(game.terms.slot, None)
    session.saved[game.terms.slot] = game
    yield Save(Saved(session.player, game.terms.slot, game.terms.round_id, saved.dump(game)))


def finish(session: Session, game: Game, guesser: str = "") -> Dialogue[None]:
    """Counts the round for ``guesser``, by default the player who signed in."""
    if game.round.history.can_undo and not game.practice:
        yield from _give_up_displaced(session, game)
    if not displaced(session, game):
        session.saved.pop(game.terms.slot, None)
    player, result = Player(guesser or session.player.name, session.world.scope), game.result()
    record = yield Finish(Finished(player, result, session.player))
    if game.terms.mode == "daily":
        session.dailies[result.day] = result
    if player.key == session.player.key:
        session.record = (record or session.record.after(result))._replace(name=session.player.name)


def _give_up_displaced(session: Session, game: Game) -> Dialogue[None]:
    older = displaced(session, game)
    if older and older.at_stake:
        yield from finish(session, older)
        session.tell("Your saved round was given up, and counts as a loss.")


def scores(session: Session) -> Dialogue[list[Line]]:
    leaders = yield from consult(lambda store: store.leaderboard(LEADERS))
    leaders = [Standing(session.player, session.record)] if leaders is None else leaders
    return scoreboard(leaders, session.player, session.record, session.spoken)


def scoreboard(leaders: list[Standing], player: Player, own: Record, spoken: bool) -> list[Line]:
    rows = [(record.name, record.points, record.won, record.played) for _, record in leaders]
    place = next((n for n, leader in enumerate(leaders) if leader.player.key == player.key), None)
    lines = reports.leaderboard(rows, place, spoken)
    if own.played:
        totals = own.played, own.won, own.streak, own.best_streak
        lines += [BLANK, *reports.record(own.name, *totals, own.wins_by_misses, spoken)]
    return lines
