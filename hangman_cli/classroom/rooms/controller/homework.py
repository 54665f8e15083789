"""Homework: a room at each pupil's own pace."""

from collections.abc import Sequence

from hangman_cli.classroom.rooms.controller import dictation, guessing, seating, words
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.requests import ReadOutcomes, needed
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.classroom.sentences import IS_CLOSED, WORD_IS_CLOSED
from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.commands import Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue
from hangman_cli.game.controller.round import series
from hangman_cli.game.controller.round.loop import verdict
from hangman_cli.game.controller.session import Choice
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.rules.series import Series
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.sentences import NEXT_WORD_IS_READY, PLAY_A_RANDOM_WORD, REPLAY_MISSED
from hangman_cli.game.view.asking import NEXT_WORD, READY, Question
from hangman_cli.game.view.board import Turn
from hangman_cli.game.view.card import EndCard
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.page import Heading, Only


def do(visitor: RoomSession) -> Dialogue[Choice]:
    """Asks each word in turn, and returns what to play next. The first try counts."""
    sender, word = visitor.race.setup.sender, 0
    news: Reply = [
        Sentence("{name} set you a word, and will see how it went.", "notice")(name=sender)
        if sender
        else Sentence("Your teacher sees your name and your results.", "notice")
    ]
    news.append(Only(Medium.SPEECH, [_whose_it_is(visitor)]))
    is_a_test = visitor.race.activity.marks_are_held_back
    if is_a_test:
        news.append(Sentence("Write each word once. The marks come at the end.", "notice"))
    while True:
        if visitor.word:
            word, visitor.pausing_after = visitor.word, 0
            yield from dictation.work(visitor, PUPILS, _whose, news)
            is_done = not visitor.race.progress(visitor.player).is_to_do(word)
            news = news if word in visitor.unaskable else []
            visitor.pausing_after = word if is_done and not is_a_test else 0
        if not visitor.word:
            if next_up := (yield from _conclude(visitor, word)):
                return next_up
        elif visitor.pausing_after:
            yield from _pause(visitor, word, [], NEXT_WORD_IS_READY)


def _pause(visitor: RoomSession, word: int, summary: Reply, prompt: Sentence) -> Dialogue[bool]:
    """Shows how ``word`` ended, if one just has, and waits for a yes.

    False if the homework is closed or reopened meanwhile. A no leaves it.
    """
    next_word, news, again = visitor.word, Reply(), False
    answers, fuller = ([NEXT_WORD], READY) if next_word else (prompts.AGAIN_OR_NOT, None)
    buttons = (*answers, *BETWEEN_WORDS.buttons(visitor, guessing.WANTED))
    while visitor.word == next_word:
        screen = yield from _ending(visitor, word, summary, [*news, *visitor.notices()], again)
        question = Question(
            prompt,
            buttons,
            yes_or_no=True,
            fuller=fuller,
            continued=again,
            goes_without_saying=bool(next_word),
        )
        try:
            text = yield from visitor.ask(
                screen, question, word or visitor.size, animated=not again
            )
            if text is not None and is_command(text):
                news = yield from guessing.obey(visitor, BETWEEN_WORDS, text)
            elif text is not None:
                if prompts.yes_or_no(visitor.session, text):
                    return True
                raise BackToMenu
        except Refused as refusal:
            news = [refusal.reason]
        again = True
    return False


def _ending(
    visitor: RoomSession, word: int, summary: Reply, news: Reply, again: bool
) -> Dialogue[Reply]:
    work = visitor.race.work(visitor.player, word) if word else None
    if not (work and work.over) or work.marks_are_held_back:
        return [Heading(visitor.facts(0)), "", EndCard(summary), *news, *_whose(visitor)]
    if work.is_spelled:
        marked = yield from dictation.marked(visitor, word, work.typed, work.right)
        return [
            Heading(visitor.facts(word)),
            "",
            EndCard([*marked, "", *summary]),
            *news,
            *_whose(visitor),
        ]
    attempt = work.attempt
    told = verdict(attempt.round, visitor.name, (yield from words.gloss(visitor, word)))
    board = words.board(visitor, word, "", ended=True)
    return [
        Turn(visitor.facts(word), board, news, [told], summary, fresh=not again),
        *_whose(visitor),
    ]


