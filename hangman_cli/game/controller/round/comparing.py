"""Sets a player's results beside those of whoever challenged them."""

from collections.abc import Sequence

from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.round import series
from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.rules.series import Series, merit
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import name_key
from hangman_cli.game.view.card import tally_of
from hangman_cli.game.view.context import Text
from hangman_cli.game.view.page import Table

ROWS_COMPARED = 5  # More words than this are compared by their totals.


def recalled(name: str, words: Series, first_time: Sequence[Tally]) -> Reply:
    """Shows a first result again, beside the sender's unless that is the player's own."""
    is_their_own = words.players == (name,) and words.rival == tuple(first_time)
    if is_their_own or not words.rival:
        return [_table(words, [name], [first_time])]
    return comparison(name, words, first_time)


def comparison(name: str, words: Series, own: Sequence[Tally]) -> Reply:
    [sender] = words.players
    names: list[Text] = [name, sender]
    if name_key(sender) == name_key(name):
        names = [Sentence("{name} (you)")(name=name), Sentence("{name} (sender)")(name=sender)]
    own_merit, their_merit = merit(own), merit(words.rival)
    result = Sentence("{name} wins the challenge.", "strong")(
        name=names[0] if own_merit > their_merit else names[1]
    )
    table = _table(words, names, [own, words.rival])
    return [table, Sentence("It is a tie.", "strong") if own_merit == their_merit else result]


def _table(words: Series, names: Sequence[Text], columns: Sequence[Sequence[Tally]]) -> Table:
    rows: list[Sequence[Text]] = [(Sentence("In all"), *map(_total, columns))]
    if words.size <= ROWS_COMPARED:
        rows = [
            (series.capitals(words, entry.word), *map(tally_of, tallies))
            for entry, *tallies in zip(words.entries, *columns, strict=False)
        ]
    return Table(("", *names), rows)


def _total(tallies: Sequence[Tally]) -> Text:
    wins, helped, misses = merit(tallies)
    return Sentence("won {won}, with help {helped}, misses {misses}")(
        won=wins, helped=-helped, misses=-misses
    )
