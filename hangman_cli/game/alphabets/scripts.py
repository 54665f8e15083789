"""How the world's scripts divide into cells, and how cells join up again to be read."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from hangman_cli.game.text import JOINERS, is_letter

Cell = str  # One link of a word.

# In these scripts, vowel signs and tone marks hang on the consonants, and are not guessed.
# Each has the signs of its everyday spelling.
_VOWEL_SIGNS = {
    "DEVANAGARI": "ा ि ी ु ू ृ ॅ े ै ॉ ो ौ ं ँ ः ़ ्",
    "BENGALI": "া ি ী ু ূ ৃ ে ৈ ো ৌ ং ঁ ঃ ় ্",
    "GURMUKHI": "ਾ ਿ ੀ ੁ ੂ ੇ ੈ ੋ ੌ ਂ ੰ ੱ ਼ ੍",
    "GUJARATI": "ા િ ી ુ ૂ ૃ ૅ ે ૈ ૉ ો ૌ ં ઃ ્",
    "ORIYA": "ା ି ୀ ୁ ୂ ୃ େ ୈ ୋ ୌ ଂ ଁ ଃ ଼ ୍",
    "TAMIL": "ா ி ீ ு ூ ெ ே ை ொ ோ ௌ ்",
    "TELUGU": "ా ి ీ ు ూ ృ ె ే ై ొ ో ౌ ం ః ్",
    "KANNADA": "ಾ ಿ ೀ ು ೂ ೃ ೆ ೇ ೈ ೊ ೋ ೌ ಂ ಃ ್",
    "MALAYALAM": "ാ ി ീ ു ൂ ൃ െ േ ൈ ൊ ോ ൌ ൗ ം ഃ ്",
    "SINHALA": "ා ැ ෑ ි ී ු ූ ෘ ෲ ෙ ේ ෛ ො ෝ ෞ ං ඃ ්",
    "THAI": "ะ ั า ำ ิ ี ึ ื ุ ู เ แ โ ใ ไ ็ ่ ้ ๊ ๋ ์ ๆ ฯ",
    "LAO": "ະ ັ າ ຳ ິ ີ ຶ ື ຸ ູ ົ ຼ ເ ແ ໂ ໃ ໄ ່ ້ ໊ ໋ ໌ ໍ ໆ",
    "KHMER": "ា ិ ី ឹ ឺ ុ ូ ួ ើ ឿ ៀ េ ែ ៃ ោ ៅ ំ ះ ៈ ៉ ៊ ់ ៌ ៍ ៏ ័ ្",
    "MYANMAR": "ါ ာ ိ ီ ု ူ ေ ဲ ံ ့ း ္ ် ျ ြ ွ ှ",
}
LONG_VOWEL = "ー"  # In Japanese it shows from the start, as a vowel sign does.
RIGHT_TO_LEFT = {"ARABIC", "HEBREW"}

_SIGNS_AFTER = "ะาำๅๆฯະາຳໆ"  # Thai and Lao: letters to Unicode, signs to their readers.
_SIGNS_BEFORE = "เแโใไເແໂໃໄ"
_VIRAMAS = "्্੍્୍్್്្္"  # Each binds the next consonant into a conjunct.
_DOUBLE_VOWELS = {"WA": "O-A", "WAE": "O-AE", "OE": "O-I", "WEO": "U-EO", "WE": "U-E"}
_DOUBLE_VOWELS |= {"WI": "U-I", "YI": "EU-I"}
_LIGATURES = {"æ": "a", "œ": "o"}
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


@lru_cache(maxsize=4096)
def script(cell: Cell) -> str:
    """
    >>> script("я")
    'CYRILLIC'
    """
    name = unicodedata.name(unicodedata.normalize("NFKD", cell)[0], "").partition(" ")[0]
    return "HIRAGANA" if name == "KATAKANA" else name


@lru_cache(maxsize=4096)
def is_mark(cell: Cell) -> bool:
    return cell[0] in JOINERS or unicodedata.category(cell[0])[0] == "M"


def is_sign(cell: Cell) -> bool:
    return is_mark(cell) or cell[0] in _SIGNS_AFTER or cell[0] in _SIGNS_BEFORE


def signs_of(script: str) -> list[Cell]:
    return [LONG_VOWEL] if script == "HIRAGANA" else _VOWEL_SIGNS.get(script, "").split()


def characters(text: str) -> list[Cell]:
    """Each character with its marks.

    >>> characters("cafe\N{COMBINING ACUTE ACCENT}")
    ['c', 'a', 'f', 'é']
    """
    if text.isascii():
        return list(text)
    found: list[Cell] = []
    for character in unicodedata.normalize("NFC", text):
        if found and is_mark(character):
            found[-1] += character
        else:
            found.append(character)
    return found


def parts(character: Cell) -> list[Cell]:
    """What a reader of the script sees in one character.

    >>> parts("ĳ"), parts("कि"), len(parts("광"))
    (['i', 'j'], ['क', 'ि'], 4)
    """
    if not is_letter(character) or is_sign(character):
        return [character]
    typed = unicodedata.normalize("NFKC", character)
    if script(character) == "HANGUL":
        return [half for jamo in unicodedata.normalize("NFD", typed) for half in _halves(jamo)]
    if script(character) in _VOWEL_SIGNS:
        return list(typed)
    # Only the ligatures of two or three letters: others stand for whole phrases.
    return characters(typed) if len(typed) <= 3 else [character]


def on_the_keyboard(cell: Cell) -> Cell:
    """One form of a letter that Unicode has twice: as katakana, or as a jamo in a syllable."""
    if script(cell) == "HANGUL" and len(cell) == 1:
        return _jamo("LETTER", unicodedata.name(cell).split()[-1]) or cell
    return cell.translate(_KATAKANA_TO_HIRAGANA)


def plain(character: str) -> str:
    """
    >>> [plain(character) for character in "Éßİıø"]
    ['e', 's', 'i', 'i', 'o']
    """
    if script(character) == "HANGUL":  # A syllable decomposes into letters, not into accents.
        return character
    pieces = unicodedata.normalize("NFKD", character).casefold()
    base = next(filter(is_letter, pieces), character)
    # Strokes and hooks do not decompose, but Unicode names them: "O WITH STROKE".
    name = unicodedata.name(base, "").partition(" WITH ")[0]
    try:
        base = unicodedata.lookup(name.replace("DOTLESS ", "").replace("FINAL ", "")).casefold()
    except KeyError:
        return base
    if base == character or not is_letter(base):
        return _LIGATURES.get(character, character)
    return plain(base[0])


def glyphs(cells: Sequence[Cell], shown: Sequence[Cell | None]) -> list[str]:
    """The cells as they are read: syllables and conjuncts whole, with _ for a blank."""
    if "".join(cells).isascii():
        return [cell or "_" for cell in shown]
    groups: list[list[Cell | None]] = []
    for place, cell in enumerate(cells):
        if place and not cell.isascii() and _joins(cells[place - 1], cell):
            groups[-1].append(shown[place])
        else:
            groups.append([shown[place]])
    return [group[0] or "_" if len(group) == 1 else _joined(group) for group in groups]


def _joins(before: Cell, cell: Cell) -> bool:
    if is_mark(cell) or cell[0] in _SIGNS_AFTER or before[-1] in _SIGNS_BEFORE:
        return True
    if "\u1160" < cell < "\u1200":  # A jamo that is a vowel or ends a syllable.
        return script(before) == "HANGUL"
    return len(before) == 1 and before in _VIRAMAS + "\u200d" and is_letter(cell)


def _joined(group: list[Cell | None]) -> str:
    if None in group:
        return "".join(on_the_keyboard(cell) if cell else "_" for cell in group)
    text = "".join(filter(None, group))
    for halves, whole in _wholes().items():
        text = text.replace(halves, whole)
    return unicodedata.normalize("NFC", text)


def _halves(jamo: str) -> list[str]:
    """A Korean keyboard types a double vowel or a double ending as two keys."""
    *kind, name = unicodedata.name(jamo, "?").split()
    halves = [_jamo(kind[-1], half) for half in _DOUBLE_VOWELS.get(name, name).split("-") if kind]
    if len(halves) < 2 or not all(halves):
        return [jamo]
    return [key for half in halves for key in _halves(half)]


@cache
def _wholes() -> dict[str, str]:
    split = {"".join(_halves(jamo)): jamo for jamo in map(chr, range(0x1161, 0x11C3))}
    return {halves: whole for halves, whole in split.items() if halves != whole}


def _jamo(kind: str, name: str) -> str:
    try:
        return unicodedata.lookup(f"HANGUL {kind} {name}")
    except KeyError:
        return ""
