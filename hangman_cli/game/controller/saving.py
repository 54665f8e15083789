"""Saving games and counting results.

Each game has a key of its own, so saving one never overwrites another. An older game goes only by
``_retire``, and one that is worth keeping only after its warning has been on the screen.
"""

from typing import Any

from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game, P
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.attempt import Attempt, Practice, Slot
from hangman_cli.game.rules.entry import Entry, Word
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.rules.scoring import Record, Result
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage import saved_game
from hangman_cli.game.storage.requests import Commit, Enrol, Failed, Player, SaveGame, Stale
from hangman_cli.game.view.context import Shown

MOST_IN_A_SLOT = 5


class Overtaken(Exception):
    """Another window has changed this game, so this copy is stale."""

    def __init__(self, key: str) -> None:
        self.key = key


def new_game(session: Session, current: P) -> Game[P]:
    return Game(current, current.terms.round_id, as_guest=session.guest)


def begin(session: Session, game: Game[Any]) -> Dialogue[None]:
    """Saves a game as it comes on the screen, which also takes it from any other window."""
    if not game.begun:
        yield from _make_room(session, game)
    if game.stored and not game.as_guest:
        if (save := _save(session, game)).state != game.stored:
            yield from _write(session, game, Commit(save))
    # A round that has only been looked at is not saved over one that was being played.
    elif game.worth_keeping or not game.displaces:
        yield from keep(session, game)


def warning(game: Game[Any]) -> list[Shown]:
    if any(older.at_stake for older in game.displaces):
        return [
            Sentence(
                "Playing this gives up your saved round, as a loss. /menu can continue it.",
                "notice",
            )
        ]
    return (
        [Sentence("Playing this ends your saved round. /menu can continue it.", "notice")]
        if game.displaces
        else []
    )


def keep(session: Session, game: Game[Any], ends_streak: bool = False) -> Dialogue[None]:
    save = _save(session, game)
    # A Commit is answered only once it is stored, so a stale move is refused before it is shown.
    must_wait = ends_streak or session.has_other_devices
    yield from _write(session, game, Commit(save, ends_streak=ends_streak) if must_wait else save)
    if game.begun:
        yield from _displace(session, game)


def keep_with_outcome(
    session: Session, game: Game[Any], outcome: Outcome, entry: Entry
) -> Dialogue[None]:
    """The word joins the player's own."""
    yield from _write(session, game, Commit(_save(session, game), outcome=outcome, kept_word=entry))


def finish(
    session: Session,
    game: Game[Attempt],
    goes_on: bool,
    guesser: str = "",
    kept_word: Word | None = None,
) -> Dialogue[Failed | None]:
    """Counts the round for ``guesser``, by default the player. A game that ``goes_on`` is kept."""
    if game.at_stake or goes_on:
        yield from _displace(session, game)
    game.displaces = []
    commit = Commit(_save(session, game, goes_on), run=game.current.run_to_keep)
    if game.current.practice is not Practice.REPLAY:
        outcome = _outcome(game.current)._replace(day=session.world.today(), at=session.world.now())
        commit = commit._replace(result=game.current.result(), outcome=outcome)
        if kept_word:
            outcome = outcome._replace(language=kept_word.language)
            commit = commit._replace(outcome=outcome, kept_word=kept_word.entry)
    if guesser and guesser != session.player.name:
        newcomer = Player(session.world.new_id(), guesser)
        commit = commit._replace(counted_for=Enrol(session.world.device, newcomer))
    failure = yield from _write(session, game, commit)
    result = game.current.result()
    if session.is_on_a_terminal:  # Only there is a session summed up when it ends.
        session.played.append(result._replace(points=0) if failure else result)
    return failure


def close(session: Session, game: Game[Any]) -> Dialogue[None]:
    """Retires a game that the player has played out or moved on from."""
    if game.key in session.saved:
        yield from _write(session, game, _save(session, game, goes_on=False))


def fell_behind(session: Session, failure: Failed) -> None:
    if not session.behind:
        session.tell(
            Sentence("Playing on without saving: {reason}.", "notice")(reason=failure.reason)
        )
    session.behind = True


def _outcome(attempt: Attempt) -> Outcome:
    round, terms = attempt.round, attempt.terms
    return Outcome(
        player="",
        word=round.secret,
        language=round.alphabet.code,
        activity=terms.mode,
        mark=Mark.FOUND if round.won else Mark.MISSED,
        misses=attempt.misses,
        hints=attempt.hints,
    )


def _make_room(session: Session, game: Game[Any]) -> Dialogue[None]:
    older = [
        each
        for each in session.saved.values()
        if each.key != game.key and _slot(each) == _slot(game)
    ]
    game.displaces = [each for each in older if each.worth_keeping]
    spare = [each for each in older if not each.worth_keeping]
    unplayed = [each for each in game.displaces if not each.begun]
    if len(unplayed) >= MOST_IN_A_SLOT:
        game.displaces.remove(unplayed[0])
        spare.append(unplayed[0])
        session.tell(
            Sentence("The oldest of your unplayed games has made way for this one.", "notice")
        )
    for each in spare:
        yield from _retire(session, each)


def _slot(game: Game[Any]) -> object:
    """Each language has a daily word, and so a slot for it, of its own."""
    slot = game.current.terms.slot
    return slot, game.as_guest, game.current.round.alphabet.code if slot == Slot.DAILY else ""


def _displace(session: Session, game: Game[Any]) -> Dialogue[None]:
    older, game.displaces = game.displaces, []
    for each in older:
        if (yield from _retire(session, each)) and each.at_stake:
            session.tell(Sentence("Your saved round was given up, and counts as a loss.", "notice"))


def _retire(session: Session, game: Game[Any]) -> Dialogue[bool]:
    """False if another window has played it since: then it is theirs, and stays."""
    result: Result | None = None
    # Counted even as practice, so that a copy in another window cannot be won as ranked.
    if game.begun and game.current.terms.slot in (Slot.RANKED, Slot.DAILY):
        result = game.current.result()
    try:
        yield from _write(session, game, Commit(_save(session, game, goes_on=False), result))
    except Overtaken:
        return False
    if game.begun and (abandon := session.features.mode(game.current.terms.mode).on_abandoning):
        yield from abandon(session, game.current)
    return True


def _save(session: Session, game: Game[Any], goes_on: bool = True) -> SaveGame:
    state = ""
    if goes_on:
        form = session.features.form_of(game.current.terms.mode)
        state = "unstored" if game.as_guest else saved_game.dump(game.current, form, session.id)
    return SaveGame(session.player.id, game.key, game.current.terms.round_id, game.stored, state)


def _write(session: Session, game: Game[Any], write: SaveGame | Commit) -> Dialogue[Failed | None]:
    save = write.save if isinstance(write, Commit) else write
    session.saved.pop(game.key, None)
    answer = None if game.as_guest else (yield from write.ask())
    if isinstance(answer, Stale):
        raise Overtaken(game.key)
    if save.state:
        session.saved[game.key] = game
    if isinstance(answer, Record):
        session.record = answer._replace(name=session.player.name)
    if not isinstance(answer, Failed) or answer.waiting:
        game.stored = save.state
    if isinstance(answer, Failed):
        fell_behind(session, answer)
        return answer
    return None
