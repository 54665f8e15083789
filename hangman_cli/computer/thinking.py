"""The computer player, given the words to know."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from hangman_cli.computer.guesser import evil, invent, spelling_file
from hangman_cli.computer.guesser.engine import Engine
from hangman_cli.computer.guesser.position import Position, in_a_word
from hangman_cli.computer.guesser.sieve import Sieve
from hangman_cli.computer.guesser.spelling import Tables
from hangman_cli.computer.requests import (
    Advice,
    Advise,
    AdviseInvented,
    Dodge,
    GuessNext,
    Invent,
    Knows,
)
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.sentence import Refused
from hangman_cli.game.words import files, library, offence
from hangman_cli.game.words.requests import Source


def answer(request: Advise | AdviseInvented | GuessNext | Knows | Dodge | Invent) -> object:
    match request:
        case Advise(round, known):
            return _advise(round, known)
        case AdviseInvented(round):
            return invent.advise(dictionary(), _rare_words(), Position.of(round))
        case GuessNext(pattern, missed, lives):
            return dictionary().advise(Position(pattern, missed, lives))
        case Knows(word):
            return dictionary().lexicon.knows(word)
        case Dodge(round, move, mood):
            return _dodge(round, move, mood)
        case Invent(seed, shortest, drawn):
            return invent.invent(
                dictionary(),
                _rare_words(),
                Random(seed),
                shortest,
                lambda word: word in drawn or offence.hides_offence(word),
            )


def dictionary(strict: bool = False) -> Engine:
    """Knows far more English words than the game draws."""
    return _dictionary(strict)  # One cache key, however this was called.


def engine(known: Source | tuple[str, ...], alphabet: Alphabet) -> Engine:
    if known == Source(ENGLISH) and alphabet.code in (ENGLISH, UNNAMED):
        return dictionary(alphabet.strict)
    return _engine(known, alphabet)


def _advise(round: Round, known: Source | tuple[str, ...]) -> Advice:
    if known == Source(ENGLISH) and round.scripts != ("LATIN",):
        known = ()  # No use in shelving the dictionary under another alphabet.
    player = engine(known, round.alphabet)
    advice = player.advise(Position.of(round))
    if not player.lexicon.knows(round.secret):  # Odds from words that cannot hold it would lie.
        return Advice(advice.letter, 0, {})
    return advice


def _dodge(round: Round, move: Move, mood: str) -> str | None:
    position, alphabet = Position.of(round), round.alphabet
    if not alphabet.language.named or alphabet.code == ENGLISH:
        return evil.dodge(_engine(Source(ENGLISH), Alphabet.of()), position, move, mood)
    # Accents, signs and the shape of syllables show on the board, and must stay true too.
    alike = [
        word
        for word in _words(Source(alphabet.code))
        if len(cells := alphabet.cells(word)) == len(position.pattern)
        and all(in_a_word(cell, alphabet) for cell in cells)
        and _answers(round, word) == _answers(round, round.secret)
    ]
    chosen = evil.dodge(Engine(alike, alphabet), position, move, mood)
    by_spelling = {alphabet.spell(word): word for word in alike}
    return chosen and by_spelling[alphabet.spell(chosen)]


def _answers(round: Round, secret: str) -> tuple[list[bool], str]:
    """What the moves so far would have come to, had this been the secret."""
    replay = round.afresh(secret)
    hits = [not replay.over and replay.play(move) for move in round.history.done]
    return hits, round.alphabet.capitals(str(replay.word))


@cache
def _dictionary(strict: bool) -> Engine:
    return Engine(files.lines("dictionary.txt"), Alphabet.of(UNNAMED, strict), _spelling)


@lru_cache(maxsize=32)
def _engine(known: Source | tuple[str, ...], alphabet: Alphabet) -> Engine:
    return Engine(_words(known) if isinstance(known, Source) else known, alphabet)


def _words(source: Source) -> Sequence[str]:
    """A player's own word deserves a hint even in a language that has no list."""
    try:
        return library.words(source)
    except Refused:
        return ()


@cache
def _spelling() -> Tables:
    return spelling_file.read(files.path("spelling.bin"))


@cache
def _rare_words() -> Sieve:
    with open(files.path("rare.bin"), "rb") as file:
        return Sieve(file.read())


def warm_up() -> None:
    for length in range(2, 13):
        dictionary().advise(Position.parse("_" * length))
    dictionary().advise(Position.parse("qq_"))  # No word fits: this loads the spelling.
