"""Loads the translations. It opens files, so only front ends import it."""

import os
from functools import cache
from gettext import GNUTranslations, NullTranslations

from hangman_cli.game.view.context import Medium, RenderContext
from hangman_cli.game.view.locales import DEFAULT

FOLDER = os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, "translations")


@cache
def context_for(medium: Medium, locale: str, small_letters: bool = False) -> RenderContext:
    catalogue = None if locale == DEFAULT else _catalogue(locale)
    return RenderContext(medium, locale, catalogue, small_letters=small_letters)


def _catalogue(locale: str) -> NullTranslations:
    with open(os.path.join(FOLDER, f"{locale}.mo"), "rb") as file:
        return GNUTranslations(file)
