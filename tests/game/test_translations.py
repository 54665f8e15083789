"""The catalogues, and who is spoken to in which language."""

import ast
import io
import re
from pathlib import Path

import pytest
from babel.messages.mofile import read_mo

from hangman_cli.game.sentence import Plural
from hangman_cli.game.view.catalogues import FOLDER, context_for
from hangman_cli.game.view.context import Medium
from tests.helpers import FlakyStore, Talk, hangman, with_word
from tools import translations

ADVICE = "Run python -m tools.translations, and translate what it lists."


@pytest.fixture(scope="module")
def template():
    return translations.template()


@pytest.mark.parametrize("locale", translations.TRANSLATED)
def test_a_catalogue_is_complete_and_compiled(template, locale):
    catalogue = translations.read(locale)
    assert list(translations.faults(catalogue, template)) == [], ADVICE
    shipped, fresh = (
        [(message.id, message.string) for message in read_mo(io.BytesIO(data)) if message.id]
        for data in (Path(FOLDER, f"{locale}.mo").read_bytes(), translations.compiled(catalogue))
    )
    assert shipped == fresh, ADVICE


def test_a_missing_sentence_an_empty_one_and_a_wrong_field_are_each_a_fault(template):
    catalogue = translations.read("es")
    catalogue.delete("Yes")
    catalogue["Help"].string = ""
    catalogue["{count} point"].string = ("{count} punto", "{cuenta} puntos")
    found = sorted(fault.split()[1] for fault in translations.faults(catalogue, template))
    assert found == ["fields", "in", "translated:"]


def test_no_sentence_is_put_together_where_extraction_cannot_see_it():
    for path in (it for it in translations.sources() if it.suffix == ".py"):
        translated = translations.keywords(path)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in translated:
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), (path, node.lineno)


def test_plural_forms_are_the_languages_own():
    russian, french = (context_for(Medium.SCREEN, locale).text for locale in ("ru", "fr"))
    counts = (Plural("{count} point", "{count} points")(count=count) for count in (1, 3, 11, 21))
    assert list(map(russian, counts)) == ["1 очко", "3 очка", "11 очков", "21 очко"]
    assert french(Plural("{count} point", "{count} points")(count=0)) == "0 point"


@pytest.mark.parametrize(
    ("answer", "goes_on"), [("да", 1), ("Д", 1), ("y", 1), ("нет", 0), ("no", 0)]
)
def test_yes_and_no_are_understood_in_the_players_language_and_in_english(answer, goes_on):
    talk = Talk(locale="ru")
    talk.say("/giveup", answer)
    assert (talk.over, "Назови букву" in talk.text) == (not goes_on, goes_on)


def test_a_newcomer_starts_on_their_own_words_and_a_learners_clue_is_in_them(store):
    assert Talk(store, locale="de").game.round.alphabet.code == "de"
    assert Talk(store).game.round.alphabet.code == "en"  # As a script finds it.
    veteran = FlakyStore()
    Talk(veteran)
    assert Talk(veteran, locale="de").game.round.alphabet.code == "en"
    learner = Talk(mode="category", argument="animals", locale="ru", language="es")
    assert "а" <= learner.game.terms.clue[0].lower() <= "я" and "Описание: " in learner.text


def test_a_command_keeps_its_name():
    assert "/undo  " in with_word("banana", locale="es").say("a", "/help")


def test_a_pipe_gets_english_unless_it_asks(terminal):
    playing, spanish = (
        ("--name", "Sam", "--word", "ox"),
        {"LANGUAGE": "ca:es", "LANG": "de_DE.UTF-8"},
    )
    game = terminal(*playing, prompt="Di una letra: ", **spanish)
    game.press("/menu\rsettings\rgame's\r3\r", "Ton choix\xa0: ")
    terminal(*playing, prompt="Propose une lettre\xa0: ", **spanish)
    assert "Guess a letter" in hangman(*playing, env=spanish).stdout
    assert "Rate einen" in hangman(*playing, "--locale", "de").stdout
    assert hangman(*playing, "--locale", "xx").returncode == 2


def test_a_terminal_follows_lang(terminal):
    environment = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "pt_BR.UTF-8"}
    assert "Adivinhe" in terminal(prompt="Seu nome: ", **environment).text


@pytest.mark.parametrize("locale", translations.TRANSLATED)
def test_only_the_russian_catalogue_is_in_cyrillic(locale):
    texts = [str(it.string) for it in translations.read(locale) if it.id]
    share = len([text for text in texts if re.search("[а-я]", text)]) / len(texts)
    assert share > 0.9 if locale == "ru" else share == 0
