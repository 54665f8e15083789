"""What a typed line means when it is no command: a letter, or a whole word to solve with."""

from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean


class Typing:
    """A whole word typed without /solve costs nothing, and an empty line next confirms it."""

    def __init__(self) -> None:
        self._offered = ""
        self._confirmable = ""

    def next_line(self) -> None:
        """An offer holds for one line."""
        self._confirmable, self._offered = self._offered, ""

    def read(self, round: Round, text: str) -> Move:
        if self._confirmable and not text.strip():
            return round.read_answer(self._confirmable)
        alphabet, text = round.alphabet, clean(text)
        typed = alphabet.letters_in(text[:500])
        is_a_word = len(typed) > 1 and not alphabet.is_one_key(text)
        if is_a_word and len(typed) == len(alphabet.letters_in(round.secret)):
            self._offered = round.read_answer(text).text
            raise Refused(
                "Press Enter to solve as {answer}", answer=alphabet.capitals(self._offered)
            )
        return round.read_letter(text)
