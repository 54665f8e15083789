"""Messages as JSON text."""

import json
from typing import Any, NamedTuple

from hangman_cli.model.text import Refused

Message = dict[str, Any]

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Encoded(NamedTuple):
    """A field that many messages share, turned into JSON only once."""

    text: str


def encoded(value: object) -> Encoded:
    return Encoded(_encode(value))


def write(message: Message) -> str:
    """
    >>> write({"shared": encoded([1, 2]), "own": "x"})
    '{"own":"x","shared":[1,2]}'
    """
    own = {name: value for name, value in message.items() if type(value) is not Encoded}
    shared = "".join(f',"{name}":{message[name].text}' for name in message.keys() - own.keys())
    return f"{_encode(own)[:-1]}{shared}}}"


def read(data: object) -> Message:
    try:
        message = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise Refused("A message must be a JSON object, sent as text.")
    return message
