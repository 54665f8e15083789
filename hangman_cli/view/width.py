"""How many columns text takes in a monospace screen."""

import unicodedata


def width(text: str) -> int:
    """
    >>> width("猫"), width("e\N{COMBINING ACUTE ACCENT}")
    (2, 1)
    """
    return len(text) if text.isascii() else sum(map(_columns, text))


def pad(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
