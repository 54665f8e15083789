"""Playing through a word list or a challenge."""

from collections.abc import Sequence

from hangman_cli.controller import dealer, ledger
from hangman_cli.controller.dialogue import Dialogue, Quit, Show
from hangman_cli.controller.play import play, play_again
from hangman_cli.controller.session import Session
from hangman_cli.model.entry import Entry
from hangman_cli.model.game import Game
from hangman_cli.model.letters import capitals
from hangman_cli.model.round import Round
from hangman_cli.model.series import Outcome, Series
from hangman_cli.storage.saved import LONGEST_SERIES
from hangman_cli.view import reports
from hangman_cli.view.styled import BLANK, Line, count, misses, say

MISSED_SHOWN = 50
ROWS_COMPARED = 5  # More words than this are compared by their totals.


def shuffled(session: Session, entries: Sequence[Entry], rules: Round | None = None) -> Game:
    """The first round of a list."""
    if session.hosted:  # Every visitor holds a copy, so the page deals a long list in parts.
        entries = session.world.rng().sample(entries, min(len(entries), LONGEST_SERIES))
    rules = rules or dealer.new_round(session, entries[0].word)
    return dealer.series_word(session, Series("list", tuple(entries)), rules)


def play_through(session: Session, game: Game, series: Series) -> Dialogue[None]:
    """Plays on to the end of the series, and then through whatever was missed."""
    while True:
        ending = yield from play(session, game)
        game.series = series = (game.series or series).after(game.outcome())
        if not series.finished:
            following = dealer.series_word(session, series, game.round)
            yield from ledger.keep(session, following)
            try:
                yield from play_again(session, game, ending, "The next word is ready. ")
            except Quit:
                yield Show([BLANK, *_summary(series)])
                raise
            game = following
            continue
        ending += _comparison(session, series) if series.rival else []
        if series.kind == "challenge" and series.size == 1:
            return (yield from play_again(session, game, ending))
        missed = series.missed()
        offer = f"Replay the {count(len(missed), 'word')} that you missed. " if missed else ""
        yield from play_again(session, game, ending + _summary(series), offer)
        if not missed:
            return None
        game = shuffled(session, missed, game.round)


def _summary(series: Series) -> list[Line]:
    missed, played = series.missed(), len(series.outcomes)
    lines = say(f"You found {played - len(missed):,} of {count(played, 'word')}.", "strong")
    if missed:
        words = ", ".join(capitals(entry.word) for entry in missed[:MISSED_SHOWN])
        lines += say(f"To practise: {words}{', ...' * (len(missed) > MISSED_SHOWN)}")
    return lines


def _comparison(session: Session, series: Series) -> list[Line]:
    you, sender = session.player.name, series.players[0]
    rows: list[Sequence[object]] = [("", you, sender)]
    if series.size <= ROWS_COMPARED:
        rows += [
            (capitals(entry.word), reports.outcome(*own), reports.outcome(*theirs))
            for entry, own, theirs in zip(
                series.entries, series.outcomes, series.rival, strict=True
            )
        ]
    else:
        rows.append(("In all", _total(series.outcomes), _total(series.rival)))
    own_merit, their_merit = _merit(series.outcomes), _merit(series.rival)
    winner = you if own_merit > their_merit else sender
    result = "It is a tie." if own_merit == their_merit else f"{winner} wins the challenge."
    return [*reports.table(rows, session.spoken), *say(result, "strong")]


def _merit(outcomes: Sequence[Outcome]) -> tuple[int, int]:
    """More wins are better, and then fewer misses in them."""
    wins = [outcome for outcome in outcomes if outcome.won]
    return len(wins), -sum(outcome.misses for outcome in wins)


def _total(outcomes: Sequence[Outcome]) -> str:
    wins, missed = _merit(outcomes)
    return f"won {wins}, {misses(-missed)}"
