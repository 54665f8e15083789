"""Rebuilds the general word lists in words/: python -m tools.wordlist.build"""

from collections.abc import Iterable
from pathlib import Path

from hangman_cli.guesser.spelling import train
from hangman_cli.storage import spelling_file
from tools.wordlist import difficulty, sources

HERE = Path(__file__).parent
WORDS = HERE.parent.parent / "words"


def decisions(name: str) -> set[str]:
    lines = (HERE / name).read_text().splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def inflections(words: Iterable[str]) -> set[str]:
    """The regular plural and verb forms. Many are not words, which does no harm."""
    forms: set[str] = set()
    for word in words:
        doubled = word + word[-1]
        forms |= {word + "s", word + "es", word + "ed", word + "ing"}
        forms |= {doubled + "ed", doubled + "ing"}
        if word.endswith("e"):
            forms |= {word + "d", word[:-1] + "ing"}
        if word.endswith("y"):
            forms |= {word[:-1] + "ies", word[:-1] + "ied"}
    return {form for form in forms if not form.endswith("ss")}


def base_words() -> set[str]:
    """Familiar words of 4 to 12 letters that are no inflection of another."""
    lemmas = sources.scowl(35, 2) & sources.wordnet_lemmas(*sources.PARTS_OF_SPEECH)
    stems = {word for word in lemmas if len(word) > 2 or word in ("be", "do", "go")}
    inflected = inflections(stems) | sources.wordnet_irregular_forms()
    return {word for word in lemmas - inflected if 4 <= len(word) <= 12}


def write(name: str, words: Iterable[str]) -> None:
    lines = [f"{word}\n" for word in sorted(words)]
    (WORDS / name).write_text("".join(lines))
    print(f"{name}: {len(lines)}")


def main() -> None:
    allowed, unsuitable = decisions("allowed.txt"), decisions("unsuitable.txt")
    sure, flagged = sources.profanity()
    known, base = sources.scowl(95, 2), base_words()
    tolerated = allowed | unsuitable
    tolerated |= inflections(tolerated)
    offensive = decisions("offensive.txt") | ((sure & sources.scowl(70, 2)) - tolerated)
    # "Spiced" and "spices" belong to "spice", whatever else they resemble.
    innocent = inflections(base - flagged - offensive) - sure
    blocked = offensive | ((inflections(offensive) & known) - innocent - tolerated)

    drawn = base - (flagged - allowed) - (unsuitable - allowed) - blocked
    sizes = {word: size for size in (35, 20, 10) for word in sources.scowl(size) & drawn}
    for name, band in difficulty.bands(sizes).items():
        write(f"{name}.txt", band)
    short = {word for word in sources.scowl(50, 2) if len(word) < 4} | {"a", "i"}
    dictionary = (sources.scowl(60) | short) - blocked
    write("dictionary.txt", dictionary)
    spelling_file.write(str(WORDS / "spelling.bin"), train(dictionary))
    write("blocked.txt", blocked)


if __name__ == "__main__":
    main()
