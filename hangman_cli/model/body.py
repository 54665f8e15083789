"""The picture, as a mutable linked list of parts.

A BodyPartList is either empty, or a BodyPart followed by a BodyPartList. Pushing
and popping switch a list between those two states in place, so whoever holds the
list sees the change.
"""

from collections.abc import Iterator
from typing import NamedTuple, Protocol


class Canvas(Protocol):
    """Anything that parts can paint themselves on."""

    def draw(self, row: int, column: int, text: str) -> None: ...


class BodyPart(NamedTuple):
    name: str
    strokes: tuple[tuple[int, int, str], ...]  # row, column, text

    def paint(self, canvas: Canvas) -> None:
        for stroke in self.strokes:
            canvas.draw(*stroke)


class BodyPartList:
    """
    >>> waiting = BodyPartList(BodyPart("head", ((2, 7, "O"),)), BodyPart("body", ((3, 7, "|"),)))
    >>> drawn = BodyPartList()
    >>> drawn.push(waiting.pop())
    >>> [part.name for part in drawn], len(waiting)
    (['head'], 1)
    """

    __slots__ = ("_state",)

    def __init__(self, *parts: BodyPart) -> None:
        self._state: _Empty | _Link = _Link(parts[0], BodyPartList(*parts[1:])) if parts else _EMPTY

    def push(self, part: BodyPart) -> None:
        """Puts a part at the front."""
        tail = BodyPartList()
        tail._state = self._state
        self._state = _Link(part, tail)

    def pop(self) -> BodyPart:
        """Takes the part at the front; IndexError if there is none."""
        part, tail = self._state.split()
        self._state = tail._state
        return part

    def paint(self, canvas: Canvas) -> None:
        self._state.paint(canvas)

    def __bool__(self) -> bool:
        return self._state is not _EMPTY

    def __len__(self) -> int:
        return self._state.length()

    def __iter__(self) -> Iterator[BodyPart]:
        return self._state.parts()


class _Empty:
    __slots__ = ()

    def split(self) -> tuple[BodyPart, BodyPartList]:
        raise IndexError("pop from an empty BodyPartList")

    def paint(self, canvas: Canvas) -> None:
        """There is nothing to paint."""

    def length(self) -> int:
        return 0

    def parts(self) -> Iterator[BodyPart]:
        return iter(())


_EMPTY = _Empty()


class _Link:
    __slots__ = ("part", "tail")

    def __init__(self, part: BodyPart, tail: BodyPartList) -> None:
        self.part = part
        self.tail = tail

    def split(self) -> tuple[BodyPart, BodyPartList]:
        return self.part, self.tail

    def paint(self, canvas: Canvas) -> None:
        self.tail.paint(canvas)  # Older parts first, so that the newest lies on top.
        self.part.paint(canvas)

    def length(self) -> int:
        return 1 + len(self.tail)

    def parts(self) -> Iterator[BodyPart]:
        yield self.part
        yield from self.tail
