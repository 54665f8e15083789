"""Are the bands honest, and is the evil host beatable? python -m tools.bench.difficulty

The bands were rated by a player who knows no words. This one is different: it knows
some words, and otherwise goes by which letters tend to stand side by side.
"""

from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean
from string import ascii_lowercase

from hangman_cli import Round
from hangman_cli.computer import thinking
from hangman_cli.computer.controller import evil
from hangman_cli.computer.guesser.engine import Engine
from hangman_cli.computer.guesser.position import Position
from hangman_cli.computer.requests import Dodge
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from tools.bench.report import Report

GAMES = 1000
EVIL_GAMES = 100
RECALL = 0.5  # The share of the words that come to mind, whatever their band.


class Reader:
    def __init__(self, rng: Random) -> None:
        words = library.words(Source())
        self._rng = rng
        self._memory = Engine(rng.sample(words, int(RECALL * len(words))))
        self._pairs = Counter(pair for word in words for pair in pairwise(f" {word} "))
        self._letters = Counter("".join(words))

    def guess(self, round: Round) -> str:
        cells = round.word.pattern()
        untried = [letter for letter in ascii_lowercase if letter not in round.guessed]
        if cells.count(None) * 2 <= len(cells) and (
            fit := self._memory.fitting(Position.of(round))
        ):
            return next(letter for letter in self._rng.choice(fit) if letter in untried)
        padded = (" ", *cells, " ")
        gaps = [(padded[n], padded[n + 2]) for n, cell in enumerate(cells) if not cell]
        weights = [sum(self._fit(letter, *gap) for gap in gaps) ** 3 + 1e-9 for letter in untried]
        return self._rng.choices(untried, weights)[0]

    def _fit(self, letter: str, before: str | None, after: str | None) -> float:
        follows = self._pairs[before, letter] if before else self._letters[letter] / 13
        return follows * (self._pairs[letter, after] / self._letters[letter] if after else 1 / 13)


def wins(reader: Reader, word: str, lives: int) -> bool:
    round = Round(word, lives)
    while not round.over:
        round.guess(reader.guess(round))
    return round.won


def beats_the_evil_host(player: Reader | None, level: str, game: int) -> bool:
    """With no player, it is someone who takes every hint."""
    length = evil.LENGTHS[level][game % 2]
    round = Round(next(w for w in library.words(Source()) if len(w) == length), evil.LIVES[level])
    while not round.over:
        hint = thinking.dictionary().advise
        move = round.read_letter(player.guess(round) if player else hint(Position.of(round)).letter)
        round.switch_secret(thinking.answer(Dodge(round, move, str(game))))
        round.play(move)
    return round.won


def main() -> None:
    report, rng = Report(), Random(1)
    reader, rates = Reader(rng), []
    for level in LIVES:
        words = rng.sample(library.words(Source(difficulty=level)), GAMES)
        for lives in dict.fromkeys((LIVES["normal"], LIVES[level])):
            rate = 100 * mean(wins(reader, word, lives) for word in words)
            report.note(f"wins on {level} words, with {lives} lives", rate, "%")
        rates.append(rate)
    report.check(
        "smallest fall between bands", min(a - b for a, b in pairwise(rates)), "pts", ">=", 10
    )
    for level in LIVES:
        for who, player in (("the same player", reader), ("the computer", None)):
            rate = mean(beats_the_evil_host(player, level, game) for game in range(EVIL_GAMES))
            report.note(f"wins against the {level} evil host: {who}", 100 * rate, "%")
    report.finish()


if __name__ == "__main__":
    main()
