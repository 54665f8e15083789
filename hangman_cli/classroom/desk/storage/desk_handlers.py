"""Answers the desk's requests. Whose desk a request may touch is settled here, and only here."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from hangman_cli.classroom import desks
from hangman_cli.classroom.desk.storage import cards, classes, homework, kept_lists, markbook
from hangman_cli.classroom.desk.storage import records as asked
from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.classroom.rooms.storage.records import ListRooms
from hangman_cli.classroom.rules import NO_DESK
from hangman_cli.game.storage import devices, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.store import Handler, one_by_one

T = TypeVar("T")


def _at_desk(kind: type[asked.AtDesk[T]], answer: Callable[[Cursor, str, Any], T]) -> Handler:
    """Even a look may write, since it counts as a use."""

    def on_its_own_desk(cursor: Cursor, request: asked.AtDesk[T]) -> T:
        if not (desk := desks.of_device(cursor, request.device)):
            raise asked.NoDesk(NO_DESK)
        desks.note_use(cursor, desk)
        return answer(cursor, desk, request)

    return one_by_one(kind, on_its_own_desk, writes=True)


def _make(cursor: Cursor, request: asked.MakeDesk) -> None:
    desks.own_or_new(cursor, request.device)


def _overview(cursor: Cursor, desk: str, request: asked.ShowOverview) -> asked.Overview:
    return asked.Overview(
        desks.describe(cursor, desk),
        classes.lines(cursor, desk),
        kept_lists.lines(cursor, desk),
        rooms.list_rooms(cursor, ListRooms(request.device)),
    )


def _keep_key(cursor: Cursor, desk: str, _: asked.KeepKey) -> None:
    cursor.execute("UPDATE desks SET key_is_kept = 1 WHERE id = ?", [desk])


def _replace_key(cursor: Cursor, desk: str, request: asked.ReplaceKey) -> Sequence[str]:
    query = "SELECT device FROM desk_devices WHERE desk = ? AND device <> ?"
    others = [device for (device,) in sql.select(cursor, query, desk, request.device)]
    cursor.execute("DELETE FROM desk_devices WHERE desk = ?", [desk])
    query = "UPDATE desks SET key = ?, key_is_kept = 0, heir = '' WHERE id = ?"
    cursor.execute(query, [desks.new_key(), desk])
    desks.add_device(cursor, request.device, desk)
    for device in others:
        devices.forget_room(cursor, device)
    return others


# A store that is full refuses these.
ADDING = (
    one_by_one(asked.MakeDesk, _make, writes=True),
    _at_desk(asked.SaveList, kept_lists.save),
    _at_desk(asked.MakeClass, classes.make),
    _at_desk(asked.AddPupils, classes.add_pupils),
    _at_desk(asked.SetWork, homework.set_work),
)
OTHERS = (
    one_by_one(asked.ShowCard, cards.show_card, writes=True),
    one_by_one(asked.GivePin, cards.give_pin, writes=True),
    one_by_one(asked.ShowDoor, cards.show_door),
    one_by_one(asked.ReadRoll, homework.read_roll),
    _at_desk(asked.ShowOverview, _overview),
    _at_desk(asked.KeepKey, _keep_key),
    _at_desk(asked.ReplaceKey, _replace_key),
    _at_desk(asked.LoadList, kept_lists.load),
    _at_desk(asked.DeleteList, kept_lists.delete),
    _at_desk(asked.LoadClass, classes.load),
    _at_desk(asked.RenameClass, classes.rename),
    _at_desk(asked.DeleteClass, classes.delete),
    _at_desk(asked.RenamePupil, classes.rename_pupil),
    _at_desk(asked.RemovePupil, classes.remove_pupil),
    _at_desk(asked.ReplaceCard, classes.replace_card),
    _at_desk(asked.LoadMarkbook, markbook.load),
    _at_desk(asked.LoadClassWork, markbook.load_class_work),
    _at_desk(asked.LoadPupilWork, markbook.load_pupil_work),
    _at_desk(asked.DescribeRoom, homework.describe),
    _at_desk(asked.ChangeDue, homework.change_due),
    _at_desk(asked.MergeRows, homework.merge),
    _at_desk(asked.PartRows, homework.part),
)
