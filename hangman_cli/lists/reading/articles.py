"""Parts "der Tisch" into an article, which is shown, and a word, which is guessed."""

import re
from collections.abc import Sequence

_BY_LANGUAGE = {
    "de": {"der", "die", "das", "ein", "eine"},
    "fr": {"le", "la", "les", "l'", "un", "une", "des"},
    "es": {"el", "la", "los", "las", "un", "una"},
    "it": {"il", "lo", "la", "l'", "i", "gli", "le", "un", "uno", "una", "un'"},
    "pt": {"o", "a", "os", "as", "um", "uma"},
    "ca": {"el", "la", "els", "les", "l'", "un", "una"},
    "nl": {"de", "het", "een"},
    "sv": {"en", "ett"},
    "da": {"en", "et"},
    "no": {"en", "ei", "et"},
    "el": {"ο", "η", "το", "οι", "τα"},
}
# The articles of the others could be English: "a cat", "de facto", "en route".
_RECOGNISABLE = ("de", "fr", "es", "it")
_FIRST_WORD = re.compile(r"(\w{1,4}['’]|[\w/]{1,9}(?= )) ?(\w.*)")


def is_article(cell: str) -> bool:
    return any(_is_one_of(cell, language) for language in _BY_LANGUAGE)


def language_of(words: Sequence[str], stated: str) -> str:
    """Whose articles to look for: the stated language's, or those that half of the words have."""
    if stated:
        return stated if stated in _BY_LANGUAGE else ""
    counts = {language: _evidence(words, language) for language in _RECOGNISABLE}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] and 2 * counts[best] >= len(words) else ""


def split(text: str, language: str) -> tuple[str, str]:
    """
    >>> split("der Tisch", "de"), split("l’eau", "fr"), split("Los Angeles", "es")
    (('der', 'Tisch'), ('l’', 'eau'), ('', 'Los Angeles'))
    """
    parts = _FIRST_WORD.fullmatch(text)
    if not (parts and _is_one_of(parts[1], language)):
        return "", text
    article, noun = parts.groups()
    is_sentence = noun.endswith((".", "!", "?")) or len(noun.split()) > 3
    if language == "de":
        is_noun = " " not in noun or any(word[0].isupper() for word in noun.split())
    else:
        is_noun = not (article.istitle() and noun[0].isupper())  # Or else it is a name.
    is_playable = noun[0].isalpha()
    return (article, noun) if is_noun and is_playable and not is_sentence else ("", text)


def _is_one_of(text: str, language: str) -> bool:
    """A noun of either gender has both: "el/la"."""
    return _BY_LANGUAGE[language].issuperset(text.lower().replace("’", "'").split("/"))


def _evidence(words: Sequence[str], language: str) -> int:
    nouns = [noun for article, noun in (split(word, language) for word in words) if article]
    if language == "de":  # Its nouns have capitals, which "die out" has not.
        return len([noun for noun in nouns if noun.istitle()])
    return len(nouns) if len(nouns) > 1 else 0
