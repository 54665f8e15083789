"""How long are runs of Survival? python -m tools.bench.survival

The casual player is that of the difficulty benchmark, who recalls half of the words. The strong
one makes the computer's guess three times in four. Both spend a clue or a hint when lives are low.
"""

from collections.abc import Callable
from random import Random
from statistics import median

from hangman_cli.computer import thinking
from hangman_cli.computer.guesser.position import Position
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.attempt import Attempt, Terms
from hangman_cli.game.rules.survival import Run, RunAttempt
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from tools.bench.difficulty import Reader
from tools.bench.report import Report

CASUAL_RUNS, OTHER_RUNS = 400, 40
LOW = 2  # lives
CLUE_WORKS = 0.6  # The share of clues from which a player gets the word.

Guess = Callable[[Round], str]


def words_found(guess: Guess, rng: Random) -> int:
    run = Run()
    while True:
        word = rng.choice(run.stretch.among(library.words(Source(difficulty=run.stretch.level))))
        terms = Terms("", "", "survival", "", clue_is_a_hint=True)
        attempt = RunAttempt(Attempt(Round(word, run.lives), terms), run)
        round = attempt.round
        while not round.over:
            if round.lives <= LOW and attempt.clues_left and not attempt.clue_shown:
                attempt.clue_shown = True
                if rng.random() < CLUE_WORKS:
                    round.solve(word)
            elif round.lives <= LOW and attempt.hints_left:
                round.guess(attempt.take_hint())
            else:
                round.guess(guess(round))
        if not round.won:
            return run.found
        run = attempt.so_far


def main() -> None:
    report, rng = Report(), Random(1)
    casual = Reader(rng).guess

    def computer(round: Round) -> str:
        return thinking.dictionary().advise(Position.of(round)).letter

    def strong(round: Round) -> str:
        return computer(round) if rng.random() < 0.75 else casual(round)

    casuals = [words_found(casual, rng) for _ in range(CASUAL_RUNS)]
    strongs = [words_found(strong, rng) for _ in range(OTHER_RUNS)]
    computers = [words_found(computer, rng) for _ in range(OTHER_RUNS)]
    report.check("a casual player's median run", median(casuals), "", ">=", 4)
    report.check("a casual player's median run", median(casuals), "", "<=", 8)
    report.note("their runs that find no word", 100 * casuals.count(0) / CASUAL_RUNS, "%")
    report.check("a strong player's median run", median(strongs), "", ">=", 2 * median(casuals))
    report.note("the computer's median run", median(computers))
    report.note("the longest run of all", max(*casuals, *strongs, *computers))
    report.finish()


if __name__ == "__main__":
    main()
