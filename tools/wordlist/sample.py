"""Prints 200 of the English meanings, to be read: python -m tools.wordlist.sample SEED"""

from argparse import ArgumentParser
from random import Random

from hangman_cli.game.words import english, files

SIZE = 200


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    words = sorted(files.pairs("meanings.tsv"))
    for word in Random(parser.parse_args().seed).sample(words, SIZE):
        print(word, english.gloss(word).clue, sep="\t")


if __name__ == "__main__":
    main()
