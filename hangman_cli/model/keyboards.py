"""The keys to offer for a word list: whole alphabets, so that they give no word away."""

from collections.abc import Iterable
from string import ascii_lowercase

from hangman_cli.model import letters

MAX_KEYS = 100

# The letters of a language beyond a to z, or the whole alphabet of another script.
# Of two that serve a list equally well, the earlier is taken.
_ALPHABETS = (
    "äöüß",  # German
    "ăâîșț",  # Romanian
    "āēīōū",  # Latin, Māori
    "àèéìòù",  # Italian
    "åäæéöø",  # Danish, Norwegian, Swedish
    "çğıöşü",  # Turkish
    "áéíñóúü",  # Spanish
    "ąćęłńóśźż",  # Polish
    "áéíóöőúüű",  # Hungarian
    "áæðéíóöúýþ",  # Icelandic
    "áàâãçéêíóôõú",  # Portuguese
    "àâæçéèêëîïôœùûüÿ",  # French
    "áäčďéěíĺľňóôŕřšťúůýž",  # Czech, Slovak
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",  # Russian, Bulgarian
    "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",  # Ukrainian
    "абвгдђежзијклљмнњопрстћуфхцчџш",  # Serbian
    "αάβγδεέζηήθιίϊΐκλμνξοόπρστυύϋΰφχψωώ",  # Greek
)


def keys_for(words: Iterable[str], strict_accents: bool) -> list[str]:
    """
    >>> "".join(keys_for(["niño", "sol"], strict_accents=True))[24:]
    'yzáéíñóúü'
    """
    used = {letters.letter_of(c, True) for c in set("".join(words)) if letters.is_letter(c)}
    used = {letter[0] for letter in used}
    keys = ascii_lowercase if "LATIN" in map(letters.script, used) else ""
    while wanted := used - set(keys):
        best = max(_ALPHABETS, key=lambda alphabet: len(wanted & set(alphabet)))
        if not wanted & set(best):
            first = min(wanted)
            best = _neighbours(first)
            used -= {letter for letter in wanted if ord(letter) // 128 == ord(first) // 128}
        keys += best
    if not strict_accents:  # One key a letter is enough, but a to z alone would look English.
        keys = "".join(
            key if letters.script(key) == "LATIN" else letters.letter_of(key) for key in keys
        )
    distinct = list(dict.fromkeys(keys))
    return distinct if len(distinct) <= MAX_KEYS else []


def _neighbours(letter: str) -> str:
    """The letters around this one in Unicode, which for most scripts is the alphabet."""
    script = letters.script(letter)
    if script in ("CJK", "HANGUL"):  # Thousands of characters: these are typed.
        return ""
    start = ord(letter) // 128 * 128
    block = filter(letters.is_letter, map(chr, range(start, start + 128)))
    return "".join(letters.letter_of(c, True)[0] for c in block if letters.script(c) == script)
