"""Limits, and the checks that every request and message passes."""

import hashlib
import re
import secrets
import time
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler

from hangman_cli.game.view import locales
from hangman_cli.server import allowance, ceiling

COOKIE = "visitor"
COOKIE_SECONDS = 365 * 24 * 3600

MAX_UPLOAD = 1024 * 1024

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "private, no-cache",
}


class Limits(NamedTuple):
    """The limits of the server and of one connection. A class may share an address."""

    visitors: int = 10_000
    visitors_however_busy: int = 200  # So that a few who ask a lot cannot shut a class out.
    patience_seconds: float = 5  # How long anyone waits for a busy server to let them in.
    store_megabytes: int = ceiling.MEGABYTES
    megabytes_a_day: float = allowance.MEGABYTES  # For each address.
    message_bytes: int = 64 * 1024
    messages_a_second: float = 20
    burst: int = 200
    idle_seconds: float = 30 * 60
    send_seconds: float = 10  # How long a client may leave a reply unread.
    away_seconds: float = 10 * 60  # How long a dropped visitor's screen is kept in memory,
    most_away: int = 500  # for this many of them;
    grace_seconds: float = 60  # and how long for the rest, as when a school's network blinks.


class TokenBucket:
    """A token bucket."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._tokens = float(limits.burst)
        self._counted_at = time.monotonic()

    @property
    def in_a_burst(self) -> bool:
        return self._tokens < self._limits.burst - 1

    def take(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._limits.messages_a_second
        self._tokens, self._counted_at = min(self._limits.burst, self._tokens + earned), now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


def site(request: web.Request) -> str:
    """The address that the visitor used. TLS may have ended at a router."""
    secure = request.secure or request.headers.get("X-Forwarded-Proto") == "https"
    return f"{'https' if secure else 'http'}://{request.host}"


def address(request: web.Request) -> str:
    """The visitor's network. A router in front of the server names it last in its header."""
    found = _parsed(request.remote or "")
    if found and found.is_private:
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        found = _parsed(forwarded.rpartition(",")[2].strip()) or found
    # One home or school has a whole /64 of IPv6.
    return found.packed[:8].hex() if found else ""


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        found = ip_address(text)
    except ValueError:
        return None
    return getattr(found, "ipv4_mapped", None) or found


def policy_with_a_socket(request: web.Request) -> str:
    """The page's policy with its WebSocket named, which Safari needs before 15.4."""
    if not re.fullmatch(r"[a-zA-Z0-9.-]+(:[0-9]+)?", request.host):
        return _POLICY
    return f"{_POLICY} {site(request).replace('http', 'ws', 1)}"


@web.middleware
async def insist_on_https(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Redirects plain HTTP, over which a browser would not send its Secure cookie."""
    if request.headers.get("X-Forwarded-Proto") == "http":
        raise web.HTTPPermanentRedirect(f"https://{request.host}{request.raw_path}")
    return await handler(request)


def locale(request: web.Request) -> str:
    """The best of those that the query asks for, and by default English."""
    return locales.best(request.query.get("locale", "").split(",")) or locales.DEFAULT


def check_origin(request: web.Request) -> None:
    """Refuses a request from another site's page. A script, which names no origin, may pass."""
    origin = request.headers.get("Origin")
    if origin is not None and origin.lower().partition("://")[2] != request.host.lower():
        raise web.HTTPForbidden(text="This game only talks to its own page.")


def token(request: web.Request) -> str | None:
    found = request.cookies.get(COOKIE, "")
    return found if re.fullmatch(r"[\w-]{43}", found, re.ASCII) else None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def give_cookie(request: web.Request, response: web.Response, given: str = "") -> None:
    response.set_cookie(
        COOKIE,
        given or token(request) or new_token(),
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",  # With Strict, following a challenge link would replace the cookie.
        secure=site(request).startswith("https"),
    )


def device_of(token: str) -> str:
    """What the database knows a visitor by. It cannot be turned back into their cookie."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