def _whose(visitor: RoomSession) -> Reply:
    """A screen reader says it only at the start."""
    told = _whose_it_is(visitor)
    on_a_screen = (
        told
        if visitor.race.setup.sender
        else Sentence("This is {name}'s work. /notyou", "dim")(name=visitor.name)
    )
    return [Only(Medium.SCREEN, [on_a_screen]), Only(Medium.TRANSCRIPT, [told])]


def _whose_it_is(visitor: RoomSession) -> Sentence:
    return (
        Sentence("You are playing as {name}.", "dim")
        if visitor.race.setup.sender
        else Sentence("This is {name}'s work. Not you? Type /notyou.", "dim")
    )(name=visitor.name)


def _conclude(visitor: RoomSession, last_word: int) -> Dialogue[Choice | None]:
    """None if there is more to do after all."""
    setup, progress = visitor.race.setup, visitor.race.progress(visitor.player)
    outcomes = needed((yield from ReadOutcomes(visitor.code, visitor.player).ask()))
    outcomes = sorted(outcomes, key=lambda it: it.number)
    entries = tuple(progress.entries[it.number - 1] for it in outcomes)
    done = Series(entries, tuple(it.tally for it in outcomes), language=setup.challenge.language)
    is_put_off = bool(visitor.unaskable) and visitor.phase is not Phase.OVER
    summary = _put_off(visitor) if is_put_off else _handed_in(setup, not any(progress.to_do()))
    if visitor.race.activity.is_spelled and outcomes:
        summary += yield from _marks(visitor, outcomes)
    elif outcomes and visitor.size > 1:
        summary += series.summary(done)
    if is_put_off:
        yield from _pause(visitor, last_word, summary, Sentence("Try those words again now?"))
        visitor.unaskable.clear()
        return None
    missed = done.missed() if visitor.size > 1 else []
    prompt = REPLAY_MISSED(count=len(missed)) if missed else PLAY_A_RANDOM_WORD
    if not (yield from _pause(visitor, last_word, summary, prompt)):
        return None
    if missed:
        rules = setup.challenge.round(0, words.picture_for(visitor))
        return series.practise(missed, done.language, rules)
    return Choice("random")


def _handed_in(setup: Setup, is_finished: bool) -> Reply:
    if setup.sender:
        seen = Sentence("{name} can now see how it went.", "strong")(name=setup.sender)
        return [seen if is_finished else WORD_IS_CLOSED]
    handed_in = Sentence("You have finished. Your results are handed in.", "strong")
    return [handed_in if is_finished else IS_CLOSED]


def _put_off(visitor: RoomSession) -> Reply:
    count = len(visitor.unaskable)
    return [
        Plural(
            "{count} word is still to do. It has no clue, and could not be spoken here.",
            "{count} words are still to do. They have no clue, and could not be spoken here.",
            "strong",
        )(count=count),
        Sentence("Turn Sound on in Settings, or use another device. Your teacher can see why."),
    ]


def _marks(visitor: RoomSession, outcomes: Sequence[Outcome]) -> Dialogue[Reply]:
    wrong = [it for it in outcomes if not it.found]
    marks: Reply = [
        Plural(
            "You spelled {right} of {count} word right.",
            "You spelled {right} of {count} words right.",
            "strong",
        )(right=len(outcomes) - len(wrong), count=len(outcomes))
    ]
    if wrong:
        marks.append(Sentence("To look at again:"))
    for it in wrong:
        marks += ["", *(yield from dictation.marked(visitor, it.number, it.typed, right=False))]
    return marks


BETWEEN_WORDS: Commands[RoomSession] = Commands(dictation.SAY, seating.NOT_YOU)
PUPILS = BETWEEN_WORDS.plus(*guessing.GUESSING)
