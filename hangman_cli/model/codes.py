"""Challenge codes: a whole game, written as letters and digits.

Version 1 is "HM1" and then, in unpadded base 32: the length of the body (2 bytes),
its CRC-32 (4 bytes) and the body. The body is raw-deflated UTF-8 rows of
tab-separated fields:

    lives, strict accents (0 or 1), picture, sender
    word, clue, the sender's result (w2 is a win with 2 misses, l6 a loss)     for each word
"""

import base64
import re
import struct
import zlib
from collections.abc import Sized

from hangman_cli.model.entry import clean_entry
from hangman_cli.model.pictures import check_lives, check_picture
from hangman_cli.model.series import Challenge, Outcome
from hangman_cli.model.text import Refused, clean_name

MAX_WORDS = 50
MAX_CODE = 30_000
PREFIX = "HM1"

_HEAD = struct.Struct(">HI")
_MAX_BODY = 70_000
_RAW_DEFLATE = -15
_MISTYPED = "That challenge code is mistyped. Check it against the original."


class CutShort(Refused):
    """The beginning of a code: the rest may be on the next line."""


def encode(challenge: Challenge) -> str:
    _check(challenge)
    results = [f"{'w' if won else 'l'}{misses}" for won, misses in challenge.outcomes]
    results = results or [""] * len(challenge.entries)
    entries, lives, strict, picture, sender, _ = challenge
    rows: list[tuple[str, ...]] = [(str(lives), str(int(strict)), picture, sender)]
    rows += [(*entry, result) for entry, result in zip(entries, results, strict=True)]
    text = "\n".join(map("\t".join, rows))
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE)
    code = _spell(packer.compress(text.encode()) + packer.flush())
    if len(code) > MAX_CODE:
        raise Refused("These words and clues are too long for one challenge code.")
    return code


def decode(text: str) -> Challenge:
    """Reads a code, or a link that ends in one.

    >>> from hangman_cli.model.entry import Entry
    >>> decode(encode(Challenge((Entry("otter"),))).lower()).entries
    (Entry(word='otter', clue=''),)
    """
    if len(text) > 2 * MAX_CODE:
        raise Refused("That is too long to be a challenge code.")
    body = _unspell("".join(text.rpartition("#")[2].split()).upper())
    try:
        unpacker = zlib.decompressobj(_RAW_DEFLATE)
        settings, *rows = unpacker.decompress(body, _MAX_BODY).decode().split("\n")
        if not unpacker.eof:
            raise Refused("It holds too much.")
        return _check(_parse(settings.split("\t"), [row.split("\t") for row in rows]))
    except Refused as refusal:
        raise Refused(f"That challenge code cannot be played. {refusal}") from None
    except (ValueError, KeyError, zlib.error):
        raise Refused("That challenge code does not describe a game.") from None


def _spell(body: bytes) -> str:
    packed = _HEAD.pack(len(body), zlib.crc32(body)) + body
    return PREFIX + base64.b32encode(packed).decode().rstrip("=")


def _unspell(code: str) -> bytes:
    if not code.startswith(PREFIX):
        if re.match("HM[2-9]", code):
            raise Refused("That challenge code is mistyped, or needs a newer Hangman.")
        raise Refused(f"That is not a challenge code: they begin with {PREFIX}.")
    digits = code.removeprefix(PREFIX)
    if not re.fullmatch("[A-Z2-7]*", digits):
        raise Refused(_MISTYPED)
    packed = base64.b32decode(digits + "A" * (16 - len(digits) % 8)).ljust(_HEAD.size)
    length, _ = _HEAD.unpack_from(packed)
    if len(digits) * 5 < (_HEAD.size + length) * 8:
        raise CutShort("That challenge code is cut short or mistyped.")
    body = packed[_HEAD.size : _HEAD.size + length]
    if _spell(body) != code:
        raise Refused(_MISTYPED)
    return body


def _parse(settings: list[str], rows: list[list[str]]) -> Challenge:
    lives, strict, picture, sender = settings
    return Challenge(
        tuple(clean_entry(word, clue) for word, clue, _ in rows),
        int(lives),
        {"0": False, "1": True}[strict],
        picture,
        sender and clean_name(sender),
        tuple(
            Outcome({"w": True, "l": False}[result[0]], int(result[1:]))
            for _, _, result in rows
            if result
        ),
    )


def check_size(entries: Sized) -> int:
    if not 1 <= len(entries) <= MAX_WORDS:
        raise Refused(f"A challenge holds 1 to {MAX_WORDS} words, not {len(entries):,}.")
    return len(entries)


def _check(challenge: Challenge) -> Challenge:
    count = check_size(challenge.entries)
    check_lives(challenge.lives)
    if challenge.picture:
        check_picture(challenge.picture)
    if len(challenge.outcomes) != (count if challenge.sender else 0) or any(
        not 0 <= misses <= challenge.lives - won for won, misses in challenge.outcomes
    ):
        raise Refused("The sender's results do not fit the words.")
    return challenge
