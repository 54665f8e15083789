"""A live room, as a player and as its host: everyone on the same word, at the same time."""

from hangman_cli.classroom.rooms.controller import dictation, guessing, hosting, screens, seating
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.sentences import HOST_PROMPT, NOTHING_TO_GUESS, TOO_LATE
from hangman_cli.game.controller.commands import Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue, Unheard
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.asking import Question

WANTED = (
    "/start",
    "/next",
    "/again",
    "/skip",
    "/say",
    "/words",
    "/results",
    "/play",
    "/notyou",
    "/menu",
)


def _before_leaving(visitor: RoomSession) -> Sentence | None:
    if visitor.phase is not Phase.PLAYING:
        return None
    return (
        Sentence("Leave this screen? The word goes on without it.")
        if visitor.is_host
        else Sentence("Leave the room in the middle of this word?")
    )


_PLAYING = (*guessing.GUESSING, dictation.SAY)
# For a host, handing the device over would end the lesson.
_HOSTING = (*hosting.COMMANDS, *_PLAYING, seating.NOT_YOU.refused(None))
_ON_THE_PROJECTOR = (*WANTED, "/lock", "/unlock", "/end")

PLAYERS: Commands[RoomSession] = Commands(
    *_PLAYING, seating.NOT_YOU, before_leaving=_before_leaving
)
HOSTS: Commands[RoomSession] = Commands(*_HOSTING, before_leaving=_before_leaving)
PROJECTOR: Commands[RoomSession] = Commands(
    *_HOSTING, pinned=_ON_THE_PROJECTOR, before_leaving=_before_leaving
)

_HOSTS_PROMPTS = {
    Phase.WAITING: Sentence("Press Enter to start:"),
    Phase.BETWEEN: Sentence("Press Enter for the next word:"),
}
_HOSTS_ENTER = {Phase.WAITING: "/start", Phase.BETWEEN: "/next"}


def attend(visitor: RoomSession) -> Dialogue[str]:
    """Keeps a visitor in a live room. Returns the code of the room that follows it."""
    news = Reply()
    # A host may come back to look at a finished game. A player who comes back was left behind.
    passed_by = visitor.race.pace.successor if visitor.is_host else ""
    while visitor.race.pace.successor == passed_by:
        if visitor.word:
            commands = HOSTS if visitor.is_host else PLAYERS
            news = yield from dictation.work(visitor, commands, screens.status, [])
            if visitor.phase is not Phase.PLAYING:  # News of a letter is stale by now.
                news = [it for it in news if it == TOO_LATE]
        else:
            news = yield from _wait(visitor, PROJECTOR if visitor.is_host else PLAYERS, news)
    return visitor.race.pace.successor


def _wait(visitor: RoomSession, commands: Commands[RoomSession], news: Reply) -> Dialogue[Reply]:
    """Waits until the room moves on. Returns the reply to a command that moved it."""
    stage, again = _stage(visitor), False
    yield from dictation.speak_to_the_room(visitor)
    while True:
        screen = yield from screens.of(visitor, news, again)
        question = _question(visitor)._replace(
            buttons=commands.buttons(visitor, WANTED), continued=again
        )
        text: str | None = ""
        try:
            text = yield from visitor.ask(screen, question, visitor.race.pace.word)
            if text is not None:
                news = yield from _take(visitor, commands, text)
        except Unheard as unheard:
            yield from dictation.tell_of_no_voice(visitor)
            news = [] if visitor.race.has_no_question else [unheard.reason]
        except Refused as refusal:
            news = [refusal.reason]
        if _stage(visitor) != stage:
            return [] if text is None else news
        again = True


def _stage(visitor: RoomSession) -> object:
    pace = visitor.race.pace
    return pace.phase, pace.word, pace.successor, visitor.word, bool(visitor.room.paused_since)


def _question(visitor: RoomSession) -> Question:
    if visitor.is_host:
        return Question(_HOSTS_PROMPTS.get(visitor.phase, HOST_PROMPT), only_commands=True)
    return Question(
        Sentence("Waiting for the others:")
        if visitor.phase is Phase.PLAYING
        else Sentence("Waiting for the host:"),
        only_commands=True,
    )


def _take(visitor: RoomSession, commands: Commands[RoomSession], text: str) -> Dialogue[Reply]:
    if not text and visitor.is_host:
        text = _HOSTS_ENTER.get(visitor.phase, "")
    if not text and visitor.phase is Phase.OVER:
        return (
            []
            if visitor.is_host
            else [Sentence("The host may start another game. To leave, use /menu.")]
        )
    if not is_command(text):
        raise Refused(NOTHING_TO_GUESS)
    return (yield from guessing.obey(visitor, commands, text))
