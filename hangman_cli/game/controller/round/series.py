"""Playing through a word list or a challenge, and then through whatever was missed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.controller import saving
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue, Quit, Show
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer, loop
from hangman_cli.game.controller.round.solo import Solo
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.series import Series
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import CONTINUE, NEXT_WORD_IS_READY, REPLAY_MISSED
from hangman_cli.game.view.asking import NEXT_WORD, READY
from hangman_cli.game.view.context import Text

MISSED_SHOWN = 50


class ToPractise(NamedTuple):
    entries: tuple[Entry, ...]
    language: str
    rules: Round | None = None  # By default, the player's own.


def attempt_at(session: Session, mode: Mode, series: Series, rules: Round) -> Attempt:
    """The next word of a series, under the lives, accent rule and picture of ``rules``."""
    entry = series.entries[len(series.tallies)]
    round = Round(
        entry.word,
        rules.starting_lives,
        strict_accents=rules.alphabet.strict,
        picture=rules.picture,
        language=series.language or None,
    )
    attempt = dealer.new_attempt(session, mode, round)
    attempt.series = series
    attempt.terms = attempt.terms.about(entry)
    return attempt


def so_far(attempt: Attempt) -> Series:
    """The series, with this word's tally if it has one. A very long list resumes as one word."""
    series = attempt.series or Series((Entry(attempt.round.secret, attempt.terms.clue),))
    return series.after(attempt.tally()) if attempt.over else series


def number(attempt: Attempt) -> dict[str, int]:
    series = attempt.series or so_far(attempt)._replace(tallies=())
    return {"number": len(series.tallies) + 1, "size": series.size}


def play_through(
    session: Session,
    mode: Mode,
    game: Game[Attempt],
    order: Callable[[Session, Series], Series] = lambda _, series: series,
    conclusion: Callable[[Session, Attempt], Dialogue[Reply]] | None = None,
) -> Dialogue[Choice]:
    """Plays a series. ``order`` brings up each word, and ``conclusion`` sums them up."""
    while True:
        if game.current.over and not so_far(game.current).finished:
            last = game.current
            game.current = attempt_at(session, mode, order(session, so_far(last)), last.round)
            game.current.practice = last.practice
        solo = Solo(session, mode, game)
        if game.current.over:
            yield from saving.begin(session, game)
            verdict = yield from loop.reveal(solo)
        else:
            yield from loop.guess(solo)
            verdict = yield from loop.count(solo, goes_on=bool(_left_to_play(game.current)))
        series = so_far(game.current)
        if series.finished:
            ending = (
                (yield from conclusion(session, game.current)) if conclusion else summary(series)
            )
            return (yield from _end(solo, verdict, ending))
        try:
            yield from loop.play_again(solo, verdict, (), NEXT_WORD_IS_READY, READY, [NEXT_WORD])
        except Quit:
            yield Show(["", *summary(series)])
            raise


def practise(entries: Sequence[Entry], language: str, rules: Round) -> Choice:
    return Choice("list", ToPractise(tuple(entries), language, rules))


def summary(series: Series) -> Reply:
    missed, played = series.missed(), len(series.tallies)
    told: Reply = [
        Plural(
            "You found {found} of {count} word.", "You found {found} of {count} words.", "strong"
        )(found=played - len(missed), count=played)
    ]
    if missed:
        words = ", ".join(capitals(series, entry.word) for entry in missed[:MISSED_SHOWN])
        told.append(
            Sentence("To practise: {words}")(
                words=f"{words}, ..." if missed[MISSED_SHOWN:] else words
            )
        )
    return told


def capitals(series: Series, word: str) -> str:
    return Alphabet.for_word(word, series.language or None).capitals(word)


def continue_label(attempt: Attempt, title: Sentence) -> Text:
    series = so_far(attempt)
    if series.finished and series.missed():
        return Plural("Continue: {count} word to practise", "Continue: {count} words to practise")(
            count=len(series.missed())
        )
    return CONTINUE(title=title(number=min(len(series.tallies) + 1, series.size), size=series.size))


def _left_to_play(attempt: Attempt) -> Sequence[Entry]:
    series = so_far(attempt)
    if not series.finished:
        return series.entries[len(series.tallies) :]
    lone_challenge = series.size == 1 and attempt.terms.mode == "challenge"
    return [] if lone_challenge else series.missed()


def _end(solo: Solo, verdict: Reply, ending: Reply) -> Dialogue[Choice]:
    if not (missed := _left_to_play(solo.attempt)):
        yield from saving.close(solo.session, solo.game)
        return (yield from loop.move_on(solo, verdict, ending))
    yield from loop.play_again(solo, verdict, ending, REPLAY_MISSED(count=len(missed)))
    yield from saving.close(solo.session, solo.game)
    return practise(missed, so_far(solo.attempt).language, solo.attempt.round)
