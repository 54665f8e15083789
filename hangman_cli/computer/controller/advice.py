"""What the computer player does in a round: a hint, a guess, and the review."""

from hangman_cli.computer.guesser.advice import Advice
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round.solo import Solo, name_of
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.scoring import HINT_COST
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import THAT_COST
from hangman_cli.game.view.context import LanguageName
from hangman_cli.game.view.page import Paragraph
from hangman_cli.game.view.reports import Review, Step

_READ_WITH_A_VOWEL_FIRST = "AEFHILMNORSX"


def advise(solo: Solo, round: Round) -> Dialogue[Advice]:
    """One position at a time, so that on a server nobody waits for a whole review."""
    return solo.mode.advice(solo.attempt)._replace(round=round).ask()


def hint(solo: Solo, _: str) -> Dialogue[Reply]:
    attempt = solo.attempt
    advice = yield from advise(solo, attempt.round)
    sentences = [reason(advice, attempt.round)]
    if advice.letter not in attempt.hinted:  # The same hint again is free.
        attempt.hinted.append(advice.letter)
        if not attempt.practice:
            sentences.append(THAT_COST(cost=HINT_COST))
    return [Paragraph(sentences)]


def review(solo: Solo, _: str) -> Dialogue[Reply]:
    round = solo.attempt.round
    replay, steps = round.afresh(round.secret), []
    for move in round.history.done:
        advice = yield from advise(solo, replay)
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
    own = yield from play_out(solo, round.afresh(round.secret))
    notes = [solo.mode.review_note] if solo.mode.review_note else []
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


def play_out(solo: Solo, round: Round) -> Dialogue[Round]:
    while not round.over:
        round.guess((yield from advise(solo, round)).letter)
    return round


def reason(advice: Advice, round: Round) -> Sentence:
    letter = round.alphabet.capitals(advice.letter)
    if advice.letter not in advice.chances:
        return Sentence("Try {letter}: I do not know this word, so that is only a guess.")(
            letter=letter
        )
    chance, count = _percent(advice.chances[advice.letter]), advice.fitting
    if not count:
        return Sentence("Try {letter}: spelling like this gives it a {chance}% chance.")(
            letter=letter, chance=chance
        )
    if advice.parts > 1:
        return Plural(
            "Try {letter}: {count} word fits the parts, which gives it a {chance}% chance.",
            "Try {letter}: {count} words fit the parts, which gives it a {chance}% chance.",
        )(letter=letter, chance=chance, count=count)
    if advice.among:
        language = LanguageName(round.alphabet.code)
        return Plural(
            "Try {letter}: of the {among} {language} words I know, {count} fits; {chance}% have "
            "it.",
            "Try {letter}: of the {among} {language} words I know, {count} fit; {chance}% have it.",
        )(letter=letter, chance=chance, count=count, among=advice.among, language=language)
    sentence = (
        Plural(
            "Try {letter}: {count} word fits; {chance}% have an {letter}.",
            "Try {letter}: {count} words fit; {chance}% have an {letter}.",
        )
        if letter in _READ_WITH_A_VOWEL_FIRST
        else Plural(
            "Try {letter}: {count} word fits; {chance}% have a {letter}.",
            "Try {letter}: {count} words fit; {chance}% have a {letter}.",
        )
    )
    return sentence(letter=letter, chance=chance, count=count)


def _percent(share: float) -> int:
    """100 is kept for a certainty."""
    return 100 if share > 1 - 1e-9 else min(99, round(100 * share))
