"""Rebuilds the general word lists in words/: python -m tools.wordlist.build"""

from collections.abc import Iterable
from pathlib import Path

from hangman_cli.computer.guesser import invent, spelling_file
from hangman_cli.computer.guesser.engine import Engine
from hangman_cli.computer.guesser.sieve import Sieve
from hangman_cli.computer.guesser.spelling import train
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.words import basics, english, files, foreign
from tools.wordlist import british, difficulty, schedules, sources, written
from tools.wordlist.written import DROPPED, WELL_KNOWN, decisions

WORDS = Path(files.FOLDER)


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


def rare_adverbs(words: set[str]) -> set[str]:
    """Those in -ly, but for the commonest. "Friendly" and "family" are no adverbs."""
    other_parts = sources.wordnet_lemmas("noun", "verb", "adj")
    return {word for word in words if word.endswith("ly")} - other_parts - sources.scowl(10)


def strangeness(words: set[str]) -> dict[str, int]:
    """0 for a word that children know; up to 4 for one that WordNet's texts never use."""
    early, later = sources.known_to_children()
    circles = [
        early | later,
        sources.scowl(10),
        sources.scowl(20),
        sources.wordnet_words_in_use(),
        words,
    ]
    return {word: next(n for n, known in enumerate(circles) if word in known) for word in words}


def words_in_categories() -> set[str]:
    """A few, such as "meerkat", are too rare for a spelling checker's list."""
    entries = [entry.lower() for name in english.categories() for entry in english.category(name)]
    return {word for entry in entries for word in entry.split() if word.isalpha()}


def write(name: str, words: Iterable[str]) -> None:
    lines = [f"{word}\n" for word in sorted(words)]
    (WORDS / name).write_text("".join(lines))
    print(f"{name}: {len(lines)}")


def screen(base: set[str]) -> tuple[set[str], set[str]]:
    """The words that are never shown; and, with those, the ones that are never drawn."""
    allowed, unsuitable = decisions("allowed.txt"), decisions("unsuitable.txt")
    sure, flagged = sources.profanity()
    tolerated = allowed | unsuitable
    tolerated |= inflections(tolerated)
    offensive = decisions("offensive.txt") | ((sure & sources.scowl(70, 2)) - tolerated)
    # "Spiced" and "spices" belong to "spice", whatever else they resemble.
    innocent = inflections(base - flagged - offensive) - sure
    blocked = offensive | ((inflections(offensive) & sources.scowl(95, 2)) - innocent - tolerated)
    return blocked, (flagged - allowed) | (unsuitable - allowed) | blocked


def write_meanings(drawn: set[str], meant: dict[str, str]) -> None:
    """Fails unless every word that the game can choose has one."""
    every = british.meanings(meant) | meant
    in_course = {word.lower() for word in basics.words(ENGLISH)}
    needed = drawn.union(files.lines("daily.txt"), in_course.difference(english.school_words()))
    if unexplained := sorted(needed.difference(every)):
        raise SystemExit(f"These need a meaning: {', '.join(unexplained)}")
    write("meanings.tsv", (f"{word}\t{meaning}" for word, meaning in every.items()))


def write_what_the_computer_knows(dictionary: set[str]) -> None:
    write("dictionary.txt", dictionary)
    tables = train(dictionary)
    spelling_file.write(str(WORDS / "spelling.bin"), tables)
    engine = Engine(dictionary, trained=lambda: tables)
    real = sources.all_of_scowl() | sources.wordnet_lemmas(*sources.PARTS_OF_SPEECH)
    rare = [word for word in real - dictionary if invent.within_reach(engine, word)]
    (WORDS / "rare.bin").write_bytes(Sieve.of(rare).bits)
    print(f"rare.bin: {len(rare)}")


def main() -> None:
    base, easy, read = base_words(), written.meanings("easy.tsv"), written.readings()
    blocked, unfit = screen(base)
    write("blocked.txt", blocked)

    kept = {word for word, reading in read.items() if reading.mark != DROPPED}
    drawn = (base & kept) - unfit - set(easy) - rare_adverbs(base)
    steps = strangeness(drawn)
    for name, band in {"easy": list(easy), **difficulty.bands(steps)}.items():
        write(f"{name}.txt", band)
    meant = {word: reading.meaning for word, reading in read.items() if reading.meaning}
    write_meanings(drawn.union(easy), meant | easy | written.meanings("course.tsv"))

    # The writers' mark must be borne out by SCOWL 20 or a children's list.
    well_known = [word for word in drawn if read[word].mark == WELL_KNOWN and steps[word] <= 2]
    schedules.keep(ENGLISH, sorted([*easy, *well_known]), [*easy, *sorted(drawn)])
    for language in basics.LANGUAGES:
        if language != ENGLISH:
            schedules.keep(language, basics.words(language), foreign.words(language))

    short = {word for word in sources.scowl(50, 2) if len(word) < 4} | {"a", "i"}
    dictionary = (sources.scowl(60) | short | set(easy)) - blocked
    write_what_the_computer_knows(dictionary)
    spellings = sources.scowl_for_checking() | words_in_categories()
    write("other-spellings.txt", spellings - dictionary - blocked)


if __name__ == "__main__":
    main()
