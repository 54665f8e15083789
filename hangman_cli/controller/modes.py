"""The ways to play, by name. A mode returns the name of the one that comes next."""

from collections.abc import Callable

from hangman_cli.controller import dealer
from hangman_cli.controller.commands import confirm
from hangman_cli.controller.dialogue import Dialogue, Quit, consult
from hangman_cli.controller.play import play, play_again
from hangman_cli.controller.session import Session
from hangman_cli.model.entry import Entry
from hangman_cli.model.game import Game
from hangman_cli.view import reports
from hangman_cli.view.styled import say

# A mode imports what only it needs, so that a plain round starts at once.


def start(session: Session, mode: str) -> Dialogue[str]:
    """``mode`` is a name, perhaps with a space and an argument after it."""
    name, _, argument = mode.partition(" ")
    return _MODES[name](session, argument)


def _play(session: Session, game: Game) -> Dialogue[str]:
    mode, series = game.terms.mode, game.series
    if series and series.kind == "match":
        from hangman_cli.controller import match

        yield from match.play_on(session, series, game)
    elif series:
        from hangman_cli.controller.series import play_through

        yield from play_through(session, game, series)
    else:
        yield from play_again(session, game, (yield from play(session, game)))
    if mode == "category":
        return f"category {game.terms.title}"
    return mode if mode in ("evil", "invented") else "random"


def _menu(session: Session, _: str) -> Dialogue[str]:
    from hangman_cli.controller.menu import menu

    return menu(session)


def _random(session: Session, _: str) -> Dialogue[str]:
    """From the list or category that the sitting was started with, else from all words."""
    if session.options.entries:
        from hangman_cli.controller.series import shuffled

        return (yield from _play(session, shuffled(session, session.options.entries)))
    if session.options.category:
        return f"category {session.options.category}"
    return (yield from _play(session, (yield from dealer.random_word(session))))


def _category(session: Session, name: str) -> Dialogue[str]:
    return (yield from _play(session, (yield from dealer.category_word(session, name))))


def _evil(session: Session, _: str) -> Dialogue[str]:
    return (yield from _play(session, (yield from dealer.evil_word(session))))


def _invented(session: Session, _: str) -> Dialogue[str]:
    return (yield from _play(session, (yield from dealer.invented_word(session))))


def _given_word(session: Session, _: str) -> Dialogue[str]:
    return _play(session, dealer.custom_word(session, Entry(session.options.word)))


def _custom(session: Session, _: str) -> Dialogue[str]:
    from hangman_cli.controller.setting import ask_entry

    yield from _play(session, dealer.custom_word(session, (yield from ask_entry())))
    return "custom"


def _daily(session: Session, _: str) -> Dialogue[str]:
    day, begun = session.world.today(), session.saved.get("daily")
    if begun and begun.terms.day == day:
        return (yield from _play(session, begun))
    done = yield from consult(lambda store: store.result(session.player, dealer.daily_id(day)))
    if not (done := done or session.dailies.get(day)):
        return (yield from _play(session, (yield from dealer.daily_word(session, day))))
    played = say("You have played today's word. A new one comes tomorrow.")
    yield session.screen([*played, *reports.daily(day, done.won, done.marks)])
    if not (yield from confirm("Play again? A random word.")):
        raise Quit
    return "random"


def _resume(session: Session, slot: str) -> Dialogue[str]:
    if not session.saved:
        session.tell("There was no saved round, so this is a new one.")
        return "random"
    return (yield from _play(session, session.saved[slot or next(reversed(session.saved))]))


def _challenge(session: Session, source: str) -> Dialogue[str]:
    from hangman_cli.controller import challenges

    given = None if source == "typed" else session.options.challenge
    challenge = given or (yield from challenges.ask_code())
    return (yield from _play(session, challenges.round_of(session, challenge)))


def _make_challenge(session: Session, source: str) -> Dialogue[str]:
    from hangman_cli.controller import challenges

    yield from (challenges.make_from_paste if source == "pasted" else challenges.make)(session)
    return ""


def _match(session: Session, _: str) -> Dialogue[str]:
    from hangman_cli.controller import match

    yield from match.start(session)
    return ""


def _duel(session: Session, _: str) -> Dialogue[str]:
    from hangman_cli.controller import duel

    yield from duel.start(session)
    return ""


_MODES: dict[str, Callable[[Session, str], Dialogue[str]]] = {
    "": _menu,
    "random": _random,
    "category": _category,
    "evil": _evil,
    "invented": _invented,
    "word": _given_word,
    "custom": _custom,
    "daily": _daily,
    "resume": _resume,
    "challenge": _challenge,
    "make": _make_challenge,
    "match": _match,
    "duel": _duel,
}
