"""Who is playing: the name, the remembered settings and the player's past."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from hangman_cli.controller.commands import ask
from hangman_cli.controller.dialogue import Ask, BackToMenu, Dialogue, consult
from hangman_cli.controller.session import Session
from hangman_cli.model.scoring import Record
from hangman_cli.model.text import clean_name
from hangman_cli.storage.store import Store
from hangman_cli.storage.values import Player, Preferences, Profile

if TYPE_CHECKING:
    from hangman_cli.model.game import Game


def recall(session: Session) -> Dialogue[None]:
    stored = yield from consult(lambda store: store.preferences(session.world.scope))
    session.remembered = stored or Preferences()


def remember(session: Session, preferences: Preferences) -> Dialogue[None]:
    if preferences != session.remembered:
        session.remembered = preferences
        yield from consult(lambda store: store.remember(session.world.scope, preferences))


def ask_name(session: Session) -> Dialogue[str]:
    last = session.remembered.name
    question = Ask(f"Your name [{last}]: " if last else "Your name: ")
    while True:
        with suppress(BackToMenu):  # There is no menu without a name.
            return (yield from ask(question, lambda text: clean_name(text.strip() or last)))


def sign_in(session: Session, name: str) -> Dialogue[None]:
    player = Player(name, session.world.scope)
    past = yield from consult(lambda store: _past(store, player))
    profile, games = past or (Profile(Record(name)), [])
    session.record = profile.record._replace(name=name)
    session.dailies = {}
    session.saved = {game.terms.slot: game for game in games}
    session.earlier_words = frozenset([*profile.recent_words, *(g.round.secret for g in games)])
    options, before = session.options, session.remembered
    now = before._replace(
        name=name,
        difficulty=options.difficulty or before.difficulty,
        picture=options.picture or before.picture,
    )
    session.options = options._replace(difficulty="", picture="")
    yield from remember(session, now)


def _past(store: Store, player: Player) -> tuple[Profile, list[Game]]:
    from hangman_cli.storage import saved

    profile = store.profile(player)
    return profile, [saved.load(state) for state in profile.saved]
