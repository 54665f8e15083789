"""Makes an entry of each row, once it is known what the columns are."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from hangman_cli.game.rules import articles, gaps
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.text import (
    MAX_CLUE,
    MAX_SECRET,
    are_clean,
    clean_clue,
    clean_secret,
    is_letter,
)
from hangman_cli.lists import notation
from hangman_cli.lists.listed import NO_COLUMN, Layout
from hangman_cli.lists.reading import titles
from hangman_cli.lists.reading.document import Document, Row, cell_at, filled, quoted
from hangman_cli.lists.reading.header import A_TITLE, THE_HEADER

ROWS_AT_ONCE = 200
MAX_TEXT = 110 * 1024 * 1024  # In memory, where one emoji makes its whole line four times the size.
REPEATS_NAMED = 5

_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"}
_ERRORS |= {"#CALC!", "#NV", "#WERT!", "#BEZUG!", "#VALEUR!", "#N/D", "#¡VALOR!", "#VALOR!", "#Н/Д"}


class RowPlan(NamedTuple):
    """How to read every row, as the first rows have shown."""

    layout: Layout
    header: list[str]
    width: int  # A row with more cells than this has a stray comma.
    has_titles: bool  # False if most rows look like titles, for then they are the words.
    articles: str  # The language whose articles stand before the words, if any.


class Collected(NamedTuple):
    entries: list[Entry]
    repeats: int


def collect(document: Document, rows: Iterator[Row], plan: RowPlan) -> Collected:
    kept: dict[str, Entry] = {}
    repeats: list[str] = []
    size = 0
    while some := list(islice(rows, ROWS_AT_ONCE)):
        table = [cells for _, cells in some]
        words, clues = _column(table, plan.layout.word), _column(table, plan.layout.clue)
        size += sum(map(str.__sizeof__, words + clues))  # Many times quicker than sys.getsizeof.
        if size > MAX_TEXT:
            raise Refused("This list holds too much text. Split it in two.")
        fits = max(map(len, table)) <= plan.width
        made: Iterable[Entry | None]
        if fits and _are_ordinary(words, clues, plan):
            made = map(Entry, words, clues)
        else:
            made = (_entry(document, line, cells, plan) for line, cells in some)
        for (line, _), entry in zip(some, made, strict=True):
            if entry and (first := kept.setdefault(_key(entry), entry)) is not entry:
                repeats.append(entry.word)
                document.leave_out(
                    line, [entry.word, entry.clue], Sentence("It is a repeat."), quietly=True
                )
                if not first.clue:
                    sentence = first.sentence or entry.sentence
                    kept[_key(entry)] = first._replace(clue=entry.clue, sentence=sentence)
        if len(kept) > document.options.most:
            raise Refused(
                "This list has more than {most} words. Split it up.", most=document.options.most
            )
    if repeats:
        different = list(dict.fromkeys(repeats))
        ending = "…" if len(different) > REPEATS_NAMED else "."
        named = ", ".join(different[:REPEATS_NAMED]) + ending
        document.decide(
            Plural("{count} repeat was dropped: {words}", "{count} repeats were dropped: {words}")(
                count=len(repeats), words=named
            )
        )
    if plan.articles and (shown := next((each for each in kept.values() if each.article), None)):
        document.decide(
            Sentence('Articles are shown and not guessed, as "{article}" is before "{word}".')(
                article=shown.article, word=shown.word
            )
        )
    return Collected(list(kept.values()), len(repeats))


def is_title_row(cells: list[str]) -> bool:
    texts = filled(cells)
    return len(texts) == 1 and titles.is_title(texts[0])


def _key(entry: Entry) -> str:
    """What makes two entries the same: "der See" is not "die See", nor is 橋 箸."""
    word, article, written = entry.word, entry.article, entry.written
    if article or written:
        return f"{word}\t{article}\t{written}".lower()
    return word if word.islower() else word.lower()  # A long list has no room for copies.


def _column(table: list[list[str]], number: int) -> list[str]:
    if number == NO_COLUMN:
        return [""] * len(table)
    return [cells[number] if number < len(cells) else "" for cells in table]


def _are_ordinary(words: list[str], clues: list[str], plan: RowPlan) -> bool:
    """Would ``_entry`` take each as it is? Many times quicker than asking row by row."""
    layout = plan.layout
    return (
        layout == Layout(layout.word, layout.clue)
        and not plan.articles
        and are_clean(words, MAX_SECRET)
        and are_clean(clues, MAX_CLUE)
        and all(map(is_letter, {word[:1] or " " for word in words}))
        and not titles.may_hold_a_title(words)
        and cell_at(plan.header, layout.word) not in words
        and not notation.MAY_HOLD_ONE.search("|".join(words))
        and _ERRORS.isdisjoint(clues)
        and gaps.GAP not in "".join(clues)
    )


def _entry(document: Document, line: int, cells: list[str], plan: RowPlan) -> Entry | None:
    layout = plan.layout
    word, clue = cell_at(cells, layout.word).strip(), cell_at(cells, layout.clue)
    written = cell_at(cells, layout.written).strip()
    texts = [cell.strip() for cell in filled(cells)]
    if plan.has_titles and (is_title_row(cells) or titles.is_numbered_part(word)):
        document.leave_out(line, texts, A_TITLE)
        return None
    if len(texts) > 1 and texts == filled(plan.header):  # Each part of a list may have it again.
        document.leave_out(line, texts, THE_HEADER, quietly=True)
        return None
    if filled(cells[plan.width :]):
        document.leave_out(
            line,
            [word, ",".join(cells[layout.word + 1 :])],
            Sentence("It has too many fields. Put quotes around text that holds a comma."),
        )
        return None
    try:
        # A word that has no kanji needs no reading beside it.
        secret = clean_secret(_without_error(word or written))
    except Refused as refusal:
        if word or written:
            document.leave_out(line, [word or written, clue], refusal.reason)
        else:
            document.leave_out(
                line, ["", clue or ", ".join(texts)], Sentence("Its word is missing.")
            )
        return None
    return _with_its_notes(document, line, cells, plan, secret)


def _with_its_notes(
    document: Document, line: int, cells: list[str], plan: RowPlan, word: str
) -> Entry:
    def note(number: int) -> str:
        try:
            return clean_clue(_without_error(cell_at(cells, number)))
        except Refused as refusal:
            if number == layout.clue:
                document.note(
                    line, Sentence("It was kept without its clue. {why}")(why=refusal.reason)
                )
            else:
                document.note(
                    line,
                    Sentence("It was kept without column {number}. {why}")(
                        number=number + 1, why=refusal.reason
                    ),
                )
            return ""

    layout = plan.layout
    clue, sentence = note(layout.clue), note(layout.sentence)
    article, written = note(layout.article), note(layout.written)
    as_typed = Entry(word, also=note(layout.also), note=note(layout.note))
    if (parsed := notation.read(as_typed)) != as_typed:
        document.explain(line, notation.account(word, parsed))
    word = parsed.word
    if plan.articles:
        article, word = articles.split(word, plan.articles)
    if written == word:
        written = ""
    if layout.clue == NO_COLUMN and not document.options.columns:
        clue = gaps.gapped(sentence, written if written and written in sentence else word)
    if layout.sentence == NO_COLUMN:
        sentence = clue if gaps.is_example(clue, word) else gaps.completed(clue, word)
    else:
        sentence = gaps.completed(sentence, word) or sentence
    # A gap may be longer or shorter than its word.
    clue, sentence = (text if len(text) <= MAX_CLUE else "" for text in (clue, sentence))
    return Entry(word, clue, sentence, article, written, parsed.also, parsed.note)


def _without_error(cell: str) -> str:
    if cell.strip() in _ERRORS:
        raise Refused("The cell holds a spreadsheet's error, {error}.", error=quoted(cell))
    return cell
