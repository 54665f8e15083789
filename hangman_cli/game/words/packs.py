"""A language's pack: the names of pictures. The picture links a word to its translations."""

from functools import cache

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.words import files
from hangman_cli.game.words.requests import Gloss

CATEGORIES = ("animals", "food", "travel", "things", "sport")
NEWEST_EMOJI = 12  # Older phones and terminals show a later version's emoji as an empty box.


def exists(language: str) -> bool:
    return files.exists(f"{language}/words.tsv")


@cache
def emoji_of(language: str) -> dict[str, str]:
    """Every word in the file, in its order, whether or not it is drawn."""
    if not exists(language):
        return {}
    return {word: emoji for emoji, word in files.pairs(f"{language}/words.tsv").items()}


def words(language: str, category: str = "") -> list[str]:
    """Those whose picture can be shown."""
    return [
        word
        for word, emoji in emoji_of(language).items()
        if _can_be_shown(emoji) and category in ("", _about()[emoji]["category"])
    ]


def easiest_first(language: str) -> list[str]:
    """The pack's words, with single words before phrases and short before long."""
    return sorted(words(language), key=lambda word: (" " in word, len(word)))


def gloss(word: str, language: str, locale: str) -> Gloss | None:
    if not (emoji := emoji_of(language).get(word)):
        return None
    names, shown = _about()[emoji], emoji if _can_be_shown(emoji) else ""
    if locale != language:
        return Gloss(names[locale], shown, language, is_a_translation=True)
    return Gloss("", shown, language)


def picture(word: str, language: str, in_english: str) -> str:
    """The word's emoji, if it shows this sense of it: a bank is no picture of a bench."""
    emoji = emoji_of(language).get(word)
    if emoji and _can_be_shown(emoji) and in_english in _about()[emoji][ENGLISH].split():
        return emoji
    return ""


def _can_be_shown(emoji: str) -> bool:
    return float(_about()[emoji]["version"]) <= NEWEST_EMOJI


@cache
def _about() -> dict[str, dict[str, str]]:
    """Each emoji's version and category, and its name in each language that the game speaks."""
    return {row["emoji"]: row for row in files.rows("emoji.tsv")}
