"""The commands of a round: while it is guessed at, and afterwards."""

from collections.abc import Callable
from functools import cache

from hangman_cli.game.controller import player, prompts, sharing
from hangman_cli.game.controller.commands import Command, Commands, Reply, giving_up
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.mode import Mode, source_of
from hangman_cli.game.controller.round.solo import Solo, hint_of, make, name_of
from hangman_cli.game.controller.setting_table import QUICK_KEYS
from hangman_cli.game.rules.attempt import Attempt, Practice
from hangman_cli.game.rules.challenge import MAX_WORDS, ORIGINS, Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.question import clue_of
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import (
    CLUE,
    CLUE_DOES,
    FREE_CLUE,
    FREE_HINT_DOES,
    HINT,
    NO_CLUE,
    NOTHING_TO_REDO,
    NOTHING_TO_UNDO,
    REDO,
    ROUND_IS_OVER,
    SOLVE,
    SOLVE_DOES,
    SOLVE_USAGE,
    TOOK_BACK,
    UNDO,
)
from hangman_cli.game.view.page import Paragraph
from hangman_cli.game.words.requests import LookUp

HERE_IS_THE_CLUE = Sentence("Here is the clue.")
YOUR_ANSWER = Sentence("The whole answer:")


def _undo(solo: Solo, _: str) -> Reply:
    round = solo.attempt.round
    return assisted(solo.attempt, Practice.UNDO, TOOK_BACK(move=name_of(round.undo(), round)))


def _reset(solo: Solo, _: str) -> Reply:
    solo.attempt.round.reset()
    return assisted(solo.attempt, Practice.UNDO, Sentence("Started over with the same word."))


def assisted(attempt: Attempt, reason: Practice, report: Sentence) -> Reply:
    sentences = [report]
    if not attempt.practice:
        sentences.append(Sentence("This is now a practice round."))
    if attempt.streak_at_risk:
        sentences.append(Sentence("Your streak starts over."))
    attempt.assist(reason)
    return [Paragraph(sentences)]


def _redo(solo: Solo, _: str) -> Reply:
    round = solo.attempt.round
    return [Sentence("Replayed {move}.")(move=name_of(round.redo(), round))]


def _solve(solo: Solo, text: str) -> Dialogue[Reply]:
    return [
        (yield from make(solo, prompts.read_whole_answer(solo.session, solo.attempt.round, text)))
    ]


def _clue(solo: Solo, _: str) -> Dialogue[Reply]:
    attempt = solo.attempt
    if not (
        attempt.terms.clue or attempt.terms.emoji or attempt.terms.note
    ):  # A meaning loads only when needed.
        gloss = yield from LookUp(
            attempt.round.secret, source_of(attempt), solo.session.locale
        ).ask()
        attempt.terms = attempt.terms._replace(clue=gloss.clue, emoji=gloss.emoji)
    if not (attempt.terms.emoji or clue_of(attempt.terms.entry(attempt.round.secret))):
        raise Refused(NO_CLUE)
    paid, seen, attempt.clue_shown = _clue_costs(attempt), attempt.clue_shown, True
    if paid and not seen:
        return [Paragraph([HERE_IS_THE_CLUE, Sentence("That cost half of this word's points.")])]
    return [HERE_IS_THE_CLUE if paid or attempt.clues_left is not None else FREE_CLUE]


def _hint(solo: Solo, _: str) -> Reply:
    attempt, before = solo.attempt, solo.attempt.hints
    told = [hint_of(attempt.take_hint(), attempt.round)]
    if attempt.hints > before and not attempt.practice:
        told.append(Sentence("That cost a quarter of this word's points."))
    return [Paragraph(told)]


def _clue_costs(attempt: Attempt) -> bool:
    return attempt.terms.clue_is_a_hint and not attempt.practice


def share_the_round(solo: Solo, _: str) -> Dialogue[Reply]:
    attempt, round = solo.attempt, solo.attempt.round
    clue = "" if attempt.terms.clue_is_a_hint else attempt.terms.clue  # A friend's would be free.
    entries, tallies = (Entry(round.secret, clue),), (attempt.tally(),)
    rules = round.starting_lives, round.alphabet.strict, round.picture
    challenge = Challenge(entries, *rules, str(solo.name), tallies, round.alphabet.code)
    origin = attempt.series.origin if attempt.series else attempt.terms.mode
    challenge = challenge._replace(origin=origin if origin in ORIGINS else "")
    series = attempt.series and attempt.series.after(attempt.tally())
    if (
        series
        and series.finished
        and attempt.practice is Practice.CHALLENGE
        and series.size <= MAX_WORDS
    ):
        challenge = challenge._replace(
            entries=series.entries, tallies=series.tallies, language=series.language
        )
    yield from sharing.note_as_sent(solo.session, challenge)
    return sharing.invitation(solo.session, challenge)


def _no_share(solo: Solo) -> Sentence | None:
    return (
        Sentence("A replay cannot be shared.") if solo.attempt.practice is Practice.REPLAY else None
    )


def _scores(solo: Solo, _: str) -> Dialogue[Reply]:
    return [(yield from player.scores(solo.session))]


def _no_undo(solo: Solo) -> Sentence | None:
    return None if solo.attempt.round.history.can_undo else NOTHING_TO_UNDO


