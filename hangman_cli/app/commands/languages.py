"""hangman languages"""

from argparse import Namespace

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.controller.session import Options
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source


def run(args: Namespace, options: Options) -> None:
    for language in languages.named():
        words = library.words(Source(language.code)) if library.has_list(language.code) else ()
        keys = Alphabet.of(language.code).keys
        print(language.code, language.own_name, len(words), " ".join(keys), sep="\t")
