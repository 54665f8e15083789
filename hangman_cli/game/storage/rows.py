"""The store's rows, column by column, so that nothing in the rules can rename one."""

from hangman_cli.game.model.lives import MAX_LIVES
from hangman_cli.game.rules.scoring import Record, Result
from hangman_cli.game.storage.errors import expect
from hangman_cli.game.storage.sql import Row

RECORD = "name, played, won, points, streak, best_streak, wins_by_misses, best_run"
RESULT = "round_id, day, word, won, marks, ranked, points, abandoned, helped"


def from_record(it: Record) -> Row:
    wins = " ".join(map(str, it.wins_by_misses))
    return it.name, it.played, it.won, it.points, it.streak, it.best_streak, wins, it.best_run


def to_record(row: Row) -> Record:
    name, played, won, points, streak, best_streak, wins_by_misses, best_run = row
    wins = [
        int(n) if n.isascii() and n.isdigit() else n for n in expect(wins_by_misses, str).split()
    ]
    expect(len(wins), int, [MAX_LIVES])
    return Record(
        name=expect(name, str),
        played=expect(played, int),
        won=expect(won, int),
        points=expect(points, int),
        streak=expect(streak, int),
        best_streak=expect(best_streak, int),
        wins_by_misses=tuple(expect(number, int) for number in wins),
        best_run=expect(best_run, int),
    )


def from_result(it: Result) -> Row:
    ending = it.won, it.trail, it.ranked, it.points, it.abandoned, it.helped
    return it.round_id, it.day, it.word, *ending


def to_result(row: Row) -> Result:
    round_id, day, word, won, marks, ranked, points, abandoned, helped = row
    return Result(
        round_id=expect(round_id, str),
        day=expect(day, str),
        word=expect(word, str),
        won=bool(won),
        trail=expect(marks, str),
        ranked=bool(ranked),
        points=expect(points, int),
        abandoned=bool(abandoned),
        helped=bool(helped),
    )
