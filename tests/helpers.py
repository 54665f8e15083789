"""Two ways to play: through the controller, and through the real program."""

import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from uuid import uuid4

from hangman_cli.controller.sitting import sitting

from hangman_cli.controller.dialogue import Ask, Consult, Fetch, Finish, Save, Show, Think
from hangman_cli.controller.session import Options, Session, World
from hangman_cli.model.text import Refused
from hangman_cli.view.styled import plain

ROOT = Path(__file__).parent.parent
PROGRAM = [sys.executable, str(ROOT / "run.py")]


class Talk:
    """A front end that answers from a list. ``text`` is what the last line brought."""

    def __init__(self, store=None, day="2026-03-14", site="", rng=1, **options):
        chance = Random(rng)
        world = World(lambda: chance, lambda: self.day, lambda: uuid4().hex, site=site)
        self.day, self.store, self.over, self.transcript = day, store, False, ""
        self.session = Session(Options(**{"name": "Sam", "mode": "random", **options}), world)
        self._dialogue = sitting(self.session)
        self._send(None)

    def say(self, *lines):
        for line in lines:
            self._send(line)
        return self.text

    def field(self, name):
        return re.findall(rf"(?m)^{name}: ?(.*)$", self.text)[-1]

    @property
    def game(self):
        """The round on the board, which a test may peek at."""
        return list(self.session.saved.values())[-1]

    def win(self):
        return self.say(f"/solve {self.game.round.secret}")

    def wrong_letters(self):
        round = self.game.round
        return [
            c for c in "qzxjvkwfbygphmd" if c not in round.secret.lower() + "".join(round.guessed)
        ]

    def lose(self):
        return self.say(*self.wrong_letters()[: self.game.round.lives])

    def enabled(self):
        return {button.line for button in self.question.buttons if button.enabled}

    def _send(self, answer):
        self.text = ""
        try:
            request = self._dialogue.send(answer)
            while not isinstance(request, Ask):
                try:
                    answer = self._serve(request)
                except Refused as refusal:
                    request = self._dialogue.throw(refusal)
                else:
                    request = self._dialogue.send(answer)
            self.question = request
            self.text += request.prompt
        except StopIteration:
            self.over = True
        self.transcript += self.text + "\n"

    def _serve(self, request):
        match request:
            case Show(lines):
                self.text += "".join(plain(line) + "\n" for line in lines)
            case Think(job) | Fetch(job):
                return job()
            case Consult(job) if self.store:
                return job(self.store)
            case Save(saved) if self.store:
                self.store.save([saved])
            case Finish(finished) if self.store:
                return self.store.finish([finished])[0]
        return None


def with_word(word, **options):
    return Talk(mode="word", word=word, **options)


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