def _no_redo(solo: Solo) -> Sentence | None:
    return None if solo.attempt.round.history.can_redo else NOTHING_TO_REDO


def _no_clue(solo: Solo) -> Sentence | None:
    attempt = solo.attempt
    if attempt.clues_left == 0 and not attempt.clue_shown:
        return Sentence("You have no clue to spend. Finding words earns them.")
    terms = attempt.terms
    return None if terms.clue or terms.note or terms.clue_is_a_hint else NO_CLUE


def _no_hint(solo: Solo) -> Sentence | None:
    attempt = solo.attempt
    if attempt.hints_left == 0 and not attempt.over and attempt.next_hint() not in attempt.hinted:
        return Sentence("You have no hint to spend. Finding words earns them.")
    return None


def _if_it_ends_a_streak(solo: Solo) -> Sentence | None:
    return _ending_the_streak(solo) if solo.attempt.streak_at_risk else None


def _what_giving_up_ends(solo: Solo) -> Sentence | None:
    if solo.attempt.run_to_keep:
        return Sentence("This ends your run. Go on?")
    return _ending_the_streak(solo) if solo.attempt.at_stake else None


def _ending_the_streak(solo: Solo) -> Sentence | None:
    streak = solo.session.record.streak
    return Sentence("This ends your streak of {streak}. Go on?")(streak=streak) if streak else None


def _quick_keys(solo: Solo, _: str) -> Dialogue[Reply]:
    is_on = not solo.session.setting(QUICK_KEYS)
    yield from player.choose(solo.session, QUICK_KEYS, is_on)
    return [
        Sentence("Quick keys are on. /quick turns them off.")
        if is_on
        else Sentence("Quick keys are off.")
    ]


def assisting(
    name: str,
    label: Sentence,
    help: Sentence,
    action: Callable[[Solo, str], Reply | Dialogue[Reply]],
    why_not: Callable[[Solo], Sentence | None] | None = None,
) -> Command[Solo]:
    """A command that turns the round into practice, which after a miss ends the streak."""
    warned = Sentence("{help}; after a miss that ends your streak")(help=help)
    return Command(
        name,
        label,
        lambda solo: help if solo.attempt.practice else warned,
        action,
        why_not,
        stake=_if_it_ends_a_streak,
    )


def _clue_help(solo: Solo) -> Sentence:
    return (
        Sentence("show what the word means, for half its points")
        if _clue_costs(solo.attempt)
        else CLUE_DOES
    )


def _hint_help(solo: Solo) -> Sentence:
    return (
        FREE_HINT_DOES
        if solo.attempt.practice
        else Sentence("name a letter, for a quarter of the points")
    )


_DURING: list[Command[Solo]] = [
    assisting(
        "/undo", UNDO, Sentence("take back a guess; the round becomes practice"), _undo, _no_undo
    ),
    Command("/redo", REDO, Sentence("replay a guess that you took back"), _redo, _no_redo),
    assisting(
        "/reset",
        Sentence("Start over"),
        Sentence("start this word over, as practice"),
        _reset,
        _no_undo,
    ),
    Command("/solve", SOLVE, SOLVE_DOES, _solve, usage=SOLVE_USAGE, prompt=YOUR_ANSWER),
    Command("/clue", CLUE, _clue_help, _clue, _no_clue),
    Command("/hint", HINT, _hint_help, _hint, _no_hint),
    giving_up(_what_giving_up_ends),
]
_AFTERWARDS: list[Command[Solo]] = [
    Command(
        "/share",
        Sentence("Share"),
        Sentence("challenge a friend to the same word"),
        share_the_round,
        _no_share,
    ),
]
_SCORES: Command[Solo] = Command(
    "/scores", Sentence("Scores"), Sentence("show the leaderboard and your record"), _scores
)


_QUICK: Command[Solo] = Command(
    "/quick",
    Sentence("Quick keys"),
    Sentence("turn quick keys on or off"),
    _quick_keys,
    listed=False,
)


def while_guessing(solo: Solo) -> Commands[Solo]:
    features = solo.session.features
    return _tables(solo.mode, features.while_guessing, features.afterwards)[0]


def afterwards(solo: Solo) -> Commands[Solo]:
    features = solo.session.features
    return _tables(solo.mode, features.while_guessing, features.afterwards)[1]


@cache
def _tables(
    mode: Mode, more_during: tuple[Command[Solo], ...], more_after: tuple[Command[Solo], ...]
) -> tuple[Commands[Solo], Commands[Solo]]:
    """The commands during a round and after it. Each table refuses the other's, with the reason."""
    during = (*_DURING, *more_during)
    after = {it.name: it for it in (*more_after, *_AFTERWARDS, *mode.afterwards)}.values()
    while_guessing = Commands(
        *(it.refused(mode.why_forbidden, True) if it.name in mode.forbids else it for it in during),
        *(it.refused(Sentence("That is for after the round.")) for it in after),
        _SCORES.refused(None),
        _QUICK,
        pinned=("/solve", "/clue", "/hint"),
        how_to_play=[
            Sentence("Guess one letter at a time. Each wrong letter costs a life.", "strong")
        ],
    )
    return while_guessing, Commands(
        *(it.refused(ROUND_IS_OVER) for it in during), *after, _SCORES, _QUICK
    )
