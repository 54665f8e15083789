"""The general English words with their meanings, and the categories that are one file each."""

from functools import cache
from typing import NamedTuple

from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.words import files
from hangman_cli.game.words.requests import SCHOOL_LISTS, Gloss


class Homophone(NamedTuple):
    sounds_like: str = ""
    sentence: str = ""  # Only the common ones have one.


def words(difficulty: str) -> list[str]:
    if difficulty:
        return files.lines(f"{difficulty}.txt")
    return sorted(word for level in LIVES for word in words(level))


def gloss(word: str) -> Gloss:
    """A school word has the meaning that goes with its sentence. March is not march."""
    if spelling := school_words().get(word.lower()):
        return spelling
    meaning = _meanings().get(word) or _meanings().get(word.lower(), "")
    return Gloss(meaning, sentence=homophones().get(word.lower(), Homophone()).sentence)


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


def across_the_atlantic(word: str) -> str:
    """The British spelling of an American word, or the American of a British; or nothing."""
    return _atlantic().get(word, "")


@cache
def homophones() -> dict[str, Homophone]:
    rows = files.rows("homophones.tsv")
    return {it["word"].lower(): Homophone(it["sounds_like"], it["sentence"]) for it in rows}


@cache
def _atlantic() -> dict[str, str]:
    british = {row["american"]: row["british"] for row in files.rows("atlantic.tsv")}
    return british | {theirs: american for american, theirs in british.items()}
