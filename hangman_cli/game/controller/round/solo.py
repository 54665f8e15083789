"""A round in play: what its loop and its commands act on, and how it is shown."""

from collections.abc import Sequence

from hangman_cli.game.alphabets.alphabet import Letter
from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.controller import player, prompts
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode, source_of
from hangman_cli.game.controller.round.board import board_of, gentler
from hangman_cli.game.controller.session import Session
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.rules.entry import Word
from hangman_cli.game.rules.question import clue_of
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.board import BoardView, Turn
from hangman_cli.game.view.context import LanguageName, Shown, Text
from hangman_cli.game.words.requests import LANGUAGE_SAMPLE, Complete, Gloss, LookUp


class Solo:
    def __init__(
        self, session: Session, mode: Mode, game: Game[Attempt], guesser: Text = ""
    ) -> None:
        self.session = session
        self.mode = mode
        self.game = game
        self.attempt = game.current
        self.guesser = guesser  # Whose turn it is in a match.
        self._last_shown: BoardView | None = None

    @property
    def name(self) -> Text:
        return self.guesser or self.session.player.name

    def facts(self) -> list[Text]:
        title, language = self.mode.title(self.attempt), self.attempt.round.alphabet.language
        if language.named and language.code != ENGLISH and not self.attempt.terms.category:
            title = Sentence("{language}, {title}")(
                language=LanguageName(language.code), title=title
            )
        standing: Sequence[Text] = player.standing(self.session)
        if self.mode.standing:
            standing = self.mode.standing(self.session, self.attempt)
        elif self.attempt.practice and not self.session.guest:
            standing = [Sentence("practice", "standing")]
        return [self.name, title, *standing]

    def board(self) -> BoardView:
        attempt, terms = self.attempt, self.attempt.terms
        clue = ""
        if attempt.clue_shown:
            clue = f"{terms.emoji} {clue_of(terms.entry(attempt.round.secret))}".strip()
        picture = gentler(attempt.round.picture, self.session.chosen_picture)
        return board_of(
            attempt.round, attempt.over, clue, terms.article, picture, attempt.most_lives
        )

    def gloss(self) -> Dialogue[Gloss]:
        """A general word's meaning is looked up only when it is wanted."""
        terms, round = self.attempt.terms, self.attempt.round
        if terms.clue or terms.emoji:
            own = Gloss.of(terms.entry(round.secret))
            return own._replace(emoji=terms.emoji, language=round.alphabet.code)
        return (yield from LookUp(round.secret, source_of(self.attempt), self.session.locale).ask())

    def with_its_notes(self) -> Dialogue[Word]:
        attempt, language = self.attempt, self.attempt.round.alphabet.code
        entry = (yield from self.gloss()).entry(attempt.round.secret)
        if language == UNNAMED:
            listed = attempt.series.entries[:LANGUAGE_SAMPLE] if attempt.series else [entry]
            _, language = yield from Complete(listed, "", self.session.locale).ask()
        return Word(entry, language)

    def turn(
        self,
        board: BoardView,
        question: Question,
        news: Sequence[Shown],
        verdict: Sequence[Shown] = (),
        lasting: Sequence[Shown] = (),
    ) -> Dialogue[str]:
        """Shows the board with the news under it, and reads one line."""
        before, self._last_shown = self._last_shown, board
        fresh = before != board
        turn = Turn(self.facts(), board, news, verdict, lasting, fresh)
        yield self.session.screen(turn, animated=fresh and bool(before) and board.won is not None)
        if not (fresh or question.continued):
            question = question._replace(continued=True)
        return (yield from prompts.read(question))

    @property
    def has_a_word(self) -> bool:
        return not self.attempt.over

    def give_up(self) -> Reply:
        self.attempt.gave_up = True
        return []


def name_of(move: Move, round: Round) -> str:
    return round.alphabet.capitals(f'"{move.text}"' if move.whole else move.text)


def hint_of(letter: Letter, round: Round) -> Sentence:
    return Sentence("Try {letter}: the word has it.")(letter=round.alphabet.capitals(letter))


def report(move: Move, round: Round, blanks_before: int) -> Sentence:
    """What came of a move that has just been made."""
    name, hit = name_of(move, round), round.hits(move)
    if move.whole:
        return (
            Sentence("That is the answer!", "hit")
            if hit
            else Sentence("It is not {answer}.", "miss")(answer=name)
        )
    if found := blanks_before - round.blanks:
        return (
            Plural(
                "Yes! {letter} fills {count} blank.", "Yes! {letter} fills {count} blanks.", "hit"
            )
            if hit
            else Plural(
                "Only part of {letter} is there. It fills {count} blank.",
                "Only part of {letter} is there. It fills {count} blanks.",
                "miss",
            )
        )(letter=name, count=found)
    return Sentence("No {letter} in the word.", "miss")(letter=name)


def make(solo: Solo, move: Move) -> Dialogue[Sentence]:
    attempt = solo.attempt
    if solo.mode.before_move:
        yield from solo.mode.before_move(solo.session, attempt, move)
    return play_and_report(attempt, move)


def play_and_report(attempt: Attempt, move: Move) -> Sentence:
    blanks = attempt.round.blanks
    attempt.play(move)
    return report(move, attempt.round, blanks)
