"""Gives a user's list what the game knows of its words: their language, and the missing clues."""

from collections.abc import Sequence

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.rules import articles
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.gaps import gapped
from hangman_cli.game.words import basics, dictionary, english, library, packs
from hangman_cli.game.words.requests import LANGUAGE_SAMPLE, Completed, Source

MOSTLY, SOME = 2 / 3, 1 / 4
SHORTEST_SLIP = 5  # letters


def complete(entries: Sequence[Entry], language: str, locale: str) -> Completed:
    if language in ("", UNNAMED):
        language = _language_of(entries[:LANGUAGE_SAMPLE])
    if not library.has_list(language):
        return Completed(tuple(entries), language)
    return Completed(tuple(_completed(entry, language, locale) for entry in entries), language)


def likely_slips(words: Sequence[str], language: str) -> set[str]:
    """The words that the dictionary lacks, if the list looks English."""
    if language not in (ENGLISH, UNNAMED):
        return set()
    unknown = {word for word in words if not dictionary.holds(word)}
    return unknown if language == ENGLISH or len(unknown) <= max(1, len(words) // 2) else set()


def _language_of(entries: Sequence[Entry]) -> str:
    """The language that has the most of these words; else their script's, which may name none."""
    bare = [it.word for it in entries if not it.article]
    in_english = [word for word in bare if word.isascii() and dictionary.holds(word)]
    if len(in_english) == len(entries):
        return ENGLISH
    counts = {code: _count_known(entries, code) for code in basics.LANGUAGES if code != ENGLISH}
    best = max(counts, key=counts.__getitem__)
    if len(in_english) >= max(MOSTLY * len(entries), counts[best]):
        return ENGLISH
    others = [it.word for it in entries if it.word not in in_english]
    if len(in_english) >= max(len(others), counts[best] + 1) and _could_be_slips(others):
        return ENGLISH
    if counts[best] >= SOME * len(entries):
        return best
    return Alphabet.for_word(" ".join(it.word for it in entries)).code


def _could_be_slips(words: Sequence[str]) -> bool:
    """A short foreign word is often one letter from an English one, so only long ones count."""
    are_near = (len(it) >= SHORTEST_SLIP and dictionary.one_slip_from(it.lower()) for it in words)
    return all(map(str.isascii, words)) and (len(words) == 1 or all(are_near))


def _count_known(entries: Sequence[Entry], language: str) -> int:
    """Counts the words that the language has, and the articles."""
    known = {word.lower() for word in (*basics.words(language), *packs.emoji_of(language))}
    parted = [articles.split(f"{it.article} {it.word}".strip(), language) for it in entries]
    return sum((word.lower() in known) + bool(article) for article, word in parted)


def _completed(entry: Entry, language: str, locale: str) -> Entry:
    """Adds the game's clue where there is none, and a sentence where the sound is not enough."""
    for word in () if entry.clue else dict.fromkeys([entry.word, entry.word.lower()]):
        known = library.gloss(word, Source(language), locale).entry(entry.word)
        if known.clue:
            # Only its author can say what else is right in a list.
            notes = zip(entry, known._replace(also=""), strict=True)
            entry = Entry(*(own or games for own, games in notes))
            break
    if language == ENGLISH and not entry.sentence and entry.word.lower() in english.homophones():
        sentence = english.gloss(entry.word).sentence
        return entry._replace(sentence=sentence, clue=entry.clue or gapped(sentence, entry.word))
    return entry
