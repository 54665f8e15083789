"""Rewrites model/language_names.py from Unicode's CLDR: python -m tools.language_names

Needs npm on the path.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from hangman_cli.game.alphabets import languages
from hangman_cli.game.view.locales import DEFAULT, LOCALES
from tools.wordlist.sources import unpack_npm

TARGET = Path(languages.__file__).with_name("language_names.py")
MODULE = '''"""What each language is called in the languages that the game speaks, besides English.

The names are Unicode CLDR's. ``tools.language_names`` writes this file.
"""

TABLE = """
{rows}
"""
'''


def names_in(cldr: Path, locale: str) -> dict[str, str]:
    text = (cldr / "main" / locale / "languages.json").read_text(encoding="utf-8")
    return json.loads(text)["main"][locale]["localeDisplayNames"]["languages"]


def main() -> None:
    locales = [locale for locale in LOCALES if locale != DEFAULT]
    with TemporaryDirectory() as folder:
        cldr = unpack_npm("cldr-localenames-full@49.0.0", folder)
        columns = [names_in(cldr, locale) for locale in locales]
    rows = [["code", *locales]]
    for language in languages.named():
        rows.append([language.code, *(names[language.code] for names in columns)])
    TARGET.write_text(MODULE.format(rows="\n".join(map("|".join, rows))), encoding="utf-8")


if __name__ == "__main__":
    main()
