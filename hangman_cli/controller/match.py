"""A match at one keyboard. Each player sets one word, for the next player to guess."""

from hangman_cli.controller import computer, dealer
from hangman_cli.controller.commands import ask
from hangman_cli.controller.dialogue import Ask, Dialogue, Show, fetch
from hangman_cli.controller.moves import Table
from hangman_cli.controller.play import play, play_again, verdict
from hangman_cli.controller.session import Session
from hangman_cli.controller.setting import ask_entry
from hangman_cli.model.entry import Entry
from hangman_cli.model.game import Game
from hangman_cli.model.series import Series
from hangman_cli.model.text import Refused, clean_name, name_key
from hangman_cli.view import reports
from hangman_cli.view.board import heading
from hangman_cli.view.styled import BLANK, Line, say

FEWEST, MOST = 2, 6
COMPUTER = "Computer"


def start(session: Session) -> Dialogue[None]:
    players = yield from _seat_players(session)
    yield from play_on(session, Series("match", players=players, length=len(players)))


def play_on(session: Session, series: Series, resumed: Game | None = None) -> Dialogue[None]:
    while True:
        game = resumed or (yield from _set_word(session, series))
        resumed = None
        if game.guesser == COMPUTER:
            game.round = yield from computer.play_out(Table(session, game))
            ending = verdict(session, game)
        else:
            ending = yield from play(session, game)
        series = (game.series or series).after(game.outcome())
        if series.finished:
            ending += _table(session, series, game.round.starting_lives)
            yield from play_again(session, game, ending, "A rematch. ")
            series = series._replace(entries=(), outcomes=())
        else:
            yield from play_again(session, game, ending, f"{series.setter} sets the next word. ")


def _seat_players(session: Session) -> Dialogue[tuple[str, ...]]:
    players = [session.player.name]

    def understand(text: str) -> str:
        if not text.strip():
            if len(players) < FEWEST:
                raise Refused(f"A match needs at least {FEWEST} players.")
            return ""
        name = clean_name(text)
        if name_key(name) in map(name_key, players):
            raise Refused(f"{name} is already playing.")
        return COMPUTER if name_key(name) == name_key(COMPUTER) else name

    yield Show(say(f'Player 1 is {players[0]}. Name a player "computer" to give it a seat.'))
    while len(players) < MOST:
        ready = " (Enter to start)" if len(players) >= FEWEST else ""
        name = yield from ask(Ask(f"Player {len(players) + 1}{ready}: "), understand)
        if not name:
            break
        players.append(name)
    return tuple(players)


def _set_word(session: Session, series: Series) -> Dialogue[Game]:
    if series.setter == COMPUTER:
        entry = Entry(
            dealer.draw(session, (yield from fetch(lambda: dealer.general_pool(session))))
        )
    else:
        turn = f"{series.setter}'s turn to set a word for {series.guesser}."
        yield session.screen([heading(["match"]), BLANK, *say(turn, "strong")])
        entry = yield from ask_entry()
    series = series._replace(entries=(*series.entries, entry))
    return dealer.series_word(session, series, dealer.new_round(session, entry.word))


def _table(session: Session, series: Series, lives: int) -> list[Line]:
    guessers = series.players[1:] + series.players[:1]
    rows = [
        (name, reports.outcome(won, misses), lives - misses if won else 0)
        for name, (won, misses) in zip(guessers, series.outcomes, strict=True)
    ]
    rows.sort(key=lambda row: -row[2])
    winners = [name for name, _, left in rows if left == rows[0][2]]
    result = f"{winners[0]} wins the match!"
    if len(winners) > 1:
        result = f"A tie between {' and '.join(winners)}."
    header = ("Player", "Result", "Lives left")
    return [*reports.table([header, *rows], session.spoken), *say(result, "strong")]
