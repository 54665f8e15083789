"""Messages as JSON text."""

import json
from collections.abc import Sequence
from typing import Any

import orjson

from hangman_cli.game.sentence import Refused

Message = dict[str, Any]

_MUTABLE, _ABSENT = (list, dict), object()


def write(message: Message | Sequence[object]) -> bytes:
    return orjson.dumps(message, default=tuple)  # It takes no named tuple, such as a Span, itself.


def items(values: Sequence[object]) -> bytes:
    """Some of an array's items, written now, to be ``spliced`` into later messages."""
    return write(values)[1:-1]


def spliced(pieces: list[bytes]) -> object:
    return orjson.Fragment(b"[%b]" % b",".join(pieces))


def read(data: object) -> Message:
    try:
        message = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise Refused("A message must be a JSON object, sent as text.")
    return message


class Changes:
    """Cuts each message down to the fields that differ from the last. ``gone`` names the rest."""

    def __init__(self) -> None:
        self._last: Message = {}

    def of(self, message: Message) -> Message:
        last, changes = self._last, {}
        for name, value in message.items():
            now = value
            if type(value) in _MUTABLE:  # It may be changed in place later, so it is written now.
                written = write(value)
                value, now = orjson.Fragment(written), hash(written)
            if last.get(name, _ABSENT) != now:
                changes[name], last[name] = value, now
        if len(last) > len(message):
            changes["gone"] = [name for name in last if name not in message]
            for name in changes["gone"]:
                del last[name]
        return changes
