"""The requests that only a server makes of the store. A shell starts without them."""

from hangman_cli.app.store import erasure, moving, tidying
from hangman_cli.classroom import desks
from hangman_cli.classroom.desk.storage import desk_handlers
from hangman_cli.classroom.rooms.storage import refereeing, room_upgrade, rooms
from hangman_cli.classroom.rooms.storage.records import (
    CreateRoom,
    DeleteRoom,
    FindRoom,
    ListRooms,
    ReadEvents,
    ReadOutcomes,
    Report,
    SignIn,
    Submission,
    Tidy,
    UpgradeRoom,
)
from hangman_cli.game.storage import devices
from hangman_cli.game.storage.browser_requests import (
    Forget,
    MoveHere,
    OfferMove,
    ShowDesk,
    SignOut,
    SignPupilOut,
)
from hangman_cli.game.storage.store import Handler, Store, at_once, one_by_one
from hangman_cli.server.ceiling import MEGABYTES, Ceiling


def host(store: Store, most_megabytes: int = MEGABYTES) -> Store:
    ceiling = Ceiling(store.database, most_megabytes)
    referee = refereeing.Refereeing(store.database.announce)
    store.on_rollback = referee.forget
    store.handlers = (
        *store.handlers,
        one_by_one(Forget, erasure.forget, writes=True),
        one_by_one(OfferMove, moving.offer, writes=True),
        one_by_one(MoveHere, moving.move_here, writes=True),
        one_by_one(SignIn, desks.sign_in, writes=True),
        one_by_one(ShowDesk, desks.show, writes=True),
        one_by_one(SignOut, desks.sign_out, writes=True),
        one_by_one(
            SignPupilOut, lambda cursor, it: devices.sign_pupil_out(cursor, it.device), writes=True
        ),
        one_by_one(Tidy, tidying.tidy, writes=True),
        ceiling.over(one_by_one(CreateRoom, rooms.create, writes=True)),
        one_by_one(UpgradeRoom, room_upgrade.upgrade, writes=True),
        one_by_one(DeleteRoom, rooms.delete, writes=True),
        # Reading comes first. A finished word's moves are deleted, so a later read could skip
        # the last of them, which only the answer to its wish still holds.
        at_once(ReadEvents, refereeing.read_events),
        Handler((Submission, Report), referee.answer, writes=True),
        at_once(FindRoom, rooms.find),
        one_by_one(ReadOutcomes, rooms.read_outcomes),
        one_by_one(ListRooms, rooms.list_rooms),
        *map(ceiling.over, desk_handlers.ADDING),
        *desk_handlers.OTHERS,
    )
    return store
