"""A room's word, as one visitor is shown it."""

from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.game.controller.dialogue import Dialogue, Say
from hangman_cli.game.controller.mode import source_of
from hangman_cli.game.controller.round.board import board_of, gentler
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.question import Task, WordQuestion, clue_of, question_for
from hangman_cli.game.view.board import BoardView
from hangman_cli.game.words.requests import SCHOOL_LISTS, Gloss, LookUp
from hangman_cli.learning.controller import sound


def gloss(visitor: RoomSession, word: int) -> Dialogue[Gloss]:
    """What to tell of a word once it is over, without the words that are not."""
    found = yield from _whole_gloss(visitor, word)
    if found.is_a_translation:  # It is in another language, so its words are not the room's.
        return found
    own = visitor.race.work(visitor.player, word).entry
    told = own._replace(clue=found.clue, sentence=found.sentence)
    shown = visitor.race.as_shown(told, visitor.player, word)
    return found._replace(clue=shown.clue, sentence=shown.sentence)


def _whole_gloss(visitor: RoomSession, word: int) -> Dialogue[Gloss]:
    """The list's own clue; or else the game's, in this visitor's language."""
    work = visitor.race.work(visitor.player, word)
    if work.entry.clue:
        return Gloss.of(work.entry)
    found = yield from LookUp(
        work.entry.word, source_of(work.attempt), visitor.session.locale
    ).ask()
    return found


def entry(visitor: RoomSession, word: int) -> Dialogue[Entry]:
    found = visitor.race.work(visitor.player, word).entry
    if found.clue or not visitor.race.setup.drawn_from:
        return found
    return (yield from _whole_gloss(visitor, word)).entry(found.word)


def _shown_entry(visitor: RoomSession, word: int) -> Dialogue[Entry]:
    """The entry to ask from, without the words that are not over."""
    found = visitor.race.work(visitor.player, word).entry
    if found.clue or not visitor.race.setup.drawn_from:
        return visitor.race.as_shown(found, visitor.player, word)
    return (yield from gloss(visitor, word)).entry(found.word)


def language(visitor: RoomSession, word: int) -> str:
    return visitor.race.work(visitor.player, word).attempt.round.alphabet.code


def clue(visitor: RoomSession, word: int) -> Dialogue[str]:
    """The clue to show during a word. A drawn word's meaning is kept for afterwards."""
    race = visitor.race
    own = race.work(visitor.player, word).entry
    if not (race.activity.is_spelled or own.clue or own.note):
        found = yield from _whole_gloss(visitor, word)
        if not (found.emoji or found.is_a_translation):
            return ""
    return clue_of((yield from _shown_entry(visitor, word)))


def question(visitor: RoomSession, word: int, is_heard: bool) -> Dialogue[WordQuestion | None]:
    """What to show while a word is spelled. One that has just been found needs only its clue."""
    found = yield from _shown_entry(visitor, word)
    if visitor.race.work(visitor.player, word).attempt.over:
        return WordQuestion(clue_of(found))
    return question_for(found, Task.SPELL, is_heard)


def speech(visitor: RoomSession, word: int) -> Dialogue[Say]:
    drawn, found = visitor.race.setup.drawn_from, (yield from entry(visitor, word))
    return sound.dictated(found, language(visitor, word), drawn.category if drawn else "")


def board(visitor: RoomSession, word: int, clue: str, ended: bool) -> BoardView:
    """A word that was not found shows only once it has ``ended`` for everyone."""
    work = visitor.race.work(visitor.player, word)
    round, picture = work.attempt.round, picture_for(visitor)
    shown = board_of(round, ended or round.won, clue, work.entry.article, picture)
    return shown._replace(won=round.won) if work.attempt.over else shown


def picture_for(visitor: RoomSession) -> str:
    """The teacher's choice or the player's. With neither, schoolwork has a gentle picture."""
    setup, session = visitor.race.setup, visitor.session
    if setup.challenge.picture:
        return gentler(setup.challenge.picture, session.chosen_picture)
    is_schoolwork = (
        (setup.pace == HOMEWORK and not setup.sender)
        or visitor.race.activity.is_spelled
        or bool(setup.drawn_from and setup.drawn_from.category in SCHOOL_LISTS)
    )
    return session.gentle_picture if is_schoolwork else session.picture
