"""A room's referee, at made-up times."""

from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.race import Race
from hangman_cli.classroom.rooms.rules.referee import Referee
from hangman_cli.classroom.rooms.rules.results import results_of
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, Setup
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry

WORDS = Challenge((Entry("cat"), Entry("at")), lives=3)
AMY, BO, CY = PLAYERS = "amy", "bo", "cy"


class Lesson:
    """Unless a test says otherwise, a player's name and device are the same as their id."""

    def __init__(self, *players, challenge=WORDS, **setup):
        self.race = Race(Setup(challenge, **setup))
        self.referee = Referee(self.race)
        for player in players:
            self.join(player)

    def join(self, player, name="", device="", at=0, known_since=0, server="one"):
        proposal = Event(EventKind.JOINED, player, 0, name or player, device or player, server, at)
        self.referee.admit(proposal, known_since)

    def propose(self, kind, player="", word=0, text="", at=0):
        self.referee.judge(Event(kind, player, word, text, at=at))
        return self

    def guess(self, player, letters, word=1, at=0):
        for letter in letters:
            self.propose(EventKind.GUESSED, player, word, letter, at)
        return self

    def report(self, at, *present, server="one", reports=(), **last_seen):
        seen = dict.fromkeys(present, at) | last_seen
        self.referee.take_the_register(server, seen, dict(reports), at)

    @property
    def phase(self):
        return self.race.pace.phase

    @property
    def names(self):
        return [it.seat.name for it in self.race.standings()]

    @property
    def marks(self):
        return [(it.player, it.number, it.mark.value) for it in self.referee.outcomes]

    @property
    def results(self):
        return results_of(self.race, self.referee.outcomes)


def started(**setup):
    return Lesson(*PLAYERS, **setup).propose(EventKind.STARTED, word=1)


def homework(*players):
    return Lesson(*players, pace=HOMEWORK)
