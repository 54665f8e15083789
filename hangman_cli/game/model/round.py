"""One round of Hangman.

Only a new wrong guess costs a life. Anything else that is not a move is Refused,
and changes nothing. Reading a move is apart from making it.
"""

from typing import NamedTuple

from hangman_cli.game.alphabets.alphabet import Alphabet, Letter
from hangman_cli.game.alphabets.scripts import RIGHT_TO_LEFT, script
from hangman_cli.game.model.aword import AWord, hide
from hangman_cli.game.model.history import History
from hangman_cli.game.model.lives import deal
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import MAX_SECRET, clean, clean_secret


class Move(NamedTuple):
    text: str
    letters: tuple[Letter, ...] = ()  # One; more for a syllable; none for a whole answer.

    @property
    def whole(self) -> bool:
        return not self.letters


class Round:
    """
    >>> round = Round("banana")
    >>> round.guess("a"), round.guess("z")
    (True, False)
    >>> round
    <Round _ a _ a _ a, lives 5, missed z>
    >>> round.undo().text, round.lives
    ('z', 6)
    """

    word: AWord

    def __init__(
        self,
        secret: str,
        lives: int = 6,
        *,
        strict_accents: bool = False,
        picture: str = "gallows",
        language: str | None = None,
    ) -> None:
        self.alphabet = Alphabet.for_word(clean_secret(secret), language, strict_accents)
        self.starting_lives = lives
        self.picture = picture
        self.undrawn, self.drawn = deal(picture, lives)
        self.history: History[Move] = History()
        self.switch_secret(secret)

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
        return [letter for move in self.history.done for letter in move.letters]

    @property
    def missed(self) -> list[Letter]:
        return [letter for letter in self.guessed if letter not in self._letters]

    @property
    def blanks(self) -> int:
        return self.word.pattern().count(None)

    @property
    def right_to_left(self) -> bool:
        return RIGHT_TO_LEFT.issuperset(self.scripts)

    @property
    def strict_accents(self) -> bool:
        return self.alphabet.strict

    def guess(self, text: str) -> bool:
        """Guesses a letter; True if it is in the word."""
        return self.play(self.read_letter(text))

    def solve(self, text: str) -> bool:
        """Guesses the whole answer; True if that wins."""
        return self.play(self.read_answer(text))

    def play(self, move: Move) -> bool:
        if self.over:
            raise Refused("The round is over.")
        self.history.record(move)
        return self._apply(move)

    def undo(self) -> Move:
        move = self.history.undo()
        if not self.hits(move):
            self.undrawn.push(self.drawn.pop())
        self._reveal_the_history()
        return move

    def redo(self) -> Move:
        move = self.history.redo()
        self._apply(move)
        return move

    def reset(self) -> None:
        """Takes back every guess."""
        while self.history.can_undo:
            self.undo()

    def read_letter(self, text: str) -> Move:
        typed = self.alphabet.read(clean(text))
        self._check_script(typed)
        guessed = self.guessed
        new = tuple(letter for letter in dict.fromkeys(typed) if letter not in guessed)
        text = typed[0] if len(typed) == 1 else clean(text)
        if not new:
            raise Refused("You already guessed {letter}.", letter=self.alphabet.capitals(text))
        return Move(text, new)

    def read_answer(self, text: str) -> Move:
        move = Move(clean(text, 2 * MAX_SECRET))
        if not (typed := self.alphabet.letters_in(move.text)):
            raise Refused("Put your answer after the command, like this: /solve TEXT")
        self._check_script(typed)
        tried = (self.alphabet.spell(each.text) for each in self.history.done if each.whole)
        if self.alphabet.spell(move.text) in tried:
            raise Refused("You already tried that answer.")
        return move

    def hits(self, move: Move) -> bool:
        if move.whole:
            return self._start.is_solved_by(move.text)
        return self._letters.issuperset(move.letters)

    def afresh(self, secret: str, lives: int = 0) -> "Round":
        """A new round under the same rules, and by default with the lives that this began with."""
        return Round(
            secret,
            lives or self.starting_lives,
            strict_accents=self.alphabet.strict,
            picture=self.picture,
            language=self.alphabet.code,
        )

    def switch_secret(self, secret: str) -> None:
        """Sets the word. The evil host does so in mid-round, true to every answer so far."""
        self.secret = clean_secret(secret)
        self._start = hide(self.secret, self.alphabet)
        self._letters = frozenset(self.alphabet.letters_in(self.secret))
        self.scripts = tuple(sorted(set(map(script, self._letters))))
        self._reveal_the_history()

    def __repr__(self) -> str:
        return f"<Round {self.word}, lives {self.lives}, missed {' '.join(self.missed) or 'none'}>"

    def _apply(self, move: Move) -> bool:
        self._reveal(move)
        if not (hit := self.hits(move)):
            self.drawn.push(self.undrawn.pop())
        return hit

    def _reveal(self, move: Move) -> None:
        if move.whole and self.hits(move):
            self.word = self.word.reveal_all()
        for letter in self._letters.intersection(move.letters):
            self.word = self.word.reveal(letter)

    def _reveal_the_history(self) -> None:
        self.word = self._start
        for move in self.history.done:
            self._reveal(move)

    def _check_script(self, typed: tuple[Letter, ...]) -> None:
        for letter in typed:
            if script(letter) not in self.scripts:
                foreign = self.alphabet.capital(letter)
                raise Refused("{letter} is not from this word's alphabet.", letter=foreign)
