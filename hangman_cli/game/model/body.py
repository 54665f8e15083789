"""The picture, as a mutable linked list of parts.

A BodyPartList is either empty, or a BodyPart followed by a BodyPartList. Pushing
and popping switch a list between those two states in place, so whoever holds the
list sees the change.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

Strokes = tuple[tuple[int, int, str], ...]  # row, column, text


class Canvas(Protocol):
    """Anything that parts can paint themselves on."""

    def draw(self, row: int, column: int, text: str) -> None: ...


class BodyPart(NamedTuple):
    name: str
    strokes: Strokes
    large: Strokes = ()  # The same part, for a screen with room.

    def paint(self, canvas: Canvas) -> None:
        for stroke in self.strokes:
            canvas.draw(*stroke)

    def enlarged(self) -> "BodyPart":
        return BodyPart(self.name, self.large or self.strokes)

    def __repr__(self) -> str:
        return f"<BodyPart {self.name}>"


class BodyPartList:
    """
    >>> waiting = BodyPartList(BodyPart("head", ((2, 7, "O"),)), BodyPart("body", ((3, 7, "|"),)))
    >>> drawn = BodyPartList()
    >>> drawn.push(waiting.pop())
    >>> drawn, waiting.first, waiting.tail
    (<BodyPartList: head>, <BodyPart body>, <BodyPartList: empty>)
    """

    __slots__ = ("_state",)

    def __init__(self, *parts: BodyPart) -> None:
        self._state: _Empty | _Link = _Link(parts[0], BodyPartList(*parts[1:])) if parts else _EMPTY

    @property
    def first(self) -> BodyPart:
        """The part at the front. An empty list raises IndexError, as it does for ``tail``."""
        return self._state.split()[0]

    @property
    def tail(self) -> "BodyPartList":
        return self._state.split()[1]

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

    def map(self, change: Callable[[BodyPart], BodyPart]) -> "BodyPartList":
        """A new list, of each part changed."""
        return self._state.map(change)

    def __repr__(self) -> str:
        return f"<BodyPartList: {', '.join(part.name for part in self) or 'empty'}>"

    def __bool__(self) -> bool:
        return isinstance(self._state, _Link)

    def __len__(self) -> int:
        return self._state.length()

    def __iter__(self) -> Iterator[BodyPart]:
        return self._state.parts()


class _Empty:
    __slots__ = ()

    def split(self) -> tuple[BodyPart, BodyPartList]:
        raise IndexError("the BodyPartList is empty")

    def paint(self, canvas: Canvas) -> None:
        """There is nothing to paint."""

    def map(self, change: Callable[[BodyPart], BodyPart]) -> BodyPartList:
        return BodyPartList()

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

    def map(self, change: Callable[[BodyPart], BodyPart]) -> BodyPartList:
        changed = self.tail.map(change)
        changed.push(change(self.part))
        return changed

    def length(self) -> int:
        return 1 + len(self.tail)

    def parts(self) -> Iterator[BodyPart]:
        yield self.part
        yield from self.tail
