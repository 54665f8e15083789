"""Loads the translations. It opens files, so only front ends import it."""

import os
from functools import cache
from typing import TYPE_CHECKING

from hangman_cli.game.view.context import Look, Medium
from hangman_cli.game.view.locales import DEFAULT

if TYPE_CHECKING:
    from gettext import NullTranslations

FOLDER = os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, "translations")


@cache
def look_for(medium: Medium, locale: str, small_letters: bool = False) -> Look:
    catalogue = None if locale == DEFAULT else _catalogue(locale)
    return Look(medium, locale, catalogue, small_letters=small_letters)


def _catalogue(locale: str) -> "NullTranslations":
    from gettext import GNUTranslations  # English starts without it.

    with open(os.path.join(FOLDER, f"{locale}.mo"), "rb") as file:
        return GNUTranslations(file)
