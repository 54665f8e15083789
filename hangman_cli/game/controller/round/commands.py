"""The commands of a round: while it is guessed at, and afterwards."""

from collections.abc import Callable
from functools import cache

from hangman_cli.computer.controller import advice
from hangman_cli.game.controller import player
from hangman_cli.game.controller.commands import Command, Commands, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.mode import Mode, source_of
from hangman_cli.game.controller.round.solo import Solo, make, name_of
from hangman_cli.game.rules.attempt import Attempt, Practice
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import HINT_COST
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.page import Paragraph
from hangman_cli.game.view.sentences import learning
from hangman_cli.game.view.sentences import rounds as said
from hangman_cli.game.words.requests import LookUp
from hangman_cli.learning.controller import sound

HOW_TO_PLAY = Sentence("Guess one letter at a time. Each wrong letter costs a life.", "strong")
YOUR_ANSWER = Sentence("The whole answer:")
REALLY_GIVE_UP = Sentence("Give up this word?")
_REALLY_END_THE_STREAK = Sentence("This ends your streak of {streak}. Go on?")


def _undo(solo: Solo, _: str) -> Reply:
    round = solo.attempt.round
    return _assisted(solo.attempt, Practice.UNDO, said.TOOK_BACK(move=name_of(round.undo(), round)))


def _reset(solo: Solo, _: str) -> Reply:
    solo.attempt.round.reset()
    return _assisted(solo.attempt, Practice.UNDO, said.STARTED_OVER)


def _auto(solo: Solo, _: str) -> Dialogue[Reply]:
    round = solo.attempt.round
    move = round.read_letter((yield from advice.advise(solo, round)).letter)
    told = _assisted(
        solo.attempt, Practice.AUTO, said.COMPUTER_GUESSED(letter=name_of(move, round))
    )
    return [*told, (yield from make(solo, move))]


def _assisted(attempt: Attempt, reason: Practice, report: Sentence) -> Reply:
    sentences = [report]
    if not attempt.practice:
        sentences.append(said.NOW_PRACTICE)
    if attempt.streak_at_risk:
        sentences.append(said.STREAK_ENDS)
    attempt.assist(reason)
    return [Paragraph(sentences)]


def _redo(solo: Solo, _: str) -> Reply:
    round = solo.attempt.round
    return [said.REPLAYED(move=name_of(round.redo(), round))]


def _solve(solo: Solo, text: str) -> Dialogue[Reply]:
    return [(yield from make(solo, solo.attempt.round.read_answer(text)))]


def _clue(solo: Solo, _: str) -> Dialogue[Reply]:
    attempt = solo.attempt
    if not (attempt.terms.clue or attempt.terms.emoji):  # A meaning loads only when needed.
        gloss = yield from LookUp(
            attempt.round.secret, source_of(attempt), solo.session.locale
        ).ask()
        if not (gloss.clue or gloss.emoji):
            raise Refused(said.NO_CLUE)
        attempt.terms = attempt.terms._replace(clue=gloss.clue, emoji=gloss.emoji)
    paid, seen, attempt.clue_shown = _clue_costs(attempt), attempt.clue_shown, True
    if paid and not seen:
        return [Paragraph([said.HERE_IS_THE_CLUE, said.THAT_COST(cost=HINT_COST)])]
    return [said.HERE_IS_THE_CLUE if paid else said.FREE_CLUE]


def _clue_costs(attempt: Attempt) -> bool:
    return attempt.terms.clue_is_a_hint and not attempt.practice


def _give_up(solo: Solo, _: str) -> Reply:
    solo.attempt.gave_up = True
    return []


def _share(solo: Solo, _: str) -> Dialogue[Reply]:
    # The first board need not wait for these.
    from hangman_cli.game.controller import sharing
    from hangman_cli.game.rules.challenge import MAX_WORDS, ORIGINS, Challenge

    attempt, round = solo.attempt, solo.attempt.round
    clue = "" if attempt.terms.clue_is_a_hint else attempt.terms.clue  # A friend's would be free.
    entries, tallies = (Entry(round.secret, clue),), (attempt.tally(),)
    rules = round.starting_lives, round.alphabet.strict, round.picture
    challenge = Challenge(entries, *rules, solo.name, tallies, round.alphabet.code)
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


