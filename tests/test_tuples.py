"""Our quick NamedTuple behaves as the standard one does."""

import copy
import inspect
import pickle
import typing
from typing import NamedTuple

import pytest


class Ours(NamedTuple):
    word: str
    count: int = 6  # It hides a method of tuple.

    def doubled(self):
        return 2 * self.count


class Theirs(typing.NamedTuple):
    word: str
    count: int = 6

    def doubled(self):
        return 2 * self.count


@pytest.mark.parametrize("kind", [Ours, Theirs])
def test_both_behave_alike(kind):
    made = kind("cat")
    assert made == kind(count=6, word="cat") == ("cat", 6) and hash(made) == hash(("cat", 6))
    assert (made.word, made.count, made.doubled()) == ("cat", 6, 12)
    assert made._asdict() == {"word": "cat", "count": 6}
    assert repr(made._replace(count=1)) == f"{kind.__name__}(word='cat', count=1)"
    assert kind.__match_args__ == kind._fields == tuple(inspect.signature(kind).parameters)
    for again in (pickle.loads(pickle.dumps(made)), copy.deepcopy(made)):
        assert (type(again), again) == (kind, made)
    with pytest.raises(TypeError, match="word"):
        kind()
    with pytest.raises((TypeError, ValueError), match="colour"):
        made._replace(colour="red")
    for name in ("word", "colour"):
        with pytest.raises(AttributeError):
            setattr(made, name, "dog")


def test_a_field_without_a_default_cannot_follow_one_with():
    with pytest.raises(TypeError, match="default"):

        class Backwards(NamedTuple):
            count: int = 6
            word: str
