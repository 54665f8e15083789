"""Finds a table's header, and the titles above it."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.lists.reading import content, titles
from hangman_cli.lists.reading.content import ContentKind, mostly
from hangman_cli.lists.reading.document import Document, Row, cell_at, filled, quoted
from hangman_cli.lists.reading.headings import ColumnHeading, Role, heading

TITLE_ROWS = 8  # how far down a header may be

THE_HEADER = Sentence("It was taken as the header.")
A_TITLE = Sentence("It was taken as a title.")

_OF_WORDS = {Role.WORD, Role.TERM}
_BESIDE_WORDS = {Role.CLUE, Role.SENTENCE}
_PLAYED = {*_OF_WORDS, Role.CLUE, Role.FRONT, Role.BACK, Role.LANGUAGE, Role.WRITTEN}
# Under "front, back", these show a list of opposites and not a pack of cards.
_PLACES = {"up", "down", "in", "out", "left", "right", "top", "bottom", "over", "under", "side"}
_PLACES |= {"above", "below", "inside", "outside", "near", "far", "high", "low", "behind"}
# Likely words, but two of them with capitals, and above all the rest, name columns.
_SUBJECTS = {"name", "country", "state", "capital", "city", "animal", "sound", "baby", "element"}
_SUBJECTS |= {"symbol", "verb", "noun", "adjective", "infinitive", "present", "past", "participle"}
_SUBJECTS |= {"singular", "plural", "opposite", "antonym", "synonym", "prefix", "suffix", "root"}


class HeadedGrid(NamedTuple):
    header: list[str]
    body: list[Row]


def find(document: Document, sample: list[Row], may_have_header: bool) -> HeadedGrid:
    """Finds the header among the first rows. Each row above the body gets a remark."""
    place = _place_of_header(sample) if may_have_header else None
    if place is None:
        if sample and _stands_as_a_title(sample):
            line, cells = sample[0]
            document.entitle(filled(cells)[0])
            document.leave_out(line, filled(cells), A_TITLE)
            return HeadedGrid([], sample[1:])
        return HeadedGrid([], sample)
    for line, cells in sample[:place]:
        document.entitle(" ".join(filled(cells)))
        document.leave_out(line, filled(cells), Sentence("It stands above the header."))
    line, header = sample[place]
    document.leave_out(line, filled(header), THE_HEADER, quietly=True)
    names = quoted(", ".join(filled(header)), most=100)
    document.decide(
        Sentence("Line {line} was taken as the header: {names}.")(line=str(line), names=names),
        doubtful=not is_certain(header),
    )
    return HeadedGrid(header, sample[place + 1 :])


def is_certain(cells: Sequence[str]) -> bool:
    """Is this row surely a header, which no list would have among its words?"""
    roles = {heading(cell).role for cell in cells}
    has_words = bool(roles & _OF_WORDS) or any(map(_is_a_language, cells))
    return has_words and bool(roles & _BESIDE_WORDS)


def names_things(cells: Sequence[str]) -> bool:
    """Do these cells name columns of different kinds? "word, Wort" is only a translation."""
    known = [each for each in map(heading, filled(cells)) if each.role is not Role.UNKNOWN]
    return (
        len(set(map(_meaning, known))) > 1
        and 2 * len(known) >= len(filled(cells))
        and any(each.role in _PLAYED for each in known)
    )


def names_lists(cells: Sequence[str]) -> bool:
    """Is each column a list of its own, as under "Week 1, Week 2"?"""
    return len(filled(cells)) > 1 and all(map(titles.is_title, filled(cells)))


def _place_of_header(sample: list[Row]) -> int | None:
    rows = [cells for _, cells in sample]
    entries_above = 0
    for place, cells in enumerate(rows[:TITLE_ROWS]):
        below = rows[place + 1 :]
        if is_certain(cells) and entries_above <= 1:
            return place
        if not entries_above and below and not _is_like_those_below(cells, below):
            if names_things(cells) or (names_lists(cells) and _heads_lists(cells)):
                return place
            if _is_at_the_top(sample, place) and _stands_out(cells, below):
                return place
        if len(filled(cells)) > 1 and not any(map(titles.is_title, cells)):
            entries_above += 1
    return None


def _heads_lists(cells: list[str]) -> bool:
    """Does each cell head a list of its own? "Name:, Date:" on a worksheet does not."""
    different = {cell.split()[-1] for cell in filled(cells)}
    return len(different) > 1 and not any(cell.rstrip("_ ").endswith(":") for cell in cells)


def _is_at_the_top(sample: list[Row], place: int) -> bool:
    """Is there nothing above but titles, or a blank line?"""
    above = (" ".join(filled(cells)) for _, cells in sample[:place])
    is_set_apart = place == 1 and sample[1][0] > sample[0][0] + 1
    is_wider = all(
        len(filled(cells)) < len(filled(sample[place][1])) for _, cells in sample[:place]
    )
    return is_set_apart or is_wider or all(map(titles.is_title, above))


def _stands_out(cells: list[str], below: list[list[str]]) -> bool:
    """A header with only one name that is known, or none, must show itself in another way."""
    names = filled(cells)
    if not _could_be_names(names):
        return False
    roles = {heading(name).role for name in names}
    if Role.CLUE in roles and not cells[0]:  # The words are an index, which has no name.
        return True
    if len(names) == 1:
        return Role.WORD in roles and len(filled(below[0])) == 1
    if Role.WORD in roles:
        return True
    named = [(name, [cell_at(row, n) for row in below]) for n, name in enumerate(cells) if name]
    if any(_is_a_name_over_data(name, column, len(names)) for name, column in named):
        return True
    if not all(name[0].isupper() for name in names):
        return False
    subjects = _SUBJECTS.intersection(name.lower().split()[0] for name in names)
    is_known = bool(roles & _BESIDE_WORDS) or any(map(_is_a_language, names)) or len(subjects) > 1
    return is_known or (len(below) > 2 and _are_lower_case([column for _, column in named]))


def _could_be_names(names: list[str]) -> bool:
    known = [each for each in map(heading, names) if each.role is not Role.UNKNOWN]
    is_translation = len(known) > 1 and len(set(map(_meaning, known))) == 1
    is_numbered = any(map(str.isdigit, names[0]))
    most_words = 2 if names[0].islower() else 4  # "word, a unit of speech" is an entry.
    are_brief = all(len(name.split()) <= most_words for name in names)
    return are_brief and not (is_translation or is_numbered or any(map(titles.is_title, names)))


def _are_lower_case(columns: list[list[str]]) -> bool:
    texts = [cell for column in columns for cell in column if content.has_letters(cell)]
    return bool(texts) and all(text[0].islower() for text in texts)


def _is_a_name_over_data(name: str, column: list[str], width: int) -> bool:
    """Is a cell a column's name over numbers? Of two columns, the second may be clues."""
    if name in column or (content.kind_of([name], 1) is not ContentKind.TEXT and name != "#"):
        return False
    kind = content.kind_of(column, 1)
    if heading(name).role is Role.ASIDE:
        return kind in (ContentKind.NUMBERS, ContentKind.IDS, ContentKind.LINKS, ContentKind.LABELS)
    return (
        width > 2
        and len(filled(column)) > 1
        and kind in (ContentKind.NUMBERS, ContentKind.IDS, ContentKind.LINKS)
    )


