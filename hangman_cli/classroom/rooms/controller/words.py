"""A room's word, as one visitor is shown it."""

from hangman_cli.classroom.rooms.controller.room_session import Stay
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.mode import source_of
from hangman_cli.game.controller.round.board import board_of
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.view.board import Board
from hangman_cli.game.words.requests import Gloss, LookUp


def gloss(stay: Stay, word: int) -> Dialogue[Gloss]:
    """The list's own clue; or else the game's, in this visitor's language."""
    work = stay.race.work(stay.player, word)
    if work.entry.clue:
        return Gloss.of(work.entry)
    found = yield from LookUp(work.entry.word, source_of(work.attempt), stay.session.locale).ask()
    return found


def entry(stay: Stay, word: int) -> Dialogue[Entry]:
    found = stay.race.work(stay.player, word).entry
    if found.clue or not stay.race.setup.drawn_from:
        return found
    return (yield from gloss(stay, word)).entry(found.word)


def language(stay: Stay, word: int) -> str:
    return stay.race.work(stay.player, word).attempt.round.alphabet.code


def clue(stay: Stay, word: int) -> Dialogue[str]:
    """For while the word is in play. In a game, a drawn word's meaning is kept for afterwards."""
    race = stay.race
    if not (race.activity.is_spelled or race.work(stay.player, word).entry.clue):
        found = yield from gloss(stay, word)
        if not (found.emoji or found.is_a_translation):
            return ""
    return (yield from entry(stay, word)).clue


def board(stay: Stay, word: int, clue: str, ended: bool) -> Board:
    """A word that was not found shows only once it has ``ended`` for everyone."""
    work = stay.race.work(stay.player, word)
    round, picture = work.attempt.round, stay.session.picture
    shown = board_of(round, ended or round.won, clue, work.entry.article, picture)
    return shown._replace(won=round.won) if work.attempt.over else shown
