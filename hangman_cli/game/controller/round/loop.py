"""One round, played alone: the guessing, and the screen that follows it."""

from collections.abc import Sequence

from hangman_cli.game.controller import player, prompts, saving
from hangman_cli.game.controller.commands import Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import repl
from hangman_cli.game.controller.round.commands import afterwards, while_guessing
from hangman_cli.game.controller.round.solo import Solo, make
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.controller.setting_table import QUICK_KEYS, QUICK_KEYS_OFFERED
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.rules import gaps
from hangman_cli.game.rules.attempt import Attempt, Practice, Slot
from hangman_cli.game.sentence import Plural, Refused, Sentence
from hangman_cli.game.sentences import GUESS, NEXT_WORD_IS_READY, PLAY_AGAIN, THE_WORD_WAS, TO_FIND
from hangman_cli.game.storage.requests import Failed
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.card import WordVerdict
from hangman_cli.game.view.context import Medium, Shown, Text
from hangman_cli.game.view.page import Heading, Only, Paragraph
from hangman_cli.game.view.reports import Points
from hangman_cli.game.words.requests import Gloss

NO_POINTS_FOR = {
    Practice.CUSTOM: Sentence("No points: practice (a custom word).", "aside"),
    Practice.LIST: Sentence("No points: practice (a word list).", "aside"),
    Practice.CHALLENGE: Sentence("No points: practice (a challenge).", "aside"),
    Practice.REPLAY: Sentence("No points and no win: a replay.", "aside"),
    Practice.MATCH: Sentence("No points: practice (a match).", "aside"),
    Practice.PAST_DAY: Sentence("No points: practice (a past day).", "aside"),
    Practice.SEED: Sentence("No points: practice (--seed).", "aside"),
    Practice.LIVES: Sentence("No points: practice (--lives).", "aside"),
    Practice.FEW_WORDS: Sentence("No points: practice (few words to draw from).", "aside"),
    Practice.UNDO: Sentence("No points: practice (undo).", "aside"),
    Practice.AUTO: Sentence("No points: practice (/auto).", "aside"),
    Practice.GUEST: Sentence("No points: you played as a guest.", "dim"),
}
# The commands that matter, the most wanted first.
WHILE_GUESSING = ("/redo", "/clue", "/hint", "/solve")
IN_PRACTICE = ("/undo", "/giveup")  # In a ranked round these could end a streak.
AFTERWARDS = ("/menu", "/share", "/calendar", "/review", "/say", "/scores")


def one_round(session: Session, mode: Mode, game: Game[Attempt]) -> Dialogue[Choice]:
    """How most modes are played: a round, and then another like it."""
    solo = Solo(session, mode, game)
    yield from guess(solo)
    yield from play_again(solo, (yield from count(solo)))
    return Choice(mode.name, game.current.terms.category or None)


def guess(solo: Solo) -> Dialogue[None]:
    yield from saving.begin(solo.session, solo.game)
    yield from repl.guess(Alone(solo), _opening(solo))


class Alone:
    """Guessing by oneself, where each move is saved."""

    def __init__(self, solo: Solo) -> None:
        self._solo = solo
        self._commands = while_guessing(solo)
        self._asked_before = False
        self._saved = solo.attempt.progress()
        self._streak_was_at_risk = False

    @property
    def round(self) -> Round:
        return self._solo.attempt.round

    @property
    def goes_on(self) -> bool:
        return not self._solo.attempt.over

    def read(self, news: Reply) -> Dialogue[str]:
        solo, attempt = self._solo, self._solo.attempt
        yield from player.catch_up(solo.session)
        self._streak_was_at_risk = attempt.streak_at_risk
        board, wanted = solo.board(), _wanted(attempt)
        question = Question(
            GUESS,
            self._commands.buttons(solo, wanted),
            board.keys,
            with_bar=True,
            is_a_guess=True,
            continued=self._asked_before,
        )
        self._asked_before = True
        return (yield from solo.turn(board, question, news, lasting=saving.warning(solo.game)))

    def obey(self, command: str) -> Dialogue[Reply]:
        """Runs a command. One that loses something asks first on a terminal, as its button does."""
        solo, session = self._solo, self._solo.session
        stake = session.is_on_a_terminal and self._commands.stake(solo, command)
        if stake and not (yield from prompts.confirm(session, stake)):
            return []
        return (yield from self._commands.run(solo, command))

    def make(self, move: Move) -> Dialogue[Reply]:
        return [(yield from make(self._solo, move))]

    def settle(self) -> Dialogue[None]:
        solo, attempt = self._solo, self._solo.attempt
        ends_streak = self._streak_was_at_risk and bool(attempt.practice)
        if ends_streak or (attempt.progress() != self._saved and not attempt.over):
            self._saved = attempt.progress()
            yield from saving.keep(solo.session, solo.game, ends_streak)


def count(solo: Solo, goes_on: bool = False) -> Dialogue[Reply]:
    """Counts the finished round, and returns what to say about it."""
    kept_word = None
    if solo.mode.keeps_lost_words and not solo.attempt.round.won:
        word = yield from solo.with_its_notes()
        kept_word = word if word.entry.clue else None
    failure = yield from saving.finish(
        solo.session, solo.game, goes_on, str(solo.guesser), kept_word
    )
    return [*(yield from reveal(solo)), *_earnings(solo, failure)]


def reveal(solo: Solo) -> Dialogue[Reply]:
    return [verdict(solo.attempt.round, solo.name, (yield from solo.gloss()))]


