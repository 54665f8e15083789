"""A live room, as a player and as its host: everyone on the same word, at the same time."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from hangman_cli.controller.commands import Command, Commands, Reply
from hangman_cli.controller.dialogue import BackToMenu, Dialogue
from hangman_cli.controller.rooms import screens, setups
from hangman_cli.controller.rooms.guessing import GUESSING
from hangman_cli.controller.rooms.presence import Presence
from hangman_cli.controller.rooms.requests import OpenRoom, Room
from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.model.text import name_key
from hangman_cli.rules.race import Kind, Phase
from hangman_cli.view.asking import Question
from hangman_cli.view.sentences import rooms as said
from hangman_cli.view.sentences import rounds

WANTED = ("/start", "/next", "/again", "/solve", "/skip", "/play", "/giveup", "/kick", "/menu")


def attend(me: Presence) -> Dialogue[str]:
    """Until the visitor leaves; or returns the code of the room that its players go on to."""
    race, commands = me.race, HOSTS if me.is_host else PLAYERS
    successor = race.successor
    stage: object = None

    def take(text: str) -> Dialogue[Reply]:
        return me.take(commands, text or _enter(me))

    while race.successor == successor:
        if _has_come_back(me):
            with suppress(Refused):  # If the store is down, the next turn tries again.
                yield from me.take_a_seat()
        before, stage = stage, (race.phase, race.word, me.word, bool(me.room.paused_since))
        if (moved_on := stage != before) and not me.heard:
            me.reply = []
        screen = yield from screens.of(me, moved_on)
        question = _question(me, screen.keys)
        question = question._replace(buttons=commands.buttons(me, WANTED), continued=not moved_on)
        yield from me.turn(screen.values, question, race.word, take)
    return race.successor


def _has_come_back(me: Presence) -> bool:
    """From a connection that was dropped for long enough to count as leaving."""
    return bool(me.seat and not me.seat.connection and me.race.phase is not Phase.OVER)


def _question(me: Presence, keys: Sequence[tuple[str, str]]) -> Question:
    if me.word:
        return Question(rounds.GUESS, keys=keys, takes_a_key=True)
    players = {Phase.PLAYING: said.WAITING_FOR_OTHERS, Phase.OVER: said.OVER_PROMPT}
    hosts = {Phase.WAITING: said.ENTER_TO_START, Phase.BETWEEN: said.ENTER_FOR_NEXT}
    phase = me.race.phase
    return Question(
        hosts.get(phase, said.HOST_PROMPT) if me.is_host else players.get(phase, said.WAITING)
    )


def _enter(me: Presence) -> str:
    """What an empty line stands for."""
    if me.race.phase is Phase.OVER and not me.is_host:
        raise BackToMenu
    return {Phase.WAITING: "/start", Phase.BETWEEN: "/next"}.get(me.race.phase, "") * me.is_host


def _start(me: Presence, _: str) -> Dialogue[Reply]:
    yield from me.act(Kind.STARTED, me.race.word + 1)
    return []


def _skip(me: Presence, _: str) -> Dialogue[Reply]:
    yield from me.act(Kind.ENDED, me.race.word)
    return []


def _end(me: Presence, _: str) -> Dialogue[Reply]:
    yield from me.act(Kind.CLOSED)
    return []


def kick(me: Presence, name: str) -> Dialogue[Reply]:
    for player, seat in me.race.seats.items():
        if name_key(seat.name) == name_key(" ".join(name.split())) and player != me.player:
            yield from me.act(Kind.KICKED, player=player)
            return [said.WAS_REMOVED(name=seat.name)]
    raise Refused(said.NO_SUCH_PLAYER)


def _play_too(me: Presence, _: str) -> Dialogue[Reply]:
    yield from me.take_a_seat()
    return []


def _again(me: Presence, _: str) -> Dialogue[Reply]:
    yield from me.act(Kind.CLOSED)
    setup = yield from setups.redrawn(me.session, me.race.setup)
    room: Room = yield OpenRoom(setup, me.session.player)
    if me.seat:
        yield from Presence(me.session, room).take_a_seat()
    yield from me.act(Kind.CONTINUED, text=room.code)
    return []


def _may_not_play(me: Presence) -> Sentence | None:
    if not me.race.setup.drawn_from:
        return said.KNOWS_THE_WORDS
    return said.ALREADY_SEATED if me.seat else said.IS_OVER if me.race.phase is Phase.OVER else None


def _hosts(
    name: str,
    label: Sentence,
    help: Sentence,
    action: Callable[[Presence, str], Dialogue[Reply]],
    phases: Sequence[Phase],
    otherwise: Sentence,
    usage: Sentence | None = None,
) -> Command[Presence]:
    def fits(me: Presence) -> bool:
        return me.race.phase in phases

    return Command(
        name, label, help, action, lambda me: None if fits(me) else otherwise, fits, usage
    )


_OPEN = (Phase.WAITING, Phase.PLAYING, Phase.BETWEEN)

PLAYERS: Commands[Presence] = Commands(*GUESSING)
HOSTS = PLAYERS.plus(
    _hosts("/start", said.START, said.START_DOES, _start, [Phase.WAITING], said.ALREADY_STARTED),
    _hosts("/next", said.NEXT, said.NEXT_DOES, _start, [Phase.BETWEEN], said.NOT_BETWEEN),
    _hosts("/skip", said.SKIP, said.SKIP_DOES, _skip, [Phase.PLAYING], said.NO_WORD_IN_PLAY),
    _hosts("/again", said.AGAIN, said.AGAIN_DOES, _again, [Phase.OVER], said.NOT_OVER),
    Command(
        "/play",
        said.PLAY,
        said.PLAY_DOES,
        _play_too,
        _may_not_play,
        lambda me: not _may_not_play(me),
    ),
    _hosts("/kick", said.KICK, said.KICK_DOES, kick, _OPEN, said.IS_OVER, said.KICK_USAGE),
    _hosts("/end", said.END, said.END_DOES, _end, _OPEN, said.IS_OVER),
)
