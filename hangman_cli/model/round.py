"""One round of Hangman.

Only a new wrong guess costs a life. Anything else that is not a move is Refused,
and changes nothing. Reading a move is apart from making it.
"""

from typing import NamedTuple

from hangman_cli.model import letters, pictures
from hangman_cli.model.aword import AWord
from hangman_cli.model.body import BodyPartList
from hangman_cli.model.history import History
from hangman_cli.model.letters import MAX_SECRET, Letter
from hangman_cli.model.text import MAX_LINE, Refused, clean


class Move(NamedTuple):
    text: str  # A letter, or an attempt at the whole answer.
    whole: bool = False


class Round:
    """
    >>> round = Round("banana")
    >>> round.guess("a"), round.guess("z")
    (True, False)
    >>> str(round.word), round.lives
    ('_ a _ a _ a', 5)
    >>> round.undo().text, round.lives
    ('z', 6)
    """

    # What the history comes to when replayed.
    word: AWord
    undrawn: BodyPartList
    drawn: BodyPartList

    def __init__(
        self, secret: str, lives: int = 6, *, strict_accents: bool = False, picture: str = "gallows"
    ) -> None:
        self.starting_lives = lives
        self.strict_accents = strict_accents
        self.picture = picture
        self.history: History[Move] = History()
        self.switch_secret(secret)

    @property
    def secret(self) -> str:
        return "".join(filter(None, self._start.reveal_all().pattern()))

    @property
    def lives(self) -> int:
        return len(self.undrawn)

    @property
    def won(self) -> bool:
        return self.word.is_revealed()

    @property
    def lost(self) -> bool:
        return not self.undrawn

    @property
    def over(self) -> bool:
        return not self.undrawn or self.word.is_revealed()

    @property
    def guessed(self) -> list[Letter]:
        return [move.text for move in self.history.done if not move.whole]

    @property
    def missed(self) -> list[Letter]:
        found = {
            letters.letter_of(cell, self.strict_accents) for cell in self.word.pattern() if cell
        }
        return [letter for letter in self.guessed if letter not in found]

    def guess(self, text: str) -> bool:
        """Guesses a letter; True if it is in the word."""
        return self.play(self.read_letter(text))

    def solve(self, text: str) -> bool:
        """Guesses the whole answer; True if that wins."""
        return self.play(self.read_answer(text))

    def undo(self) -> Move:
        move = self.history.undo()
        self._replay()
        return move

    def redo(self) -> Move:
        move = self.history.redo()
        self._apply(move)
        return move

    def reset(self) -> None:
        """Takes back every guess."""
        self.history.rewind()
        self._replay()

    def read_letter(self, text: str) -> Move:
        typed = letters.cells(clean(text, "A guess", MAX_LINE))
        if not typed:
            raise Refused("Type a letter, then press Enter.")
        if len(typed) > 1:
            raise Refused("One letter at a time, or /solve TEXT.")
        if not letters.is_letter(typed[0]):
            raise Refused(f"{typed[0][0]} is not a letter.")
        move = Move(letters.letter_of(typed[0], self.strict_accents))
        self._check_alphabet([move.text])
        if move.text in self.guessed:
            raise Refused(f"You already guessed {letters.capital(move.text)}.")
        return move

    def read_answer(self, text: str) -> Move:
        move = Move(clean(text, "An answer", 2 * MAX_SECRET), whole=True)
        if not letters.letters_in(move.text):
            raise Refused("Put your answer after the command, like this: /solve TEXT")
        self._check_alphabet(letters.letters_in(move.text))
        if any(tried.whole and self._same(tried.text, move.text) for tried in self.history.done):
            raise Refused("You already tried that answer.")
        return move

    def play(self, move: Move) -> bool:
        if self.over:
            raise Refused("The round is over.")
        self.history.record(move)
        return self._apply(move)

    def hits(self, move: Move) -> bool:
        if move.whole:
            return self._same(move.text, self.secret)
        return self._start.hides(move.text, self.strict_accents)

    def afresh(self, secret: str) -> "Round":
        """A new round under the same rules."""
        return Round(
            secret, self.starting_lives, strict_accents=self.strict_accents, picture=self.picture
        )

    def switch_secret(self, secret: str) -> None:
        """Sets the word. The evil host does so in mid-round, true to every answer so far."""
        self._start = AWord.from_text(secret)
        self.scripts = sorted(set(map(letters.script, letters.letters_in(self.secret))))
        self._replay()

    def _apply(self, move: Move) -> bool:
        hit = self.hits(move)
        if not hit:
            self.drawn.push(self.undrawn.pop())
        elif move.whole:
            self.word = self.word.reveal_all()
        else:
            self.word = self.word.reveal(move.text, self.strict_accents)
        return hit

    def _replay(self) -> None:
        self.word = self._start
        self.undrawn, self.drawn = pictures.deal(self.picture, self.starting_lives)
        for move in self.history.done:
            self._apply(move)

    def _same(self, one: str, other: str) -> bool:
        return self._spelling(one) == self._spelling(other)

    def _spelling(self, text: str) -> list[Letter]:
        # Capitals spell ß as SS, and a plain keyboard spells œ as oe.
        text = text.casefold()
        if not self.strict_accents:
            text = text.replace("œ", "oe").replace("æ", "ae")
        return letters.letters_in(text, self.strict_accents)

    def _check_alphabet(self, typed: list[Letter]) -> None:
        for letter in typed:
            if letters.script(letters.letter_of(letter)) not in self.scripts:
                raise Refused(f"{letters.capital(letter)} is not from this word's alphabet.")
