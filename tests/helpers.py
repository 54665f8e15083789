"""Two ways to play: through the controller, and through the real program."""

import os
import re
import sqlite3
import subprocess
import sys
from datetime import datetime, timezone
from itertools import count
from pathlib import Path
from random import Random
from uuid import uuid4

from hangman_cli.app.features import FEATURES, answer
from hangman_cli.app.hosting import HOSTED_FEATURES
from hangman_cli.app.store import hosted
from hangman_cli.app.store.handlers import handlers
from hangman_cli.app.store.migrations import migrate
from hangman_cli.game.controller.conversation import converse
from hangman_cli.game.controller.dialogue import Ask, Driver, Say, Show
from hangman_cli.game.controller.round.series import ToPractise
from hangman_cli.game.controller.session import Choice, Options, Session, World
from hangman_cli.game.rules.scoring import Record
from hangman_cli.game.storage import clock, saved_game
from hangman_cli.game.storage.errors import StoreError
from hangman_cli.game.storage.requests import FindPlayer, LoadPlayer, Profile
from hangman_cli.game.storage.sqlite import SQLite
from hangman_cli.game.storage.store import Store
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.styled import plain
from hangman_cli.terminal.retrying_store import RetryingStore

ROOT = Path(__file__).parent.parent
PROGRAM = [sys.executable, str(ROOT / "run.py")]


_MOMENTS = count()


class InMemory(SQLite):
    """Its other connections are to the same database."""

    def __init__(self, name=""):
        super().__init__(name or f"file:/{uuid4().hex}?vfs=memdb")

    def another(self):
        return InMemory(self._path)

    def _connect(self):
        return sqlite3.connect(self._path, isolation_level=None, check_same_thread=False, uri=True)


class FlakyStore(Store):
    """In memory, and down whenever a test says so."""

    def __init__(self):
        super().__init__(InMemory(), migrate, handlers(hosted.FACTS))
        self.down = False

    def __del__(self):
        self.database.close()

    def answer(self, requests):
        if self.down:
            raise StoreError("the test says so")
        return super().answer(requests)


class UnreachableStore(FlakyStore):
    """While it is down, even a server's probe for the end of the outage fails."""

    def transaction(self, write):
        if self.down:
            raise StoreError("the test says so")
        return super().transaction(write)


def profile(store, name="Sam", device=""):
    """What is stored for whoever has that name there; an empty profile if nobody has."""
    [player] = Store.answer(store, [FindPlayer(device, name)])
    return Store.answer(store, [LoadPlayer(player.id)])[0] if player else Profile(Record(name))


class Talk:
    """A front end that answers from a list.

    ``text`` is what the last line brought, as a pipe reads it; ``screen`` is all that a
    terminal would be showing.
    """

    voices = ()
    is_piped = True
    hour = 12

    def __init__(
        self, store=None, mode="random", argument=None, day="2026-03-14", site="", rng=1, **options
    ):
        chance = Random(rng)
        world = World(
            chance,
            self._now,
            lambda at, _: clock.day_of(at, "UTC"),
            lambda: uuid4().hex,
            site=site,
            is_piped=not site and self.is_piped,
        )
        self.day, self.transcript, self.screen = day, "", ""
        self.said = []
        first = Choice(mode, argument) if mode not in ("", "resume") else None
        options = {"name": "Sam", "first": first, "resume": mode == "resume", **options}
        self.session = Session(Options(**options), world, HOSTED_FEATURES if site else FEATURES)
        self.store = RetryingStore(hosted.host(store or FlakyStore()))
        self._driver = Driver(converse(self.session))
        self._run()

    def say(self, *lines):
        for line in lines:
            self._driver.reply(line)
            self._run()
        return self.text

    def field(self, name):
        return re.findall(rf"(?m)^{name}: ?(.*)$", self.text)[-1]

    @property
    def over(self):
        return not self._driver.request

    @property
    def game(self):
        """The newest saved round, which a test may peek at."""
        return list(self.session.saved.values())[-1].current

    def win(self):
        return self.say(f"/solve {self.game.round.secret}")

    def wrong_letters(self):
        round = self.game.round
        used = {*round.alphabet.letters_in(round.secret), *round.guessed}
        return [
            key
            for key in round.alphabet.commonest_first(round.alphabet.keys)[::-1]
            if key not in used
        ]

    def miss(self, times=1):
        return self.say(*self.wrong_letters()[:times])

    def lose(self):
        return self.miss(self.game.round.lives)

    def enabled(self):
        return {button.line for button in self.question.buttons if button.enabled}

    def context(self, medium):
        return context_for(Medium.SPEECH if self.session.spoken else medium, self.session.locale)

    def _now(self):
        """That hour of the day, and a moment later each time."""
        midnight = datetime.fromisoformat(self.day).replace(tzinfo=timezone.utc).timestamp()
        return int(1000 * (midnight + 3600 * self.hour)) + next(_MOMENTS)

    def _run(self):
        self.text = ""
        while (request := self._driver.request) and not isinstance(request, Ask):
            if isinstance(request, Show):
                self._driver.reply(self._show(request))
            elif isinstance(request, Say):
                self.said.append(request)
                self._driver.reply(request.language in self.voices)
            else:
                serve = self.store.answer if self.store.answers(request) else answer
                self._driver.reply(serve(request))
        if request:
            self.question = request.question
            self._show(Show([self.question]))
            self.text += self.question.worded(self.context(Medium.TRANSCRIPT))
            self.screen += self.question.worded(self.context(Medium.SCREEN))
        self.transcript += self.text + "\n"

    def _show(self, show):
        def shown(medium):
            return "".join(plain(line) + "\n" for line in self.context(medium).lines(show.values))

        if show.fresh and show.values:
            self.turn = show.values[0]
        self.text += shown(Medium.TRANSCRIPT)
        self.screen = self.screen * (not show.fresh) + shown(Medium.SCREEN)


class AtATerminal(Talk):
    """A person, who is asked things that a script is not."""

    is_piped = False


def with_word(word, store=None, **options):
    return Talk(store, "custom", word, **options)


def with_list(entries, store=None, language="", **options):
    choice = Choice("list", ToPractise(tuple(entries), language))
    return Talk(store, *choice, usual=choice, **options)


def hangman(*arguments, typed="", env=(), **how):
    """Runs the program, and checks that it never shows a traceback."""
    done = subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | dict(env),
        timeout=120,
        **how,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stdout + done.stderr
    return done


def dump_game(game):
    return saved_game.dump(game, FEATURES.form_of(game.terms.mode), "")


def load_game(text):
    return saved_game.load(text, FEATURES.form_of)
