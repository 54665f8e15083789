"""What is asked of a player, and how it is marked. An instance is one player's work on one word."""

from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.game.model.round import Move
from hangman_cli.game.rules.attempt import Attempt, Practice, Slot, Terms
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.learning.rules import spelling

POINTS_FOR_FINDING, POINTS_FOR_A_LIFE = 1000, 500  # A hint costs as much as a life.


MOST_DRAFTS = 150  # Of one word, so that typing cannot swell the log.


class Hangman:
    """Find the word before the lives run out."""

    is_spelled = False  # Is the result that of spelling the word whole?
    marks_are_held_back = False  # As homework, until all of it is done.

    def __init__(self, setup: Setup, entry: Entry) -> None:
        self.entry = entry
        self.typed = ""
        self.draft = ""  # What is typed of a spelling, and not yet handed in.
        self.is_covered = False
        self._most_hints = setup.hints
        round = setup.challenge._replace(entries=(entry,)).round(0)
        terms = Terms("", "", "", Slot.PRACTICE, clue=entry.clue)
        self.attempt = Attempt(round, terms, Practice.CHALLENGE)

    @property
    def is_finding(self) -> bool:
        """Is the word still hidden behind blanks?"""
        return not self.attempt.over

    @property
    def blanks(self) -> int:
        return self.attempt.round.blanks

    @property
    def over(self) -> bool:
        return self.attempt.over

    @property
    def right(self) -> bool:
        return self.attempt.round.won

    @property
    def points(self) -> int:
        lives = max(0, self.attempt.round.lives - self.attempt.hints)
        return POINTS_FOR_FINDING + POINTS_FOR_A_LIFE * lives if self.right else 0

    @property
    def may_have_a_hint(self) -> bool:
        return self._most_hints is None or len(self.attempt.hinted) < self._most_hints

    def accepts(self, move: Event) -> bool:
        """False for a move that would change nothing, such as the same guess twice."""
        match move.kind:
            case EventKind.HINTED:
                return self.may_have_a_hint and move.text not in self.attempt.hinted
            case EventKind.GUESSED | EventKind.ANSWERED:
                try:
                    self._read(move)
                except Refused:
                    return False
                return True
        return move.kind is EventKind.GAVE_UP

    def take(self, move: Event) -> None:
        match move.kind:
            case EventKind.HINTED:
                self.attempt.hinted.append(move.text)
            case EventKind.GAVE_UP:
                self.attempt.gave_up = True
            case EventKind.GUESSED:
                self.attempt.play(self._read(move))
            case EventKind.ANSWERED:
                self.attempt.play(self._read(move))
                self.typed = move.text

    def _read(self, move: Event) -> Move:
        round = self.attempt.round
        read = round.read_letter if move.kind is EventKind.GUESSED else round.read_answer
        return read(move.text)


class Learn(Hangman):
    """Find the word, and then spell it from memory. The result is the spelling's."""

    is_spelled = True

    def __init__(self, setup: Setup, entry: Entry) -> None:
        super().__init__(setup, entry)
        self._answered_by: EventKind | None = None
        self._drafts = 0

    @property
    def over(self) -> bool:
        return self._answered_by is not None

    @property
    def right(self) -> bool:
        language = self.attempt.round.alphabet.code
        return spelling.judge(self.typed, self.entry, language) is spelling.Verdict.RIGHT

    def accepts(self, move: Event) -> bool:
        if self.is_finding:
            return super().accepts(move)
        match move.kind:
            case EventKind.COVERED:
                return not self.is_covered
            case EventKind.DRAFTED:
                return move.text != self.draft and self._drafts < MOST_DRAFTS
            case EventKind.RESENT:
                return not self.over or (
                    self._answered_by is EventKind.COLLECTED and not self.right
                )
        return move.kind in (EventKind.SPELLED, EventKind.GAVE_UP)

    def take(self, move: Event) -> None:
        if self.is_finding:
            super().take(move)
            self.typed = ""
        elif move.kind is EventKind.COVERED:
            self.is_covered = True
        elif move.kind is EventKind.DRAFTED:
            self.draft, self._drafts = move.text, self._drafts + 1
        else:
            self.typed, self._answered_by = move.text, move.kind


class Test(Learn):
    """Spell the word once, with no blanks and no hints."""

    marks_are_held_back = True

    @property
    def is_finding(self) -> bool:
        return False

    @property
    def blanks(self) -> int:
        return 0

    @property
    def points(self) -> int:
        return POINTS_FOR_FINDING if self.right else 0


ACTIVITIES: dict[str, type[Hangman]] = {"hangman": Hangman, "learn": Learn, "test": Test}
