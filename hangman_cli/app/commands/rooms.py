"""What `hangman host` and `hangman join` share: who the shell is, and how it shows a room."""

import hashlib
import os
import re
import secrets
import sys
from argparse import Namespace
from contextlib import suppress
from itertools import count
from urllib.parse import urlsplit

from hangman_cli.app.commands.play import hold
from hangman_cli.app.features import FEATURES
from hangman_cli.app.stores import needing_the_web_extra
from hangman_cli.app.world import home_is_shared, is_piped, shell_world, terminal_locale
from hangman_cli.game.controller.conversation import welcome
from hangman_cli.game.controller.dialogue import Quit
from hangman_cli.game.controller.session import Options, Session
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.sqlite import default_path
from hangman_cli.game.text import name_key, printable
from hangman_cli.terminal import keys
from hangman_cli.terminal.screen import Screen, open_screen

with needing_the_web_extra():
    from hangman_cli.classroom.rooms.shell.fronts import Live, Plain
    from hangman_cli.classroom.rooms.shell.remote import Message, Remote, final_site

_LOCAL_ENDINGS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")


def site_of(link: str) -> str:
    try:
        parts = urlsplit(link.strip() if "//" in link else f"//{link.strip()}")
        if parts.scheme in ("", "http", "https") and parts.hostname and parts.port != 0:
            usual = "http" if _is_local(parts.hostname) else "https"
            return f"{parts.scheme or usual}://{parts.netloc}"
    except ValueError:
        pass
    raise Refused(f"{link} is no address of a game, such as https://example.org")


def _is_local(host: str) -> bool:
    """Is it an IP address, or a name that only one network knows? Few of those have HTTPS."""
    is_a_number = bool(re.fullmatch(r"[\d.]+|.*:.*", host))
    return is_a_number or "." not in host or host.endswith(_LOCAL_ENDINGS)


def ask_name(args: Namespace, options: Options) -> str:
    session = Session(options, shell_world(), FEATURES)
    try:
        return hold(session, welcome(session), open_screen(not args.no_color))
    except Quit:
        raise Refused("No name was given. Use --name.") from None


async def connect(site: str, name: str, options: Options) -> Remote:
    site = await final_site(site)
    return Remote(site, _token(site, name), options.locale or terminal_locale(), not is_piped())


async def sign_in(remote: Remote, name: str) -> None:
    """A server that has met this shell under this name asks for none."""
    if not any(role == "banner" for line in remote.view["screen"] for role, _ in line):
        return
    asked = remote.view["prompt"]
    if (await remote.ask({"line": name}))["prompt"] == asked:
        raise Refused(printable(remote.view["text"].strip()))


async def attend(remote: Remote, args: Namespace, options: Options) -> None:
    locale, screen = options.locale or terminal_locale(), open_screen(not args.no_color)
    if isinstance(screen, Screen) and keys.AVAILABLE and not options.screen_reader:
        live = Live(screen.window, options.quick_keys, locale)
        with live.open():
            await remote.attend(live, lambda _: True, _has_left)
    elif sys.stdin.isatty():
        await remote.attend(Plain(options.screen_reader, locale), lambda _: True, _has_left)
    else:
        await remote.attend(Plain(options.screen_reader, locale), _wants_a_line, _is_over)


def _has_left(view: Message) -> bool:
    is_at_a_room = "room" in view or "entering" in view
    return not (is_at_a_room or view.get("keys") or _asks_yes_or_no(view))


def _asks_yes_or_no(view: Message) -> bool:
    return any(button.get("line") == "yes" for button in view["buttons"])


def _wants_a_line(view: Message) -> bool:
    """A script's guesses wait for their word."""
    return any(map(view.get, ("keys", "results", "by_buttons", "entering")))


def _is_over(view: Message) -> bool:
    room = view.get("room", {})
    return _has_left(view) or (room.get("phase") == "over" and not _wants_a_line(view))


def _token(site: str, name: str) -> str:
    """The same for one name on one server, so that a player comes back as themselves."""
    secret = secrets.token_hex(32)
    if not home_is_shared():
        with suppress(OSError):
            secret = _kept_secret(
                secret, hashlib.sha256(f"{site} {name_key(name)}".encode()).hexdigest()
            )
    return re.sub(r"\W", "", secret)[:43].ljust(43, "0")


def _kept_secret(new: str, identity: str) -> str:
    """Each open shell locks its own file, so two with one name are two players."""
    folder = os.path.join(os.path.dirname(default_path()), "visitors")
    os.makedirs(os.path.dirname(folder), mode=0o700, exist_ok=True)
    os.makedirs(folder, mode=0o700, exist_ok=True)
    for number in count():
        file = os.open(
            os.path.join(folder, f"{identity[:20]}-{number}"), os.O_RDWR | os.O_CREAT, 0o600
        )
        try:
            if hasattr(os, "lockf"):  # Not on Windows.
                os.lockf(file, os.F_TLOCK, 0)
        except (BlockingIOError, PermissionError):
            os.close(file)
            continue
        if kept := os.read(file, 100).decode("ascii", "ignore"):
            return kept
        os.write(file, new.encode())
        break
    return new
