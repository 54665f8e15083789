"""The same word for everyone on a date, scored once a player; and past days, as practice."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NoReturn

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import player, prompts
from hangman_cli.game.controller.commands import Command, Commands, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import GoTo, Mode, source_of
from hangman_cli.game.controller.round import dealer, loop
from hangman_cli.game.controller.round.commands import share_the_round
from hangman_cli.game.controller.round.comparing import comparison
from hangman_cli.game.controller.round.solo import Solo
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.rules import daily
from hangman_cli.game.rules.attempt import Attempt, Practice, Slot
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.daily import Days
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.rules.scoring import LIVES, Result, Tally
from hangman_cli.game.rules.series import Series
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import PLAY_A_RANDOM_WORD, SCORES_UNREADABLE
from hangman_cli.game.storage.requests import LoadLatest
from hangman_cli.game.view import daily as view
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.page import Heading, Only
from hangman_cli.game.words.requests import DailyWord, Source

DAILY_TITLE = Sentence("daily {day}")
CALENDAR = Sentence("Calendar")
CALENDAR_DOES = Sentence("show this month's daily words")
DAY = Sentence("Past day")
DAY_DOES = Sentence("play a past day's word, as practice")
DAY_USAGE = Sentence("/day DATE")
FIRST_DAY = date(2000, 1, 1)


def deal(session: Session, past_day: str | None) -> Dialogue[Game[Attempt]]:
    day = past_day or session.world.today()
    return (yield from _deal(session, day, session.language, is_practice=bool(past_day)))


def day_of(session: Session, challenge: Challenge) -> Dialogue[str]:
    """Today or tomorrow, if a friend is sharing that day's word from their time zone."""
    return (yield from _day_with(challenge, _days_around(session, 0, 1)))


def first_result(session: Session, challenge: Challenge) -> Dialogue[Sequence[Tally]]:
    """How the player did, if a friend is sharing a daily word that they have played."""
    day = yield from _day_with(challenge, _days_around(session, -1, 0, 1))
    days = (yield from player.daily_results(session, challenge.language)) if day else None
    return [days.results[day].tally] if days and day in days.results else []


def against(session: Session, day: str, shared: Series) -> Dialogue[Game[Attempt]]:
    """That day's word, which counts as the player's own and is compared with its sender's."""
    game = yield from _deal(session, day, shared.language, is_practice=False)
    game.current.series = shared
    return game


def _days_around(session: Session, *steps: int) -> list[str]:
    today = date.fromisoformat(session.world.today())
    return [(today + timedelta(step)).isoformat() for step in steps]


def _day_with(challenge: Challenge, days: Sequence[str]) -> Dialogue[str]:
    if challenge.sender and len(challenge.entries) == 1:
        with suppress(Refused):  # Its language has no daily word.
            for day in days:
                if (yield from DailyWord(day, challenge.language).ask()) == challenge.entries[
                    0
                ].word:
                    return day
    return ""


def _deal(session: Session, day: str, language: str, is_practice: bool) -> Dialogue[Game[Attempt]]:
    round_id = session.world.new_id() if is_practice else daily.round_id(day, language)
    for game in session.saved.values():
        if game.current.terms.round_id == round_id and game.as_guest == session.guest:
            return game
    days = None if is_practice else (yield from player.daily_results(session, language))
    if days and day in days.results:
        yield from _already_played(session, days)
    if days and days.results:
        yield from _refuse_a_second_by_travel(session, language)
    word = yield from DailyWord(day, language).ask()
    words, lives = Source(language), LIVES["normal"]
    attempt = yield from dealer.with_its_clue(session, MODE, word, words, "normal", lives)
    if is_practice:
        dealer.make_practice(attempt, Practice.PAST_DAY)
    elif not days:  # It may have been played already.
        dealer.make_practice(attempt, Practice.GUEST)
    slot = Slot.PRACTICE if is_practice else Slot.DAILY
    attempt.terms = attempt.terms._replace(round_id=round_id, day=day, slot=slot)
    return Game(attempt, round_id, as_guest=session.guest or not (is_practice or days))


