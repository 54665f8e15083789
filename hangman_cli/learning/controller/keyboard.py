"""The on-screen keys for spelling a word exactly, with no board in sight."""

from hangman_cli.game.alphabets import scripts
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller.round.board import board_of
from hangman_cli.game.model.round import Round
from hangman_cli.game.text import is_letter
from hangman_cli.game.view.asking import Keyboard
from hangman_cli.learning.rules.spelling import plain

# In a round these come with another letter, but a spelling needs each. By a key of their script.
_OTHER_FORMS = {"A": "'-", "つ": "っゃゅょぁぃぅぇぉ", "ب": "أإآءؤئةى", "ב": "ךםןףץ"}
_ACCENTED = "ÀÁÂÄÇÈÉÊËÍÎÏÑÓÔÖÚÛÜ"


def keyboard_of(word: str, language: str) -> Keyboard:
    # English has so few accents that their keys come only when a word needs one.
    round = Round(word, strict_accents=language != ENGLISH, language=language)
    board, alphabet = board_of(round, over=False, clue=""), round.alphabet
    letters = [letter for letter, _ in board.keys]
    signs = [*board.signs, *(form for key in letters for form in _OTHER_FORMS.get(key, ""))]
    covered = {"", " ", *(plain(key, language) for key in (*letters, *signs))}
    lacking = {
        alphabet.capital(cell)
        for cell in alphabet.cells(word)
        # The page puts Korean syllables together from the keys that there are.
        if plain(cell, language) not in covered and scripts.script(cell) != "HANGUL"
    }
    # Keys that the alphabet lacks stand among others where there are any, and so give little away.
    if "A" in letters and any(map(is_letter, lacking)):
        lacking.update(_ACCENTED)
    extra = [key for key in dict.fromkeys([*signs, *sorted(lacking)]) if key not in letters]
    return Keyboard(letters, extra, alphabet.code, round.right_to_left)
