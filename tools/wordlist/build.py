"""Rebuilds the general word lists in words/: python -m tools.wordlist.build"""

from collections.abc import Iterable
from pathlib import Path

from hangman_cli.guesser.spelling import train
from hangman_cli.wordlists import spelling_file
from tools.wordlist import difficulty, meanings, sources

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


def written(name: str) -> dict[str, str]:
    lines = (HERE / name).read_text().splitlines()
    return dict(line.split("\t") for line in lines if not line.startswith("#"))


def rare_adverbs(words: set[str]) -> set[str]:
    """Those in -ly, but for the commonest. "Friendly" and "family" are no adverbs."""
    other_parts = sources.wordnet_lemmas("noun", "verb", "adj")
    return {word for word in words if word.endswith("ly")} - other_parts - sources.scowl(10)


def strangeness(words: set[str]) -> dict[str, int]:
    """0 for a word that children know; up to 4 for one that WordNet's texts never use."""
    early, later = sources.known_to_children()
    circles = [early | later, sources.scowl(10), sources.scowl(20), meanings.in_use(), words]
    return {word: next(n for n, known in enumerate(circles) if word in known) for word in words}


def schedule() -> list[str]:
    return (WORDS / "daily.txt").read_text().split()


def mend_schedule(unfit: set[str], spare: list[str]) -> list[str]:
    """Every date keeps its word. Only an unfit one is replaced, in its own slot."""
    daily = schedule()
    unused = iter(sorted(set(spare) - set(daily), key=lambda word: word[::-1]))
    daily = [next(unused) if word in unfit else word for word in daily]
    (WORDS / "daily.txt").write_text("".join(f"{word}\n" for word in daily))
    return daily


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

    easy = written("easy.tsv")
    unfit = (flagged - allowed) | (unsuitable - allowed) | blocked
    meant = {word: meanings.meaning(word, blocked) for word in base | set(schedule())}
    meant |= written("rewritten.tsv") | easy
    drawn = {word for word in base - unfit - set(easy) - rare_adverbs(base) if meant[word]}
    bands = {"easy": list(easy), **difficulty.bands(strangeness(drawn))}
    for name, band in bands.items():
        write(f"{name}.txt", band)
    daily = mend_schedule((unsuitable - allowed) | blocked, bands["normal"])
    write("meanings.tsv", (f"{word}\t{meant[word]}" for word in {*drawn, *easy, *daily}))
    short = {word for word in sources.scowl(50, 2) if len(word) < 4} | {"a", "i"}
    dictionary = (sources.scowl(60) | short | set(easy)) - blocked
    write("dictionary.txt", dictionary)
    spelling_file.write(str(WORDS / "spelling.bin"), train(dictionary))
    write("blocked.txt", blocked)


if __name__ == "__main__":
    main()
