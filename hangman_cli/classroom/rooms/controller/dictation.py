"""Spelling a word in a room: once it has been found, or straight away in a test."""

from hangman_cli.classroom.rooms.controller import guessing, words
from hangman_cli.classroom.rooms.controller.guessing import Footer
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.setup import LIVE
from hangman_cli.classroom.sentences import TOO_LATE
from hangman_cli.game.controller.commands import Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round.loop import verdict
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.board import Turn
from hangman_cli.learning.controller import sound, spelling
from hangman_cli.learning.sentences import (
    FROM_MEMORY,
    HEAR_IT,
    LISTEN,
    NO_SOUND,
    RIGHT_WORD,
    SAY_DOES,
)
from hangman_cli.learning.view import Dictation

WANTED = ("/say", "/skip", "/giveup", "/notyou", "/menu")


def work(
    visitor: RoomSession, commands: Commands[RoomSession], footer: Footer, news: Reply
) -> Dialogue[Reply]:
    """All that the room's activity asks of the visitor on their word."""
    word = visitor.word
    if visitor.race.work(visitor.player, word).is_finding:
        news = yield from guessing.guess(visitor, commands, footer, news)
        if visitor.word != word:
            return news
        news = []
    news += yield from _introduce(visitor, word, commands)
    return (yield from spelling.ask(_SpellingInARoom(visitor, word, commands, footer), news))


def speak(visitor: RoomSession, word: int) -> Dialogue[bool]:
    entry = yield from words.entry(visitor, word)
    return (yield from sound.say(visitor.session, entry, words.language(visitor, word)))


def speak_to_the_room(visitor: RoomSession) -> Dialogue[Reply]:
    """The host's screen says a test's word as it begins, and a word to learn as it ends."""
    race, word = visitor.race, visitor.race.pace.word
    if not (visitor.is_host and word and race.activity.is_spelled):
        return []
    if race.work("", word).is_finding:
        if visitor.phase is not Phase.PLAYING:
            yield from speak(visitor, word)
    elif (
        visitor.phase is Phase.PLAYING and not visitor.seat
    ):  # A host who plays has heard it already.
        is_heard = yield from speak(visitor, word)
        if not (is_heard or (yield from words.clue(visitor, word))):
            return [Sentence("This word has no clue and no voice. Please read it out.", "notice")]
    return []


def marked(visitor: RoomSession, word: int, typed: str, right: bool) -> Dialogue[Reply]:
    entry = yield from words.entry(visitor, word)
    if right:
        return [RIGHT_WORD(word=entry.word)]
    return spelling.correction(typed, entry, words.language(visitor, word))


def _introduce(visitor: RoomSession, word: int, commands: Commands[RoomSession]) -> Dialogue[Reply]:
    """Returns what to say beside the clue. In a live room only the host's screen speaks."""
    attempt, entry = (
        visitor.race.work(visitor.player, word).attempt,
        (yield from words.entry(visitor, word)),
    )
    is_live = visitor.race.setup.pace == LIVE
    speaks_here = not is_live or (visitor.is_host and not attempt.over)
    is_heard = (speaks_here and (yield from speak(visitor, word))) or is_live
    if attempt.over:
        told = verdict(attempt.round, visitor.name, (yield from words.gloss(visitor, word)))
        board = words.board(visitor, word, "", ended=True)
        yield from _show_and_cover(
            visitor,
            word,
            commands,
            Turn(visitor.facts(word), board, verdict=[told, *spelling.reading_of(entry)]),
        )
    elif entry.clue or is_heard:
        return [] if entry.clue else [LISTEN]
    else:
        shown = Dictation(visitor.facts(word), "", [spelling.look_at(entry)])
        yield from _show_and_cover(visitor, word, commands, shown)
    return [FROM_MEMORY]


def _show_and_cover(
    visitor: RoomSession, word: int, commands: Commands[RoomSession], shown: Turn | Dictation
) -> Dialogue[None]:
    """Shows the word until the visitor says that they are ready to spell it."""
    news, again = Reply(), False
    while visitor.word == word:
        buttons = (*spelling.COVER.buttons, *commands.buttons(visitor, WANTED))
        question, again = spelling.COVER._replace(buttons=buttons, continued=again), True
        try:
            text = yield from visitor.ask([shown, *news], question, word)
            if text is not None and not is_command(text):
                return
            news = (yield from guessing.obey(visitor, commands, text)) if text else news
        except Refused as refusal:
            news = [refusal.reason]


class _SpellingInARoom:
    def __init__(
        self, visitor: RoomSession, word: int, commands: Commands[RoomSession], footer: Footer
    ) -> None:
        self._visitor = visitor
        self._word = word
        self._commands = commands
        self._footer = footer

    @property
    def goes_on(self) -> bool:
        return self._visitor.word == self._word

    def read(self, news: Reply, again: bool) -> Dialogue[str | None]:
        visitor, word = self._visitor, self._word
        entry = yield from words.entry(visitor, word)
        below = [*news, *visitor.notices(), *self._footer(visitor)]
        screen = Dictation(visitor.facts(word), entry.clue, below, fresh=not again)
        buttons = self._commands.buttons(visitor, WANTED)
        question = spelling.question(entry, words.language(visitor, word), buttons, again)
        return (yield from visitor.ask([screen], question, word))

    def obey(self, command: str) -> Dialogue[Reply]:
        return guessing.obey(self._visitor, self._commands, command)

    def hand_in(self, typed: str) -> Dialogue[Reply]:
        visitor, word = self._visitor, self._word
        yield from visitor.act(Event(EventKind.SPELLED, visitor.player, word, typed))
        is_taken = visitor.race.progress(visitor.player).finished >= word
        return [] if is_taken and visitor.race.work(visitor.player, word).over else [TOO_LATE]


def _word_to_say(visitor: RoomSession) -> int:
    """The word that this visitor may hear, or 0. A browser is sent none that is still secret."""
    race, progress = visitor.race, visitor.race.progress(visitor.player)
    if race.setup.pace == LIVE:
        is_secret = visitor.phase is Phase.PLAYING and race.work("", race.pace.word).is_finding
        return race.pace.word if visitor.is_host and not is_secret else 0
    if visitor.word and not race.work(visitor.player, visitor.word).is_finding:
        return visitor.word
    return progress.finished if visitor.is_pausing else 0


def _may_not_say(visitor: RoomSession) -> Sentence | None:
    return None if _word_to_say(visitor) else NO_SOUND


def _say(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    word = _word_to_say(visitor)
    entry = yield from words.entry(visitor, word)
    return (yield from sound.say_on_request(visitor.session, entry, words.language(visitor, word)))


SAY: Command[RoomSession] = Command(
    "/say", HEAR_IT, SAY_DOES, _say, _may_not_say, lambda visitor: not _may_not_say(visitor)
)
