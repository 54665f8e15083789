"""Picks from WordNet one short meaning for a word, fit for a class, that does not give it away."""

import re
from collections.abc import Iterator, Set
from functools import cache

from tools.wordlist import sources

LONGEST = 70  # With its label, one line of a terminal. A little more is better than a cut.
_KINDS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_LABELLED = re.compile(
    r"offensive|obscen|vulgar|slang|slur|derogatory|disparag|pejorative"
    r"|sexual|\bsex|drunk|erotic|\bgay\b|stupid|retard|insane|savage|primitive"
)
_TRAILING = (
    r" (?:especially|usually|typically|often|as in|such as|used|that|which|who|as if|e\.g\."
    r"|with|by|for|in|or|and|having|from) "
)
_DANGLING = re.compile(
    r"\b(?:a|an|the|of|to|or|and|is|are|as|be|in|by|for|with|that|not|more|any)$"
)


def meaning(word: str, unfit: Set[str]) -> str:
    """The first usable gloss of the commonest senses; or nothing."""
    senses = [sense for sense in list(_senses(word))[:4] if not _LABELLED.search(sense[0])]
    # A gloss that only hints at the word is worse than the next sense's, but better than none.
    texts = [(rank + 1.5 * gives_away(word, text), text) for rank, text in _texts(word, senses)]
    for _, text in sorted(texts, key=lambda ranked: ranked[0]):
        if word not in text.lower() and unfit.isdisjoint(re.findall("[a-z]+", text)):
            return text
    return ""


def _texts(word: str, senses: list[tuple[str, list[str]]]) -> Iterator[tuple[float, str]]:
    for rank, (gloss, synonyms) in enumerate(senses):
        yield from ((rank, text) for text in _shortenings(gloss))
        alike = [other for other in synonyms if other.islower() and not gives_away(word, other)]
        if alike and len(text := ", ".join(alike[:3])) <= LONGEST:
            yield rank + (0.9 if alike[1:] else 2.1), text


def in_use() -> set[str]:
    """The words that occur in WordNet's tagged texts."""
    return {word for word, _, _ in _uses()}


def gives_away(word: str, text: str) -> bool:
    """Does it hold the word, or the stem that the word is built on?"""
    if word in text.lower():
        return True
    stem = word[: max(5, len(word) - 4)] if len(word) > 5 else word.removesuffix("e")
    return len(stem) > 3 and any(
        other.startswith(stem) for other in re.findall("[a-z]+", text.lower())
    )


def _shortenings(gloss: str) -> Iterator[str]:
    plain = re.sub(r" ?\([^()]*\)", "", gloss.partition('"')[0]).replace("`", "'")
    for clause in (" ".join(part.split()).strip(" :,.") for part in plain.split(";")[:2]):
        if len(clause) > LONGEST:
            cuts = (clause[: cut.start()].rstrip(",") for cut in re.finditer(_TRAILING, clause))
            fitting = [
                cut for cut in cuts if 25 <= len(cut) <= LONGEST and not _DANGLING.search(cut)
            ]
            clause = clause if len(clause) <= LONGEST + 15 else fitting[-1] if fitting else ""
        if len(clause) > 3 and not re.search("[()]", clause):
            yield clause


def _senses(word: str) -> Iterator[tuple[str, list[str]]]:
    """By how often WordNet's tagged texts use each; nouns first where they use none."""
    ranked = [
        (-_uses().get((word, part, number), 0), number, order, _synsets(part)[offset])
        for order, part in enumerate(sources.PARTS_OF_SPEECH)
        for number, offset in enumerate(_index(part).get(word, ()), 1)
    ]
    for *_, (gloss, synonyms) in sorted(ranked):
        if word in synonyms:  # Not a name that is spelled alike, such as Turkey.
            yield gloss, synonyms


@cache
def _uses() -> dict[tuple[str, str, int], int]:
    rows = (re.split("[% ]", row) for row in sources.wordnet_rows("cntlist.rev"))
    return {(word, _KINDS[key[0]], int(number)): int(n) for word, key, number, n in rows}


@cache
def _index(part: str) -> dict[str, list[str]]:
    rows = (row.split() for row in sources.wordnet_rows(f"index.{part}"))
    return {row[0]: row[-int(row[2]) :] for row in rows}


@cache
def _synsets(part: str) -> dict[str, tuple[str, list[str]]]:
    found = {}
    for row in sources.wordnet_rows(f"data.{part}"):
        head, _, gloss = row.partition(" | ")
        fields = head.split()
        words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
        found[fields[0]] = gloss, [re.sub(r"\(.*", "", word).replace("_", " ") for word in words]
    return found
