"""A word that is to be spelled, and a wrong spelling set beside the right one."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from hangman_cli.game.alphabets import scripts
from hangman_cli.game.rules.question import WordQuestion
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view import art
from hangman_cli.game.view.board import clue_lines, clue_parts, spelled
from hangman_cli.game.view.context import Medium, Part, RenderContext, Shown, Text
from hangman_cli.game.view.page import Heading
from hangman_cli.game.view.styled import BLANK, Line, Span, aligned, pad, width


class Dictation(NamedTuple):
    """A word that is to be spelled. There are no blanks to count."""

    facts: Sequence[Text]
    question: WordQuestion
    language: str
    news: Sequence[Shown] = ()
    drawing: art.Drawing | None = None  # A sitting's picture.
    fresh: bool = True  # This question has not been put to the player before.

    def lines(self, context: RenderContext) -> list[Line]:
        asked = [*clue_lines(self.question.clue, context), *context.lines(aids(self.question))]
        if context.medium is not Medium.SCREEN:
            opening = [*Heading(self.facts).lines(context), *asked] if self.fresh else []
            return [*opening, *context.lines(self.news)]
        picture = [*art.painted(self.drawing, context.large), BLANK] if self.drawing else []
        heading = Heading(self.facts).lines(context)
        return [*heading, BLANK, *picture, *asked, *context.lines(self.news)]

    def parts(self, context: RenderContext) -> list[Part]:
        return [
            *Heading(self.facts).parts(context),
            *(self.drawing.parts(context) if self.drawing else ()),
            *clue_parts(self.question.clue, self.language, context),
            *context.parts(aids(self.question)),
            {"kind": "news", "parts": context.parts(self.news)},
        ]


def aids(question: WordQuestion) -> list[Sentence]:
    """What a question tells besides its clue."""
    told = [Sentence("Sentence: {sentence}")(sentence=question.sentence)] * bool(question.sentence)
    if question.first_letter:
        outline = Plural(
            "It begins with {letter} and has {count} letter.",
            "It begins with {letter} and has {count} letters.",
        )
        told.append(outline(letter=question.first_letter, count=question.letters))
    elif question.letters:
        told.append(Sentence("It is a single letter."))
    return told


class Correction(NamedTuple):
    """Brackets mark what differs, so that it shows with no colour, in any script and when wrapped.

    >>> from hangman_cli.game.view.styled import plain
    >>> for line in Correction("beleive", "believe").lines(RenderContext(Medium.SCREEN)):
    ...     print(plain(line))
    You wrote: bel[ei]ve
    It is:     bel[ie]ve
    """

    typed: str
    right: str

    def lines(self, context: RenderContext) -> list[Line]:
        typed, right = scripts.characters(self.typed), scripts.characters(self.right)
        if context.spoken:
            return context.lines(
                [
                    Sentence("You wrote {yours}. It is spelled {right}.")(
                        yours=spelled(typed, context), right=spelled(right, context)
                    )
                ]
            )
        labels = context.text(Sentence("You wrote:")), context.text(Sentence("It is:"))
        yours, theirs = ([Span("text", pad(it, max(map(width, labels)) + 1))] for it in labels)
        for is_same, in_typed, in_right in _compared(typed, right):
            if is_same:
                yours.append(Span("strong", in_typed))
                theirs.append(Span("strong", in_right))
            else:
                yours.append(Span("miss", f"[{in_typed or '_'}]"))
                theirs.append(Span("hit", in_right and f"[{in_right}]"))
        return aligned([tuple(yours), tuple(theirs)])


def _compared(typed: Sequence[str], right: Sequence[str]) -> list[tuple[bool, str, str]]:
    """Runs that are the same or differ. One letter between two differences is part of them."""
    matcher = SequenceMatcher(
        None, [it.lower() for it in typed], [it.lower() for it in right], False
    )
    changes = matcher.get_opcodes()
    runs: list[tuple[bool, str, str]] = []
    for place, (change, start, end, right_start, right_end) in enumerate(changes):
        is_inside = 0 < place < len(changes) - 1
        is_same = change == "equal" and not (is_inside and end - start == 1)
        in_typed, in_right = "".join(typed[start:end]), "".join(right[right_start:right_end])
        if runs and not is_same and not runs[-1][0]:
            _, typed_before, right_before = runs.pop()
            in_typed, in_right = typed_before + in_typed, right_before + in_right
        runs.append((is_same, in_typed, in_right))
    return runs
