"""Challenge codes: a whole game, written as letters and digits.

A code is "HM", its version, and then, in unpadded base 32: the length of the body (2 bytes),
its CRC-32 (4 bytes) and the body. The body is raw-deflated UTF-8 rows of tab-separated fields:

    lives, strict accents (0 or 1), picture, sender; from version 2, the language;
        from version 3, the origin (evil or invented)
    word, clue, the sender's result (w2 is a win with 2 misses, l6 a loss)     for each word

From version 2 a result ends in h if the sender had help.
"""

import base64
import re
import struct
import zlib

from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.rules.challenge import Challenge, check
from hangman_cli.game.rules.entry import clean_entry
from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean_name

MAX_CODE = 30_000
PREFIXES = ("HM1", "HM2", "HM3")

_HEAD = struct.Struct(">HI")
_MAX_BODY = 70_000
_RAW_DEFLATE = -15


class CutShort(Refused):
    """The beginning of a code: the rest may be on the next line."""


def encode(challenge: Challenge) -> str:
    check(challenge)
    results = list(map(_result, challenge.tallies))
    rules = [str(challenge.lives), str(int(challenge.strict_accents))]
    rows = [[*rules, challenge.picture, challenge.sender, challenge.language, challenge.origin]]
    for entry, result in zip(
        challenge.entries, results or [""] * len(challenge.entries), strict=True
    ):
        rows.append([entry.word, entry.clue, result])
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE)
    body = packer.compress("\n".join(map("\t".join, rows)).encode()) + packer.flush()
    if len(code := _spell(PREFIXES[-1], body)) > MAX_CODE:
        raise Refused("These words and clues are too long for one challenge code.")
    return code


def decode(text: str) -> Challenge:
    """Reads a code, or a link that ends in one.

    >>> decode(encode(Challenge((clean_entry("otter"),))).lower()).entries[0].word
    'otter'
    """
    if len(text) > 2 * MAX_CODE:
        raise Refused("That is too long to be a challenge code.")
    code = "".join(text.rpartition("#")[2].split()).upper()
    body = _unspell(code)
    try:
        unpacker = zlib.decompressobj(_RAW_DEFLATE)
        rules, *rows = unpacker.decompress(body, _MAX_BODY).decode().split("\n")
        if not unpacker.eof:
            raise Refused("It holds too much.")
        left_out = {"HM1": [UNNAMED, ""], "HM2": [""], "HM3": []}[code[:3]]
        return check(_parse(rules.split("\t") + left_out, [row.split("\t") for row in rows]))
    except Refused as refusal:
        raise Refused("That challenge code cannot be played. {why}", why=refusal.reason) from None
    except (ValueError, KeyError, zlib.error):
        raise Refused("That challenge code does not describe a game.") from None


def _spell(prefix: str, body: bytes) -> str:
    packed = _HEAD.pack(len(body), zlib.crc32(body)) + body
    return prefix + base64.b32encode(packed).decode().rstrip("=")


def _unspell(code: str) -> bytes:
    if not code.startswith(PREFIXES):
        if re.match("HM[4-9]", code):
            raise Refused("That challenge code is mistyped, or needs a newer Hangman.")
        raise Refused("That is not a challenge code: they begin with HM.")
    mistyped = Refused("That challenge code is mistyped. Check it against the original.")
    prefix, digits = code[:3], code[3:]
    if not re.fullmatch("[A-Z2-7]*", digits):
        raise mistyped
    packed = base64.b32decode(digits + "A" * (16 - len(digits) % 8)).ljust(_HEAD.size)
    length, _ = _HEAD.unpack_from(packed)
    if len(digits) * 5 < (_HEAD.size + length) * 8:
        raise CutShort("That challenge code is cut short or mistyped.")
    body = packed[_HEAD.size : _HEAD.size + length]
    if _spell(prefix, body) != code:
        raise mistyped
    return body


def _parse(rules: list[str], rows: list[list[str]]) -> Challenge:
    lives, strict, picture, sender, language, origin = rules
    return Challenge(
        entries=tuple(clean_entry(word, clue) for word, clue, _ in rows),
        lives=int(lives),
        strict_accents={"0": False, "1": True}[strict],
        picture=picture,
        sender=sender and clean_name(sender),
        tallies=tuple(_tally(result) for _, _, result in rows if result),
        language=language,
        origin=origin,
    )


def _result(it: Tally) -> str:
    return f"{'w' if it.won else 'l'}{it.misses}{'h' if it.helped else ''}"


def _tally(text: str) -> Tally:
    won = {"w": True, "l": False}[text[0]]
    return Tally(won, int(text[1:].removesuffix("h")), helped=text.endswith("h"))
