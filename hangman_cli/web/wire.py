"""Messages as JSON text."""

import json
from typing import Any

from hangman_cli.model.sentence import Refused

Message = dict[str, Any]

write = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def read(data: object) -> Message:
    try:
        message = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise Refused("A message must be a JSON object, sent as text.")
    return message
