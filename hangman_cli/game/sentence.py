"""Something to tell a player, as a value. The view puts it into their language."""

from typing import NamedTuple


class Sentence(NamedTuple):
    """
    >>> str(Plural("{count} life left", "{count} lives left")(count=2))
    '2 lives left'
    """

    text: str
    tone: str = "text"  # The view's role for it: "hit", "miss", "notice" and so on.
    plural: str = ""  # The text for a ``count`` other than one.
    fields: tuple[tuple[str, object], ...] = ()

    def __call__(self, **fields: object) -> "Sentence":
        return Sentence(self.text, self.tone, self.plural, tuple(fields.items()))

    def __str__(self) -> str:
        fields = {name: f"{v:,}" if type(v) is int else str(v) for name, v in self.fields}
        text = self.plural if self.plural and fields.get("count") != "1" else self.text
        return text.format_map(fields) if fields else text


def Plural(one: str, many: str, tone: str = "text") -> Sentence:
    return Sentence(one, tone, many)


class Refused(ValueError):
    """Input that cannot be used, and the reason."""

    def __init__(self, reason: Sentence | str, **fields: object) -> None:
        reason = Sentence(reason) if isinstance(reason, str) else reason
        self.reason = (reason(**fields) if fields else reason)._replace(tone="notice")
        super().__init__(str(self.reason))
