"""Kana, typed in Latin letters: by Hepburn's spelling or by the Japanese schools'."""

import re

_ROWS = {
    "": "あいうえお",
    "k": "かきくけこ",
    "g": "がぎぐげご",
    "s": "さしすせそ",
    "z": "ざじずぜぞ",
    "t": "たちつてと",
    "d": "だぢづでど",
    "n": "なにぬねの",
    "h": "はひふへほ",
    "b": "ばびぶべぼ",
    "p": "ぱぴぷぺぽ",
    "m": "まみむめも",
    "y": "や ゆ よ",
    "r": "らりるれろ",
    "w": "わ   を",
}
_HEPBURN = {"し": "shi", "じ": "ji", "ち": "chi", "ぢ": "ji", "つ": "tsu", "づ": "zu", "ふ": "fu"}
_HEPBURN |= {"を": "o", "ゔ": "vu"}
_GLIDES = {"ゃ": "a", "ゅ": "u", "ょ": "o"}
_SMALL_VOWELS = dict(zip("ぁぃぅぇぉ", "aiueo", strict=True))
_REGULAR = {
    kana: consonant + vowel
    for consonant, row in _ROWS.items()
    for kana, vowel in zip(row, "aiueo", strict=True)
    if kana != " "
}
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def is_kana(text: str) -> bool:
    return bool(re.fullmatch("[ぁ-ゖー ]+", hiragana(text)))


def of(kana: str) -> str:
    """
    >>> of("がっこう"), of("ケーキ"), of("しゃしん")
    ('gakkou', 'keeki', 'shashin')
    """
    return "".join(ways[0] for ways in _syllables(kana))


def syllable(typed: str) -> str:
    """The one kana that is typed so, or else nothing.

    >>> syllable("Shi"), syllable("si"), syllable("o"), syllable("n"), syllable("k")
    ('し', 'し', 'お', 'ん', '')
    """
    wanted = typed.strip().lower()
    return next((kana for kana in (*_REGULAR, "ん") if wanted in _ways(kana)), "")


def spells(typed: str, kana: str) -> bool:
    """
    >>> [spells(typed, "きょう") for typed in ("kyou", "kyō", "kyo", "kiyou")]
    [True, True, False, False]
    """
    wanted = "".join(f"(?:{'|'.join(map(re.escape, ways))})" for ways in _syllables(kana))
    readings = [typed.lower().replace(" ", "")]
    for vowel, lengthened in (("ē", ("ee", "ei")), ("ō", ("oo", "ou"))):
        readings = [each.replace(vowel, long) for each in readings for long in lengthened]
    table = str.maketrans({"ā": "aa", "ī": "ii", "ū": "uu"})
    return any(re.fullmatch(wanted, each.translate(table)) for each in readings)


def _syllables(kana: str) -> list[list[str]]:
    """The ways to type each, the usual one first."""
    text = hiragana(kana).replace(" ", "")
    parts = re.findall(".[ゃゅょぁぃぅぇぉ]?", text)
    syllables = [_ways(part) for part in parts]
    for place, part in enumerate(parts):
        if part == "っ" and place + 1 < len(parts):  # It doubles the next consonant.
            syllables[place] = list(dict.fromkeys(way[0] for way in syllables[place + 1]))
        elif part == "ー" and place:  # It lengthens the last vowel.
            syllables[place] = [syllables[place - 1][0][-1], "-"]
    if text.endswith(("ちは", "んは")):  # The greetings end in a particle, which is said "wa".
        syllables[-1] = ["wa", "ha"]
    return syllables


def _ways(syllable: str) -> list[str]:
    first, small = syllable[0], syllable[1:]
    if first == "ん":
        return ["n", "nn", "n'", "m"]
    ways = [table[first] for table in (_HEPBURN, _REGULAR) if first in table] or [first]
    stems = [way[:-1] for way in ways]
    if small in _GLIDES:
        return [
            stem + ("" if stem in ("sh", "ch", "j") else "y") + _GLIDES[small] for stem in stems
        ]
    if small in _SMALL_VOWELS:
        return [(stem or "w") + _SMALL_VOWELS[small] for stem in stems]
    return ways
