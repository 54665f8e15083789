"""Reads answers: with editing and completion on a terminal, and plainly from a pipe."""

import getpass
import re
import sys
from contextlib import suppress
from typing import TextIO

from hangman_cli.game.sentence import Refused
from hangman_cli.game.view.asking import Question
from hangman_cli.terminal import keys


class LineReader:
    def __init__(self, prompts: TextIO) -> None:
        self._prompts = prompts
        self._commands: list[str] = []
        self._editing = sys.stdin.isatty() and prompts is sys.stdout and prompts.isatty()
        if self._editing:
            with suppress(ImportError):  # Windows has no readline.
                self._set_up_readline()

    def read(self, question: Question, prompt: str, quick_keys: bool) -> str:
        """One line; EOFError at the end of input."""
        self._commands = [b.line for b in question.buttons if b.enabled and b.line.startswith("/")]
        if question.secret and sys.stdin.isatty():
            return self._read_hidden(prompt)
        if self._editing and quick_keys and question.takes_a_key and keys.AVAILABLE:
            return self._read_key(prompt)
        if self._editing:
            return input(prompt)
        print(prompt, end="", flush=True, file=self._prompts)
        line = rest = sys.stdin.readline(question.limit + 2)
        while rest and not rest.endswith("\n"):  # Skip the rest of a huge line, in pieces.
            rest = sys.stdin.readline(1 << 16)
        if not line:
            raise EOFError
        if not (sys.stdin.isatty() and self._prompts.isatty()):  # No Enter was echoed.
            print(file=self._prompts)
        return line.rstrip("\r\n")

    def _read_key(self, prompt: str) -> str:
        def ask() -> None:
            print(f"\r{prompt}", end="", flush=True)

        with keys.raw(mark_pastes=True, redraw=ask):
            ask()
            # A habitual Enter, or an arrow key, is no guess.
            while (typed := keys.burst()).isspace() or re.fullmatch(r"\x1b.{0,4}", typed):
                pass
        if typed.startswith("/") and not typed.endswith("\n"):
            return self._read_on(prompt, typed)
        line = typed.strip()
        is_typed = len(line) == 1 or (line.startswith("/") and line.isprintable())
        print(line if is_typed and line.isprintable() else "")
        if typed in ("", "\x04"):
            raise EOFError
        if not is_typed:
            raise Refused("Pasted text is not taken as guesses. To answer, type /solve first.")
        return line

    def _read_on(self, prompt: str, begun: str) -> str:
        import readline

        readline.set_startup_hook(lambda: readline.insert_text(begun))
        try:
            print(end="\r")
            return input(prompt)
        finally:
            readline.set_startup_hook()

    def _read_hidden(self, prompt: str) -> str:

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