def _say(solo: Solo, _: str) -> Dialogue[Reply]:
    word = yield from solo.as_a_word_to_learn()
    return (yield from sound.say_on_request(solo.session, word.entry, word.language))


def _no_share(solo: Solo) -> Sentence | None:
    return said.NO_SHARING_A_REPLAY if solo.attempt.practice is Practice.REPLAY else None


def _scores(solo: Solo, _: str) -> Dialogue[Reply]:
    return [(yield from player.scores(solo.session))]


def _no_undo(solo: Solo) -> Sentence | None:
    return None if solo.attempt.round.history.can_undo else said.NOTHING_TO_UNDO


def _no_redo(solo: Solo) -> Sentence | None:
    return None if solo.attempt.round.history.can_redo else said.NOTHING_TO_REDO


def _no_clue(solo: Solo) -> Sentence | None:
    return None if solo.attempt.terms.clue or solo.attempt.terms.clue_is_a_hint else said.NO_CLUE


def _no_review(solo: Solo) -> Sentence | None:
    return None if solo.attempt.round.history.can_undo else said.NOTHING_TO_REVIEW


def _if_it_ends_a_streak(solo: Solo) -> Sentence | None:
    streak = solo.session.record.streak
    return _REALLY_END_THE_STREAK(streak=streak) if streak and solo.attempt.streak_at_risk else None


def _assisting(
    name: str,
    label: Sentence,
    help: Sentence,
    action: Callable[[Solo, str], Reply | Dialogue[Reply]],
    why_not: Callable[[Solo], Sentence | None] | None = None,
) -> Command[Solo]:
    """A command that turns the round into practice, which after a miss ends the streak."""
    warned = said.ENDS_A_STREAK(help=help)
    return Command(
        name,
        label,
        lambda solo: help if solo.attempt.practice else warned,
        action,
        why_not,
        confirm=_if_it_ends_a_streak,
    )


def _clue_help(solo: Solo) -> Sentence:
    return _PAID_CLUE if _clue_costs(solo.attempt) else said.CLUE_DOES


def _hint_help(solo: Solo) -> Sentence:
    return said.FREE_HINT_DOES if solo.attempt.practice else _PAID_HINT


_PAID_CLUE, _PAID_HINT = said.PAID_CLUE_DOES(cost=HINT_COST), said.HINT_DOES(cost=HINT_COST)

_DURING: list[Command[Solo]] = [
    _assisting("/undo", said.UNDO, said.UNDO_DOES, _undo, _no_undo),
    Command("/redo", said.REDO, said.REDO_DOES, _redo, _no_redo),
    _assisting("/reset", said.RESET, said.RESET_DOES, _reset, _no_undo),
    Command(
        "/solve", said.SOLVE, said.SOLVE_DOES, _solve, usage=said.SOLVE_USAGE, prompt=YOUR_ANSWER
    ),
    Command("/clue", said.CLUE, _clue_help, _clue, _no_clue),
    Command("/hint", said.HINT, _hint_help, advice.hint),
    _assisting("/auto", said.AUTO, said.AUTO_DOES, _auto),
    Command("/giveup", said.GIVE_UP, said.GIVE_UP_DOES, _give_up, confirm=REALLY_GIVE_UP),
]
_AFTERWARDS: list[Command[Solo]] = [
    Command("/review", said.REVIEW, said.REVIEW_DOES, advice.review, _no_review),
    Command("/share", said.SHARE, said.SHARE_DOES, _share, _no_share),
    Command("/say", learning.SAY, learning.SAY_DOES, _say),
]
_SCORES: Command[Solo] = Command("/scores", said.SCORES, said.SCORES_DOES, _scores)


@cache
def while_guessing(mode: Mode) -> Commands[Solo]:
    return Commands(
        *(c.refused(mode.why_forbidden, True) if c.name in mode.forbids else c for c in _DURING),
        *(each.refused(said.FOR_AFTERWARDS) for each in (*_AFTERWARDS, *mode.afterwards)),
        _SCORES.refused(None),
        pinned=("/undo", "/solve", "/clue", "/hint"),
        how_to_play=[HOW_TO_PLAY],
    )


@cache
def afterwards(mode: Mode) -> Commands[Solo]:
    too_late = (each.refused(said.IS_OVER) for each in _DURING)
    return Commands(*too_late, *_AFTERWARDS, _SCORES, *mode.afterwards)
