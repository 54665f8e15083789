"""The table of commands for a round."""

from collections.abc import Callable

from hangman_cli.controller import player, sharing
from hangman_cli.controller.commands import Command, Commands, Reply
from hangman_cli.controller.dialogue import Dialogue
from hangman_cli.controller.mode import source_of
from hangman_cli.controller.round import advice
from hangman_cli.controller.round.play import Play, make, name_of
from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.rules.attempt import Attempt, Practice
from hangman_cli.rules.challenge import MAX_WORDS, Challenge
from hangman_cli.rules.entry import Entry
from hangman_cli.rules.scoring import HINT_COST
from hangman_cli.view.page import Paragraph
from hangman_cli.view.sentences import rounds as said
from hangman_cli.wordlists.requests import Gloss, LookUp


def _undo(play: Play, _: str) -> Reply:
    round = play.attempt.round
    return _assisted(play.attempt, Practice.UNDO, said.TOOK_BACK(move=name_of(round.undo(), round)))


def _reset(play: Play, _: str) -> Reply:
    play.attempt.round.reset()
    return _assisted(play.attempt, Practice.UNDO, said.STARTED_OVER)


def _auto(play: Play, _: str) -> Dialogue[Reply]:
    round = play.attempt.round
    move = round.read_letter((yield from advice.advise(play, round)).letter)
    told = _assisted(
        play.attempt, Practice.AUTO, said.COMPUTER_GUESSED(letter=name_of(move, round))
    )
    return [*told, (yield from make(play, move))]


def _assisted(attempt: Attempt, reason: Practice, report: Sentence) -> Reply:
    sentences = [report, *[said.NOW_PRACTICE] * (not attempt.practice)]
    sentences += [said.STREAK_ENDS] * attempt.streak_at_risk
    attempt.assist(reason)
    return [Paragraph(sentences)]


def _redo(play: Play, _: str) -> Reply:
    round = play.attempt.round
    return [said.REPLAYED(move=name_of(round.redo(), round))]


def _solve(play: Play, text: str) -> Dialogue[Reply]:
    return [(yield from make(play, play.attempt.round.read_answer(text)))]


def _clue(play: Play, _: str) -> Dialogue[Reply]:
    attempt = play.attempt
    if not (attempt.terms.clue or attempt.terms.emoji):  # A meaning loads only when needed.
        gloss: Gloss = yield LookUp(attempt.round.secret, source_of(attempt), play.session.locale)
        if not (gloss.clue or gloss.emoji):
            raise Refused(said.NO_CLUE)
        attempt.terms = attempt.terms._replace(clue=gloss.clue, emoji=gloss.emoji)
    paid, seen, attempt.clue_shown = _clue_costs(attempt), attempt.clue_shown, True
    if paid and not seen:
        return [Paragraph([said.HERE_IS_THE_CLUE, said.THAT_COST(cost=HINT_COST)])]
    return [said.HERE_IS_THE_CLUE if paid else said.FREE_CLUE]


def _clue_costs(attempt: Attempt) -> bool:
    return attempt.terms.clue_is_a_hint and not attempt.practice


def _give_up(play: Play, _: str) -> Reply:
    play.attempt.gave_up = True
    return []


def _share(play: Play, _: str) -> Reply:
    attempt, round = play.attempt, play.attempt.round
    clue = "" if attempt.terms.clue_is_a_hint else attempt.terms.clue  # A friend's would be free.
    entries, outcomes = (Entry(round.secret, clue),), (attempt.outcome(),)
    rules = round.starting_lives, round.alphabet.strict, round.picture
    challenge = Challenge(entries, *rules, play.name, outcomes, round.alphabet.code)
    series = attempt.series and attempt.series.after(attempt.outcome())
    if (
        series
        and series.finished
        and attempt.practice is Practice.CHALLENGE
        and series.size <= MAX_WORDS
    ):
        challenge = challenge._replace(
            entries=series.entries, outcomes=series.outcomes, language=series.language
        )
    return sharing.invitation(play.session, challenge)


def _scores(play: Play, _: str) -> Dialogue[Reply]:
    return [(yield from player.scores(play.session))]


def playing(play: Play) -> bool:
    return not play.attempt.over


def over(play: Play) -> bool:
    return play.attempt.over


def _during(
    name: str, unless: Callable[[Attempt], Sentence | None] = lambda _: None
) -> Callable[[Play], Sentence | None]:
    def why_not(play: Play) -> Sentence | None:
        if play.attempt.over:
            return said.IS_OVER
        return play.mode.why_forbidden if name in play.mode.forbids else unless(play.attempt)

    return why_not


def afterwards(play: Play) -> Sentence | None:
    return None if play.attempt.over else said.FOR_AFTERWARDS


def _no_undo(attempt: Attempt) -> Sentence | None:
    return None if attempt.round.history.can_undo else said.NOTHING_TO_UNDO


def _no_redo(attempt: Attempt) -> Sentence | None:
    return None if attempt.round.history.can_redo else said.NOTHING_TO_REDO


def _no_clue(attempt: Attempt) -> Sentence | None:
    return None if attempt.terms.clue or attempt.terms.clue_is_a_hint else said.NO_CLUE


def _no_review(play: Play) -> Sentence | None:
    return afterwards(play) or (
        None if play.attempt.round.history.can_undo else said.NOTHING_TO_REVIEW
    )


def _costing_the_streak(help: Sentence) -> Callable[[Play], Sentence]:
    warned = said.ENDS_A_STREAK(help=help)
    return lambda play: help if play.attempt.practice else warned


def _clue_help(play: Play) -> Sentence:
    return _PAID_CLUE if _clue_costs(play.attempt) else said.CLUE_DOES


def _hint_help(play: Play) -> Sentence:
    return said.FREE_HINT_DOES if play.attempt.practice else _PAID_HINT


_PAID_CLUE, _PAID_HINT = said.PAID_CLUE_DOES(cost=HINT_COST), said.HINT_DOES(cost=HINT_COST)

COMMANDS: Commands[Play] = Commands(
    Command(
        "/undo",
        said.UNDO,
        _costing_the_streak(said.UNDO_DOES),
        _undo,
        _during("/undo", _no_undo),
        playing,
    ),
    Command("/redo", said.REDO, said.REDO_DOES, _redo, _during("/redo", _no_redo), playing),
    Command(
        "/reset",
        said.RESET,
        _costing_the_streak(said.RESET_DOES),
        _reset,
        _during("/reset", _no_undo),
        playing,
    ),
    Command(
        "/solve", said.SOLVE, said.SOLVE_DOES, _solve, _during("/solve"), playing, said.SOLVE_USAGE
    ),
    Command("/clue", said.CLUE, _clue_help, _clue, _during("/clue", _no_clue), playing),
    Command("/hint", said.HINT, _hint_help, advice.hint, _during("/hint"), playing),
    Command(
        "/auto", said.AUTO, _costing_the_streak(said.AUTO_DOES), _auto, _during("/auto"), playing
    ),
    Command("/giveup", said.GIVE_UP, said.GIVE_UP_DOES, _give_up, _during("/giveup"), playing),
    Command("/review", said.REVIEW, said.REVIEW_DOES, advice.review, _no_review, over),
    Command("/share", said.SHARE, said.SHARE_DOES, _share, afterwards, over),
    Command("/scores", said.SCORES, said.SCORES_DOES, _scores, listed=over),
)
