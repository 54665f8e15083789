"""How far one seat has come."""

from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES, Hangman
from hangman_cli.classroom.rooms.rules.events import Event, EventKind, Score
from hangman_cli.classroom.rooms.rules.setup import Setup


class Progress:
    def __init__(self, setup: Setup, player: str) -> None:
        self.entries = setup.entries_for(player)
        self.finished = 0  # The last word that it has finished.
        self.score = Score()
        self.moved_on = 0  # The last word on which it has made a move.
        self._setup = setup
        self._moves: list[Event] = []  # On that word.
        self._work: tuple[int, Hangman] | None = None

    def apply(self, event: Event) -> None:
        if event.kind is EventKind.FINISHED:
            self.finished, self.score = event.word, Score.read(event.text)
            return
        if event.word != self.moved_on:
            self.moved_on, self._moves = event.word, []
        self._moves.append(event)
        if self._work and self._work[0] == event.word:
            self._work[1].take(event)

    def work(self, word: int) -> Hangman:
        """Its work on a word. Moves are played only when it is wanted, so a room loads quickly."""
        if not (self._work and self._work[0] == word):
            work = ACTIVITIES[self._setup.activity](self._setup, self.entries[word - 1])
            for move in self._moves if word == self.moved_on else ():
                work.take(move)
            self._work = word, work
        return self._work[1]
