"""Fills the templates. Every value is escaped, and a Sentence is put into the reader's language."""

from collections.abc import Mapping
from functools import lru_cache

import jinja2
import segno
from markupsafe import Markup

from hangman_cli.classroom import rules, sentences
from hangman_cli.classroom.rooms.rules.setup import SUGGESTED_HINTS
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import PICTURE_NAMES
from hangman_cli.game.view.context import RenderContext
from hangman_cli.learning.view import aids


def render(template: str, context: RenderContext, values: Mapping[str, object]) -> str:
    return _templates(context).get_template(f"{template}.html").render(values)


@lru_cache(maxsize=16)
def _templates(context: RenderContext) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("hangman_cli.classroom.desk"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: context.text(value) if isinstance(value, Sentence) else value,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        _=Sentence,
        Plural=Plural,
        tables=sentences,
        PICTURE_NAMES=PICTURE_NAMES,
        limits=rules,
        SUGGESTED_HINTS=SUGGESTED_HINTS,
        locale=context.locale,
        qr=_qr,
        aids=aids,
    )
    return environment


def _qr(link: str) -> Markup:
    """A QR code as inline SVG, so that no card's token travels in a picture's address."""
    # Choosing the best mask would take most of the time that a class's cards need.
    code = segno.make_qr(link[:500], mask=0)
    return Markup(code.svg_inline(light="white", omitsize=True))
