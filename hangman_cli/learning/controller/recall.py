"""Spelling the word in hand, from its clue and its sound."""

from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import GIVE_UP, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view import art
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.page import Only
from hangman_cli.learning.controller import sound, spelling
from hangman_cli.learning.controller.learner import AT_ANY_TIME, DROP, SAY, Learner
from hangman_cli.learning.rules.spelling import Verdict, judge
from hangman_cli.learning.sentences import FROM_MEMORY, LISTEN, RIGHT_WORD
from hangman_cli.learning.view import Dictation

WANTED = ("/say", "/giveup", "/menu")


def recall(learner: Learner) -> Dialogue[None]:
    session, card = learner.session, learner.sitting.card
    yield from spelling.ask(_Recalling(learner), (yield from _introduce(learner)))
    typed, learner.typed = learner.typed or "", None
    right = judge(typed, card.entry, card.language) is Verdict.RIGHT
    facts, outcome = learner.facts(), _outcome(learner, typed, right)
    learner.sitting.spelled(right)
    if card.is_a_second_try:
        yield from saving.keep(session, learner.game)
    else:
        yield from saving.keep_with_outcome(session, learner.game, outcome, card.entry)
    if right:
        told: Reply = [
            Only(Medium.SCREEN, [RIGHT_WORD(word=card.entry.word)], [Sentence("Right", "hit")])
        ]
    else:
        told = spelling.correction(typed, card.entry, card.language)
        if not card.is_a_second_try:
            told.append(Sentence("It will come again before the end.", "dim"))
    yield session.screen(Dictation(facts, card.entry.clue, told, _picture(learner), fresh=False))
    if not session.world.is_piped:
        yield from prompts.ask(spelling.GO_ON, str)


class _Recalling:
    def __init__(self, learner: Learner) -> None:
        self._learner = learner

    @property
    def goes_on(self) -> bool:
        return self._learner.typed is None

    def read(self, news: Reply, again: bool) -> Dialogue[str]:
        learner, card = self._learner, self._learner.sitting.card
        yield learner.session.screen(_dictation(learner, news, fresh=not again))
        question = spelling.question(
            card.entry, card.language, COMMANDS.buttons(learner, WANTED), again
        )
        return (
            yield from prompts.read(question._replace(with_bar=not learner.session.world.is_piped))
        )

    def obey(self, command: str) -> Dialogue[Reply]:
        return COMMANDS.run(self._learner, command)

    def hand_in(self, typed: str) -> Dialogue[Reply]:
        yield from ()
        self._learner.typed = typed
        return []


def _introduce(learner: Learner) -> Dialogue[Reply]:
    """Returns what to say beside the clue. With no clue and no voice, the word itself is shown."""
    session, card = learner.session, learner.sitting.card
    if card.is_new:
        return [FROM_MEMORY]
    is_heard = yield from sound.say(session, card.entry, card.language)
    if card.entry.clue:
        return []
    if is_heard:
        return [LISTEN]
    yield session.screen(_dictation(learner, [spelling.look_at(card.entry)]))
    if not session.world.is_piped:
        yield from prompts.ask(spelling.COVER, str)
    return [FROM_MEMORY]


def _dictation(learner: Learner, news: Reply, fresh: bool = True) -> Dictation:
    return Dictation(
        learner.facts(), learner.sitting.card.entry.clue, news, _picture(learner), fresh
    )


def _picture(learner: Learner) -> art.Drawing:
    """The sitting's picture, which changes with each slip and never ends anything."""
    sitting = learner.sitting
    lives_left = max(0, sitting.lives - sitting.slips)
    return art.Drawing.at(sitting.picture, sitting.lives, lives_left)


def _outcome(learner: Learner, typed: str, right: bool) -> Outcome:
    card, attempt = learner.sitting.card, learner.sitting.attempt
    return Outcome(
        player="",
        word=card.entry.word,
        language=card.language,
        activity="learn",
        mark=Mark.FOUND if right else Mark.MISSED,
        misses=attempt.misses if attempt else 0,
        hints=attempt.hints if attempt else 0,
        typed=typed,
        day=learner.session.world.today(),
    )


COMMANDS = AT_ANY_TIME.plus(SAY, GIVE_UP, DROP)
