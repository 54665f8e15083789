"""What the computer does in a player's round: a guess on request, and the review."""

from hangman_cli.computer.requests import Advice, Advise, AdviseInvented
from hangman_cli.computer.view import Review, Step
from hangman_cli.game.alphabets.alphabet import Letter
from hangman_cli.game.controller.commands import Command, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.mode import source_of
from hangman_cli.game.controller.round.commands import assisted, assisting
from hangman_cli.game.controller.round.solo import Solo, make, name_of
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.attempt import Attempt, Practice, Slot
from hangman_cli.game.sentence import Plural, Sentence


def advise(attempt: Attempt, round: Round) -> Dialogue[Advice]:
    """The computer's view of one position of the attempt, given the words that it could be."""
    series = attempt.series
    if attempt.terms.mode == "invented":
        return AdviseInvented(round).ask()
    if series and series.size > 1 and attempt.terms.slot != Slot.MATCH:
        # A list is the only dictionary that is sure to be in the right language.
        return Advise(round, tuple(sorted(entry.word for entry in series.entries))).ask()
    return Advise(round, source_of(attempt)).ask()


def best_letter(attempt: Attempt) -> Dialogue[Letter]:
    return (yield from advise(attempt, attempt.round)).letter


def _auto(solo: Solo, _: str) -> Dialogue[Reply]:
    round = solo.attempt.round
    advice = yield from advise(solo.attempt, round)
    move = round.read_letter(advice.letter)
    guessed = Sentence("The computer guessed {letter}.")(letter=name_of(move, round))
    told = assisted(solo.attempt, Practice.AUTO, guessed)
    return [*told, *_odds(advice), (yield from make(solo, move))]


def _odds(advice: Advice) -> Reply:
    if advice.letter not in advice.chances:
        return []
    chance = _percent(advice.chances[advice.letter])
    if not advice.fitting:
        return [Sentence("Spelling like this gave it a {chance}% chance.", "dim")(chance=chance)]
    odds = Plural(
        "{count} word that it knows fitted, which gave the letter a {chance}% chance.",
        "{count} words that it knows fitted, which gave the letter a {chance}% chance.",
        "dim",
    )
    return [odds(count=advice.fitting, chance=chance)]


def _review(solo: Solo, _: str) -> Dialogue[Reply]:
    round = solo.attempt.round
    replay, steps = round.afresh(round.secret), []
    for move in round.history.done:
        advice = yield from advise(solo.attempt, replay)
        chance = advice.chances.get(move.text, 0.0) if len(move.letters) == 1 else None
        guess, best = (
            "" if move.whole else name_of(move, round),
            round.alphabet.capital(advice.letter),
        )
        steps.append(
            Step(guess, replay.play(move), advice.fitting, chance if advice.chances else None, best)
        )
        if advice.fitting == advice.parts:  # One word fits: there is nothing more to weigh.
            break
    own = yield from _play_out(solo, round.afresh(round.secret))
    notes = []
    if solo.mode.before_move:
        notes.append(
            Sentence("This review holds the word still. In your round it kept changing.", "dim")
        )
    if len(steps) < len(round.history.done):
        notes.append(
            Sentence("From there only one word fitted, so there is no more to compare.", "dim")
        )
    computers = (
        Plural(
            "The computer would have found it with {count} miss.",
            "The computer would have found it with {count} misses.",
        )(count=len(own.missed))
        if own.won
        else Sentence("The computer would have run out of lives.")
    )
    return [Review(steps, computers), *notes]


def _play_out(solo: Solo, round: Round) -> Dialogue[Round]:
    while not round.over:
        round.guess((yield from advise(solo.attempt, round)).letter)
    return round


def _percent(share: float) -> int:
    """Rounds a share to a percentage, and keeps 100 for a certainty."""
    return 100 if share > 1 - 1e-9 else min(99, round(100 * share))


AUTO = assisting(
    "/auto", Sentence("Guess for me"), Sentence("let the computer make a guess, as practice"), _auto
)
REVIEW: Command[Solo] = Command(
    "/review",
    Sentence("Review"),
    Sentence("compare your guesses with the best ones"),
    _review,
    lambda solo: None if solo.attempt.round.history.can_undo else Sentence("No guess to review."),
)
