"""The classroom's rows in the menus. Only a server has them."""

from collections.abc import Sequence

from hangman_cli.classroom.requests import Assignment, LoadSetLists
from hangman_cli.classroom.rooms.controller import room, setups, teacher
from hangman_cli.classroom.sentences import ACTIVITY_NAMES, ROOMS_TITLE
from hangman_cli.classroom.session import membership
from hangman_cli.game.controller import choosing, identity, prompts
from hangman_cli.game.controller.choosing import Item
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.menu import Items
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.storage.requests import Failed
from hangman_cli.game.view.context import Text
from hangman_cli.game.view.dates import in_words
from hangman_cli.game.view.page import Heading
from hangman_cli.lists.kept import KeptList


def homework(session: Session) -> Items:
    """A pupil's oldest piece is what Enter starts. Any others are one level down."""
    assignments, is_a_pupil = membership(session).assignments, bool(membership(session).class_code)
    rooms = [Item(_label(it, session.world.today()), Choice("room", it.code)) for it in assignments]
    if len(rooms) == 1 or (rooms and is_a_pupil):
        yield Item(rooms[0].label, rooms[0].value, key="h", marked=is_a_pupil)
    if len(rooms) > 1:
        label = Plural("Homework: {count} to finish", "Homework: {count} to finish")(
            count=len(rooms)
        )
        yield Item(
            label,
            lambda _: choosing.submenu(session, Sentence("homework"), rooms),
            key="i" if is_a_pupil else "h",
        )


def replies(session: Session) -> Items:
    """News of the first word that a friend has played since its sender last looked."""
    for code, friend in membership(session).replies[:1]:
        label = Sentence("{name} has played your word")(name=friend)
        yield Item(label, Choice("room", code), Sentence("see how it went"), key="r")


def not_you(session: Session) -> Items:
    if membership(session).class_code:
        yield Item(identity.not_you(session), identity.change_player, key="n")


def rooms(_: Session) -> Items:
    yield Item(
        Sentence("Send a friend a word"),
        Choice("room", room.ask_word_for_a_friend),
        Sentence("and see how they do"),
    )
    yield Item(
        Sentence("Join a room"), Choice("room", room.ask_code), Sentence("or homework, by its code")
    )
    yield Item(
        Sentence("Host a room"),
        Choice("room", setups.live),
        Sentence("all race on their own devices"),
    )
    yield Item(Sentence("Your desk"), _to_the_desk, Sentence("homework and results"))


def lists_to_practise(session: Session) -> Dialogue[Sequence[KeptList]]:
    if not membership(session).class_code:
        return ()
    found = yield from LoadSetLists(session.player.id).ask()
    return () if isinstance(found, Failed) else found


def _to_the_desk(session: Session) -> Dialogue[None]:
    yield session.screen(Heading([ROOMS_TITLE]), "", *teacher.way_to_the_desk(session), "")
    yield from prompts.pause()


def _label(it: Assignment, today: str) -> Text:
    if it.from_a_friend:
        return Sentence("Continue: a friend's word")
    label = Plural(
        "Homework: {title}, {activity}, {count} word left",
        "Homework: {title}, {activity}, {count} words left",
    )(title=it.title or it.code, activity=ACTIVITY_NAMES[it.activity], count=it.to_do)
    return (
        Sentence("{homework}, due {day}")(homework=label, day=in_words(it.due, today))
        if it.due
        else label
    )
