"""Parts "der Tisch" into an article, which is shown, and a word, which is guessed."""

import re
from collections.abc import Sequence

# Each language's articles, in groups that go with the same nouns.
_GROUPS = {
    "de": ("der ein", "das ein", "die eine"),
    "fr": ("le un", "la une", "l' un une", "les des"),
    "es": ("el un", "la una", "los unos", "las unas"),
    "it": ("il un", "lo uno", "la una", "l' un un'", "i", "gli", "le"),
    "pt": ("o um", "a uma", "os", "as"),
    "ca": ("el un", "la una", "l' un una", "els", "les"),
    "nl": ("de een", "het een"),
    "sv": ("en", "ett"),
    "da": ("en", "et"),
    "no": ("en", "ei", "et"),
    "el": ("ο", "η", "το", "οι", "τα"),
}
_BY_LANGUAGE = {code: set(" ".join(groups).split()) for code, groups in _GROUPS.items()}
# The articles of the others could be English: "a cat", "de facto", "en route".
_RECOGNISABLE = ("de", "fr", "es", "it")
_ALSO_ENGLISH = {"i", "lo"}

_FIRST_WORD = re.compile(r"(\w{1,4}['’]|[\w/]{1,9}(?= )) ?(\w.*)")


def is_article(cell: str) -> bool:
    return any(_is_one_of(cell, language) for language in _BY_LANGUAGE)


def language_of(words: Sequence[str], stated: str) -> str:
    """Whose articles to look for: the stated language's, or those that the most words have."""
    if stated:
        return stated if stated in _BY_LANGUAGE else ""
    counts = {language: _evidence(words, language) for language in _RECOGNISABLE}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else ""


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


def agree(given: str, right: str, language: str) -> bool:
    """Can this article stand where that one does?

    >>> agree("un", "el", "es"), agree("el", "la", "es"), agree("la", "el/la", "es")
    (True, False, True)
    """
    groups = [set(group.split()) for group in _GROUPS.get(language, ())]
    return all(
        any(one == other or any({one, other} <= it for it in groups) for other in _each(right))
        for one in _each(given)
    )


def languages_with(article: str) -> list[str]:
    return [language for language in _BY_LANGUAGE if _is_one_of(article, language)]


def leading(text: str) -> tuple[str, str]:
    """The first word and the rest, if the first word could be an article."""
    parts = _FIRST_WORD.fullmatch(text)
    return (parts[1], parts[2]) if parts else ("", text)


def _is_one_of(text: str, language: str) -> bool:
    return _BY_LANGUAGE.get(language, set()).issuperset(_each(text))


def _each(text: str) -> list[str]:
    """A noun of either gender has both: "el/la"."""
    return text.lower().replace("’", "'").split("/")


def _evidence(words: Sequence[str], language: str) -> int:
    parted = (split(word, language) for word in words)
    nouns = [noun for article, noun in parted if article.lower() not in ("", *_ALSO_ENGLISH)]
    if language == "de":  # Its nouns have capitals, which "die out" has not.
        return len([noun for noun in nouns if noun.istitle()])
    return len(nouns)
