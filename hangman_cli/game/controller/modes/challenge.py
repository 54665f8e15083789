"""The game that a challenge code describes, and the comparison with its sender."""

from collections.abc import Sequence
from functools import partial

from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.modes import daily
from hangman_cli.game.controller.round import series
from hangman_cli.game.controller.round.comparing import comparison, recalled
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.attempt import Attempt, Practice, Slot
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.rules.series import Series
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage import codes
from hangman_cli.game.storage.requests import Failed, LoadChallenge, NoteChallenge
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.card import EndCard
from hangman_cli.game.view.page import Heading

ORIGINS = {
    "evil": Sentence(
        "The sender played the evil host, which dodged. This word holds still.", "notice"
    ),
    "invented": Sentence("This word is made up. Go by how it would sound.", "notice"),
}


CHALLENGED = Sentence("{name} has challenged you.", "notice")
PLAYED_BEFORE = Sentence(
    "You have played this before. The first time counts, and this is a replay.", "notice"
)


def deal(session: Session, given: Challenge | None) -> Dialogue[Game[Attempt]]:
    """Where the player left this challenge, or else its first round."""
    challenge = given or (yield from _ask_code())
    for game in session.saved.values():
        if game.current.terms.mode == MODE.name and _is_under_way(game.current, challenge):
            return game
    senders = (challenge.sender,) if challenge.sender else ()
    words = Series(challenge.entries, (), senders, challenge.tallies, language=challenge.language)
    first_time = yield from _first_time(session, challenge)
    if not first_time and (day := (yield from daily.day_of(session, challenge))):
        session.tell(CHALLENGED(name=challenge.sender))
        return (yield from daily.against(session, day, words))
    rules = challenge.round(0, session.picture)
    attempt = series.attempt_at(session, MODE, words._replace(origin=challenge.origin), rules)
    if first_time:
        attempt.practice = Practice.REPLAY
        yield from _recall(session, words, first_time)
    elif senders:
        session.tell(CHALLENGED(name=challenge.sender))
    if challenge.origin:
        session.tell(ORIGINS[challenge.origin])
    return saving.new_game(session, attempt)


def _recall(session: Session, words: Series, first_time: Sequence[Tally]) -> Dialogue[None]:
    """Shows the result that counts, and asks a person whether they want a replay."""
    results = recalled(session.player.name, words, first_time)
    if session.world.is_piped:
        for told in (PLAYED_BEFORE, *results):
            session.tell(told)
        return
    heading = Heading([session.player.name, Sentence("challenge")])
    yield session.screen(
        heading,
        "",
        EndCard([*results, Sentence("The first time is the one that counts.", "dim")]),
        "",
    )
    question = Question(
        Sentence("Play again? It is only a replay."), prompts.AGAIN_OR_NOT, yes_or_no=True
    )
    if not (yield from prompts.ask(question, partial(prompts.yes_or_no, session))):
        raise session.leaving()


def _challenge_of(attempt: Attempt) -> Challenge:
    words, round = series.so_far(attempt), attempt.round
    return Challenge(
        words.entries,
        round.starting_lives,
        round.alphabet.strict,
        sender="".join(words.players),
        tallies=words.rival,
        language=words.language,
        origin=words.origin,
    )


def _is_under_way(attempt: Attempt, challenge: Challenge) -> bool:
    is_the_same = _challenge_of(attempt) == challenge._replace(picture="")
    return is_the_same and not series.so_far(attempt).finished


def _first_time(session: Session, challenge: Challenge) -> Dialogue[Sequence[Tally]]:
    """How the player did, if they have finished or sent this, or played it as a daily word."""
    digests = challenge.of_this_sender(), challenge.of_any_sender()
    found = yield from LoadChallenge(session.player.id, digests).ask()
    if found and not isinstance(found, Failed):
        return found
    return (yield from daily.first_result(session, challenge))


def _abandon(session: Session, attempt: Attempt) -> Dialogue[None]:
    """Keeps a challenge that was left unfinished as its first result, with the misses made."""
    words = series.so_far(attempt)
    if attempt.practice is Practice.CHALLENGE and not (words.finished or session.guest):
        in_hand = () if attempt.over else (attempt.tally(),)
        tallies = (*words.tallies, *in_hand, *[Tally(False, 0)] * words.size)[: words.size]
        digest = _challenge_of(attempt).of_this_sender()
        yield from NoteChallenge(session.player.id, digest, tallies).ask()


def _ask_code() -> Dialogue[Challenge]:
    """Reads a code, which may have been broken into lines on its way here."""
    pieces: list[str] = []

    def understand(text: str) -> Challenge:
        if not text.strip():
            raise BackToMenu
        begins_again = text.strip().upper().startswith(codes.PREFIXES) or "#" in text
        whole = text if begins_again else "".join(pieces) + text
        pieces.clear()
        try:
            return codes.decode(whole)
        except codes.CutShort:
            pieces.append(whole)
            raise Refused(
                "That challenge code is cut short or mistyped. "
                "Paste the rest, or the whole code again."
            ) from None

    return prompts.ask(
        Question(Sentence("Challenge code (Enter for the menu):"), limit=codes.MAX_CODE), understand
    )


def _conclusion(session: Session, attempt: Attempt) -> Dialogue[Reply]:
    words, challenge, you = series.so_far(attempt), _challenge_of(attempt), session.player
    if attempt.practice is Practice.REPLAY:
        first_time = yield from _first_time(session, challenge)
        return (
            [
                Sentence("That was a replay. This is how it went the first time:", "notice"),
                *recalled(you.name, words, first_time),
            ]
            if first_time
            else []
        )
    if not session.guest:
        yield from NoteChallenge(you.id, challenge.of_this_sender(), words.tallies).ask()
    compared = comparison(you.name, words, words.tallies) if words.rival else []
    return compared + (series.summary(words) if words.size > 1 else [])


def _title(attempt: Attempt) -> Sentence:
    return (
        Sentence("challenge, word {number} of {size}")
        if series.so_far(attempt).size > 1
        else Sentence("challenge")
    )


MODE = Mode(
    "challenge",
    deal,
    partial(series.play_through, conclusion=_conclusion),
    lambda attempt: _title(attempt)(**series.number(attempt)),
    Practice.CHALLENGE,
    slot=Slot.CHALLENGE,
    greeting=lambda it: CHALLENGED(name=it.sender) if it and it.sender else None,
    on_abandoning=_abandon,
    continue_label=lambda attempt: series.continue_label(attempt, _title(attempt)),
)
