"""The requests that only a server makes of the store. A shell starts without them."""

from functools import partial
from typing import get_args

from hangman_cli.storage import rooms, visitors
from hangman_cli.storage.requests import Forget, MoveHere, OfferMove
from hangman_cli.storage.room_requests import (
    AppendEvent,
    CreateRoom,
    DeleteRoom,
    FindRoom,
    ListHomework,
    ReadEvents,
    RoomRead,
    Tidy,
)
from hangman_cli.storage.store import Servers, Store, one_by_one


def host(store: Store) -> Store:
    servers: Servers = [
        ((Forget,), one_by_one(visitors.forget)),
        ((OfferMove,), one_by_one(visitors.offer_move)),
        ((MoveHere,), one_by_one(visitors.move_here)),
        ((Tidy,), one_by_one(visitors.tidy)),
        ((CreateRoom,), one_by_one(rooms.create)),
        ((DeleteRoom,), one_by_one(rooms.delete)),
        ((AppendEvent, ReadEvents), partial(rooms.exchange, store.database.announce)),
        ((FindRoom,), one_by_one(rooms.find)),
        ((ListHomework,), one_by_one(rooms.list_homework)),
    ]
    store.extend(servers, get_args(RoomRead))
    return store
