"""The host's screen of a live room. The class is watching, so it holds nothing private."""

from hangman_cli.classroom.rooms.controller import recap, words
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.roster import Seat
from hangman_cli.classroom.rooms.view.projector import Doing, Projection, Tile
from hangman_cli.classroom.rooms.view.standings import Invitation
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.rules.question import WordQuestion
from hangman_cli.game.sentence import Sentence
from hangman_cli.learning.view import aids


def of(visitor: RoomSession) -> Dialogue[Projection]:
    race, word = visitor.race, visitor.race.pace.word
    _host, *facts = visitor.facts(word)
    players = [Tile(seat.name, _doing(visitor, seat)) for seat in race.roster.seats.values()]
    shown = Projection(
        visitor.phase, facts, Invitation(visitor.code, visitor.link), players, _notices(visitor)
    )
    shown.leaders = recap.leaders(visitor)
    if visitor.phase is Phase.PLAYING:
        shown.seconds = visitor.room.seconds_left
        shown.clue = yield from words.clue(visitor, word)
        if not race.work(visitor.player, word).is_finding:
            asked = (yield from words.question(visitor, word, race.pace.is_heard)) or WordQuestion()
            shown.clue, shown.aids = asked.clue, aids(asked)
        else:
            shown.board = words.board(visitor, word, "", ended=False)
    elif word:
        shown.board = words.board(visitor, word, "", ended=True)
        shown.recap = yield from recap.of_the_word(visitor)
    return shown


def _doing(visitor: RoomSession, seat: Seat) -> Doing:
    """Marks last only while the word does. A spelling's is not known until then."""
    race, word = visitor.race, visitor.race.pace.word
    progress = race.progress(seat.player)
    if visitor.phase is Phase.PLAYING and progress.finished == word:
        if race.activity.is_spelled:
            return Doing.HANDED_IN
        return Doing.FOUND if progress.score.found else Doing.OUT
    if not seat.is_here:
        return Doing.AWAY
    if not race.word_for(seat.player):
        return Doing.WAITING
    return Doing.GUESSING if race.work(seat.player, word).is_finding else Doing.SPELLING


def _notices(visitor: RoomSession) -> Reply:
    notices = visitor.notices()
    if visitor.phase is Phase.PLAYING and visitor.race.has_no_question:
        notices.append(
            Sentence(
                "This word has no clue and no voice. Please read it out: see /words.", "notice"
            )
        )
    if visitor.race.roster.locked:
        notices.append(Sentence("The room is locked: nobody new can join.", "notice"))
    return notices
