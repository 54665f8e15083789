"""What a form sent, and the reading of the fields that several forms share."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Container, Iterable
from datetime import date
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError

from hangman_cli.classroom.sentences import BAD_FORM
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean
from hangman_cli.game.view.dates import in_words
from hangman_cli.lists.kept import clean_title
from hangman_cli.lists.sentences import BIG_UPLOAD
from hangman_cli.server.guards import MAX_UPLOAD

MAX_BYTES = 3 * MAX_UPLOAD  # The editor sends an upload back, in base 64, beside its table.
MAX_FIELDS = 3000


class Form:
    def __init__(self, fields: Iterable[tuple[str, object]]) -> None:
        self.file: tuple[str, bytes] | None = None  # Its name, and what it holds.
        self._texts: dict[str, list[str]] = defaultdict(list)
        for name, value in fields:
            if isinstance(value, str):
                self._texts[name].append(value.encode(errors="replace").decode())
            elif isinstance(value, web.FileField):
                with value.file:
                    self.file = value.filename, value.file.read()

    @staticmethod
    async def read(request: web.Request) -> "Form":
        request = request.clone(client_max_size=MAX_BYTES)
        try:
            if request.content_type == "multipart/form-data":
                return Form((await request.post()).items())
            # aiohttp stops at 1,000 fields, and the table of a long list has more.
            text = (await request.read()).decode()
            return Form(parse_qsl(text, keep_blank_values=True, max_num_fields=MAX_FIELDS))
        except web.HTTPRequestEntityTooLarge:
            raise Refused(BIG_UPLOAD) from None
        except (ValueError, LookupError, RuntimeError, AssertionError, HttpProcessingError):
            raise Refused(BAD_FORM) from None  # aiohttp raises each for a damaged upload.

    def get(self, name: str, default: str = "") -> str:
        return next(iter(self.each(name)), default)

    def each(self, name: str) -> list[str]:
        return self._texts.get(name, [])

    def line(self, name: str) -> str:
        """A field as one line of plain text, which is safe to look for in the store."""
        return clean(self.get(name))

    def one_of(self, name: str, choices: Container[str], default: str) -> str:
        if (value := self.get(name) or default) not in choices:
            raise Refused('The field "{field}" holds none of its choices.', field=name)
        return value

    def number(self, name: str, least: int, most: int, default: int) -> int:
        text = self.get(name).strip() or str(default)
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise Refused(
                'The field "{field}" needs a number from {least} to {most}.',
                field=name,
                least=least,
                most=most,
            )
        return int(text)

    @property
    def is_a_browsers(self) -> bool:
        """Was it filled in on one of our pages? A script's form is never queried."""
        return bool(self.get("showing"))

    def digest(self, path: str) -> str:
        """The same only for the same answers on one showing of a form; empty for a script's."""
        if not self.is_a_browsers:
            return ""
        return hashlib.sha256(json.dumps([path, self._texts]).encode()).hexdigest()

    def title(self) -> str:
        return clean_title(self.get("title"))

    def due(self, today: str) -> str:
        """A date in the past is queried once. The form that asks sends it back as ``queried``."""
        text = self.get("due").strip()
        try:
            day = text and date.fromisoformat(text).isoformat()
        except ValueError:
            raise Refused("Give the date as year, month and day, like 2027-01-31.") from None
        if day and day < today and self.is_a_browsers and self.get("queried") != text:
            raise Refused(
                "The due date, {day}, has passed. Change it, or press the button again to keep it.",
                day=in_words(day, today),
            )
        return day
