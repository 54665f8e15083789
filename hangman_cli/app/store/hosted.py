"""The table of the store's handlers on a server."""

from hangman_cli.app.store import erasure, handlers, moving
from hangman_cli.classroom import desks
from hangman_cli.classroom import storage as classroom
from hangman_cli.classroom.desk.storage import cards, signing_in
from hangman_cli.classroom.requests import (
    MEMBERSHIP,
    CheckAccess,
    ConfirmSignIn,
    GivePin,
    LoadSetLists,
    ShowDesk,
    ShowDoor,
    SignOut,
)
from hangman_cli.classroom.rooms.requests import EnterRoom, NoteSeen, ReadOutcomes
from hangman_cli.classroom.rooms.storage import refereeing, rooms
from hangman_cli.game.storage import devices
from hangman_cli.game.storage.requests import Forget, MoveHere, OfferMove, SignManagedOut
from hangman_cli.game.storage.store import Handler, Store, at_once, one_by_one
from hangman_cli.server import async_store

FACTS = {**handlers.FACTS, MEMBERSHIP: classroom.memberships}


def host(store: Store) -> Store:
    """Gives a store all that a server asks of it."""
    store.handlers = [
        *handlers.handlers(FACTS),
        one_by_one(Forget, erasure.forget, writes=True),
        one_by_one(OfferMove, moving.offer, writes=True),
        one_by_one(MoveHere, moving.move_here, writes=True),
        one_by_one(
            SignManagedOut,
            lambda cursor, it: devices.sign_managed_out(cursor, it.device),
            writes=True,
        ),
        one_by_one(ShowDesk, desks.show, writes=True),
        one_by_one(SignOut, desks.sign_out, writes=True),
        one_by_one(GivePin, signing_in.give_pin, writes=True),
        one_by_one(ConfirmSignIn, signing_in.confirm, writes=True),
        *async_store.HANDLERS,
        *refereeing.handlers(store),
        Handler((EnterRoom,), rooms.find, writes=False),
        one_by_one(NoteSeen, rooms.note_seen, writes=True),
        at_once(CheckAccess, classroom.check_access),
        one_by_one(ShowDoor, cards.show_door),
        one_by_one(LoadSetLists, classroom.load_set_lists),
        one_by_one(ReadOutcomes, rooms.read_outcomes),
    ]
    return store