def _is_like_those_below(cells: list[str], below: list[list[str]]) -> bool:
    """A list of languages, of opposites or of tiny words may begin with what looks like names."""
    for number, name in enumerate(cells):
        role = heading(name).role
        column = [cell_at(row, number) for row in below]
        if role is Role.LANGUAGE and len(name) == 2:
            is_alike = mostly(lambda cell: len(cell) <= 2, column, share=0.5)
        elif role is Role.LANGUAGE:
            is_alike = mostly(_is_a_language, column, share=0.5)
        else:
            is_alike = name in ("front", "back") and mostly(_PLACES.__contains__, column, 0.5)
        if is_alike:
            return True
    return False


def _stands_as_a_title(sample: list[Row]) -> bool:
    """A first line that is no numbered title may still be one, by its words or its looks."""
    (line, cells), *rest = sample
    if len(filled(cells)) != 1 or not rest:
        return False
    text, lines = filled(cells)[0], [number for number, _ in rest]
    has_the_only_capital = text[0].isupper() and all(filled(row)[0][0].islower() for _, row in rest)
    if heading(text).role in _OF_WORDS:
        return has_the_only_capital or " " in text
    is_set_apart = lines[0] > line + 1 and lines[-1] - lines[0] == len(lines) - 1
    return has_the_only_capital and is_set_apart and len(rest) > 2


def _is_a_language(cell: str) -> bool:
    """Does the cell name a language? A code does not count, since many are words."""
    return len(cell) > 3 and " " not in cell and heading(cell).role is Role.LANGUAGE


def _meaning(found: ColumnHeading) -> ColumnHeading:
    return found._replace(role=Role.WORD) if found.role is Role.TERM else found
