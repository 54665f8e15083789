"""Reads lines: with editing and completion on a terminal, and plainly from a pipe."""

import sys
from contextlib import suppress
from typing import TextIO

from hangman_cli.controller.dialogue import Ask


class Keyboard:
    def __init__(self, prompts: TextIO) -> None:
        self._prompts = prompts
        self._commands: list[str] = []
        self._editing = sys.stdin.isatty() and prompts is sys.stdout and prompts.isatty()
        if self._editing:
            with suppress(ImportError):  # Windows has no readline.
                self._set_up_readline()

    def read(self, question: Ask) -> str:
        """One line; EOFError at the end of input."""
        self._commands = [b.line for b in question.buttons if b.enabled and b.line[0] == "/"]
        if question.secret and sys.stdin.isatty():
            return self._read_hidden(question.prompt)
        if self._editing:
            return input(question.prompt)
        print(question.prompt, end="", flush=True, file=self._prompts)
        line = rest = sys.stdin.readline(question.limit + 2)
        while rest and not rest.endswith("\n"):  # Skip the rest of a huge line, in pieces.
            rest = sys.stdin.readline(1 << 16)
        if not line:
            raise EOFError
        if not (sys.stdin.isatty() and self._prompts.isatty()):  # No Enter was echoed.
            print(file=self._prompts)
        return line.rstrip("\r\n")

    def _read_hidden(self, prompt: str) -> str:
        import getpass

        try:
            return getpass.getpass(prompt)
        except UnicodeDecodeError:
            print(file=self._prompts)
            return "\N{REPLACEMENT CHARACTER}"

    def _set_up_readline(self) -> None:
        import readline

        # With a history, an arrow key could bring back an old letter and cost a life.
        readline.set_auto_history(False)
        readline.set_completer_delims(" ")
        readline.set_completer(self._complete)
        editline = "libedit" in (readline.__doc__ or "")  # macOS
        readline.parse_and_bind("bind ^I rl_complete" if editline else "tab: complete")

    def _complete(self, typed: str, number: int) -> str | None:
        matches = [name for name in self._commands if name.startswith(typed.lower())]
        return matches[number] if number < len(matches) else None
