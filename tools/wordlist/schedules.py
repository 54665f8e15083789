"""Keeps the lists in words/daily/, which the daily word is shuffled from."""

from collections.abc import Sequence
from pathlib import Path

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.words import files

# Japanese counts kana, each of which is a whole syllable.
SHORTEST, SHORTEST_IN_KANA, LONGEST = 5, 3, 9


def keep(language: str, first_choice: Sequence[str], playable: Sequence[str]) -> None:
    """Makes the list once. After that, a word that is no longer played is replaced in its slot."""
    path = Path(files.path(f"daily/{language}.tsv"))
    if path.exists():
        listed = path.read_text(encoding="utf-8").split()
    else:
        listed = [word for word in first_choice if _fits(word, language)]
    used, staying = set(listed), set(playable)
    spare = (word for word in playable if word not in used and _fits(word, language))
    listed = [word if word in staying else next(spare) for word in listed]
    path.write_text("".join(f"{word}\n" for word in listed), encoding="utf-8")
    print(f"daily/{language}.tsv: {len(listed)}")


def _fits(word: str, language: str) -> bool:
    shortest = SHORTEST_IN_KANA if language == "ja" else SHORTEST
    return word.isalpha() and shortest <= len(Alphabet.of(language).letters_in(word)) <= LONGEST
