"""The banners, and the canvas that a picture paints itself on. All fit in 38 columns."""

from functools import lru_cache

from hangman_cli.view.styled import Line, Span, say

PICTURE_ROWS = 6

TITLE = say(
    r"""
 _  _
| || |__ _ _ _  __ _ _ __  __ _ _ _
| __ / _` | ' \/ _` | '  \/ _` | ' \
|_||_\__,_|_||_\__, |_|_|_\__,_|_||_|
               |___/"""[1:],
    "banner",
)

WIN = say(
    r"""
__   __                   _      _
\ \ / /__ _  _  __ __ __ (_)_ _ | |
 \ V / _ \ || | \ V  V / | | ' \|_|
  |_|\___/\_,_|  \_/\_/  |_|_||_(_)"""[1:],
    "win-banner",
)

LOSS = say(
    r"""
  ___  _                _
 / _ \| |_    _ _  ___ | |
| (_) | ' \  | ' \/ _ \|_|
 \___/|_||_| |_||_\___/(_)"""[1:],
    "loss-banner",
)


class TextCanvas:
    def __init__(self) -> None:
        self._rows = [""] * PICTURE_ROWS

    def draw(self, row: int, column: int, text: str) -> None:
        old = self._rows[row]
        self._rows[row] = old[:column].ljust(column) + text + old[column + len(text) :]

    def lines(self) -> list[Line]:
        return list(map(_picture_row, self._rows))


@lru_cache(maxsize=256)  # Thousands of hosted boards share the same few rows.
def _picture_row(row: str) -> Line:
    return (Span("art", f"  {row}".rstrip()),)
