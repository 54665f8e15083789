"""The line that is being typed."""

from collections.abc import Sequence
from itertools import takewhile

from hangman_cli.game.alphabets import scripts


class LineEditor:
    """
    >>> editor = LineEditor(limit=80)
    >>> editor.insert("/sl"), editor.edit("left"), editor.insert("o"), editor.text
    (None, None, None, '/sol')
    """

    def __init__(self, limit: int) -> None:
        self.before = self.after = ""  # The text on each side of the cursor.
        self.limit = limit

    @property
    def text(self) -> str:
        return self.before + self.after

    def insert(self, text: str) -> None:
        """Keeps one character past the limit, so that the line is refused and not cut short."""
        if len(self.before) + len(self.after) <= self.limit:
            self.before += text

    def take(self) -> str:
        """Returns the line, and begins an empty one."""
        text, self.before, self.after = self.text, "", ""
        return text

    def complete(self, commands: Sequence[str]) -> None:
        """Goes on as far as the commands that begin like this agree."""
        matches = [it for it in commands if it.startswith(self.text.lower())]
        if self.text and matches:
            self.before, self.after = common_start(matches), ""

    def edit(self, key: str) -> None:
        before, after = self.before, self.after
        last = scripts.characters(before[-20:])[-1] if before else ""
        next = scripts.characters(after[:20])[0] if after else ""
        self.before, self.after = {
            "backspace": (before.removesuffix(last), after),
            "delete": (before, after.removeprefix(next)),
            "left": (before.removesuffix(last), last + after),
            "right": (before + next, after.removeprefix(next)),
            "home": ("", before + after),
            "end": (before + after, ""),
            "erase line": ("", after),
            "erase to the end": (before, ""),
            "erase word": (before.rstrip()[: before.rstrip().rfind(" ") + 1], after),
        }.get(key, (before, after))


def common_start(texts: Sequence[str]) -> str:
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*texts, strict=False))
    return "".join(column[0] for column in columns)
