"""What the game accepts as a name, a clue or any other text that it may show again."""

import unicodedata
from collections.abc import Sequence

from hangman_cli.game.sentence import Refused, Sentence

MAX_LINE = 4096
MAX_SECRET = 120
MAX_NAME = 24
MAX_CLUE = 200

# Zero-width joiners are part of Persian and Indic spelling, and of emoji.
JOINERS = "\u200c\u200d"
_UNDECODED = "\ufffd"
# Soft hyphens, zero-width spaces and direction marks come along with text copied from a page.
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u2060\ufeff"))
# Unicode counts these as letters or symbols, but they are drawn as a space.
_BLANK = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\U0001d159"), " ")

TOO_LONG = Sentence("That is too long: the limit is {limit} characters.")


def is_letter(cell: str) -> bool:
    # Modifier letters, such as the ʻokina, are typed and read as punctuation.
    return unicodedata.category(cell[0]) in ("Ll", "Lu", "Lt", "Lo")


def is_plain(character: str) -> bool:
    """False for escape codes, direction overrides and the like, which could rewrite a screen."""
    return character in JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def clean(text: str, limit: int = MAX_LINE, too_long: Sentence = TOO_LONG) -> str:
    """``text`` composed and singly spaced, unless it is too long or not plain text.

    >>> clean("  Ada   Lovelace ")
    'Ada Lovelace'
    """
    if len(text) <= MAX_LINE:  # Anything longer is refused without the work of tidying it.
        if not text.isascii():
            text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
        text = " ".join(text.split())
    if len(text) > limit:
        raise Refused(too_long, limit=limit)
    if _UNDECODED in text:
        raise Refused("That holds bytes that are not text.")
    if not (text.isprintable() or all(map(is_plain, text))):
        raise Refused("That holds control characters, such as an arrow key sends.")
    return text


def are_clean(texts: Sequence[str], limit: int) -> bool:
    """Would ``clean`` return each text as it is? Many times quicker than asking one by one."""
    joined = f"|{'|'.join(texts)}|"
    return (
        max(map(len, texts)) <= limit
        and joined.isprintable()
        and not any(flaw in joined for flaw in ("  ", "| ", " |", _UNDECODED))
        and unicodedata.is_normalized("NFC", joined)
    )


def clean_secret(text: str) -> str:
    secret = clean(
        text, MAX_SECRET, Sentence("A word or phrase can have at most {limit} characters.")
    )
    if not any(map(is_letter, secret)):
        raise Refused("A word or phrase needs at least one letter.")
    return secret


def clean_name(text: str) -> str:
    name = clean(
        text[: MAX_LINE + 1].translate(_BLANK),
        MAX_NAME,
        Sentence("A name can have at most {limit} characters."),
    )
    # Marks, joiners and spaces show nothing by themselves.
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise Refused("A name needs at least one character.")
    return name


def clean_clue(text: str) -> str:
    return clean(text, MAX_CLUE, Sentence("A clue can have at most {limit} characters."))


def name_key(name: str) -> str:
    """The form in which names are compared."""
    return unicodedata.normalize("NFC", name.casefold())


def printable(text: str) -> str:
    """Any text made safe to quote in a message."""
    if text.isprintable():
        return text
    return "".join(character if is_plain(character) else "?" for character in text)
