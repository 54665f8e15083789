"""What each visitor sees of a live room. Only the host's screen names everyone."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.controller.commands import Reply
from hangman_cli.controller.dialogue import Dialogue
from hangman_cli.controller.rooms.presence import LEADERS, Presence
from hangman_cli.controller.round.loop import verdict
from hangman_cli.rules.race import Phase
from hangman_cli.view.board import Turn
from hangman_cli.view.look import Listing, Shown
from hangman_cli.view.page import Code, Heading
from hangman_cli.view.rooms import (
    Blanks,
    Invitation,
    Names,
    Place,
    Podium,
    Ranking,
    Status,
    Tile,
    Tiles,
)
from hangman_cli.view.sentences import rooms as said
from hangman_cli.view.sentences import rounds

LEADERS_IN_A_LINE, RANKED_FOR_THE_HOST = 3, 10
FINDERS_NAMED = 5


class Screen(NamedTuple):
    values: Sequence[Shown]
    keys: Sequence[tuple[str, str]] = ()


def of(me: Presence, moved_on: bool) -> Dialogue[Screen]:
    race, news = me.race, me.notices()
    if race.phase is Phase.PLAYING and me.seat:
        return (yield from _guessing(me, news, moved_on))
    if race.phase is Phase.WAITING:
        body = _waiting(me)
    elif race.phase is Phase.PLAYING:
        body = yield from _watching(me)
    else:
        body = [*(yield from _the_word(me)), *_standings(me)]
    return Screen([Heading(me.facts(race.word)), "", *body, "", *news])


def _waiting(me: Presence) -> Reply:
    seats = list(me.race.seats.values())
    if not me.is_host:
        return [said.YOU_ARE_IN(name=me.name), said.PLAYERS(count=len(seats))]
    names = Names([seat.name for seat in seats if seat.connection])
    return [
        said.JOIN_AT,
        Invitation(me.room.code, me.link),
        "",
        said.PLAYERS(count=len(names.names)),
        names,
    ]


def _guessing(me: Presence, news: Reply, moved_on: bool) -> Dialogue[Screen]:
    race = me.race
    attempt = race.attempt(me.seat, race.word)
    board = me.board(attempt, (yield from me.clue(race.word)), ended=False)
    status = Status(me.room.seconds_left, _places(me, LEADERS_IN_A_LINE))
    over: Reply = [said.FOUND_IT(name=me.name) if attempt.round.won else said.OUT]
    if moved_on and not attempt.over:
        news = [*news, rounds.TO_FIND(count=attempt.round.blanks)]
    turn = Turn(me.facts(race.word), board, news, over * attempt.over, [status], me.changed(board))
    return Screen([turn], board.keys)


def _watching(me: Presence) -> Dialogue[Reply]:
    race = me.race
    fresh = race.attempt(None, race.word)
    blanks = fresh.round.blanks
    tiles = [
        Tile(seat.name, tuple(seat.attempt.round.drawn), seat.lives, 1 - seat.blanks / blanks)
        for seat in race.seats.values()
        if seat.attempt and seat.word == race.word
    ]
    board = me.board(fresh, (yield from me.clue(race.word)), ended=False)
    return [Blanks(board), Status(me.room.seconds_left), "", Tiles(tiles), Code(me.link)]


def _the_word(me: Presence) -> Dialogue[Reply]:
    race = me.race
    if not race.word:
        return []
    round, gloss = race.attempt(me.seat, race.word).round, (yield from me.gloss(race.word))
    names = tuple(seat.name for seat in race.finders)
    if len(names) > FINDERS_NAMED:
        found = said.FOUND_BY_MANY(
            names=", ".join(names[:FINDERS_NAMED]), count=len(names) - FINDERS_NAMED
        )
    else:
        found = said.FOUND_BY(names=Listing(names)) if names else said.FOUND_BY_NOBODY
    told, *meaning = verdict(round, me.name, gloss)
    return [told if me.seat else told._replace(tone="strong"), *meaning, found, ""]


def _standings(me: Presence) -> Reply:
    ranking = Ranking(_places(me, RANKED_FOR_THE_HOST if me.is_host else LEADERS))
    if me.race.phase is not Phase.OVER:
        return [ranking]
    podium = Podium([seat.name for seat in me.race.standings()[:3] if seat.points])
    results: Reply = ["", said.RESULTS_AT, Code(me.results_link)] if me.is_host else []
    return [said.IS_OVER._replace(tone="strong"), podium, ranking, *results]


def _places(me: Presence, leaders: int) -> list[Place]:
    standings, own = me.race.standings(), me.seat
    shown = list(enumerate(standings[:leaders], 1))
    if own and own not in standings[:leaders]:
        shown.append((standings.index(own) + 1, own))
    return [Place(place, seat.name, seat.points, seat is own) for place, seat in shown]
