"""Who is playing: their record, their settings and their saved games.

While those cannot be read the player is a guest, who earns nothing and replaces nothing.
"""

from typing import Any, NoReturn

from hangman_cli.game.controller import setting_table
from hangman_cli.game.controller.dialogue import Dialogue, Quit, Show
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.saving import fell_behind
from hangman_cli.game.controller.session import NOBODY, Session
from hangman_cli.game.controller.setting_table import Setting, T
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.rules.daily import Days
from hangman_cli.game.rules.scoring import Record
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import ONLY_UNTIL_A_RESTART, SCORES_UNREADABLE
from hangman_cli.game.storage import saved_game
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import (
    Enrol,
    Failed,
    FindPlayer,
    LoadDevice,
    LoadPlayer,
    LoadResults,
    LoadStandings,
    Player,
    Profile,
    SaveDevice,
    Settings,
)
from hangman_cli.game.text import name_key
from hangman_cli.game.view.context import Shown, Text
from hangman_cli.game.view.reports import Standings
from hangman_cli.game.words.requests import IsOffensive


def sign_in(session: Session, name: str) -> Dialogue[None]:
    last = session.last_player
    is_the_last = last and name_key(last.name) == name_key(name)
    session.change_to(last._replace(name=name) if last and is_the_last else Player("", name))
    session.guest = True
    if failure := (yield from _load(session)):
        session.tell(
            Sentence(
                "Playing on without saving: {reason}.\n"
                "You are a guest until your record can be read: you earn nothing, and replace "
                "nothing.",
                "notice",
            )(reason=failure.reason)
        )


def refresh(session: Session) -> Dialogue[None]:
    """Reads the player again: another window may have played, or the store come back."""
    was_guest, was_behind = session.guest, session.behind
    if not (yield from _load(session)) and (was_guest or was_behind):
        session.tell(
            Sentence("Your record is back, with any saved games.", "notice")
            if was_guest
            else Sentence("Saving works again.", "notice")
        )


def catch_up(session: Session) -> Dialogue[None]:
    if session.guest or session.behind:
        yield from refresh(session)


def choose(session: Session, setting: Setting[T], value: T) -> Dialogue[None]:
    """The choice holds at once, even over an option, and is remembered."""
    if setting.name in session.overrides:
        session.overrides[setting.name] = value
    if value != setting.value_in(session.settings) or value != session.setting(setting):
        yield from _remember(session, {**session.settings, setting.name: value})


def leave_as_deleted(session: Session) -> Dialogue[NoReturn]:
    session.change_to(NOBODY)
    yield Show([Sentence("Your record is deleted.", "notice")], fresh=True)
    raise Quit


def standing(session: Session) -> list[Text]:
    """The player's points and streak, for the top of a screen."""
    if session.guest:
        return [Sentence("guest", "standing")]
    return [
        Plural("{count} point", "{count} points", "standing")(count=session.record.points),
        Sentence("streak {streak}", "standing")(streak=session.record.streak),
    ]


def daily_results(session: Session, language: str) -> Dialogue[Days | None]:
    if session.guest:
        return None
    results = yield from LoadResults(session.player.id, "daily-").ask()
    if isinstance(results, Failed):
        return None
    return Days.of(session.world.today(), language, results)


def scores(session: Session) -> Dialogue[Shown]:
    standings = yield from LoadStandings(session.player.id).ask()
    if isinstance(standings, Failed):
        return SCORES_UNREADABLE
    if not session.world.is_durable:
        session.tell(ONLY_UNTIL_A_RESTART)
    shown = []
    for place, record, own in standings:  # An early release let any name in.
        unkind = session.hosted and (yield from IsOffensive(record.name, as_a_name=True).ask())
        shown.append((place, record._replace(name="***") if unkind else record, own))
    return Standings(shown, session.record, (yield from daily_results(session, session.language)))


def _remember(session: Session, settings: Settings) -> Dialogue[None]:
    if (settings, session.player) == (session.settings, session.last_player):
        return
    session.settings = settings
    if not session.guest:
        session.last_player = session.player
        answer = yield from SaveDevice(session.world.device, session.player.id, settings).ask()
        if isinstance(answer, Failed):
            fell_behind(session, answer)


def _load(session: Session) -> Dialogue[Failed | None]:
    if not session.device_is_read:
        remembered = yield from LoadDevice(session.world.device).ask()
        if isinstance(remembered, Failed):
            return remembered
        session.adopt(remembered)
        if session.hosted and session.last_player:  # A browser is known by its cookie.
            session.player = session.last_player
    profile = yield from _profile(session)
    if isinstance(profile, Failed):
        return profile
    try:
        _take(session, profile)
    except Unreadable as error:
        return Failed(str(error))
    signing_in, session.guest, session.behind = session.guest, False, False
    if signing_in or session.player != session.last_player:
        yield from _remember(session, {**session.settings, **_kept_options(session)})
    return None


def _profile(session: Session) -> Dialogue[Profile | Failed]:
    """Loads the player's profile, and enrols a newcomer. A page asks who a deleted player is."""
    if session.player.id:
        if profile := (yield from LoadPlayer(session.player.id, session.world.today()).ask()):
            return profile
        if session.hosted:
            yield from leave_as_deleted(session)
    device, name = session.world.device, session.player.name
    found = yield from FindPlayer(device, name).ask()
    if found is None:
        newcomer = Player(session.world.new_id(), name)
        found = yield from Enrol(device, newcomer).ask()
        if found == newcomer or (isinstance(found, Failed) and found.waiting):
            session.player = newcomer
            return Profile(Record(name))
    if isinstance(found, Failed):
        return found
    session.player = found._replace(name=name)
    return (yield from LoadPlayer(found.id, session.world.today()).ask()) or Profile(Record(name))


def _take(session: Session, profile: Profile) -> None:
    games: dict[str, Game[Any]] = {}
    for key, state in profile.saved:
        known = session.saved.get(key)
        if not (known and known.stored == state):
            known = Game(saved_game.load(state, session.features.form_of), key, state)
        games[key] = known
    session.saved = games | {key: game for key, game in session.saved.items() if game.as_guest}
    if name_key(profile.record.name) != name_key(session.player.name):  # Renamed on another device.
        session.player = session.player._replace(name=profile.record.name)
    session.record = profile.record._replace(name=session.player.name)
    session.is_managed, session.facts = profile.is_managed, profile.facts
    session.has_other_devices |= profile.is_managed or profile.devices > 1
    secrets = (
        game.current.round.secret for game in games.values() if isinstance(game.current, Attempt)
    )
    session.earlier_words = frozenset([*profile.recent_words, *secrets])


def _kept_options(session: Session) -> Settings:
    kept = {row.name for row in setting_table.ROWS if row.option_is_kept}
    return {name: value for name, value in session.overrides.items() if name in kept}
