"""The end of a sitting: how it went, and what to do next."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.commands import Reply, is_command
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.card import EndCard, Figure, Figures
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.page import Heading, Only
from hangman_cli.learning.controller import course, spelling
from hangman_cli.learning.controller.course import Wanted
from hangman_cli.learning.controller.learner import AT_ANY_TIME, Learner
from hangman_cli.learning.rules.sitting import Purpose, Sitting
from hangman_cli.learning.rules.study import Course, Study
from hangman_cli.learning.sentences import PRACTISE, RIGHT_WORD
from hangman_cli.lists.kept import KeptList

WANTED = ("/right", "/words", "/progress", "/menu")
MOST_NAMED = 30
UNASKED = Sentence(
    "Not asked, since they have no clue and could not be spoken here: {words}", "notice"
)


class NextStep(NamedTuple):
    prompt: Sentence
    label: Sentence
    wanted: Wanted


def conclude(learner: Learner) -> Dialogue[Choice | None]:
    session, news = learner.session, Reply()
    while True:
        found = yield from course.study(session)
        card = EndCard(_summary(learner, found))
        yield session.screen(Heading(learner.facts()), "", card, "", *news)
        if session.world.is_piped:
            raise Quit if session.options.only_one else BackToMenu
        step = yield from _next_step(learner, found)
        buttons = (Button("yes", step.label, step.label), *AT_ANY_TIME.buttons(learner, WANTED))
        question = Question(
            step.prompt,
            buttons,
            yes_or_no=True,
            with_bar=True,
            enter_is_yes=True,
            goes_without_saying=True,
        )
        try:
            text = yield from prompts.read(question)
            if is_command(text):
                news = yield from AT_ANY_TIME.run(learner, text)
            elif not text.strip() or prompts.yes_or_no(session, text):
                return Choice("learn", step.wanted)
            else:
                raise session.leaving()
        except Refused as refusal:
            news = [refusal.reason]


def _next_step(learner: Learner, found: Study) -> Dialogue[NextStep]:
    session, sitting = learner.session, learner.sitting
    words: Course | KeptList = sitting.course
    if sitting.course.list_id == course.SET_BY_ANOTHER:
        entries = tuple(it.entry for it in sitting.done)
        words = KeptList(course.SET_BY_ANOTHER, "", sitting.language, entries)
    if sitting.wrong and sitting.purpose is not Purpose.LEARN:
        only = tuple(it.entry.word for it in sitting.wrong)
        wrong_ones = Sentence("Practise the wrong ones")
        return NextStep(
            Sentence("Practise the wrong ones?"), wrong_ones, Wanted(Purpose.PRACTICE, words, only)
        )
    if isinstance(words, Course) and (more := (yield from course.to_learn(session, found, None))):
        prompt = Plural("Learn {count} more word?", "Learn {count} more words?")
        label = Plural("{count} more word", "{count} more words")
        return NextStep(prompt(count=len(more)), label(count=len(more)), Wanted())
    return NextStep(
        Sentence("Practise these words now?"), PRACTISE, Wanted(Purpose.PRACTICE, words)
    )


def _summary(learner: Learner, found: Study) -> Reply:
    sitting = learner.sitting
    if sitting.purpose is Purpose.TEST:
        return _marks(sitting)
    summary = Reply()
    if right := [it.entry.word for it in sitting.done if it.right]:
        figure = Figure(f"{len(right)}/{len(sitting.done)}", Sentence("right first time"), "hit")
        summary.append(Only(Medium.SCREEN, [Figures([figure])]))
        summary.append(Sentence("Right first time: {words}", "hit")(words=_named(right)))
    if wrong := [it.entry.word for it in sitting.wrong]:
        summary.append(Sentence("Still to learn: {words}")(words=_named(wrong)))
    return [*summary, *_when_due(learner.session, found.next_due())]


def _marks(sitting: Sitting) -> Reply:
    """A script reads each mark in turn. A screen leads with the score, and shows only mistakes."""
    each, mistakes = Reply(), Reply()
    for it in sitting.done:
        corrected = [] if it.right else spelling.correction(it.typed, it.entry, sitting.language)
        each += corrected or [RIGHT_WORD(word=it.entry.word)]
        mistakes += ["", *corrected] if corrected else []
    right, size = len(sitting.done) - len(sitting.wrong), len(sitting.done)
    score = Sentence("Score: {right} of {size}", "strong")(right=right, size=size)
    unasked: Reply = [UNASKED(words=_named(sitting.unasked))] if sitting.unasked else []
    if not size:
        return unasked
    return [Only(Medium.SCREEN, [score, *unasked, *mistakes], [*each, *unasked, score])]


def _named(words: Sequence[str]) -> str:
    return ", ".join([*words[:MOST_NAMED], *(["..."] if words[MOST_NAMED:] else [])])


def _when_due(session: Session, next_due: str) -> list[Sentence]:
    if not next_due:
        return []
    days = (date.fromisoformat(next_due) - date.fromisoformat(session.world.today())).days
    if days < 1:
        return [Sentence("More words are due today.", "strong")]
    if days == 1:
        return [Sentence("The next words are due tomorrow.", "strong")]
    later = Plural(
        "The next words are due in {count} day.",
        "The next words are due in {count} days.",
        "strong",
    )
    return [later(count=days)]
