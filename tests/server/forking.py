"""A server in a process of its own, forked from one that has loaded all that a server needs."""

import multiprocessing
import os
import sys

from hangman_cli.app import main

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.web.loaded"])


def _run(arguments, environment, output):
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = os.fdopen(os.dup(output.fileno()), "w")
    sys.exit(main(arguments))


class Forked:
    """As much of a ``Popen`` as the tests use."""

    def __init__(self, arguments, environment):
        ours, theirs = _CONTEXT.Pipe(duplex=False)
        with ours, theirs:
            self._process = _CONTEXT.Process(target=_run, args=(arguments, environment, theirs))
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()))
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self._process.exitcode
