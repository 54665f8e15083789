"""How far one seat has come."""

from collections.abc import Iterator
from itertools import chain

from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES, Hangman
from hangman_cli.classroom.rooms.rules.events import Event, EventKind, Score
from hangman_cli.classroom.rooms.rules.setup import Setup


class Progress:
    def __init__(self, setup: Setup, player: str) -> None:
        self.entries = setup.entries_for(player)
        self.finished = 0  # The furthest word that it has finished.
        self.owed: set[int] = set()  # Words before that one which are still to do.
        self.put_off: set[int] = set()  # Words that could not be asked, at some time.
        self.score = Score()
        self.moved_on = 0  # The last word on which it has made a move.
        self._setup = setup
        self._player = player
        self._moves: list[Event] = []  # On that word.
        self._work: tuple[int, Hangman] | None = None

    def is_to_do(self, word: int) -> bool:
        return word in self.owed or self.finished < word <= len(self.entries)

    def to_do(self) -> Iterator[int]:
        return chain(sorted(self.owed), range(self.finished + 1, len(self.entries) + 1))

    def apply(self, event: Event) -> None:
        if event.kind is EventKind.FINISHED:
            self.score = Score.read(event.text)
            self.finished, self.owed = self.score.reached or event.word, set(self.score.owed)
        elif event.kind is EventKind.PUT_OFF:
            self.put_off.add(event.word)
        else:
            self._move(event)

    def follow(self, setup: Setup) -> None:
        """Takes the words of a setup that has been mended."""
        self._setup, self.entries, self._work = setup, setup.entries_for(self._player), None

    def withdraw(self, word: int) -> None:
        if word <= self.finished:
            self.owed.add(word)
        if word == self.moved_on:
            self.moved_on, self._moves, self._work = 0, [], None

    def work(self, word: int) -> Hangman:
        """Its work on a word. Moves are played only when it is wanted, so a room loads quickly."""
        if not (self._work and self._work[0] == word):
            work = ACTIVITIES[self._setup.activity](self._setup, self.entries[word - 1])
            for move in self._moves if word == self.moved_on else ():
                work.take(move)
            self._work = word, work
        return self._work[1]

    def _move(self, event: Event) -> None:
        if event.word != self.moved_on:
            self.moved_on, self._moves = event.word, []
        self._moves.append(event)
        if self._work and self._work[0] == event.word:
            self._work[1].take(event)
