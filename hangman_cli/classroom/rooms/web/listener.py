"""Hears, on one connection, of the events that other servers store in PostgreSQL."""

import asyncio
import logging
import secrets

import psycopg

from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.game.storage.postgres import CHANNEL, CONNECTION

RETRY_SECONDS = 1
PROOF_SECONDS = 2
PROVE_EVERY = 30  # seconds


log = logging.getLogger(__name__)


async def listen(url: str, rooms: RoomHub) -> None:
    """Rooms are polled often while this cannot be trusted, as behind a transaction pooler."""
    has_told = False
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(url, **CONNECTION) as connection:
                try:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    await _hear(url, connection, rooms)
                finally:
                    rooms.listening = False
                await connection.execute(f"UNLISTEN {CHANNEL}")
            await asyncio.sleep(10 * PROVE_EVERY)
        except psycopg.Error as error:
            if not has_told:  # Its text could quote the address, and with it the password.
                log.warning(
                    "Cannot listen to other servers (%s), so rooms are polled.",
                    type(error).__name__,
                )
            has_told = True
        await asyncio.sleep(RETRY_SECONDS)


async def _hear(url: str, connection: psycopg.AsyncConnection[object], rooms: RoomHub) -> None:
    """Returns if a notice from another connection does not arrive."""
    while True:
        proof, proven = secrets.token_hex(8), False
        async with await psycopg.AsyncConnection.connect(url, **CONNECTION) as other:
            await other.execute("SELECT pg_notify(%s, %s)", [CHANNEL, proof])
        for seconds in (PROOF_SECONDS, PROVE_EVERY):
            async for notice in connection.notifies(timeout=seconds):
                rooms.heard(notice.payload)
                if notice.payload == proof:
                    rooms.listening = proven = True
            if not proven:
                return
