"""What each visitor sees of a live room. Only the host's projector names everyone."""

from hangman_cli.classroom.rooms.controller import projector, recap, words
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.view.standings import Ranking, Status
from hangman_cli.classroom.sentences import GAME_IS_OVER, PLAYER_COUNT
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.view.board import Turn
from hangman_cli.game.view.card import EndCard, Figure, Figures
from hangman_cli.game.view.page import Heading

LEADERS_IN_A_LINE = 3


def of(visitor: RoomSession, news: Reply, again: bool) -> Dialogue[Reply]:
    """The screen of a visitor who has nothing to guess just now."""
    word, told = visitor.race.pace.word, [*news, *visitor.notices()]
    if visitor.phase is Phase.PLAYING and visitor.race.progress(visitor.player).finished == word:
        return (yield from _finished(visitor, told, again))
    if visitor.is_host:
        return [(yield from projector.of(visitor)), *news]
    if visitor.phase is Phase.WAITING:
        here = len(list(visitor.race.roster.here()))
        body: Reply = [
            Sentence("You are in, {name}. The host will start the first word.", "strong")(
                name=visitor.name
            ),
            PLAYER_COUNT(count=here),
        ]
    elif visitor.phase is Phase.PLAYING:
        body = [Sentence("This device has had its go at this word. You join at the next.")]
    else:
        body = [EndCard([*(yield from recap.of_the_word(visitor)), "", *_standings(visitor)])]
    return [Heading(visitor.facts(word)), "", *body, "", *told]


def status(visitor: RoomSession) -> Reply:
    if visitor.race.activity.marks_are_held_back:  # Points would tell who has it right.
        return [Status(visitor.room.seconds_left)]
    return [Status(visitor.room.seconds_left, recap.places(visitor, LEADERS_IN_A_LINE))]


def _finished(visitor: RoomSession, news: Reply, again: bool) -> Dialogue[Reply]:
    word = visitor.race.pace.word
    work = visitor.race.work(visitor.player, word)
    if work.is_spelled:
        return [
            Heading(visitor.facts(word)),
            "",
            Sentence("Your answer is handed in."),
            *status(visitor),
            "",
            *news,
        ]
    attempt = work.attempt
    board = words.board(visitor, word, (yield from words.clue(visitor, word)), ended=False)
    told = (
        Sentence("You found it, {name}!", "hit")(name=visitor.name)
        if attempt.round.won
        else Sentence("You are out of this word. It is shown when it ends.", "miss")
    )
    return [Turn(visitor.facts(word), board, news, [told], status(visitor), fresh=not again)]


def _standings(visitor: RoomSession) -> Reply:
    leaders = recap.leaders(visitor)
    places = recap.places(visitor, len(leaders))
    own = [
        Figures(
            [
                Figure(f"{it.place}.", Sentence("your place"), "strong"),
                Figure(str(it.points), Plural("point", "points")(count=it.points)),
            ]
        )
        for it in places
        if it.own
    ]
    if visitor.phase is not Phase.OVER:
        return [*own, Ranking(places), "", Sentence("The host will start the next word.", "dim")]
    again = Sentence("Stay here if the host is starting another game.", "dim")
    has_won = any(it.own and it.place == 1 and it.points for it in places)
    cheer = [Sentence("You came first!", "reward")] if has_won else []
    return [GAME_IS_OVER._replace(tone="strong"), *cheer, *own, Ranking(places), "", again]
