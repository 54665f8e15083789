"""The game that a challenge code describes, and the comparison with its sender."""

from collections.abc import Sequence
from functools import partial

from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import series
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.attempt import Attempt, Practice
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.rules.series import Series, merit
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage import codes
from hangman_cli.game.storage.requests import Failed, LoadChallenge, NoteChallenge
from hangman_cli.game.text import name_key
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.card import tally_of
from hangman_cli.game.view.context import Text
from hangman_cli.game.view.page import Table

ORIGINS = {
    "evil": Sentence(
        "The sender played the evil host, which dodged. This word holds still.", "notice"
    ),
    "invented": Sentence("This word is made up. Go by how it would sound.", "notice"),
}
ROWS_COMPARED = 5  # More words than this are compared by their totals.


def deal(session: Session, given: Challenge | None) -> Dialogue[Game[Attempt]]:
    """Where the player left this challenge, or else its first round."""
    challenge = given or (yield from _ask_code())
    for game in session.saved.values():
        if game.current.terms.mode == MODE.name and _is_under_way(game.current, challenge):
            return game
    senders = (challenge.sender,) if challenge.sender else ()
    words = Series(challenge.entries, (), senders, challenge.tallies, language=challenge.language)
    rules = challenge.round(0, session.picture)
    attempt = series.attempt_at(session, MODE, words._replace(origin=challenge.origin), rules)
    if first_time := (yield from _first_time(session, challenge)):
        attempt.practice = Practice.REPLAY
        for told in (
            Sentence(
                "You have played this before. The first time counts, and this is a replay.",
                "notice",
            ),
            *_recalled(session.player.name, words, first_time),
        ):
            session.tell(told)
    elif senders:
        session.tell(Sentence("{name} has challenged you.", "notice")(name=challenge.sender))
    if challenge.origin:
        session.tell(ORIGINS[challenge.origin])
    return saving.new_game(session, attempt)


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
    """How the player did, if they have finished this challenge or sent it."""
    digests = challenge.of_this_sender(), challenge.of_any_sender()
    found = yield from LoadChallenge(session.player.id, digests).ask()
    return () if found is None or isinstance(found, Failed) else found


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
                *_recalled(you.name, words, first_time),
            ]
            if first_time
            else []
        )
    if not session.guest:
        yield from NoteChallenge(you.id, challenge.of_this_sender(), words.tallies).ask()
    comparison = _comparison(you.name, words, words.tallies) if words.rival else []
    return comparison + (series.summary(words) if words.size > 1 else [])


def _recalled(name: str, words: Series, first_time: Sequence[Tally]) -> Reply:
    """Shows a first result again, beside the sender's unless that is the player's own."""
    is_their_own = words.players == (name,) and words.rival == tuple(first_time)
    if is_their_own or not words.rival:
        return [_table(words, [name], [first_time])]
    return _comparison(name, words, first_time)


def _comparison(name: str, words: Series, own: Sequence[Tally]) -> Reply:
    [sender] = words.players
    names: list[Text] = [name, sender]
    if name_key(sender) == name_key(name):
        names = [Sentence("{name} (you)")(name=name), Sentence("{name} (sender)")(name=sender)]
    own_merit, their_merit = merit(own), merit(words.rival)
    result = Sentence("{name} wins the challenge.", "strong")(
        name=names[0] if own_merit > their_merit else names[1]
    )
    table = _table(words, names, [own, words.rival])
    return [table, Sentence("It is a tie.", "strong") if own_merit == their_merit else result]


def _table(words: Series, names: Sequence[Text], columns: Sequence[Sequence[Tally]]) -> Table:
    rows: list[Sequence[Text]] = [(Sentence("In all"), *map(_total, columns))]
    if words.size <= ROWS_COMPARED:
        rows = [
            (series.capitals(words, entry.word), *map(tally_of, tallies))
            for entry, *tallies in zip(words.entries, *columns, strict=False)
        ]
    return Table(("", *names), rows)


def _total(tallies: Sequence[Tally]) -> Text:
    wins, helped, misses = merit(tallies)
    return Sentence("won {won}, with help {helped}, misses {misses}")(
        won=wins, helped=-helped, misses=-misses
    )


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
    continue_label=lambda attempt: series.continue_label(attempt, _title(attempt)),
)
