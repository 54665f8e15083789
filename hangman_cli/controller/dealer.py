"""Chooses words and sets up rounds, deciding which of them are ranked."""

from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from hangman_cli.controller.dialogue import Dialogue, fetch, think
from hangman_cli.controller.session import Session
from hangman_cli.model.entry import Entry
from hangman_cli.model.game import Game, Terms
from hangman_cli.model.letters import letters_in
from hangman_cli.model.round import Round
from hangman_cli.model.scoring import LIVES
from hangman_cli.model.series import Series
from hangman_cli.model.text import Refused
from hangman_cli.storage import library

W = TypeVar("W", str, Entry)

SMALLEST_RANKED_POOL = 50
DAILY_STRIDE = 1_000_003  # A prime, so that no word returns before all have had their day.


def long_enough(words: Sequence[W], min_length: int) -> Sequence[W]:
    if min_length <= 1:
        return words
    kept = [word for word in words if _length(_text(word)) >= min_length]
    if not kept:
        raise Refused(f"No word here has {min_length} letters or more.")
    return kept


def draw(session: Session, pool: Sequence[W]) -> W:
    """A word that the player has not met lately, or failing that in this sitting."""
    rng, drawn = session.world.rng(), session.drawn_words
    # A seed must give everyone the same words, whatever they have played before.
    earlier = frozenset() if session.options.seeded else session.earlier_words
    choice = rng.choice(pool)
    if _text(choice) in drawn or _text(choice) in earlier:
        unused = [word for word in pool if _text(word) not in drawn]
        if not unused:
            drawn.difference_update(map(_text, pool))
        choice = rng.choice([w for w in unused if _text(w) not in earlier] or unused or pool)
    drawn.add(_text(choice))
    return choice


def general_pool(session: Session) -> Sequence[str]:
    return long_enough(library.general(session.remembered.difficulty), session.options.min_length)


def random_word(session: Session) -> Dialogue[Game]:
    level = session.remembered.difficulty
    pool = yield from fetch(lambda: general_pool(session))
    return _chosen(session, Entry(draw(session, pool)), "random", level, level, len(pool))


def category_word(session: Session, name: str) -> Dialogue[Game]:
    entries = yield from fetch(lambda: library.category(name))
    pool = long_enough(entries, session.options.min_length)
    game = _chosen(session, draw(session, pool), "category", name, "easy", len(pool))
    return _with_keys(session, game, entries)


def daily_id(day: str) -> str:
    return f"daily-{day}"


def daily_word(session: Session, day: str) -> Dialogue[Game]:
    pool = yield from fetch(lambda: library.general("normal"))
    word = pool[date.fromisoformat(day).toordinal() * DAILY_STRIDE % len(pool)]
    game = _chosen(session, Entry(word), "daily", f"daily {day}", "normal", lives=LIVES["normal"])
    game.terms = game.terms._replace(round_id=daily_id(day), day=day, slot="daily")
    return game


def evil_word(session: Session) -> Dialogue[Game]:
    from hangman_cli.guesser import evil

    level = session.remembered.difficulty
    words = yield from fetch(lambda: long_enough(library.general(), session.options.min_length))
    length = max(session.world.rng().choice(evil.LENGTHS[level]), session.options.min_length)
    entry = Entry(draw(session, [word for word in words if len(word) == length]))
    return _chosen(session, entry, "evil", "evil host", "hard", lives=evil.LIVES[level])


def invented_word(session: Session) -> Dialogue[Game]:
    from hangman_cli.guesser.invent import invent

    def unwanted(word: str) -> bool:
        return word in session.drawn_words or library.hides_offence(word)

    rng, shortest = session.world.rng(), session.options.min_length
    word = yield from think(lambda: invent(library.engine(), rng, shortest, unwanted))
    session.drawn_words.add(word)
    return _chosen(session, Entry(word), "invented", "invented word", "hard")


def custom_word(session: Session, entry: Entry) -> Game:
    terms = _terms(session, entry, "custom", "custom word")
    game = Game(new_round(session, entry.word), terms, practice="a custom word")
    return _with_keys(session, game, [entry])


def series_word(session: Session, series: Series, rules: Round) -> Game:
    """The next round of a series, under the lives, accent rule and picture of ``rules``."""
    number = len(series.outcomes)
    if series.kind == "list":  # Shuffled a word at a time, so that a long list starts at once.
        series = series.with_next(session.world.rng().randrange(number, series.size))
    entry = series.entries[number]
    title = f"word {number + 1:,} of {series.size:,}"
    if series.kind != "list":
        title = series.kind if series.size == 1 else f"{series.kind}, {title}"
    reason = "a word list" if series.kind == "list" else f"a {series.kind}"
    game = Game(
        rules.afresh(entry.word), _terms(session, entry, series.kind, title), reason, series
    )
    return _with_keys(session, game, [entry] if series.kind == "match" else series.entries)


def new_round(session: Session, word: str, lives: int = 0) -> Round:
    return Round(
        word,
        session.options.lives or lives or session.lives,
        strict_accents=session.strict_accents,
        picture=session.remembered.picture,
    )


def _chosen(
    session: Session,
    entry: Entry,
    mode: str,
    title: str,
    level: str,
    pool_size: int = SMALLEST_RANKED_POOL,
    lives: int = 0,
) -> Game:
    """A round whose word the game chose: ranked, unless the player bent the odds."""
    game = Game(new_round(session, entry.word, lives), _terms(session, entry, mode, title, level))
    if session.options.seeded:
        game.make_practice("--seed")
    if session.options.lives:
        game.make_practice("--lives")
    if pool_size < SMALLEST_RANKED_POOL:
        game.make_practice("few words to draw from")
    if not game.practice:
        game.terms = game.terms._replace(slot="ranked")
    return game


def _terms(session: Session, entry: Entry, mode: str, title: str, level: str = "normal") -> Terms:
    return Terms(session.world.new_id(), session.world.today(), mode, title, level, entry.clue)


def _with_keys(session: Session, game: Game, entries: Sequence[Entry]) -> Game:
    if session.hosted:
        from hangman_cli.model.keyboards import keys_for

        keys = keys_for((entry.word for entry in entries), game.round.strict_accents)
        game.terms = game.terms._replace(keys="".join(keys))
    return game


def _text(word: str | Entry) -> str:
    return word if isinstance(word, str) else word.word


def _length(text: str) -> int:
    return len(text) if text.isascii() and text.isalpha() else len(letters_in(text))
