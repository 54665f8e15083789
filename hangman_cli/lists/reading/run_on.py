"""Lists with many entries on a line: "otter, heron, badger", or Quizlet's "dog,Hund;cat,Katze"."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.lists.reading import content, separated, titles
from hangman_cli.lists.reading.document import Document, Grid, Row, filled, quoted
from hangman_cli.lists.reading.header import A_TITLE

# Quizlet lets its users type any separator, and they choose such as ### or ->.
_OWN_MARK = re.compile(r"[#@$%^&*~|/\\<>=+:;-]{2,}")
_MANY_WORDS = r"[\w'’-]+( +[\w'’-]+){4,}"
_LITTLE_WORDS = {"the", "a", "an", "of", "to", "is", "and", "in", "de", "la", "der", "die", "и"}

_BETWEEN_CARDS = (";", "|", ",")
_WITHIN_A_CARD = ("\t", ",", " - ", " – ", ":", "=", ";", "|")


def own_marks(lines: list[str]) -> list[str]:
    """Runs of signs that stand between texts, the commonest first."""
    inside = Counter(
        found[0]
        for line in lines
        for found in _OWN_MARK.finditer(line)
        if found.start() > 0 and found.end() < len(line) and found[0] not in ("://", "++")
    )
    return [mark for mark, _ in inside.most_common(2) if len(mark) <= 10]


def grid(document: Document, body: list[str], lines: Iterable[str]) -> Grid | None:
    """Reads lines that each hold several words. ``body`` has no titles or quoted text."""
    if len(body) == 1 and (marks := _marks_of_cards(body[0])):
        between, within = marks
        document.decide(
            Sentence(
                'The cards are parted by "{between}", and each word from its clue by "{within}".'
            )(between=between, within=within.replace("\t", "⇥"))
        )
        return Grid(_cards(lines, between, within))
    for mark in ",;\t":
        if _are_all_words(body, mark):
            if len(body) > 1 or mark == "\t":
                document.decide(
                    Sentence('Everything between one "{mark}" and the next was read as a word.')(
                        mark=mark.replace("\t", "⇥")
                    ),
                    doubtful=True,
                )
            return Grid(_words(document, lines, mark), may_have_header=False)
    if len(body) == 1 and re.fullmatch(_MANY_WORDS, body[0]):
        if _LITTLE_WORDS.isdisjoint(body[0].lower().split()):
            document.decide(Sentence("The line was read as words with spaces between."), True)
            return Grid(_words(document, lines, " "), may_have_header=False)
        document.decide(
            Sentence("The line was read as one phrase. If it is a list, put each word on a line."),
            doubtful=True,
        )
    return None


def _marks_of_cards(line: str) -> tuple[str, str] | None:
    own = own_marks([line])
    unclear = None
    for between in (*own, *_BETWEEN_CARDS):
        cards = filled(line.split(between))
        # "cat,a pet; small, furry" is one card with punctuation in its clue.
        if len(cards) < 2 or (len(cards) == 2 and cards[1].startswith(" ")):
            continue
        for within in (*own, *_WITHIN_A_CARD):
            whole = [card for card in cards if within in card.strip()]
            if within in between or between in within or len(whole) < 2:
                continue
            if len(whole) == len(cards):
                return between, within
            if not unclear and 2 * len(whole) > len(cards):
                odd = next(card for card in cards if within not in card.strip())
                unclear = Sentence(
                    'This may be cards parted by "{between}", but "{card}" has no "{within}".'
                    " Put each card on a line of its own."
                )(between=between, within=within, card=quoted(odd, 40))
    if unclear:
        raise Refused(unclear)
    return None


def _cards(lines: Iterable[str], between: str, within: str) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        for card in line.split(between):
            if filled(cells := card.strip().split(within, 1)):
                yield number, cells


def _are_all_words(body: list[str], mark: str) -> bool:
    """One line of three or more; or lines that differ too much in length to be a table."""
    if not body:
        return False
    untitled = [_without_title(line)[1] for line in body]
    if any(re.search(r"[,;\t:=]| [-–—] ", line.replace(mark, "")) for line in untitled):
        return False
    rows = [filled(line.split(mark)) for line in untitled]
    lengths = [len(row) for row in rows]
    if len(rows) == 1:
        has_a_sentence = any(" " in cell.strip() and cell.endswith(".") for cell in rows[0][:-1])
        return lengths[0] > (3 if mark == "\t" else 2) and not has_a_sentence
    if untitled != body and max(lengths) > 2:  # "Week 1: otter, heron, badger"
        return True
    is_prose = all(f"{mark} " in line for line in body[:-1])
    are_short = all(content.is_short(cell) for row in rows for cell in row)
    are_long = min(lengths[:-1]) > 2 and sum(lengths) > 4
    # Lines of one length may be a table, whose cells would not all be single words.
    are_words = all(re.fullmatch(r" *[^\W\d]+ *", cell) for row in rows for cell in row)
    is_ragged = len(set(lengths)) > 1
    return are_long and is_prose and (are_short if is_ragged else are_words and mark == ",")


def _without_title(line: str) -> tuple[str, str]:
    title, colon, rest = line.partition(":")
    return (title, rest) if colon and rest.strip() and titles.is_title(title) else ("", line)


def _words(document: Document, lines: Iterable[str], mark: str) -> Iterator[Row]:
    for number, cells in separated.cells(lines, mark):
        title, cells[0] = _without_title(cells[0])
        if title:
            document.entitle(title)
            document.leave_out(number, [title], A_TITLE)
        yield from ((number, [word.strip()]) for word in filled(cells))
