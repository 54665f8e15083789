"""Rebuilds words/<language>/ and words/emoji.tsv from Unicode's CLDR: python -m tools.packs

Needs npm on the path, and Debian's unicode-data.
"""

import json
import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hangman_cli.game.alphabets import alphabet_table, languages
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean_secret
from hangman_cli.game.view.locales import LOCALES
from tools.wordlist.sources import unpack_npm

HERE = Path(__file__).parent
WORDS = HERE.parent.parent / "words"
EMOJI_LIST = Path("/usr/share/unicode/emoji/emoji-test.txt")
FEWEST = 300
# Croatian and Bosnian, the closest true pair, share 58% of their names.
MOST_SHARED = 0.7

# Of Unicode's groups and subgroups; the first that matches counts.
CATEGORIES = {
    "animal": "animals",
    "food": "food",
    "drink": "food",
    "sky": "things",
    "plant": "things",
    "time": "things",
    "event": "things",
    "dishware": "things",
    "body-parts": "things",
    "arts": "things",
    "Travel": "travel",
    "Activities": "sport",
    "Objects": "things",
}


class Picture(NamedTuple):
    emoji: str  # With the U+FE0F that some need in order to be drawn as a picture.
    version: str
    category: str


def concrete_emoji() -> dict[str, Picture]:
    """Each single-character emoji that shows a thing, by the bare character that CLDR uses."""
    found, headings = {}, {}
    for line in EMOJI_LIST.read_text(encoding="utf-8").splitlines():
        if heading := re.match(r"# (group|subgroup): (.*)", line):
            headings[heading[1]] = heading[2]
        elif entry := re.match(r"(\w+)(?: FE0F)? +; fully-qualified +# (\S+) E(\S+)", line):
            kinds = (kind for kind in CATEGORIES for h in headings.values() if h.startswith(kind))
            if kind := next(kinds, None):
                found[chr(int(entry[1], 16))] = Picture(entry[2], entry[3], CATEGORIES[kind])
    return found


def names(cldr: Path, code: str) -> dict[str, str]:
    text = (cldr / "annotations" / code / "annotations.json").read_text(encoding="utf-8")
    annotations = json.loads(text)["annotations"]["annotations"]
    return {emoji: each["tts"][0] for emoji, each in annotations.items() if "tts" in each}


def playable(name: str, alphabet: Alphabet) -> bool:
    """Short, and made of nothing but the language's keys, signs and simple punctuation."""
    cells, letters = alphabet.cells(name), alphabet.letters_in(name)
    strict = Alphabet.of(alphabet.code, strict=True)
    return (
        len(name.split()) <= (3 if len(name) <= 14 else 2)
        and 2 <= len(letters) <= 18
        and set(letters) <= set(alphabet.keys)
        and set(strict.letters_in(name)) <= set(strict.keys)
        and all(alphabet.is_guessed(c) or alphabet.is_sign(c) or c in " -'’ʼʻ‘·" for c in cells)
    )


def pack(own: dict[str, str], english: dict[str, str], alphabet: Alphabet) -> dict[str, str]:
    entries: dict[str, tuple[str, str]] = {}
    for emoji in sorted(english):
        try:
            name = clean_secret(own.get(emoji, ""))
        except Refused:
            continue
        # A name that equals the English one is untranslated, or given away by its clue.
        if name.casefold() != english[emoji].casefold() and playable(name, alphabet):
            entries.setdefault(alphabet.spell(name), (emoji, name))
    return dict(entries.values())


def borrowed_from(own: dict[str, str], others: dict[str, dict[str, str]]) -> str:
    """The language whose names these really are, if any. CLDR fills a gap from a neighbour."""
    for code, other in others.items():
        shared = own.items() & other.items()
        if len(other) > len(own) and len(shared) > MOST_SHARED * len(own):
            return code
    return ""


def record_frequency(alphabet: Alphabet, words: list[str]) -> None:
    counts = Counter(letter for word in words for letter in sorted(set(alphabet.letters_in(word))))
    order = "".join(letter for letter, _ in counts.most_common())
    path = Path(alphabet_table.__file__)
    table = path.read_text(encoding="utf-8")
    table = re.sub(rf"(?m)^({alphabet.code}\|.*\|).*$", lambda row: row[1] + order, table)
    path.write_text(table, encoding="utf-8")


def write(path: Path, rows: list[tuple[str, ...]]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")


def main() -> None:
    lines = (HERE / "left-out.txt").read_text(encoding="utf-8").splitlines()
    left_out = {name for line in lines if line[:1] != "#" for name in line.split(", ")}
    with TemporaryDirectory() as folder:
        cldr = unpack_npm("cldr-annotations-full@49.0.0", folder)
        (WORDS / "licenses/Unicode.txt").write_bytes((cldr / "LICENSE").read_bytes())
        clues = [names(cldr, locale) for locale in LOCALES]
        pictures = concrete_emoji()
        english = {
            emoji: name
            for emoji, name in names(cldr, "en").items()
            if emoji in pictures and name not in left_out and not re.search("o’clock|-thirty", name)
        }
        rows = [(*pictures[e], *(each[e] for each in clues)) for e in sorted(english)]
        write(WORDS / "emoji.tsv", [(*Picture._fields, *LOCALES), *rows])
        packs = {
            language.code: pack(names(cldr, language.code), english, Alphabet.of(language.code))
            for language in languages.named()
            if language.code != languages.ENGLISH
        }
    record_frequency(Alphabet.of(languages.ENGLISH), (WORDS / "dictionary.txt").read_text().split())
    for code, entries in packs.items():
        if lender := borrowed_from(entries, packs):
            print(f"{code}: no pack, since its names are those of {lender}")
        elif len(entries) < FEWEST:
            print(f"{code}: no pack, since it has only {len(entries)} names")
        else:
            named = [(pictures[bare].emoji, name) for bare, name in entries.items()]
            write(WORDS / code / "words.tsv", named)
            record_frequency(Alphabet.of(code), list(entries.values()))


if __name__ == "__main__":
    main()
