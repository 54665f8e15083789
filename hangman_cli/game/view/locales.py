"""The languages that the game speaks."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Locale(NamedTuple):
    yes: str  # The words for it, apart by spaces. English ones are always understood too.
    no: str
    thousands: str
    computer: str = ""  # The words for it, besides "computer".


DEFAULT = "en"
LOCALES = {
    "en": Locale("y yes", "n no", ","),
    "es": Locale("s sí si", "n no", ".", "ordenador computadora computador"),
    "fr": Locale("o oui", "n non", "\N{NO-BREAK SPACE}", "ordinateur"),
    "de": Locale("j ja", "n nein", "."),
    "pt": Locale("s sim", "n não nao", ".", "computador"),
    "ru": Locale("д да", "н нет", "\N{NO-BREAK SPACE}", "компьютер"),
}


def best(tags: Iterable[str]) -> str:
    """The first of these that the game speaks; or nothing.

    >>> best(["ca_ES", "es_ES.UTF-8", "en"])
    'es'
    """
    codes = (tag.strip().lower().replace("_", "-").replace(".", "-").split("-")[0] for tag in tags)
    return next((code for code in codes if code in LOCALES), "")


def by_preference(accept_language: str) -> list[str]:
    """The tags of an Accept-Language header, the most wanted first. A weight of 0 is a refusal.

    >>> by_preference("en;q=0.5, fr;q=0, de")
    ['de', 'en']
    """
    weights: dict[str, float] = {}
    for tag in accept_language.split(","):
        if found := re.fullmatch(r"([\w-]+)(?:;q=([01](?:\.\d*)?))?", "".join(tag.lower().split())):
            weights.setdefault(found[1], float(found[2] or 1))
    return sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])
