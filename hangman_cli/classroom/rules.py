"""The limits of a desk and of a class, and how wrong PINs are slowed."""

from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.text import name_key

MAX_CLASSES, MAX_LISTS = 30, 300  # On one desk.
MAX_PUPILS, MAX_HOMEWORK = 100, 200  # In one class.
MAX_OWN_WORDS = 5
DESK_MEGABYTES = 20  # Of lists, classes and set work. A busy teacher adds about 2 in a year.
KEPT_DAYS = 400  # After its last use: a school year, and the holiday that follows.

PIN_DIGITS = 4
FREE_TRIES = 3
FIRST_WAIT, LONGEST_WAIT = 15, 15 * 60  # seconds

TOO_MANY_CLASSES = Sentence("A desk holds {most} classes. Delete one first.")(most=MAX_CLASSES)
TOO_MANY_LISTS = Sentence("A desk holds {most} lists. Delete one first.")(most=MAX_LISTS)
TOO_MANY_PUPILS = Sentence("A class holds at most {most} pupils.")(most=MAX_PUPILS)
TOO_MUCH_HOMEWORK = Sentence(
    "A class holds {most} pieces of homework and live rooms. Delete one first."
)(most=MAX_HOMEWORK)
DESK_IS_FULL = Sentence("A desk holds {most} MB. Delete some old lists or homework first.")(
    most=DESK_MEGABYTES
)
NO_DESK = Sentence("This browser is not signed in to a desk. Sign in with your key.")
NOT_HERE = Sentence("That is not on your desk. It may have been deleted.")
NO_SUCH_CARD = Sentence("This card or link opens nothing. Ask your teacher for a new one.")


def check_roster(names: list[str]) -> None:
    """A pupil picks their name at the class's door, so no two may be alike."""
    if len(names) > MAX_PUPILS:
        raise Refused(TOO_MANY_PUPILS)
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise Refused(
                "Two pupils would be called {name}. Add a letter to tell them apart.", name=name
            )
        seen.add(name_key(name))


def wait_after(wrong_pins: int) -> int:
    """The seconds until a pupil's PIN may be tried again.

    >>> [wait_after(wrong) for wrong in (2, 3, 4, 5, 50)]
    [0, 15, 30, 60, 900]
    """
    if wrong_pins < FREE_TRIES:
        return 0
    return min(LONGEST_WAIT, FIRST_WAIT << (wrong_pins - FREE_TRIES))