def run(session: Session, mode: Mode, game: Game[Attempt]) -> Dialogue[Choice]:
    solo, attempt = Solo(session, mode, game), game.current
    language = source_of(attempt).language
    yield from loop.guess(solo)
    verdict = yield from loop.count(solo)
    if attempt.series:
        verdict += comparison(session.player.name, attempt.series, [attempt.tally()])
    if attempt.terms.slot == Slot.DAILY:  # On a screen, /share shows the result.
        verdict.append(Only(Medium.SCREEN, [], [_share(session, attempt.result(), language)]))
        if days := (yield from player.daily_results(session, language)):
            verdict.append(view.streak(days))
    return (yield from loop.move_on(solo, verdict))


def _share_it(solo: Solo, text: str) -> Dialogue[Reply]:
    attempt, invitation = solo.attempt, (yield from share_the_round(solo, text))
    if attempt.terms.slot != Slot.DAILY:
        return invitation
    return [_share(solo.session, attempt.result(), source_of(attempt).language), *invitation]


def _share(session: Session, result: Result, language: str) -> view.Share:
    share = view.Share(result, "" if language == ENGLISH else language, session.world.site)
    session.share(share)
    return share


def _refuse_a_second_by_travel(session: Session, language: str) -> Dialogue[None]:
    """Refuses a player who has had a daily word today, under another time zone's date."""
    world = session.world
    latest = yield from LoadLatest(session.player.id, MODE.name, language).ask()
    if not isinstance(latest, Outcome):
        return
    if world.date_in(latest.at, world.zone) == world.today() != latest.day:
        raise Refused("You have played today's word. A new one comes tomorrow.")


def _already_played(session: Session, days: Days) -> Dialogue[None]:
    share = _share(session, days.results[days.today], session.language)
    heading = Heading([DAILY_TITLE(day=days.today)])
    yield session.screen(
        heading,
        "",
        Sentence("You have played today's word. A new one comes tomorrow."),
        share,
        "",
        view.streak(days),
        view.Calendar(days),
        "",
    )
    question = Question(PLAY_A_RANDOM_WORD, prompts.YES_OR_NO, yes_or_no=True)
    commands: Commands[Session] = Commands(
        Command("/calendar", CALENDAR, CALENDAR_DOES, lambda *_: [view.Calendar(days)]),
        Command("/day", DAY, DAY_DOES, _day, usage=DAY_USAGE),
    )
    if (
        yield from prompts.ask(
            question, lambda text: prompts.yes_or_no(session, text), commands, session
        )
    ):
        raise GoTo(Choice("random"))
    raise session.leaving()


def _calendar(solo: Solo, _: str) -> Dialogue[Reply]:
    days = yield from player.daily_results(solo.session, source_of(solo.attempt).language)
    return [view.Calendar(days) if days else SCORES_UNREADABLE]


def _day(session: Session, text: str) -> NoReturn:
    today, text = date.fromisoformat(session.world.today()), text.strip()
    try:
        day = today.replace(day=int(text)) if len(text) <= 2 else date.fromisoformat(text)
    except ValueError:
        day = today
    if not FIRST_DAY <= day < today:
        raise Refused(
            "Give a day before today: its number in this month, or a date like {example}.",
            example=(today - timedelta(1)).isoformat(),
        )
    raise GoTo(Choice(MODE.name, day.isoformat()))


MODE = Mode(
    "daily",
    deal,
    run,
    lambda attempt: DAILY_TITLE(day=attempt.terms.day),
    keeps_lost_words=True,
    afterwards=(
        Command(
            "/share",
            Sentence("Share"),
            Sentence("send friends your result and the word"),
            _share_it,
        ),
        Command("/calendar", CALENDAR, CALENDAR_DOES, _calendar),
        Command(
            "/day",
            DAY,
            DAY_DOES,
            lambda solo, text: _day(solo.session, text),
            usage=DAY_USAGE,
        ),
    ),
)
