"""Chooses words and sets up attempts, deciding which of them are ranked."""

from collections.abc import Sequence

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import saving
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.session import Session
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.attempt import Attempt, Practice, Slot, Terms
from hangman_cli.game.words.requests import (
    FOR_THE_YOUNGEST,
    SCHOOL_LISTS,
    Gloss,
    ListWords,
    LookUp,
    Source,
)

SMALLEST_RANKED_POOL = 50


def source(session: Session, difficulty: str = "", category: str = "") -> Source:
    return Source(session.language, difficulty, category, session.options.min_length)


def draw(session: Session, pool: Sequence[str]) -> str:
    """A word that the player has not met lately, or failing that in this session."""
    rng, drawn = session.world.rng, session.drawn_words
    # A seed must give everyone the same words, whatever they have played before.
    earlier = frozenset() if session.options.seeded else session.earlier_words
    choice = rng.choice(pool)
    if choice in drawn or choice in earlier:
        unused = [word for word in pool if word not in drawn]
        if not unused:
            drawn.difference_update(pool)
        choice = rng.choice([word for word in unused if word not in earlier] or unused or pool)
    drawn.add(choice)
    return choice


def from_source(session: Session, mode: Mode, words: Source, level: str) -> Dialogue[Game[Attempt]]:
    pool = yield from ListWords(words).ask()
    attempt = yield from with_its_clue(session, mode, draw(session, pool), words, level)
    if len(pool) < SMALLEST_RANKED_POOL:
        make_practice(attempt, Practice.FEW_WORDS)
    return saving.new_game(session, attempt)


def with_its_clue(
    session: Session, mode: Mode, word: str, words: Source, level: str, lives: int = 0
) -> Dialogue[Attempt]:
    """An attempt at a built-in word. A learner's clue shows from the start."""
    session.has_childrens_words = words.category in FOR_THE_YOUNGEST
    gloss = Gloss()  # A general English word's is looked up only if it is wanted.
    if words.category or words.language != ENGLISH:
        gloss = yield from LookUp(word, words, session.locale).ask()
    round = new_round(session, word, gloss.language, lives, picture_for(session, words))
    attempt = new_attempt(session, mode, round, level)
    attempt.terms = attempt.terms._replace(
        category=words.category,
        clue=gloss.clue,
        emoji=gloss.emoji,
        sentence=gloss.sentence,
        article=gloss.article,
        written=gloss.written,
        also=gloss.also,
        clue_is_a_hint=not gloss.clue,
    )
    attempt.clue_shown = gloss.is_a_translation
    return attempt


def picture_for(session: Session, words: Source) -> str:
    return session.gentle_picture if words.category in SCHOOL_LISTS else session.picture


def new_round(
    session: Session, word: str, language: str, lives: int = 0, picture: str = ""
) -> Round:
    return Round(
        word,
        session.options.lives or lives or session.lives,
        strict_accents=session.strict_accents,
        picture=picture or session.picture,
        language=language or None,
    )


def new_terms(session: Session, mode: Mode, slot: str, level: str = "normal") -> Terms:
    return Terms(session.world.new_id(), session.world.today(), mode.name, slot, level)


def new_attempt(session: Session, mode: Mode, round: Round, level: str = "normal") -> Attempt:
    """Starts an attempt. It is ranked, unless the mode is not or the odds are bent."""
    attempt = Attempt(round, new_terms(session, mode, Slot.RANKED, level))
    make_practice(attempt, mode.practice)
    make_practice(attempt, Practice.GUEST if session.guest else None)
    make_practice(attempt, Practice.SEED if session.options.seeded else None)
    make_practice(attempt, Practice.LIVES if session.options.lives else None)
    attempt.terms = attempt.terms._replace(slot=mode.slot or attempt.terms.slot)
    return attempt


def make_practice(attempt: Attempt, reason: Practice | None) -> None:
    if reason and not attempt.practice:
        attempt.practice = reason
        attempt.terms = attempt.terms._replace(slot=Slot.PRACTICE)
