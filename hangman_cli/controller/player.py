"""Who is playing: their record, their settings and their saved games.

While those cannot be read the player is a guest, who earns nothing and replaces nothing.
"""

from hangman_cli.controller import mode_table
from hangman_cli.controller.dialogue import Dialogue
from hangman_cli.controller.saving import Game, fell_behind
from hangman_cli.controller.session import Session
from hangman_cli.rules.attempt import Attempt
from hangman_cli.rules.scoring import Record
from hangman_cli.storage.errors import Unreadable, expect
from hangman_cli.storage.requests import (
    Failed,
    LoadPlayer,
    LoadSettings,
    LoadStandings,
    Profile,
    SaveSettings,
    Settings,
)
from hangman_cli.view.look import Shown, Text
from hangman_cli.view.reports import Standings
from hangman_cli.view.sentences import general as said
from hangman_cli.wordlists.requests import IsOffensive


def sign_in(session: Session, name: str) -> Dialogue[None]:
    session.record, session.saved, session.earlier_words = Record(name), {}, frozenset()
    session.guest = True
    if failure := (yield from _load(session)):
        session.tell(said.AS_A_GUEST(reason=failure.reason))
        session.settings = _with_flags(session)


def refresh(session: Session) -> Dialogue[None]:
    """Reads the player again: another window may have played, or the store come back."""
    was_guest, was_behind = session.guest, session.behind
    if not (yield from _load(session)) and (was_guest or was_behind):
        session.tell(said.RECORD_IS_BACK if was_guest else said.SAVING_AGAIN)


def catch_up(session: Session) -> Dialogue[None]:
    if session.guest or session.behind:
        yield from refresh(session)


def remember(session: Session, settings: Settings) -> Dialogue[None]:
    if settings != session.settings:
        session.settings = settings
        if not session.guest:
            answer = yield SaveSettings(session.world.scope, settings)
            if isinstance(answer, Failed):
                fell_behind(session, answer)


def standing(session: Session) -> Text:
    return said.GUEST if session.guest else said.STREAK(streak=session.record.streak)


def scores(session: Session) -> Dialogue[Shown]:
    standings = yield LoadStandings(session.player)
    if isinstance(standings, Failed):
        return said.SCORES_UNREADABLE
    shown = []
    for place, record, own in standings:  # An early release let any name in.
        unkind = session.hosted and (yield IsOffensive(record.name, as_a_name=True))
        shown.append((place, record._replace(name="***") if unkind else record, own))
    return Standings(shown)


def _load(session: Session) -> Dialogue[Failed | None]:
    if not session.settings_read:
        if isinstance(stored := (yield LoadSettings(session.world.scope)), Failed):
            return stored
        session.adopt(stored)
        if session.hosted and session.settings.name:  # A browser is known by its cookie.
            session.record = Record(session.settings.name)
    if isinstance(profile := (yield LoadPlayer(session.player)), Failed):
        return profile
    try:
        _take(session, profile)
    except Unreadable as error:
        return Failed(str(error))
    signing_in, session.guest, session.behind = session.guest, False, False
    if signing_in:
        yield from remember(session, _with_flags(session)._replace(name=session.player.name))
        session.options = session.options._replace(difficulty="", picture="")
    return None


def _take(session: Session, profile: Profile) -> None:
    games = {}
    for key, state in profile.saved:
        known = session.saved.get(key)
        games[key] = known if known and known.stored == state else Game.load(key, state)
        expect(games[key].play.terms.mode, str, mode_table.ROWS)
    session.saved = games | {key: game for key, game in session.saved.items() if game.as_guest}
    session.record = profile.record._replace(name=session.player.name)
    secrets = (game.play.round.secret for game in games.values() if isinstance(game.play, Attempt))
    session.earlier_words = frozenset([*profile.recent_words, *secrets])


def _with_flags(session: Session) -> Settings:
    """These two flags are remembered."""
    options, settings = session.options, session.settings
    return settings._replace(
        difficulty=options.difficulty or settings.difficulty,
        picture=options.picture or settings.picture,
    )
