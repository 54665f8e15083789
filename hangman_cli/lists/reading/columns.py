"""Chooses the columns of the words and of what goes with them, by their names and their content."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangman_cli.game.alphabets import languages, scripts
from hangman_cli.game.rules import gaps
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.text import is_letter
from hangman_cli.lists.listed import NO_COLUMN, OWN_COLUMNS, Layout
from hangman_cli.lists.reading import content
from hangman_cli.lists.reading.content import ContentKind, mostly
from hangman_cli.lists.reading.document import Document, cell_at, filled, quoted
from hangman_cli.lists.reading.headings import Role, heading

_READ_FROM = {
    "word": Sentence("The words are from {column}."),
    "clue": Sentence("The clues are from {column}."),
    "sentence": Sentence("The sentences are from {column}."),
    "article": Sentence("The articles are from {column}."),
    "written": Sentence("The written forms are from {column}."),
    "also": Sentence("The other right answers are from {column}."),
    "note": Sentence("The notes are from {column}."),
}
_UNUSED_AS = {
    ContentKind.NUMBERS: Sentence("Not used: {column}, which holds numbers."),
    ContentKind.IDS: Sentence("Not used: {column}, which holds ids."),
    ContentKind.LINKS: Sentence("Not used: {column}, which holds links or file names."),
    ContentKind.LABELS: Sentence("Not used: {column}, which holds labels."),
}

# What a column may be called, and still be either the words or the clues.
_EITHER_SIDE = {Role.WORD, Role.TERM, Role.LANGUAGE, Role.FRONT, Role.BACK, Role.UNKNOWN}


class Judged(NamedTuple):
    number: int  # From 0.
    name: str
    role: Role
    language: str
    kind: ContentKind
    cells: list[str]

    @property
    def example(self) -> str:
        return next(filter(None, self.cells), "")


def judge(header: Sequence[str], rows: list[list[str]]) -> list[Judged]:
    # A list that was pasted twice must not look like one of repeated labels.
    rows = list({tuple(cells): cells for cells in rows}.values())
    names = list(header)
    width = max((used_width(cells) for cells in [names, *rows]), default=0)
    columns = [[cell_at(cells, number) for cells in rows] for number in range(width)]
    texts = [n for n, cells in enumerate(columns) if mostly(content.has_letters, cells, 0.5)]
    judged = []
    for number, cells in enumerate(columns):
        name = cell_at(names, number)
        kind = content.kind_of(cells, texts_beside=len(set(texts) - {number}))
        role, language = heading(name)
        if (
            kind is ContentKind.LABELS and role is Role.LANGUAGE
        ):  # Under "German", a repeat is a repeat.
            kind = ContentKind.TEXT
        judged.append(Judged(number, name, role, language, kind, cells))
    return judged


def used_width(cells: list[str]) -> int:
    return max((number + 1 for number, cell in enumerate(cells) if cell), default=0)


def choose(document: Document, columns: list[Judged]) -> Layout:
    if not columns:
        return Layout()
    wished = document.options.columns
    if wished and not 0 <= wished[0] < len(columns):
        raise Refused("There is no column {number}.", number=wished[0] + 1)
    if wished and wished[1] >= max(len(columns), 2):  # A list of only words has empty clues.
        raise Refused("There is no column {number}.", number=wished[1] + 1)
    words = columns[wished[0]] if wished else _words(columns, document.language)
    others = [each for each in columns if each is not words and each.number not in (wished or ())]
    own = [_first(each for each in others if each.name == name) for name in OWN_COLUMNS]
    others = [each for each in others if each not in own]
    written = _first(each for each in others if _is_written_form(each, of=words))
    if not wished and (reading := _first(each for each in others if _is_reading(each, of=words))):
        words, written = reading, words
    others = [each for each in others if each is not words and each is not written]
    sentences = _sentences(others, words)
    articles = _articles(others)
    others = [each for each in others if each is not sentences and each is not articles]
    clue = wished[1] if wished else _number(_clues(others, words, written))
    if not document.language:
        has_kanji = written and any(map(content.has_kanji, written.cells))
        is_japanese = has_kanji and mostly(content.is_kana, words.cells)
        stated = languages.lookup("ja" if is_japanese else words.language)
        document.language = stated.code if stated else ""
    return Layout(words.number, clue, *map(_number, (sentences, articles, written, *own)))


def explain(document: Document, columns: list[Judged], layout: Layout) -> None:
    """Says what was read from where, unless it is plainly a word and then perhaps its clue."""
    present = [each for each in columns if each.kind is not ContentKind.EMPTY]
    numbers = [each.number for each in present]
    is_plain = numbers in ([layout.word], [layout.word, layout.clue])
    if len(present) < 2 or (is_plain and not any(each.name for each in present)):
        return
    is_named = columns[layout.word].role is not Role.UNKNOWN
    unused = [each for each in present if each.number not in layout]
    is_only_numbered = [(each.number, each.kind) for each in unused] == [(0, ContentKind.NUMBERS)]
    doubtful = not (document.options.columns or is_named or is_only_numbered)
    for field, number in layout._asdict().items():
        if number in numbers:
            document.decide(_READ_FROM[field](column=_label(columns[number])), doubtful)
    for each in unused:
        document.decide(
            _UNUSED_AS.get(each.kind, Sentence("Not used: {column}."))(column=_label(each)),
            doubtful,
        )


def _words(columns: list[Judged], language: str) -> Judged:
    lettered = [each for each in columns if any(map(content.has_letters, each.cells))]
    texts = [each for each in lettered if each.kind is ContentKind.TEXT]
    named = [each for each in lettered if each.role is Role.WORD]
    named += [each for each in texts if each.role is Role.TERM]
    if named:
        return _first(each for each in named if language and each.language == language) or named[0]
    sides = [each for each in texts if _may_be_played(each)]
    # A topic that is written only beside the first word of its group leaves a column half empty.
    fullest = max((len(filled(each.cells)) for each in sides), default=0)
    sides = [each for each in sides if 2 * len(filled(each.cells)) > fullest]
    if sides:
        return _side_to_guess(sides, language)
    return _for_want_of_better(lettered) if lettered else _first_filled(columns)


def _may_be_played(column: Judged) -> bool:
    is_kana = column.role is Role.SOUND and mostly(content.is_kana, column.cells)
    return is_kana or column.role in _EITHER_SIDE or column.role is Role.WRITTEN


def _side_to_guess(sides: list[Judged], language: str) -> Judged:
    """The first, unless another is in the language to be played, or answers the first."""
    if language:
        script = scripts.script(languages.find(language).keys[0])
        in_script = [
            each
            for each in sides
            if mostly(lambda cell: _is_in(script, cell), each.cells, share=0.5)
        ]
        sides = [each for each in sides if each.language == language] or in_script or sides
    # Two sides that the header names outrank a column of which nothing is known.
    named = [each for each in sides if each.role is not Role.UNKNOWN]
    first, *others = named if len(named) > 1 else sides
    if first.role is not Role.LANGUAGE and mostly(content.is_prose, first.cells, share=0.6):
        return _first(each for each in others if mostly(content.is_short, each.cells)) or first
    return first


def _is_in(script: str, cell: str) -> bool:
    return content.script_of(cell) == script or (script == "HIRAGANA" and content.has_kanji(cell))


def _for_want_of_better(lettered: list[Judged]) -> Judged:
    """Where no column looks like words, a list of one column is still what it says."""
    likely = [each for each in lettered if each.kind not in (ContentKind.IDS, ContentKind.LINKS)]
    if not likely and len(lettered) > 1:
        raise Refused(
            "No column holds words: there are only ids, numbers or links. "
            'If one does, head it "word".'
        )
    return max(
        likely or lettered, key=lambda each: (each.role in _EITHER_SIDE, len(set(each.cells)))
    )


def _first_filled(columns: list[Judged]) -> Judged:
    return _first(each for each in columns if each.kind is not ContentKind.EMPTY) or columns[0]


def _is_reading(column: Judged, of: Judged) -> bool:
    """Is this column the sound of words in kanji? Those are played by their sound."""
    return (
        column.role in (Role.SOUND, Role.UNKNOWN)
        and mostly(content.is_kana, column.cells)
        and any(map(content.has_kanji, of.cells))
    )


def _is_written_form(column: Judged, of: Judged) -> bool:
    return column.role is Role.WRITTEN or (column.role is not Role.CLUE and _is_spelled(column, of))


def _is_spelled(column: Judged, by: Judged) -> bool:
    """Is this the kanji beside words in kana? A definition in Japanese would be longer."""
    pairs = [pair for pair in zip(column.cells, by.cells, strict=True) if all(pair)]
    return _is_reading(by, of=column) and all(len(kanji) <= len(kana) for kanji, kana in pairs)


def _sentences(others: list[Judged], words: Judged) -> Judged | None:
    def uses_the_words(column: Judged) -> bool:
        pairs = [pair for pair in zip(column.cells, words.cells, strict=True) if all(pair)]
        examples = [text for text, word in pairs if gaps.is_example(text, word)]
        return 2 * len(examples) > len(pairs)

    unnamed = (each for each in others if each.role in (Role.UNKNOWN, Role.TERM))
    return _named(others, Role.SENTENCE) or _first(filter(uses_the_words, unnamed))


def _articles(others: list[Judged]) -> Judged | None:
    unnamed = (
        each for each in others if each.role is Role.UNKNOWN and each.kind is ContentKind.ARTICLES
    )
    return _named(others, Role.ARTICLE) or _first(unnamed)


def _clues(others: list[Judged], words: Judged, written: Judged | None) -> Judged | None:
    named = [each for each in others if each.role is Role.CLUE]
    if found := _first(each for each in named if each.kind is not ContentKind.EMPTY):
        return found
    # Those after the words come first.
    others = sorted(others, key=lambda each: each.number < words.number)
    texts = [each for each in others if each.kind is ContentKind.TEXT]
    sides = [each for each in texts if each.role in _EITHER_SIDE]
    shown = [words.cells, written.cells if written else []]
    sides.sort(
        key=lambda each: (each.cells in shown, each.role is Role.UNKNOWN, _echoes(each, words))
    )
    # Under "answer" or "English", numbers or repeats are what the teacher meant.
    answers = [each for each in others if each.role in (Role.BACK, Role.FRONT, Role.LANGUAGE)]
    answers = [
        each
        for each in answers
        if each.kind not in (ContentKind.EMPTY, ContentKind.IDS, ContentKind.LINKS)
    ]
    notes = [each for each in texts if each.role is Role.NOTE]
    figures = [
        each for each in others if each.kind is ContentKind.FIGURES and each.role in _EITHER_SIDE
    ]
    figures = [each for each in figures if each.number > words.number]
    return _first([*sides, *answers, *notes, *figures, *named])


def _echoes(column: Judged, words: Judged) -> bool:
    """Does this column mostly begin as the words do? Their sounds and their verb forms do."""

    def initial(cell: str) -> str:
        return next(filter(is_letter, cell.lower().removeprefix("to ")), "")

    pairs = [pair for pair in zip(column.cells, words.cells, strict=True) if all(pair)]
    alike = [cell for cell, word in pairs if initial(cell) == initial(word)]
    return column.role is Role.UNKNOWN and 2 * len(alike) > len(pairs)


def _named(columns: list[Judged], role: Role) -> Judged | None:
    return _first(each for each in columns if each.role is role)


def _first(columns: Iterable[Judged]) -> Judged | None:
    return next(iter(columns), None)


def _number(column: Judged | None) -> int:
    return column.number if column else NO_COLUMN


def _label(column: Judged) -> Sentence:
    name = quoted(column.name, most=40) or quoted(column.example, most=30) + "…"
    return Sentence("column {number} ({name})")(number=column.number + 1, name=name)
