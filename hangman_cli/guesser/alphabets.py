"""Letters to try when no known word or spelling helps."""

from collections.abc import Iterator
from itertools import chain

from hangman_cli.model import letters
from hangman_cli.model.letters import Letter

# Roughly the commonest first. Other scripts are tried in Unicode's order.
_COMMON = "esiarntolcdugpmhbyfvkwzxjqоеаинтсрвлкмдпуяызбгчьαοιετσνηυρπκμλωδγχ"
_LAST_CODE_POINT = 0x3FFFF


def every_letter(script: str, strict_accents: bool) -> Iterator[Letter]:
    for character in chain(_COMMON, map(chr, range(_LAST_CODE_POINT))):
        if letters.is_letter(character) and letters.script(character) == script:
            letter = letters.letter_of(character, strict_accents)
            if letters.script(letter) == script:
                yield letter
