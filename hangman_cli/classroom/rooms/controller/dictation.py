"""Spelling a word in a room: once it has been found, or straight away in a test."""

from contextlib import suppress

from hangman_cli.classroom.rooms.controller import guessing, words
from hangman_cli.classroom.rooms.controller.guessing import Footer
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.requests import Unavailable
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.setup import LIVE
from hangman_cli.classroom.sentences import TOO_LATE
from hangman_cli.game.controller.commands import Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round.loop import verdict
from hangman_cli.game.rules.entry import Word
from hangman_cli.game.rules.question import WordQuestion
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.board import Turn
from hangman_cli.learning.controller import sound, spelling
from hangman_cli.learning.rules.spelling import earns_another_try
from hangman_cli.learning.sentences import FROM_MEMORY, HEAR_IT, LISTEN, RIGHT_WORD, SAY_DOES
from hangman_cli.learning.view import Dictation

WANTED = ("/say", "/skip", "/giveup", "/notyou", "/menu")


def work(
    visitor: RoomSession, commands: Commands[RoomSession], footer: Footer, news: Reply
) -> Dialogue[Reply]:
    """All that the room's activity asks of the visitor on their word."""
    word = visitor.word
    if visitor.race.work(visitor.player, word).is_finding:
        news = yield from guessing.guess(visitor, commands, footer, news)
        if visitor.word != word or visitor.race.work(visitor.player, word).is_finding:
            return news
        news = []
    speller = _SpellingInARoom(visitor, word, commands, footer)
    return (yield from spelling.ask(speller, [*news, *(yield from speller.introduce())]))


def speak(visitor: RoomSession, word: int, is_needed: bool = False) -> Dialogue[bool]:
    speech = yield from words.speech(visitor, word)
    return (yield from sound.say(visitor.session, speech._replace(is_needed=is_needed)))


def speak_to_the_room(visitor: RoomSession) -> Dialogue[None]:
    """The host's screen says a test's word as it begins, and a word to learn as it ends."""
    race, word = visitor.race, visitor.race.pace.word
    if not (visitor.is_host and word and race.activity.is_spelled):
        return
    is_playing, is_a_test = visitor.phase is Phase.PLAYING, not race.work("", word).is_finding
    # A host who plays has heard a test's word already.
    if is_a_test and is_playing and not visitor.seat:
        if not (yield from speak(visitor, word, is_needed=True)):
            yield from tell_of_no_voice(visitor)
    elif not (is_a_test or is_playing):
        yield from speak(visitor, word)


def marked(visitor: RoomSession, word: int, typed: str, right: bool) -> Dialogue[Reply]:
    entry = yield from words.entry(visitor, word)
    if right:
        return [RIGHT_WORD(word=entry.word)]
    return spelling.correction(typed, entry, words.language(visitor, word))


def tell_of_no_voice(visitor: RoomSession) -> Dialogue[None]:
    """Has every screen of a live test ask the word without its sound."""
    if visitor.is_host and visitor.race.activity.marks_are_held_back:
        with suppress(Unavailable):
            yield from visitor.act(Event(EventKind.UNHEARD, word=visitor.race.pace.word))


