"""The host's screen of a live room. The class is watching, so it holds nothing private."""

from hangman_cli.classroom.rooms.controller import recap, words
from hangman_cli.classroom.rooms.controller.room_session import Stay
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.roster import Seat
from hangman_cli.classroom.rooms.view.projector import Doing, Player, Projection
from hangman_cli.classroom.rooms.view.standings import Invitation
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.page import Code, Only
from hangman_cli.game.view.sentences import rooms as said


def of(stay: Stay) -> Dialogue[Projection]:
    race, word = stay.race, stay.race.pace.word
    _host, *facts = stay.facts(word)
    players = [Player(seat.name, _doing(stay, seat)) for seat in race.roster.seats.values()]
    shown = Projection(stay.phase, facts, Invitation(stay.code, stay.link), players, _notices(stay))
    shown.leaders = recap.leaders(stay)
    if stay.phase is Phase.PLAYING:
        shown.seconds = stay.room.seconds_left
        shown.clue = yield from words.clue(stay, word)
        if race.work(stay.player, word).is_finding:
            shown.board = words.board(stay, word, "", ended=False)
    elif word:
        shown.board = words.board(stay, word, "", ended=True)
        shown.recap = yield from recap.of_the_word(stay)
    return shown


def _doing(stay: Stay, seat: Seat) -> Doing:
    """Marks last only while the word does. A spelling's is not known until then."""
    race, word = stay.race, stay.race.pace.word
    progress = race.progress(seat.player)
    if stay.phase is Phase.PLAYING and progress.finished == word:
        if race.activity.is_spelled:
            return Doing.HANDED_IN
        return Doing.FOUND if progress.score.found else Doing.OUT
    if not seat.is_here:
        return Doing.AWAY
    if not race.word_for(seat.player):
        return Doing.WAITING
    return Doing.GUESSING if race.work(seat.player, word).is_finding else Doing.SPELLING


def _notices(stay: Stay) -> Reply:
    notices = stay.notices()
    if stay.race.roster.locked:
        notices.append(said.IS_LOCKED)
    if stay.phase is Phase.OVER and stay.session.is_a_script:  # Nobody projects a pipe.
        notices.append(Only(Medium.TRANSCRIPT, [said.RESULTS_AT, Code(stay.results_link)]))
    return notices
