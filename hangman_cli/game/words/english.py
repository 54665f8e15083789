"""The general English words with their meanings, and the categories that are one file each."""

from functools import cache

from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.words import files
from hangman_cli.game.words.requests import SCHOOL_LISTS, Gloss


def words(difficulty: str) -> list[str]:
    if difficulty:
        return files.lines(f"{difficulty}.txt")
    return sorted(word for level in LIVES for word in words(level))


def gloss(word: str) -> Gloss:
    """A school word has the meaning that goes with its sentence. March is not march."""
    if spelling := school_words().get(word.lower()):
        return spelling
    return Gloss(_meanings().get(word) or _meanings().get(word.lower(), ""))


@cache
def categories() -> list[str]:
    return files.names_in("categories")


@cache
def category(name: str) -> dict[str, Gloss]:
    """Its words, in the order of its file."""
    return {
        row["word"]: Gloss(row["clue"], sentence=row.get("sentence", ""))
        for row in files.rows(f"categories/{name}.tsv")
    }


@cache
def school_words() -> dict[str, Gloss]:
    return {word.lower(): each for name in SCHOOL_LISTS for word, each in category(name).items()}


@cache
def _meanings() -> dict[str, str]:
    return files.pairs("meanings.tsv")
