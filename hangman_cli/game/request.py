"""A request is a value that a dialogue yields, to be sent its answer.

Each kind has an ``ask`` method whose type says what that answer is, so the checker knows:

    profile = yield from LoadPlayer(player).ask()
"""

from collections.abc import Generator
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

Answer = Generator[Any, T, T]


class Request(Protocol[T]):
    def ask(self) -> Answer[T]: ...
