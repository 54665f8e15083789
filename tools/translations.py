"""Brings each .po file up to date with the source, and compiles it: python -m tools.translations"""

import io
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2.ext import babel_extract

import hangman_cli
from hangman_cli.game.view.catalogues import FOLDER
from hangman_cli.game.view.locales import DEFAULT, LOCALES

PACKAGE = Path(hangman_cli.__file__).parent
KEYWORDS = {"Sentence": None, "_": None, "Plural": (1, 2)}
# The refusals in these speak to scripts, or to whoever hosts, and stay in English.
IN_ENGLISH = (
    *(
        "app/",
        "checkers/board",
        "checkers/web",
        "server/",
        "computer/guesser/",
        "game/storage/postgres",
    ),
    *("classroom/rooms/shell/", "classroom/rooms/web/messages"),
)

TRANSLATED = [locale for locale in LOCALES if locale != DEFAULT]


def sources() -> list[Path]:
    return sorted([*PACKAGE.rglob("*.py"), *PACKAGE.glob("*/*/templates/**/*.html")])


def keywords(path: Path) -> dict[str, tuple[int, int] | None]:
    """The calls in that file whose text is translated."""
    refuses_in_english = path.relative_to(PACKAGE).as_posix().startswith(IN_ENGLISH)
    return KEYWORDS if refuses_in_english else KEYWORDS | {"Refused": None}


def template() -> Catalog:
    found = Catalog(project="Hangman")
    for path in sources():
        reader = "python" if path.suffix == ".py" else babel_extract
        for _, text, _, _ in extract_from_file(reader, path, keywords(path)):
            message = found.add(text, locations=[(path.relative_to(PACKAGE).as_posix(), None)])
            message.flags.discard("python-format")  # A % is only ever a per cent sign.
    return found


def read(locale: str) -> Catalog:
    with Path(FOLDER, f"{locale}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    for english in filter(lambda message: message.id, wanted):
        message = catalogue.get(english.id)
        if not message or message.id != english.id:
            yield f"not in the catalogue: {english.id!r}"
            continue
        forms = list(message.string) if message.pluralizable else [message.string]
        fields = _fields(english.id[-1] if message.pluralizable else english.id)
        if message.fuzzy or not all(forms):
            yield f"not translated: {english.id!r}"
        elif any(_fields(form) != fields for form in forms):
            yield f"other fields than {sorted(fields)}: {english.id!r}"


def _fields(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def main() -> None:
    wanted, problems = template(), []
    for locale in TRANSLATED:
        path = Path(FOLDER, f"{locale}.po")
        catalogue = (
            read(locale) if path.exists() else Catalog(locale, project="Hangman", fuzzy=False)
        )
        catalogue.update(wanted, update_creation_date=False)
        for message in catalogue:
            message.flags.discard("python-format")
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True)
        path.with_suffix(".mo").write_bytes(compiled(read(locale)))
        problems += [f"{locale}: {fault}" for fault in faults(catalogue, wanted)]
    raise SystemExit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