def _show_and_cover(
    visitor: RoomSession, word: int, commands: Commands[RoomSession]
) -> Dialogue[None]:
    """Shows a word that has been found, until the visitor says that they are ready to spell it."""
    work, entry = visitor.race.work(visitor.player, word), (yield from words.entry(visitor, word))
    told = verdict(work.attempt.round, visitor.name, (yield from words.gloss(visitor, word)))
    board = words.board(visitor, word, "", ended=True)
    shown = Turn(visitor.facts(word), board, verdict=[told, *spelling.reading_of(entry)])
    news, again = Reply(), False
    while visitor.word == word:
        buttons = (*spelling.COVER.buttons, *commands.buttons(visitor, WANTED))
        question, again = spelling.COVER._replace(buttons=buttons, continued=again), True
        try:
            text = yield from visitor.ask([shown, *news], question, word)
            if text is not None and not is_command(text):
                yield from visitor.act(Event(EventKind.COVERED, visitor.player, word))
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
        self._entry = visitor.race.work(visitor.player, word).entry
        self._is_live = visitor.race.setup.pace == LIVE  # Then only the host's screen speaks.
        self._is_heard = True
        self._asked: WordQuestion | None = None

    @property
    def goes_on(self) -> bool:
        """False too once the teacher has mended the word, which must then be asked afresh."""
        visitor, word = self._visitor, self._word
        return visitor.word == word and visitor.race.work(visitor.player, word).entry == self._entry

    def introduce(self) -> Dialogue[Reply]:
        """Speaks the word, or shows one that has just been found. Returns what to say of it."""
        visitor, word = self._visitor, self._word
        work = visitor.race.work(visitor.player, word)
        if work.attempt.over:
            if not work.is_covered:
                if not self._is_live:
                    yield from speak(visitor, word)
                yield from _show_and_cover(visitor, word, self._commands)
            return [FROM_MEMORY]
        speaks_here = visitor.is_host or not self._is_live
        if speaks_here and not (yield from speak(visitor, word, is_needed=True)):
            yield from self.do_without_sound()
        return []

    def do_without_sound(self) -> Dialogue[None]:
        visitor, word = self._visitor, self._word
        if self._is_live:
            yield from tell_of_no_voice(visitor)
            return
        self._is_heard = False
        if not (yield from words.question(visitor, word, is_heard=False)):
            visitor.unaskable.add(word)
            with suppress(Unavailable):
                yield from visitor.act(Event(EventKind.PUT_OFF, visitor.player, word))

    def read(self, news: Reply, again: bool) -> Dialogue[str | None]:
        visitor, word = self._visitor, self._word
        asked = yield from words.question(
            visitor, word, self._is_heard and visitor.race.pace.is_heard
        )
        language = words.language(visitor, word)
        entries = visitor.race.progress(visitor.player).entries
        below = [
            *news,
            *spelling.how_to_type(visitor.session, language, entries),
            *visitor.notices(),
            *self._footer(visitor),
        ]
        if not (asked and (asked.clue or FROM_MEMORY in news)):
            below.insert(0, LISTEN if asked else Sentence("Your teacher will read this word out."))
        is_new, self._asked = asked != self._asked or not again, asked
        screen = Dictation(
            visitor.facts(word), asked or WordQuestion(), language, below, fresh=is_new
        )
        buttons = self._commands.buttons(visitor, WANTED)
        question = spelling.question(
            Word(self._entry, language), visitor.word_id(word), buttons, again
        )
        text = yield from visitor.ask([screen], question, word, is_urgent=is_new)
        if text and not self.goes_on and not is_command(text):
            raise Refused(TOO_LATE)
        return text

    def obey(self, command: str) -> Dialogue[Reply]:
        return guessing.obey(self._visitor, self._commands, command)

    def hand_in(self, typed: str) -> Dialogue[Reply]:
        visitor, word = self._visitor, self._word
        others, language = (
            visitor.race.progress(visitor.player).entries,
            words.language(visitor, word),
        )
        if earns_another_try(typed, self._entry, others, language):
            return [spelling.ANOTHER_TRY]
        yield from visitor.act(Event(EventKind.SPELLED, visitor.player, word, typed))
        return [] if visitor.race.work(visitor.player, word).typed == typed else [TOO_LATE]


def _word_to_say(visitor: RoomSession) -> int:
    """The word that this visitor may hear, or 0. A browser is sent none that is still secret."""
    race = visitor.race
    if race.setup.pace == LIVE:
        is_secret = visitor.phase is Phase.PLAYING and race.work("", race.pace.word).is_finding
        return race.pace.word if visitor.is_host and not is_secret else 0
    if visitor.word and not race.work(visitor.player, visitor.word).is_finding:
        return visitor.word
    return visitor.pausing_after


def _may_not_say(visitor: RoomSession) -> Sentence | None:
    return None if _word_to_say(visitor) else Sentence("There is no word to hear just now.")


def _say(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    speech = yield from words.speech(visitor, _word_to_say(visitor))
    return (yield from sound.say_on_request(visitor.session, speech))


SAY: Command[RoomSession] = Command(
    "/say", HEAR_IT, SAY_DOES, _say, _may_not_say, lambda visitor: not _may_not_say(visitor)
)
