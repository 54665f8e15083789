"""The table of the ways to play, and the menus that lead to them."""

from typing import NamedTuple

from hangman_cli.game.controller import menu
from hangman_cli.game.controller.menu import MenuRow
from hangman_cli.game.sentence import Sentence
from hangman_cli.learning.controller import elsewhere as learning

# Each mode's name, and the module that holds its MODE.
MODES = {
    "random": "hangman_cli.game.controller.modes.random",
    "custom": "hangman_cli.game.controller.modes.custom",
    "list": "hangman_cli.game.controller.modes.list",
    "category": "hangman_cli.game.controller.modes.category",
    "daily": "hangman_cli.game.controller.modes.daily",
    "survival": "hangman_cli.game.controller.modes.survival",
    "challenge": "hangman_cli.game.controller.modes.challenge",
    "match": "hangman_cli.game.controller.modes.match",
    "duel": "hangman_cli.computer.controller.duel",
    "evil": "hangman_cli.computer.controller.evil",
    "invented": "hangman_cli.computer.controller.invented",
    "learn": "hangman_cli.learning.controller.learn",
    "teams": "hangman_cli.teams.controller.teams",
    "room": "hangman_cli.classroom.rooms.controller.room",
}


class Flag(NamedTuple):
    """An option that chooses a mode."""

    names: str
    help: str
    value: str = ""  # What it takes, if anything.
    commands: str = "play"  # Those that have it.
    english_only: bool = False


_OF_WORDS = "play learn teams words challenge solve serve host"
FLAGS = {
    "custom": Flag("--word", "play this word or phrase", "TEXT"),
    "list": Flag("-d --words", "your own word list", "FILE", _OF_WORDS),
    "category": Flag("--category", "animals, food, ...", "NAME", _OF_WORDS),
    "daily": Flag("--daily", "today's word, the same for everyone"),
    "survival": Flag("--survival", "word after word, until your lives run out"),
    "challenge": Flag("--challenge", "play a challenge", "CODE", "play teams"),
    "evil": Flag("--evil", "the word changes to dodge your guesses"),
    "invented": Flag("--invented", "made-up words", english_only=True),
}

WITH_FRIENDS = (
    menu.playing("match", Sentence("Match"), Sentence("2 to 6 here set each other words")),
    menu.playing("teams", Sentence("Teams"), Sentence("one screen, no devices")),
    menu.playing("challenge", Sentence("Play a code"), Sentence("that a friend has sent")),
    menu.make_a_code,
)
WITH_THE_COMPUTER = (
    menu.playing(
        "duel", Sentence("Duel"), Sentence("the computer guesses your word"), english_only=True
    ),
    menu.playing("evil", Sentence("Evil host"), Sentence("the word dodges you")),
    menu.playing(
        "invented", Sentence("Invented words"), Sentence("go by their sound"), english_only=True
    ),
)


def first_menu(*on_other_devices: MenuRow) -> tuple[MenuRow, ...]:
    more_games = (*WITH_FRIENDS, *WITH_THE_COMPUTER, *on_other_devices)
    return (
        menu.saved_games,
        menu.usual_word,
        menu.playing("custom", Sentence("Custom word"), Sentence("set one for a friend")),
        menu.daily_word,
        menu.survival,
        learning.menu_row,
        menu.choose_words,
        menu.leading_to(Sentence("More games"), Sentence("friends, the computer"), *more_games),
        menu.scores,
        menu.change_settings,
        menu.leave,
    )
