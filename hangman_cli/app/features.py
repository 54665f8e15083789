"""Joins the features to the game in a shell. ``hosting`` adds what only a server has."""

from importlib import import_module

from hangman_cli.app.modes import MODES, first_menu
from hangman_cli.computer import requests as computer_requests
from hangman_cli.computer.controller import advice
from hangman_cli.game.controller.features import Features
from hangman_cli.game.sentence import Refused
from hangman_cli.game.words import requests as word_requests
from hangman_cli.game.words.requests import Complete, FindSlips
from hangman_cli.learning.controller import elsewhere as learning
from hangman_cli.lists.requests import ReadList

FEATURES = Features(
    modes=MODES,
    menu=first_menu(),
    while_guessing=(advice.AUTO,),
    afterwards=(advice.REVIEW, learning.SAY),
    computer_players=(advice.best_letter,),
    on_new_language=(learning.follow_the_language,),
)

# Each request that is not for the store, and the module whose ``answer`` takes it.
ANSWERED_BY: dict[type, str] = {
    **dict.fromkeys((*word_requests.QUICK, Complete, FindSlips), "hangman_cli.game.words.answers"),
    **dict.fromkeys(computer_requests.ALL, "hangman_cli.computer.thinking"),
    ReadList: "hangman_cli.lists.reader",
}


def answer(request: object) -> object:
    """Answers one of those. A refusal is returned, for the driver to raise in the dialogue."""
    try:
        return import_module(ANSWERED_BY[type(request)]).answer(request)
    except Refused as refusal:
        return refusal
