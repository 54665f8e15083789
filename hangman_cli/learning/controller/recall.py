"""Spelling the word in hand, from its clue and its sound."""

from __future__ import annotations

from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import GIVE_UP, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.rules.entry import Word
from hangman_cli.game.rules.gaps import GAP
from hangman_cli.game.rules.other_words import among
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.rules.question import Task, WordQuestion, clue_of, question_for
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view import art
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.page import Only
from hangman_cli.learning.controller import sound, spelling
from hangman_cli.learning.controller.learner import AT_ANY_TIME, DROP, SAY, Dropped, Learner
from hangman_cli.learning.rules.sitting import Card, Purpose
from hangman_cli.learning.rules.spelling import Verdict, earns_another_try, judge
from hangman_cli.learning.sentences import FROM_MEMORY, LISTEN, RIGHT_WORD
from hangman_cli.learning.view import Dictation

WANTED = ("/say", "/right", "/giveup", "/menu")
COMMANDS = AT_ANY_TIME.plus(SAY, GIVE_UP, DROP)


def recall(learner: Learner) -> Dialogue[None]:
    session, sitting, card = learner.session, learner.sitting, learner.sitting.card
    recalling, learner.typed = _Recalling(learner), None
    yield from spelling.ask(recalling, (yield from recalling.introduce()))
    typed, learner.is_asked = learner.typed or "", False
    right = judge(typed, card.entry, card.language) is Verdict.RIGHT
    facts, outcome, speech = learner.facts(), _outcome(learner, typed, right), learner.speech()
    sitting.spelled(typed, right)
    if card.is_a_second_try:
        yield from saving.keep(session, learner.game)
    else:
        yield from saving.keep_with_outcome(session, learner.game, outcome, card.entry)
    if sitting.purpose is Purpose.TEST:
        return
    if recalling.task is Task.RECALL:
        yield from sound.say(session, speech)
    told, question = _marked(card, typed, right), WordQuestion(recalling.question.clue)
    yield session.screen(
        Dictation(facts, question, card.language, told, _picture(learner), fresh=False)
    )
    if not session.world.is_piped:
        yield from prompts.ask(
            spelling.GO_ON._replace(with_bar=True), str, AT_ANY_TIME, learner, ("/right", "/menu")
        )


class _Recalling:
    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        sitting, card = learner.sitting, learner.sitting.card
        clue = clue_of(card.entry._replace(note=""))
        has_a_meaning = clue and GAP not in clue
        is_foreign = card.language not in (learner.session.locale, UNNAMED)
        self.task = Task.RECALL if is_foreign and has_a_meaning else Task.SPELL
        # A meaning is in another language, so its words are not those of the list.
        if sitting.purpose is Purpose.TEST and self.task is Task.SPELL:
            card = card._replace(entry=among(card.entry, (it.entry for it in sitting.to_do)))
        self._card = card
        self.question = WordQuestion()

    @property
    def goes_on(self) -> bool:
        return self._learner.typed is None

    def introduce(self) -> Dialogue[Reply]:
        """Settles the question, speaking the word if it is dictated. Returns what to say of it."""
        session, card = self._learner.session, self._card
        if card.is_new:  # It has just been seen.
            self.question = WordQuestion(clue_of(card.entry))
            return [FROM_MEMORY]
        speech = self._learner.speech()._replace(is_needed=True)
        is_heard = self.task is Task.SPELL and (yield from sound.say(session, speech))
        if question := question_for(card.entry, self.task, is_heard):
            self.question = question
            return [] if self.question.clue else [LISTEN]
        yield from self._without_a_question()
        return [FROM_MEMORY]

    def do_without_sound(self) -> Dialogue[None]:
        if self._card.is_new:
            return
        if question := question_for(self._card.entry, self.task):
            self.question = question
        else:
            yield from self._without_a_question()

    def read(self, news: Reply, again: bool) -> Dialogue[str]:
        learner, card, sitting = self._learner, self._card, self._learner.sitting
        told = [*news, *learner.how_to_type()]
        yield learner.session.screen(self._dictation(told, fresh=not again))
        word_id = f"{sitting.terms.round_id} {len(sitting.done)} {len(sitting.to_do)}"
        buttons = COMMANDS.buttons(learner, WANTED)
        question = spelling.question(Word(card.entry, card.language), word_id, buttons, again)
        return (
            yield from prompts.read(question._replace(with_bar=not learner.session.world.is_piped))
        )

    def obey(self, command: str) -> Dialogue[Reply]:
        return COMMANDS.run(self._learner, command)

    def hand_in(self, typed: str) -> Dialogue[Reply]:
        yield from ()
        if earns_another_try(
            typed, self._card.entry, self._learner.sitting.alike, self._card.language
        ):
            return [spelling.ANOTHER_TRY]
        self._learner.typed = typed
        return []

    def _without_a_question(self) -> Dialogue[None]:
        """A test leaves the word out. Otherwise it is looked at, covered and then written."""
        learner, session = self._learner, self._learner.session
        if learner.sitting.purpose is Purpose.TEST:
            learner.sitting.unasked.append(learner.sitting.drop().entry.word)
            raise Dropped
        if not learner.sitting.is_covered:
            yield session.screen(self._dictation([spelling.look_at(self._card.entry)], fresh=True))
            yield from cover(learner)

    def _dictation(self, news: Reply, fresh: bool) -> Dictation:
        learner = self._learner
        return Dictation(
            learner.facts(), self.question, self._card.language, news, _picture(learner), fresh
        )


def cover(learner: Learner) -> Dialogue[None]:
    """Waits until a person has looked at the word, which is then never shown again unmarked."""
    if not learner.session.world.is_piped:
        yield from prompts.ask(spelling.COVER, str, AT_ANY_TIME.plus(SAY, DROP), learner, ("/say",))
    learner.sitting.is_covered = True
    yield from saving.keep(learner.session, learner.game)


def _marked(card: Card, typed: str, right: bool) -> Reply:
    if right:
        return [Only(Medium.SCREEN, [RIGHT_WORD(word=card.entry.word)], [Sentence("Right", "hit")])]
    again = [] if card.is_a_second_try else [Sentence("It will come again before the end.", "dim")]
    return [*spelling.correction(typed, card.entry, card.language), *again]


def _picture(learner: Learner) -> art.Drawing | None:
    """The sitting's picture, which changes with each slip. In a test that would tell the marks."""
    sitting = learner.sitting
    if sitting.purpose is Purpose.TEST:
        return None
    return art.Drawing.at(sitting.picture, sitting.lives, max(0, sitting.lives - sitting.slips))


def _outcome(learner: Learner, typed: str, right: bool) -> Outcome:
    card, attempt = learner.sitting.card, learner.sitting.attempt
    return Outcome(
        player="",
        word=card.entry.word,
        language=card.language,
        activity=learner.sitting.purpose.value,
        mark=Mark.FOUND if right else Mark.MISSED,
        misses=attempt.misses if attempt else 0,
        hints=attempt.hints if attempt else 0,
        typed=typed,
        day=learner.session.world.today(),
        at=learner.session.world.now(),
    )
