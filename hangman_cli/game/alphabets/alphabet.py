"""Which guess reveals which character.

A *letter* is what a guess and a cell are compared by. In Spanish the cells o, O and ó are all
the letter o, while ñ is a letter of its own. Each language is one row of ``languages.TABLE``.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain

from hangman_cli.game.alphabets import languages, scripts
from hangman_cli.game.alphabets.languages import UNNAMED, Language
from hangman_cli.game.alphabets.scripts import Cell
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import JOINERS, is_letter

Letter = str

# How these are spelled in capitals, or on a keyboard that lacks them.
_RESPELLED = {"ß": "ss", "œ": "oe", "æ": "ae"}


class Capitals(str):
    """Text in capitals, which remembers how it was written for those who read small letters."""

    written: str

    def __eq__(self, other: object) -> bool:
        # Wording is cached by value, and a Turkish I must not be taken for an English one.
        if isinstance(other, Capitals) and other.written != self.written:
            return False
        return super().__eq__(other)

    __hash__ = str.__hash__


class Alphabet:
    """
    >>> spanish = Alphabet.of("es")
    >>> spanish.letters_in("¡Añó!"), spanish.capitals("año")
    (('a', 'ñ', 'o'), 'AÑO')
    """

    def __init__(self, language: Language, strict: bool) -> None:
        """Use ``of``, which makes each alphabet once."""
        self.language = language
        self.code = language.code
        self.strict = strict  # Accented forms are guessed apart.
        letters = language.keys + language.accented if strict else language.keys
        self.keys = tuple(scripts.characters(letters))
        self._same = dict(rule.split(">") for rule in language.rules.split() if ">" in rule)
        self._also = dict(rule.split("=") for rule in language.rules.split() if "=" in rule)
        # Each is asked about the same few cells and words, over and over.
        self.cells = lru_cache(1024)(self._cells)
        self.is_guessed = lru_cache(1024)(self._is_guessed)
        self.letter_of = lru_cache(1024)(self._letter_of)
        self.letters_in = lru_cache(1024)(self._letters_in)
        self.spellings = lru_cache(1024)(self._spellings)
        self.spell = lru_cache(1024)(self._spell)
        self.capital = lru_cache(1024)(self._capital)
        self._parts = lru_cache(1024)(self._parts_of)

    @staticmethod
    def of(language: str = UNNAMED, strict: bool = False) -> "Alphabet":
        """The alphabet of a language, given by its code or its name."""
        return _alphabet(languages.find(language), strict)

    @staticmethod
    def for_word(secret: str, language: str | None = None, strict: bool = False) -> "Alphabet":
        """The language's alphabet, if the word could be in it; or else that of its script."""
        used = set(map(scripts.script, filter(is_letter, set(secret))))
        named = Alphabet.of(language, strict) if language else None
        if not named or not (named.code == UNNAMED or scripts.script(named.keys[0]) in used):
            named = Alphabet.of(languages.of_scripts(used), strict)
        # A word of nothing but signs would leave nothing to guess.
        return named if named.letters_in(secret) else Alphabet.of(UNNAMED, strict)

    def is_sign(self, cell: Cell) -> bool:
        """Is this part of a word's spelling, though it shows from the start?"""
        return self.code != UNNAMED and (cell == scripts.LONG_VOWEL or scripts.is_sign(cell))

    def is_one_key(self, text: str) -> bool:
        """Is this one character, or one syllable or conjunct?"""
        if len(scripts.characters(text)) == 1:
            return True
        cells = self.cells(text)
        return len(scripts.glyphs(cells, cells)) == 1

    def read(self, guess: str) -> tuple[Letter, ...]:
        """The letter of one key; or the letters of one syllable, conjunct or ligature."""
        if guess in self.keys:
            return (guess,)
        if not guess:
            raise Refused("Type a letter, then press Enter.")
        if not self.is_one_key(guess):
            raise Refused("One letter at a time, or /solve TEXT.")
        if not (letters := self.letters_in(guess)):
            raise Refused("{typed} is not a letter.", typed=guess[0])
        return letters

    def capitals(self, text: str) -> Capitals:
        capitals = Capitals("".join(map(self.capital, scripts.characters(text))))
        capitals.written = text
        return capitals

    def small(self, text: str) -> str:
        """``text`` in small letters. In Turkish that of I is ı."""
        return "".join(
            self._same.get(each, each).lower() if each.isupper() else each for each in text
        )

    def keys_for(self, used_scripts: Iterable[str]) -> tuple[Letter, ...]:
        """The keys to offer. A word's script is no secret: a letter of another is refused."""
        return _keys(self, tuple(used_scripts))

    def signs_for(self, secret: str) -> tuple[Cell, ...]:
        """The keys that an answer needs besides letters: the script's signs, and any digits.

        They give nothing away, because whatever the secret adds to them shows from the start.
        """
        used_scripts = sorted(set(map(scripts.script, self.letters_in(secret))))
        usual = [sign for script in used_scripts for sign in scripts.signs_of(script)]
        showing = [cell.strip(JOINERS) for cell in self.cells(secret) if not self.is_guessed(cell)]
        wanted = [*filter(self.is_sign, usual), *sorted(filter(None, showing))]
        return tuple(dict.fromkeys(cell for cell in wanted if self.spell(cell)))

    def commonest_first(self, keys: Iterable[Letter]) -> list[Letter]:
        order = self.language.frequency
        return sorted(keys, key=lambda key: (key not in order, order.find(key)))

    def __repr__(self) -> str:
        return f"Alphabet.of({self.code!r}{', strict=True' if self.strict else ''})"

    def __reduce__(self) -> tuple[object, ...]:
        return Alphabet.of, (self.code, self.strict)

    def _cells(self, text: str) -> tuple[Cell, ...]:
        characters = scripts.characters(text)
        if self.code == UNNAMED or text.isascii():
            return tuple(characters)
        return tuple(chain.from_iterable(map(self._parts, characters)))

    def _parts_of(self, character: Cell) -> Sequence[Cell]:
        return [character] if character.lower() in self.keys else scripts.parts(character)

    def _is_guessed(self, cell: Cell) -> bool:
        """Is this cell hidden at the start?"""
        return is_letter(cell) and not self.is_sign(cell)

    def _letters_in(self, text: str) -> tuple[Letter, ...]:
        return tuple(map(self.letter_of, filter(self.is_guessed, self.cells(text))))

    def _spellings(self, cell: Cell) -> tuple[str, ...]:
        """What an answer may have for this cell. Spaces and punctuation need nothing."""
        if not self.is_guessed(cell):
            if self.is_sign(cell):
                return (unicodedata.normalize("NFKD", cell.strip(JOINERS)),)
            return (str(unicodedata.digit(cell[0], "")),)
        lower = cell.lower()
        if lower == "ß" or (lower in _RESPELLED and not (self.strict or lower in self.keys)):
            return (_RESPELLED[lower],)
        return self.letter_of(cell), *self._also.get(lower, "").split()

    def _spell(self, answer: str) -> str:
        """An answer in the form that ``spellings`` are in."""
        return "".join(self.spellings(cell)[0] for cell in self.cells(answer))

    def _letter_of(self, cell: Cell) -> Letter:
        letter = self._lower(cell)
        if letter in self.keys:
            return letter
        if self.strict and (self.code == UNNAMED or scripts.script(letter) == "LATIN"):
            return letter
        # ậ is â with a tone mark where â is a letter, and otherwise just a.
        base, *marks = list(unicodedata.normalize("NFD", letter))
        partly = (unicodedata.normalize("NFC", base + mark) for mark in marks)
        bare = scripts.plain(letter[0])
        return next(filter(self.keys.__contains__, partly), self._same.get(bare, bare))

    def _lower(self, cell: Cell) -> Cell:
        cell = "".join(character for character in cell if character not in JOINERS) or cell
        if self.code != UNNAMED:
            cell = scripts.on_the_keyboard(cell)
        folded = scripts.characters(self._same.get(cell, cell).casefold())
        lower = folded[0] if len(folded) == 1 else cell.lower()
        return lower if lower in self.keys else self._same.get(lower, lower)

    def _capital(self, cell: Cell) -> Cell:
        """The cell in upper case, unless that would respell it, as it would ß."""
        if not is_letter(cell) or cell.title() == cell:
            return cell
        for capital in (unicodedata.normalize("NFC", cell.title()), *self._same):
            if capital.isupper() and self._lower(capital) == self._lower(cell):
                return capital
        return cell


@cache
def _alphabet(language: Language, strict: bool) -> Alphabet:
    return Alphabet(language, strict)


@lru_cache(maxsize=256)
def _keys(alphabet: Alphabet, used_scripts: tuple[str, ...]) -> tuple[Letter, ...]:
    own = scripts.script(alphabet.keys[0])
    keys = list(alphabet.keys) if own in used_scripts else []
    for script in used_scripts:
        if script != own and script != "CJK":  # Thousands of characters: those are typed.
            keys += _borrowed(alphabet, script)
    return tuple(dict.fromkeys(keys))


def _borrowed(alphabet: Alphabet, script: str) -> list[Letter]:
    """Another script's keys, as this alphabet's rules read them."""
    lender = Alphabet.of(languages.of_scripts({script}), alphabet.strict)
    if scripts.script(lender.keys[0]) != script or (script, alphabet.code) == ("HANGUL", UNNAMED):
        return []
    keys = lender.keys
    if script == "HIRAGANA" and alphabet.code == UNNAMED:  # Its rules keep the two kana apart.
        keys = tuple(filter(is_letter, map(chr, range(ord("ぁ"), ord("ヶ") + 1))))
    return [alphabet.letter_of(key) for key in keys if scripts.script(key) == script]
