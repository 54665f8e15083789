"""A throwaway PostgreSQL server on loopback, for the tests and the load benchmark."""

import glob
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

POOLER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


def programs() -> Path | None:
    """The folder of the server's programs. Debian keeps it off the PATH."""
    found = sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb")) or [shutil.which("initdb")]
    return Path(found[-1]).resolve().parent if found[-1] else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))


class ScratchPostgres:
    def __enter__(self) -> "ScratchPostgres":
        self._programs = programs()
        if not self._programs:
            raise SystemExit("This needs PostgreSQL: apt-get install postgresql")
        self._folder = tempfile.mkdtemp(prefix="hangman-postgres-")
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._numbers = itertools.count()
        self._run(
            "initdb",
            "-D",
            "data",
            "-U",
            "hangman",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
        )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self._port} -k ''"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "fast")

    def new_database(self) -> str:
        """The address of a new, empty database, written as Heroku writes one."""
        name = f"game{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self._port), "-U", "hangman", name)
        return f"postgres://hangman@127.0.0.1:{self._port}/{name}"

    @contextmanager
    def behind_a_pooler(self, url: str) -> Iterator[str]:
        """The address of the same database through PgBouncer, in transaction mode."""
        port, settings = free_port(), Path(self._folder, "pooler.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port} user=hangman\n"
            f"[pgbouncer]\nlisten_addr=127.0.0.1\nlisten_port={port}\nunix_socket_dir=\n"
            "auth_type=any\npool_mode=transaction\nserver_round_robin=1\nmin_pool_size=3\n"
        )
        with subprocess.Popen([POOLER, "-q", settings], user=self._user) as pooler:
            try:
                while pooler.poll() is None and not _is_listening(port):
                    time.sleep(0.05)
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                pooler.kill()

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )
