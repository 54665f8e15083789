"""What people write around a word in a list: other right answers, optional letters and notes."""

from __future__ import annotations

import re

from hangman_cli.game.rules import articles
from hangman_cli.game.rules.entry import BETWEEN_ANSWERS, Entry
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import MAX_CLUE, is_letter

MAY_HOLD_ONE = re.compile(r"[(\[/,~…]|\.\.\.|(?:^|\|)[Tt]o ")
_OPTIONAL = re.compile(r"(?<=[^\W\d])\(-?([^\W\d]+)\)|\(([^\W\d]+)\)(?=[^\W\d])")
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^][]*)\]")
_PLACEHOLDER = re.compile(r"~|…|\.\.\.")
_AN_ENDING = re.compile(r"[-–¨][-–¨]*[^\W\d]*")
_INFINITIVE = re.compile(r"(?i)to ([^\W\d]+(?: (?:up|down|in|out|on|off|away|back))?)")
_BEFORE_A_VERB = {"to", "sich", "se"}
# After these a comma is part of a phrase: "yes, please".
_CALLS = {"yes", "no", "hello", "hi", "oh", "well", "ready", "sí", "oui", "non", "ja", "nein"}


def read(entry: Entry) -> Entry:
    """Moves all that is not the word itself out of the entry's word.

    >>> [read(Entry(it)).answers for it in ("neighbo(u)r", "grey / gray", "to swim", "AC/DC")]
    [['neighbor', 'neighbour'], ['grey', 'gray'], ['to swim', 'swim'], ['AC/DC']]
    >>> read(Entry("ranger [qch]")).note
    'qch'
    """
    if not MAY_HOLD_ONE.search(entry.word):
        return entry
    shortest, longest = (_OPTIONAL.sub(letters, entry.word) for letters in ("", r"\1\2"))
    bare, notes = _without_notes(shortest)
    word, *others = _alternatives(bare)
    if not any(map(is_letter, word)):
        return entry
    others += _alternatives(_without_notes(longest)[0])
    if leading := _BRACKETS.match(shortest):  # "(to) swim"
        others.append(f"{leading[1] or leading[2]} {word}")
    others += [found[1] for found in map(_INFINITIVE.fullmatch, (word, *others)) if found]
    given = Entry("", also=entry.also).answers
    also = [it for it in dict.fromkeys([*given, *others]) if it not in ("", word)]
    note = ", ".join(filter(None, (entry.note, *notes)))
    return entry._replace(
        word=word, also=BETWEEN_ANSWERS.join(also)[:MAX_CLUE], note=note[:MAX_CLUE]
    )


def account(typed: str, entry: Entry) -> Sentence:
    """Says what was taken as what."""
    fields = {"typed": typed, "word": entry.word, "also": entry.also, "note": entry.note}
    if entry.also and entry.note:
        told = Sentence('"{typed}" is played as "{word}". Also right: {also}. Note: {note}')
    elif entry.also:
        told = Sentence('"{typed}" is played as "{word}". Also right: {also}')
    elif entry.note:
        told = Sentence('"{typed}" is played as "{word}". Note: {note}')
    else:
        told = Sentence('"{typed}" is played as "{word}".')
    return told(**fields)


def are_alternatives(parts: list[str]) -> bool:
    """Are these ways to say one thing? "Paris, France" and "AC/DC" are names."""
    are_terms = all(_is_a_term(part.strip()) for part in parts)
    are_alike = len({len(part.split()) for part in parts}) == 1  # "cat, a pet" is not.
    return len(parts) > 1 and are_terms and are_alike and parts[0] not in _CALLS


def _without_notes(text: str) -> tuple[str, list[str]]:
    notes = [(round or square).strip() for round, square in _BRACKETS.findall(text)]
    bare = _BRACKETS.sub(" ", text)
    if not bare[:1].isupper() or "~" in bare:  # In a sentence, dots are its own.
        bare = _PLACEHOLDER.sub(" ", bare)
    first, *rest = (part.strip() for part in bare.split(","))
    if rest and all(map(_AN_ENDING.fullmatch, rest)):  # "der Korb, ¨e"
        bare, notes = first, rest + notes
    return " ".join(bare.split()), list(filter(None, notes))


def _alternatives(text: str) -> list[str]:
    if re.search(r"\w /|/ \w", text):
        return [part.strip() for part in text.split("/") if part.strip()]
    if other_gender := re.fullmatch(r"(\w{3,}?)([oe]?)/-?(a|e|in)", text):  # "amigo/a"
        stem, vowel, ending = other_gender.groups()
        return [stem + vowel, stem + ending]
    is_only_an_article = articles.is_article(text.partition(" ")[0].rstrip(","))
    for mark in "," if is_only_an_article else "/,":
        if are_alternatives(parts := text.split(mark)):
            return [part.strip() for part in parts]
    return [text]


def _is_a_term(text: str) -> bool:
    """Is it one word in small letters, perhaps after an article or the "to" of a verb?"""
    first, *rest = text.split(" ")
    if rest:
        return len(rest) == 1 and (first in _BEFORE_A_VERB or articles.is_article(first))
    return len(text) > 1 and is_letter(text) and not text[0].isupper()
