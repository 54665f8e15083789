"""A turn of a round: as a script reads it, as a screen shows it, and as it is heard."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.text import is_letter
from hangman_cli.game.view import art
from hangman_cli.game.view.card import EndCard
from hangman_cli.game.view.context import Medium, Part, RenderContext, Shown, Text
from hangman_cli.game.view.page import Heading
from hangman_cli.game.view.styled import BLANK, Line, Span, aligned, line, pad, plain, rows, width

Key = tuple[str, str]  # A letter, and "hit", "miss" or "".


_CLUE = Sentence("Clue: {clue}")
_ONE_BLANK = Sentence("blank")
_SYMBOLS = {
    " ": Sentence("a space"),
    "-": Sentence("hyphen"),
    "'": Sentence("apostrophe"),
    "’": Sentence("apostrophe"),
    ",": Sentence("comma"),
    ".": Sentence("full stop"),
}


class BoardView(NamedTuple):
    drawing: art.Drawing
    glyphs: Sequence[str]  # With _ for each blank.
    tried: Sequence[Key]
    keys: Sequence[Key] = ()
    clue: str = ""
    won: bool | None = None  # None until the round is over.
    answer: Sequence[str] = ()  # The glyphs of a word that was not found.
    numbered: bool = False  # Show each blank's position under it.
    right_to_left: bool = False
    language: str = UNNAMED
    signs: Sequence[str] = ()  # The keys that a whole answer may need besides the letters.
    article: str = ""  # Shown before the word, and never guessed.

    just_found: Sequence[int] = ()  # The places of the glyphs that the last move changed.
    trail: str = ""  # "+" for each hit and "x" for each miss that stands.
    hearts: int = 0  # How many lives there are when none is lost.

    @property
    def missed(self) -> list[str]:
        return [letter for letter, state in self.tried if state == "miss"]

    @property
    def lives(self) -> int:
        return len(self.drawing.undrawn)

    def as_read(self, context: RenderContext) -> "BoardView":
        return self.in_small_letters() if context.small_letters else self

    def cells(self) -> list[Span]:
        """Each glyph to show, with its role."""
        cells = []
        for place, glyph in enumerate(self.glyphs):
            answer = self.answer[place] if self.answer else glyph
            if glyph != answer:
                cells.append(Span("unfound", answer))
            elif glyph == " ":
                cells.append(Span("gap", glyph))
            else:
                cells.append(
                    Span("found" if self.won or place in self.just_found else "word", glyph)
                )
        return cells

    def in_small_letters(self) -> "BoardView":
        small = Alphabet.of(self.language).small

        def word(glyphs: Sequence[str]) -> list[str]:
            # Greek has another small sigma for the end of a word.
            text = re.sub(r"σ(?=\n |$)", "ς", small("\n".join(glyphs)))
            return text.split("\n") if text else []

        return self._replace(
            glyphs=word(self.glyphs),
            answer=word(self.answer),
            tried=[(small(letter), state) for letter, state in self.tried],
            keys=[(small(letter), state) for letter, state in self.keys],
        )


class Turn(NamedTuple):
    facts: Sequence[Text]
    board: BoardView
    news: Sequence[Shown] = ()  # What the last line brought.
    verdict: Sequence[Shown] = ()  # How the round ended. It stays on a screen, and is said once.
    lasting: Sequence[Shown] = ()  # Shown at every turn.
    fresh: bool = True  # The board has changed since the last turn.

    def lines(self, context: RenderContext) -> list[Line]:
        if context.spoken:
            return self._spoken(context)
        return (
            self._screen(context) if context.medium is Medium.SCREEN else self._transcript(context)
        )

    def _transcript(self, context: RenderContext) -> list[Line]:
        board = self.board
        article = [Sentence("Article: {article}")(article=board.article)] if board.article else []
        return [
            *Heading(self.facts).lines(context),
            BLANK,
            *art.plainly(board.drawing),
            BLANK,
            *context.lines(article),
            *word_lines(board._replace(answer=()), context),
            _lives(board, context),
            _guessed(board, context),
            *(_missed(board, context) if board.missed else ()),
            *clue_lines(board.clue, context),
            BLANK,
            *context.lines([*(self.verdict if self.fresh else ()), *self.lasting, *self.news]),
        ]

    def _screen(self, context: RenderContext) -> list[Line]:
        board = self.board.as_read(context)
        return [
            *Heading(self.facts).lines(context),
            BLANK,
            *art.painted(board.drawing, context.large, context.frame),
            BLANK,
            *word_lines(board, context),
            BLANK,
            *facts_under_the_word(board, context),
            BLANK,
            *context.lines([*self.verdict, *self.lasting, *self.news]),
        ]

    def _spoken(self, context: RenderContext) -> list[Line]:
        """The news first; then the board, if it has changed and is still in play."""
        board = self.board
        if board.won is not None:
            verdict = context.lines(self.verdict) if self.fresh else []
            if board.answer and self.fresh:
                verdict[1:1] = context.lines(
                    [Sentence("It is spelled {letters}.")(letters=spelled(board.answer, context))]
                )
            return [*verdict, *context.lines([*(self.lasting if self.fresh else ()), *self.news])]
        news = context.lines([*self.news, *self.lasting])
        if not self.fresh:
            return news
        word = ", ".join(filter(None, (board.article, spelled(board.glyphs, context))))
        state = [Sentence("Word: {word}. Lives: {lives}.")(word=word, lives=board.lives)]
        if board.tried:
            state.append(
                Sentence("Guessed: {letters}.")(
                    letters=", ".join([letter for letter, _ in board.tried])
                )
            )
        if board.clue:
            state.append(_CLUE(clue=board.clue))
        said = " ".join(map(context.text, state))
        return rows(f"{plain(news[0])} {said}") if len(news) == 1 else [*news, *rows(said)]

    def parts(self, context: RenderContext) -> list[Part]:
        board = self.board.as_read(context)
        top = [*Heading(self.facts).parts(context), *board.drawing.parts(context), word_part(board)]
        if self.verdict:
            card = EndCard([*self.verdict, *self.lasting], board.trail).parts(context)
            return [*top, lives_part(board, context), *card, *context.parts(self.news)]
        told = {"kind": "news", "parts": context.parts([*self.lasting, *self.news])}
        return [
            *top,
            *clue_parts(board.clue, board.language, context),
            lives_part(board, context),
            told,
        ]


def spelled(glyphs: Sequence[str], context: RenderContext) -> str:
    """
    >>> spelled("_A___-2", RenderContext(Medium.SPEECH))
    'blank, A, 3 blanks, hyphen, 2'
    """
    said: list[str] = []
    blanks = 0
    for glyph in (*glyphs, ""):
        if glyph and not glyph.strip("_"):
            blanks += len(glyph)
            continue
        if blanks:
            said.append(_blanks(blanks, context))
        blanks = 0
        said.append(glyph if glyph.isalnum() or not glyph else _named(glyph, context))
    return ", ".join(said[:-1])


@lru_cache(maxsize=256)
def _blanks(count: int, context: RenderContext) -> str:
    return context.text(
        Plural("{count} blank", "{count} blanks")(count=count) if count > 1 else _ONE_BLANK
    )


def word_part(board: BoardView) -> Part:
    return {
        "kind": "word",
        "cells": board.cells(),
        "article": board.article,
        "numbered": board.numbered,
        "direction": "rtl" if board.right_to_left else "ltr",
        "language": board.language,
    }


def lives_part(board: BoardView, context: RenderContext) -> Part:
    return {
        "kind": "lives",
        "lives": board.lives,
        "hearts": board.hearts,
        "label": context.text(Sentence("Lives:")) + f" {board.lives}",
        "missed": _missed(board, context) if board.missed else [],
    }


def clue_parts(clue: str, language: str, context: RenderContext) -> list[Part]:
    if not clue:
        return []
    its_language = languages.likeliest(clue, context.locale, language)
    lines = clue_lines(clue, context)
    return [{"kind": "clue", "lines": lines, "text": clue, "language": its_language}]


def word_lines(board: BoardView, context: RenderContext) -> list[Line]:
    label = context.text(Sentence("Word:")) + " "
    if board.numbered:
        # A script reads the word from one line, however long.
        return _numbered(
            board.glyphs, label, context.columns if context.medium is Medium.SCREEN else 1000
        )
    spans = [Span("label", label)]
    if board.article and context.medium is Medium.SCREEN:  # A script expects only the word here.
        spans.append(Span("article", f"{board.article}  "))
    cells = (Span(role, f"[{it}]" if role == "unfound" else it) for role, it in board.cells())
    space = ""
    for role, run in groupby(cells, itemgetter(0)):
        spans.append(Span(role, space + " ".join([text for _, text in run])))
        space = " "
    return [tuple(spans)]


def facts_under_the_word(board: BoardView, context: RenderContext) -> list[Line]:
    """The line of misses is there from the start, so that nothing moves at the first of them."""
    state = [_lives(board, context), *_missed(board, context)]
    if board.won is not None:
        return state
    return [*clue_lines(board.clue, context), *state, _strip(board, context)]


def _lives(board: BoardView, context: RenderContext) -> Line:
    count = Span("lives", context.text(Sentence("Lives:")) + " "), Span("strong", str(board.lives))
    if context.medium is not Medium.SCREEN:
        return count
    lost = board.hearts - board.lives
    return *count, Span("miss", " " + " ♥" * board.lives), Span("dim", " ♡" * lost)


def _missed(board: BoardView, context: RenderContext) -> list[Line]:
    if not board.missed:
        return [(Span("aside", " "),)]
    label = context.text(Sentence("Missed:"))
    return [(Span("missed", f"{label} "), Span("miss", " ".join(board.missed)))]


def _strip(board: BoardView, context: RenderContext) -> Line:
    """The alphabet, with a dot in the place of each miss. Chinese has too many letters for that."""
    if not board.keys:
        return _guessed(board, context)
    keys = (
        Span("dim", " ·") if state == "miss" else Span(state or "text", f" {key}")
        for key, state in board.keys
    )
    return Span("strip", ""), *keys


def _named(glyph: str, context: RenderContext) -> str:
    if "_" in glyph:
        return glyph.replace("_", f" {context.text(_ONE_BLANK)} ").strip()
    if glyph.isdigit() or is_letter(glyph):
        return glyph
    return context.text(_SYMBOLS.get(glyph, unicodedata.name(glyph[0], "").lower()))


def _numbered(glyphs: Sequence[str], label: str, columns: int) -> list[Line]:
    """The word with a number under each place, in rows that fit."""
    step = 3 if len(glyphs) > 9 else 2
    each_row, found = max(1, (columns - width(label)) // step), list[Line]()
    indent = " " * width(label)
    for start in range(0, len(glyphs), each_row):
        some = glyphs[start : start + each_row]
        places = (str(start + n + 1) for n in range(len(some)))
        letters, numbers = ("".join(pad(t, step) for t in row).rstrip() for row in (some, places))
        found += [
            *aligned([line(indent if start else label, Span("strong", letters))]),
            *aligned(rows(indent + numbers, "places")),
        ]
    return found


def _guessed(board: BoardView, context: RenderContext) -> Line:
    return (
        Span(
            "text",
            " ".join([context.text(Sentence("Guessed:")), *[letter for letter, _ in board.tried]]),
        ),
    )


def clue_lines(clue: str, context: RenderContext) -> list[Line]:
    before, _, after = context.text(_CLUE(clue="\n")).partition("\n")
    return [line(before, Span("clue", clue), after)] if clue else []
