"""``NamedTuple``, as ``typing`` has it, but quick to define.

The standard one compiles a constructor for each class, which took a fifth of the time to the first
board. Here the classes that have equally many fields share one, under their own names. A module
that no plain round loads may as well use ``typing``'s.
"""

from collections import namedtuple
from functools import cache
from types import FunctionType
from typing import TYPE_CHECKING, Any

__all__ = ["NamedTuple"]


class _Named(tuple[Any, ...]):
    __slots__ = ()
    _fields: tuple[str, ...]

    def _replace(self, /, **changes: Any) -> "_Named":
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"{type(self).__name__} has no field {', '.join(changes)}")
        return changed

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"


@cache
def _pattern(size: int) -> Any:
    return namedtuple("Pattern", [f"field{place}" for place in range(size)])


class _Definer(type):
    def __new__(cls, name: str, _: tuple[type, ...], body: dict[str, Any]) -> Any:
        made: Any = type(name, (_Named,), body | {"__slots__": ()})
        fields = tuple(made.__annotations__)
        for attribute in ("_fields", "__match_args__"):
            setattr(made, attribute, fields)
        defaults = tuple(body[field] for field in fields if field in body)
        if any(field in body for field in fields[: len(fields) - len(defaults)]):
            raise TypeError(f"In {name}, a field without a default follows one that has one.")
        pattern = _pattern(len(fields))
        code = pattern.__new__.__code__.replace(co_varnames=("_cls", *fields))
        made.__new__ = FunctionType(code, pattern.__new__.__globals__, name, defaults)
        for field, in_the_pattern in zip(fields, pattern._fields, strict=True):
            setattr(made, field, getattr(pattern, in_the_pattern))
        return made


if TYPE_CHECKING:
    from typing import NamedTuple
else:
    NamedTuple = type.__new__(_Definer, "NamedTuple", (), {})
