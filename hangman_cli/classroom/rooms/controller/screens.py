"""What each visitor sees of a live room. Only the host's projector names everyone."""

from hangman_cli.classroom.rooms.controller import projector, recap, words
from hangman_cli.classroom.rooms.controller.room_session import Stay
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.view.standings import Podium, Ranking, Status
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.view.board import Turn
from hangman_cli.game.view.page import Heading
from hangman_cli.game.view.sentences import learning
from hangman_cli.game.view.sentences import rooms as said

LEADERS_IN_A_LINE = 3


def of(stay: Stay, news: Reply, again: bool) -> Dialogue[Reply]:
    """For a visitor who has nothing to guess just now."""
    word, told = stay.race.pace.word, [*news, *stay.notices()]
    if stay.phase is Phase.PLAYING and stay.race.progress(stay.player).finished == word:
        return (yield from _finished(stay, told, again))
    if stay.is_host:
        return [(yield from projector.of(stay)), *news]
    if stay.phase is Phase.WAITING:
        here = len(list(stay.race.roster.here()))
        body: Reply = [said.YOU_ARE_IN(name=stay.name), said.PLAYERS(count=here)]
    elif stay.phase is Phase.PLAYING:
        body = [said.FROM_THE_NEXT_WORD]
    else:
        body = [*(yield from recap.of_the_word(stay)), "", *_standings(stay)]
    return [Heading(stay.facts(word)), "", *body, "", *told]


def status(stay: Stay) -> Reply:
    if stay.race.activity.marks_are_held_back:  # Points would tell who has it right.
        return [Status(stay.room.seconds_left)]
    return [Status(stay.room.seconds_left, recap.places(stay, LEADERS_IN_A_LINE))]


def _finished(stay: Stay, news: Reply, again: bool) -> Dialogue[Reply]:
    word = stay.race.pace.word
    work = stay.race.work(stay.player, word)
    if work.is_spelled:
        return [Heading(stay.facts(word)), "", learning.HANDED_IN, *status(stay), "", *news]
    attempt = work.attempt
    board = words.board(stay, word, (yield from words.clue(stay, word)), ended=False)
    told = said.FOUND_IT(name=stay.name) if attempt.round.won else said.OUT
    return [Turn(stay.facts(word), board, news, [told], status(stay), fresh=not again)]


def _standings(stay: Stay) -> Reply:
    leaders = recap.leaders(stay)
    ranking = Ranking(recap.places(stay, len(leaders)))
    if stay.phase is not Phase.OVER:
        return [ranking]
    return [said.IS_OVER._replace(tone="strong"), Podium(leaders[:3]), ranking]
