"""Lines that name a list or a part of it, such as "Week 2"."""

import re

MAX_TITLE = 200  # characters

_PART = (
    r"\b(?:week|wk|unit|lesson|list|chapter|year|grade|level|term|set|group|module|spellings?"
    r"|semaine|unité|leçon|liste|chapitre|semana|unidade?|lección|lição|lista|tema|capítulo"
    r"|woche|lektion|einheit|kapitel|урок|неделя|тема|список)"
    r"(?: {0,3}[#№]? ?\d{1,4}[a-z]?| (?:one|two|three|four|five|six|seven|eight|nine|ten)$)\b"
)
_NUMBERED = re.compile(_PART, re.IGNORECASE)
_SIGN_OF_A_TITLE = re.compile(r"[\d: ]")


def is_title(text: str) -> bool:
    """
    >>> is_title("Spellings for Week 3"), is_title("Animals:"), is_title("weekend")
    (True, True, False)
    """
    if len(text) >= MAX_TITLE:
        return False
    # A worksheet begins "Name: ______".
    return text.rstrip("_ \t\n").endswith(":") or bool(_NUMBERED.search(text))


def is_numbered_part(text: str) -> bool:
    """Is this such as "Week 2", and nothing more?"""
    return bool(_NUMBERED.fullmatch(text.strip()))


def may_hold_a_title(texts: list[str]) -> bool:
    """A quick look at many texts, which for single words needs no second look."""
    return bool(_SIGN_OF_A_TITLE.search("".join(texts))) and any(map(is_title, texts))
