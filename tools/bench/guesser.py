"""The computer player beside two baselines: python -m tools.bench.guesser

Needs SCOWL (apt-get install scowl). Takes a few minutes.
"""

import re
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from hangman_cli import Guesser, Round
from hangman_cli.computer.guesser import evil
from hangman_cli.computer.guesser.engine import Engine
from hangman_cli.computer.guesser.position import Position
from hangman_cli.game.model.round import Move
from tools.bench.launch import HANGMAN, megabytes
from tools.bench.report import Report, percentile
from tools.wordlist.sources import scowl

Player = Callable[[str, str, int], str]  # pattern, missed, lives -> letter

LIVES = 6
ORDER = "etaoinshrdlcumwfgypbvkjxqz"


def fixed_order(pattern: str, missed: str, _: int) -> str:
    return next(letter for letter in ORDER if letter not in pattern + missed)


def likeliest_by_regex(words: Iterable[str]) -> Player:
    texts: dict[int, str] = defaultdict(str)
    for length in range(1, 40):
        texts[length] = "\n".join(word for word in words if len(word) == length)

    def guess(pattern: str, missed: str, lives: int) -> str:
        tried = set(pattern + missed)
        blank = f"[^\n{''.join(tried)}]"
        fitting = re.findall(f"(?m)^{pattern.replace('_', blank)}$", texts[len(pattern)])
        counts = Counter(letter for word in fitting for letter in set(word) - tried)
        return (
            max(sorted(counts), key=counts.__getitem__)
            if counts
            else fixed_order(pattern, missed, lives)
        )

    return guess


def win_rate(player: Player, words: list[str], times: list[float]) -> float:
    """Walks the player's decision tree, so that each position is asked about once."""

    def wins(group: list[str], pattern: str, missed: str) -> int:
        if len(missed) == LIVES or "_" not in pattern:
            return 0 if "_" in pattern else len(group)
        began = time.perf_counter()
        letter = player(pattern, missed, LIVES - len(missed))
        times.append(time.perf_counter() - began)
        families = defaultdict(list)
        for word in group:
            families[reveal(word, pattern, letter)].append(word)
        return sum(
            wins(family, shown, missed + letter if shown == pattern else missed)
            for shown, family in families.items()
        )

    lengths = {len(word) for word in words}
    won = sum(wins([w for w in words if len(w) == n], "_" * n, "") for n in sorted(lengths))
    return 100 * won / len(words)


def reveal(word: str, pattern: str, letter: str) -> str:
    return "".join(c if c == letter else shown for c, shown in zip(word, pattern, strict=True))


def forced_misses(host: Engine, player: Player, length: int) -> int:
    pattern, missed = "_" * length, ""
    while "_" in pattern:
        letter = player(pattern, missed, LIVES)
        word = evil.dodge(host, Position.parse(pattern, missed), Move(letter, (letter,))) or ""
        pattern = reveal(word, pattern, letter)
        if letter not in word:
            missed += letter
    return len(missed)


def first_hint_seconds(word: str, guesses: str) -> float:
    """A whole process: start, the guesses, a hint, exit."""
    with TemporaryDirectory() as home:
        began = time.perf_counter()
        subprocess.run(
            [HANGMAN, "play", "--name", "Sam", "--word", word],
            input="\n".join([*guesses, "/hint\n"]).encode(),
            env={"HANGMAN_HOME": home},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return time.perf_counter() - began


def megabytes_after_games(words: list[str]) -> float:
    guesser = Guesser()
    for word in words:
        round = Round(word)
        while not round.over:
            pattern = "".join(cell or "_" for cell in round.word.pattern())
            round.guess(guesser.guess(pattern, round.missed, round.lives))
    return megabytes()


def main() -> None:
    report = Report()
    for what, word, guesses in (("known", "banana", "a"), ("unknown", "zxqvab", "zxq")):
        seconds = median(first_hint_seconds(word, guesses) for _ in range(9))
        report.check(f"first hint in a fresh process, {what} word", seconds, "s", "<", 0.5)

    known = sorted(scowl(50))
    unknown = Random(1).sample(sorted(scowl(70).difference(known)), 2000)
    guesser, regex = Guesser(known), likeliest_by_regex(known)
    for what, words, target in (("SCOWL 50", known, 94.3), ("2,000 unknown words", unknown, 64)):
        times: list[float] = []
        report.note(f"wins, {what}: fixed order", win_rate(fixed_order, words, []), "%")
        report.note(f"wins, {what}: likeliest letter by regex", win_rate(regex, words, []), "%")
        report.check(f"wins, {what}", win_rate(guesser.guess, words, times), "%", ">=", target)
        report.check("  a move, p99", percentile(times, 0.99) * 1000, "ms", "<", 50)
        report.check("  a move, slowest", max(times) * 1000, "ms", "<=", 250)

    host = Engine(known)
    forced = mean(forced_misses(host, regex, length) for length in range(4, 11))
    report.check("misses that the evil host forces", forced, "", ">=", 9.7)

    games = Random(2).sample(known, 1000) + unknown[:1000]
    child = [sys.executable, "-m", "tools.bench.guesser", "memory"]
    memory = subprocess.run(
        child, input=" ".join(games), text=True, capture_output=True, check=True
    )
    report.check("memory after 2,000 games", float(memory.stdout), "MB", "<", 120)
    report.finish()


if __name__ == "__main__":
    if sys.argv[1:] == ["memory"]:
        print(megabytes_after_games(sys.stdin.read().split()))
    else:
        main()
