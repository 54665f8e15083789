"""The commands of a live room's host."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from hangman_cli.classroom.rooms.controller import seating, setups
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.requests import Entered, NoSuchRoom, OpenRoom, SeeRoom
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.powers import KNOWS_THE_WORDS
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.classroom.rooms.view.projector import Private
from hangman_cli.classroom.sentences import END, GAME_IS_OVER, NOT_OVER, ROOM_IS_GONE
from hangman_cli.game.controller.commands import Command, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.sentence import Sentence

GAMES_LISTED = 5


def _start(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    yield from visitor.act(Event(EventKind.STARTED, word=visitor.race.pace.word + 1))
    return []


def _skip(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    yield from visitor.act(Event(EventKind.SKIPPED, word=visitor.race.pace.word))
    return []


def _end(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    yield from visitor.act(Event(EventKind.CLOSED))
    return []


def _play_too(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    yield from visitor.take_a_seat()
    return []


def _again(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    session = visitor.session
    setup = yield from setups.redrawn(session, visitor.race.setup)
    if not setup.drawn_from:
        setup = _reshuffled(setup, session.world.rng)
    room = yield from OpenRoom(
        setup, visitor.player, session.world.device, follows=visitor.code
    ).ask()
    next_visitor = RoomSession(session, Entered(room, is_host=True))
    yield from next_visitor.act(Event(EventKind.FOLLOWED, text=visitor.code))
    if visitor.plays:
        yield from next_visitor.take_a_seat()
    yield from visitor.act(Event(EventKind.CONTINUED, text=room.code))
    return []


def _reshuffled(setup: Setup, rng: Random) -> Setup:
    entries = order = setup.challenge.entries
    while order == entries and len(set(entries)) > 1:
        order = tuple(rng.sample(entries, len(entries)))
    return setup._replace(challenge=setup.challenge._replace(entries=order))


def _lock(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    yield from visitor.act(Event(EventKind.LOCKED))
    return []


def _unlock(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    yield from visitor.act(Event(EventKind.UNLOCKED))
    return []


def _results(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    """Links to the results of this game and of those that led to it, the latest first."""
    links = (
        [Private(Sentence("This game:"), visitor.results_link)]
        if visitor.phase is Phase.OVER
        else []
    )
    code = visitor.race.pace.predecessor
    with suppress(NoSuchRoom):  # The earliest may have been deleted.
        while code and len(links) < GAMES_LISTED:
            room = yield from SeeRoom(code).ask()
            link = RoomSession(visitor.session, Entered(room, is_host=True)).results_link
            links.append(Private(Sentence("Earlier, in room {code}:")(code=code), link))
            code = room.race.pace.predecessor
    return (
        [Sentence("Results list the answers and everyone's marks.", "notice"), *links]
        if links
        else [ROOM_IS_GONE]
    )


def _words(visitor: RoomSession, _: str) -> Reply:
    told = Sentence(
        "The words to read out. Open them off the projector; your desk has them too.", "notice"
    )
    return [Private(told, f"{visitor.results_link}/words")]


def _has_no_words(visitor: RoomSession) -> Sentence | None:
    is_dictated = visitor.race.activity.is_spelled and not visitor.race.setup.drawn_from
    return None if is_dictated else Sentence("No word of this room needs reading out.")


def _has_no_results(visitor: RoomSession) -> Sentence | None:
    """Why results cannot be shown now. They list answers that may be played again."""
    if visitor.phase is Phase.PLAYING:
        return Sentence("That must wait until this word has ended.")
    return None if visitor.phase is Phase.OVER or visitor.race.pace.predecessor else NOT_OVER


def _may_not_start(visitor: RoomSession) -> Sentence | None:
    if visitor.phase is not Phase.WAITING:
        return Sentence("The game has started.")
    is_empty = not any(visitor.race.roster.here())
    return Sentence("Nobody has joined yet. The game needs a player.") if is_empty else None


def _before_ending(visitor: RoomSession) -> Sentence | None:
    return None if visitor.phase is Phase.WAITING else Sentence("End the game for everyone?")


def _may_not_play(visitor: RoomSession) -> Sentence | None:
    if not visitor.race.setup.drawn_from:
        return KNOWS_THE_WORDS
    if visitor.seat:
        return Sentence("You have a seat.")
    return GAME_IS_OVER if visitor.phase is Phase.OVER else None


def _may_not_go_again(visitor: RoomSession) -> Sentence | None:
    if visitor.phase is not Phase.OVER:
        return NOT_OVER
    return (
        Sentence("The players have gone on to room {code}.")(code=visitor.race.pace.successor)
        if visitor.race.pace.successor
        else None
    )


def _during(
    phases: Sequence[Phase], otherwise: Sentence
) -> tuple[Callable[[RoomSession], Sentence | None], Callable[[RoomSession], bool]]:
    """A command's ``why_not`` and ``listed``, if it is for some phases only."""
    return (
        lambda visitor: None if visitor.phase in phases else otherwise,
        lambda visitor: visitor.phase in phases,
    )


_IN_A_WORD = _during([Phase.PLAYING], Sentence("No word is in play."))
_BETWEEN_WORDS = _during([Phase.BETWEEN], Sentence("That is for when a word has ended."))
_UNTIL_THE_END = _during([Phase.WAITING, Phase.PLAYING, Phase.BETWEEN], GAME_IS_OVER)

COMMANDS: list[Command[RoomSession]] = [
    Command(
        "/start",
        Sentence("Start"),
        Sentence("start the first word"),
        _start,
        _may_not_start,
        lambda visitor: visitor.phase is Phase.WAITING,
    ),
    Command(
        "/next", Sentence("Next word"), Sentence("start the next word"), _start, *_BETWEEN_WORDS
    ),
    Command("/skip", Sentence("End this word"), Sentence("end this word now"), _skip, *_IN_A_WORD),
    Command(
        "/again",
        Sentence("Again with the same players"),
        Sentence("open a new room for them"),
        _again,
        _may_not_go_again,
        lambda visitor: not _may_not_go_again(visitor),
    ),
    Command(
        "/play",
        Sentence("Play too"),
        Sentence("take a seat yourself"),
        _play_too,
        _may_not_play,
        lambda visitor: not _may_not_play(visitor),
    ),
    Command(
        "/results",
        Sentence("Results"),
        Sentence("the private results of finished games"),
        _results,
        _has_no_results,
        lambda visitor: not _has_no_results(visitor),
    ),
    Command(
        "/words",
        Sentence("Words to read out"),
        Sentence("a private link to the words"),
        _words,
        _has_no_words,
        lambda visitor: not _has_no_words(visitor) and visitor.phase is not Phase.OVER,
    ),
    Command(
        "/lock",
        Sentence("Lock"),
        Sentence("let nobody new join"),
        _lock,
        listed=lambda visitor: not visitor.race.roster.locked and visitor.phase is not Phase.OVER,
    ),
    Command(
        "/unlock",
        Sentence("Unlock"),
        Sentence("let new players join"),
        _unlock,
        listed=lambda visitor: visitor.race.roster.locked,
    ),
    seating.KICK,
    seating.UNKICK,
    Command(
        "/end",
        END,
        Sentence("end the game for everyone"),
        _end,
        *_UNTIL_THE_END,
        confirm=_before_ending,
    ),
]