def verdict(round: Round, name: Text, gloss: Gloss) -> WordVerdict:
    word, means = round.alphabet.capitals(round.secret), meaning(round.secret, gloss)
    if not round.won:
        return WordVerdict(THE_WORD_WAS(word=word), THE_WORD_WAS(word=word), means)
    told = Sentence("Congratulations, {name}! It is {word}", "hit")(name=name, word=word)
    return WordVerdict(told, Sentence("Congratulations, {name}!", "strong")(name=name), means)


def meaning(word: str, gloss: Gloss) -> list[Sentence]:
    told = [Sentence("Written: {form}")(form=gloss.written)] if gloss.written else []
    if gloss.emoji:
        together = (
            Sentence("{picture} {word}: {translation}")
            if gloss.clue
            else Sentence("{picture} {word}")
        )
        told.append(together(picture=gloss.emoji, word=word, translation=gloss.clue))
    elif gloss.clue not in ("", gloss.sentence, gaps.gapped(gloss.sentence, word)):
        told.append(Sentence("Meaning: {meaning}")(meaning=gloss.clue))
    return (
        [*told, Sentence("Example: {sentence}")(sentence=gloss.sentence)]
        if gloss.sentence
        else told
    )


def play_again(
    solo: Solo,
    ending: Sequence[Shown],
    summary: Sequence[Shown] = (),
    prompt: Sentence = PLAY_AGAIN,
    fuller: Sentence | None = None,
    answers: Sequence[Button] = prompts.AGAIN_OR_NOT,
) -> Dialogue[None]:
    """Shows how the round ended, until the player wants another (returning) or leaves."""
    commands, board = afterwards(solo), solo.board()
    news, by_default = (yield from _offer_quick_keys(solo.session)), not solo.session.world.is_piped
    buttons = (*answers, *commands.buttons(solo, AFTERWARDS))
    question = Question(
        prompt,
        buttons,
        yes_or_no=True,
        fuller=fuller,
        with_bar=True,
        enter_is_yes=by_default,
        goes_without_saying=prompt in (PLAY_AGAIN, NEXT_WORD_IS_READY),
    )
    while True:
        try:
            text = yield from solo.turn(board, question, news, ending, summary)
            if is_command(text):
                news = yield from commands.run(solo, text)
            elif (by_default and not text.strip()) or prompts.yes_or_no(solo.session, text):
                return
            else:
                raise solo.session.leaving()
        except Refused as refusal:
            news = [refusal.reason]
        yield from player.catch_up(solo.session)


def move_on(solo: Solo, ending: Sequence[Shown], summary: Sequence[Shown] = ()) -> Dialogue[Choice]:
    """Like ``play_again``, where the next word will be of another kind."""
    usual = solo.session.options.usual
    next_up = (
        Sentence("The next word will be from your list.", "aside")
        if usual
        else Sentence("The next word will be a random one.", "aside")
    )
    yield from play_again(
        solo, ending, [*summary, Only(Medium.SCREEN, [next_up] if usual else [], [next_up])]
    )
    return usual or Choice("random")


def turn_of(guesser: Text, blanks: int) -> Sentence:
    return Plural(
        "{name}'s turn to guess: {count} letter to find.",
        "{name}'s turn to guess: {count} letters to find.",
    )(name=guesser, count=blanks)


def _wanted(attempt: Attempt) -> tuple[str, ...]:
    wanted = tuple(it for it in WHILE_GUESSING if not (it == "/clue" and attempt.clue_shown))
    return wanted + IN_PRACTICE if attempt.terms.slot in (Slot.PRACTICE, Slot.CHALLENGE) else wanted


def _offer_quick_keys(session: Session) -> Dialogue[Reply]:
    """Tells a player at a terminal about quick keys, once."""
    knows = session.setting(QUICK_KEYS) or session.setting(QUICK_KEYS_OFFERED)
    if knows or not (session.is_on_a_terminal and session.world.has_keys):
        return []
    yield from player.choose(session, QUICK_KEYS_OFFERED, True)
    return [Sentence("To guess with one key and no Enter, type /quick.", "dim")]


def _opening(solo: Solo) -> Reply:
    attempt, blanks = solo.attempt, solo.attempt.round.blanks
    sentences = [turn_of(solo.guesser, blanks) if solo.guesser else TO_FIND(count=blanks)]
    if attempt.terms.clue and not attempt.clue_shown and attempt.clues_left != 0:
        sentences.append(Sentence("For the clue, use /clue."))
    if attempt.round.alphabet.strict:
        sentences.append(Sentence("Accents count."))
    spoken: Reply = [
        Heading(solo.facts()[1:]),
        Paragraph([*sentences, Sentence("/help lists the commands.")]),
    ]
    introduction = [solo.mode.introduction] if solo.mode.introduction else []
    return [*introduction, Only(Medium.SPEECH, spoken, [Paragraph(sentences)])]


def _earnings(solo: Solo, failure: Failed | None) -> Reply:
    attempt, result, already_told = solo.attempt, solo.attempt.result(), solo.session.already_told
    if attempt.practice is Practice.SURVIVAL:  # Its score is its words.
        return []
    if attempt.practice:
        why = NO_POINTS_FOR[attempt.practice]
        again = attempt.practice in already_told
        already_told.add(attempt.practice)
        return [Only(Medium.TRANSCRIPT, [why]) if again else why]
    if failure and not failure.waiting:
        return [Sentence("This round could not be counted.", "notice")]
    if not result.won:
        return [
            Sentence("No points; your streak starts over.", "dim")
            if result.ranked
            else Sentence("No points.", "dim")
        ]
    if failure:
        return [
            Plural(
                "Not counted yet: {count} point is waiting to be saved.",
                "Not counted yet: {count} points are waiting to be saved.",
                "notice",
            )(count=result.points)
        ]
    return [
        Points(
            result.points,
            attempt.terms.level,
            attempt.round.lives,
            attempt.percent_spent,
            solo.session.record,
        )
    ]
