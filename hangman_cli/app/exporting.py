"""Writes data that is meant for a file or another program."""

import io
import sys


def export(text: str) -> None:
    """Always in UTF-8. Redirected on Windows, output is in a code page that lacks most letters."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    sys.stdout.write(text)
