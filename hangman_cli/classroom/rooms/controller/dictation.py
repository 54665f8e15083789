"""Spelling a word in a room: once it has been found, or straight away in a test."""

from hangman_cli.classroom.rooms.controller import guessing, words
from hangman_cli.classroom.rooms.controller.guessing import Footer
from hangman_cli.classroom.rooms.controller.room_session import Stay
from hangman_cli.classroom.rooms.rules.events import Event, Kind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.setup import LIVE
from hangman_cli.game.controller.commands import Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round.loop import verdict
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.board import Turn
from hangman_cli.game.view.sentences import learning as said
from hangman_cli.game.view.sentences import rooms
from hangman_cli.learning.controller import sound, spelling
from hangman_cli.learning.rules.spelling import read
from hangman_cli.learning.view import Dictation

WANTED = ("/say", "/skip", "/giveup", "/notyou", "/menu")


def work(stay: Stay, commands: Commands[Stay], footer: Footer, news: Reply) -> Dialogue[Reply]:
    """All that the room's activity asks of the visitor on their word."""
    word = stay.word
    if stay.race.work(stay.player, word).is_finding:
        news = yield from guessing.guess(stay, commands, footer, news)
        if stay.word != word:
            return news
        news = []
    news += yield from _introduce(stay, word, commands)
    return (yield from _spell(stay, word, commands, footer, news))


def speak(stay: Stay, word: int) -> Dialogue[bool]:
    entry = yield from words.entry(stay, word)
    return (yield from sound.say(stay.session, entry, words.language(stay, word)))


def speak_to_the_room(stay: Stay) -> Dialogue[Reply]:
    """The host's screen says a test's word as it begins, and a word to learn as it ends."""
    race, word = stay.race, stay.race.pace.word
    if not (stay.is_host and word and race.activity.is_spelled):
        return []
    if race.work("", word).is_finding:
        if stay.phase is not Phase.PLAYING:
            yield from speak(stay, word)
    elif stay.phase is Phase.PLAYING and not stay.seat:  # A host who plays has heard it already.
        is_heard = yield from speak(stay, word)
        if not (is_heard or (yield from words.clue(stay, word))):
            return [said.READ_IT_OUT]
    return []


def marked(stay: Stay, word: int, typed: str, right: bool) -> Dialogue[Reply]:
    entry = yield from words.entry(stay, word)
    if right:
        return [said.RIGHT_WORD(word=entry.word)]
    return spelling.correction(typed, entry, words.language(stay, word))


def _introduce(stay: Stay, word: int, commands: Commands[Stay]) -> Dialogue[Reply]:
    """Returns what to say beside the clue. In a live room only the host's screen speaks."""
    attempt, entry = stay.race.work(stay.player, word).attempt, (yield from words.entry(stay, word))
    is_live = stay.race.setup.pace == LIVE
    speaks_here = not is_live or (stay.is_host and not attempt.over)
    is_heard = (speaks_here and (yield from speak(stay, word))) or is_live
    if attempt.over:
        told = verdict(attempt.round, stay.name, (yield from words.gloss(stay, word)))
        board = words.board(stay, word, "", ended=True)
        yield from _show_and_cover(
            stay,
            word,
            commands,
            Turn(stay.facts(word), board, verdict=[*told, *spelling.reading_of(entry)]),
        )
    elif entry.clue or is_heard:
        return [] if entry.clue else [said.LISTEN]
    else:
        look = Dictation(stay.facts(word), "", [spelling.look_at(entry)])
        yield from _show_and_cover(stay, word, commands, look)
    return [said.FROM_MEMORY]


def _show_and_cover(
    stay: Stay, word: int, commands: Commands[Stay], shown: Turn | Dictation
) -> Dialogue[None]:
    """A script is not asked to cover it."""
    if stay.session.is_a_script:
        yield stay.session.screen(shown)
        return
    news, again = Reply(), False
    while stay.word == word:
        buttons = (*spelling.COVER.buttons, *commands.buttons(stay, WANTED))
        question, again = spelling.COVER._replace(buttons=buttons, continued=again), True
        try:
            text = yield from stay.ask([shown, *news], question, word)
            if text is not None and not is_command(text):
                return
            news = (yield from guessing.obey(stay, commands, text)) if text else news
        except Refused as refusal:
            news = [refusal.reason]


def _spell(
    stay: Stay, word: int, commands: Commands[Stay], footer: Footer, news: Reply
) -> Dialogue[Reply]:
    entry, again = (yield from words.entry(stay, word)), False
    while stay.word == word:
        below = [*news, *stay.notices(), *footer(stay)]
        screen = Dictation(stay.facts(word), entry.clue, below, fresh=not again)
        buttons = commands.buttons(stay, WANTED)
        question = spelling.question(entry, words.language(stay, word), buttons, again)
        try:
            text = yield from stay.ask([screen], question, word)
            if text is not None:
                news = yield from _take(stay, word, commands, text)
            elif stay.word != word:
                return []
        except Refused as refusal:
            news = [refusal.reason]
        again = True
    return news


def _take(stay: Stay, word: int, commands: Commands[Stay], text: str) -> Dialogue[Reply]:
    if is_command(text):
        return (yield from guessing.obey(stay, commands, text))
    yield from stay.act(Event(Kind.SPELLED, stay.player, word, read(text)))
    is_taken = stay.race.progress(stay.player).finished >= word
    return [] if is_taken and stay.race.work(stay.player, word).over else [rooms.TOO_LATE]


def _word_to_say(stay: Stay) -> int:
    """A browser is sent a word only if it is being asked for, or has been shown. Else 0."""
    race, progress = stay.race, stay.race.progress(stay.player)
    if race.setup.pace == LIVE:
        is_secret = stay.phase is Phase.PLAYING and race.work("", race.pace.word).is_finding
        return race.pace.word if stay.is_host and not is_secret else 0
    if stay.word and not race.work(stay.player, stay.word).is_finding:
        return stay.word
    return progress.finished if stay.is_pausing else 0


def _may_not_say(stay: Stay) -> Sentence | None:
    return None if _word_to_say(stay) else said.NO_SOUND


def _say(stay: Stay, _: str) -> Dialogue[Reply]:
    word = _word_to_say(stay)
    entry = yield from words.entry(stay, word)
    return (yield from sound.say_on_request(stay.session, entry, words.language(stay, word)))


SAY: Command[Stay] = Command(
    "/say", said.SAY, said.SAY_DOES, _say, _may_not_say, lambda stay: not _may_not_say(stay)
)
